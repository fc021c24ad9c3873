"""The board view draws a game's squares, with their marks, odds, frame and scroll bars."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.ui.board.view.camera import Camera, Viewpoint
from minesweeper.ui.board.view.effects import Placed, SquareEffects
from minesweeper.ui.board.view.layout import Layout
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.board.view.tiles import TileLayer
from minesweeper.ui.board.view.totals import total_sprites
from minesweeper.ui.draw import cabinet, sprites
from minesweeper.ui.draw.paint import Paint, around, blend
from minesweeper.ui.draw.sheets import PRESSED
from minesweeper.ui.draw.visuals import Visual

_AROUND_THE_SQUARE = ("cursor", "first-doubt")  # so that they are seen at a glance, and hide nothing
_SOLID_MARKS = ("safe", "mine", "given", "guess", "wrong", "if-mine", "if-safe")
_MOST_PARTS = 60  # that are worth redrawing apart
_ROOMY = 30  # CSS pixels


def mark_rect(paint: Paint, name: str, square: Rect) -> Rect:
    margin = max(square.w // 4, paint.px(6)) if name in _AROUND_THE_SQUARE else 0
    return square.inflate(2 * margin, 2 * margin)


class BoardView:
    """The view shows a game as it is, through a camera. It holds no rules, and need not be told of moves."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.camera = Camera(game.width, game.height)
        self.effects = SquareEffects()
        self.rim = 0
        self.dims_finished = False
        self.veils: Mapping[Cell, int] = {}  # how far each of these numbers has faded, out of 255
        self._tiles = TileLayer()
        self._over: list[Placed] = []

    @property
    def rect(self) -> Rect:
        """The squares on show, and the rim around them."""
        return self.camera.window.inflate(2 * self.rim, 2 * self.rim)

    def show(self, game: Game) -> None:
        """Another game, seen through the same camera if its size is the same."""
        if (game.width, game.height) != (self.game.width, self.game.height):
            self.camera = Camera(game.width, game.height)
            self._tiles = TileLayer()
        self.game = game
        self.effects.clear()

    def look_from(self, viewpoint: Viewpoint) -> None:
        self.camera = Camera(self.game.width, self.game.height, viewpoint)

    def adopt(self, layout: Layout, density: float) -> None:
        self.rim = layout.rim
        self.camera.adopt(layout, density)

    def frame(self) -> Visual:
        return Visual(self.rect, "frame", self._draw_frame)

    def visuals(
        self, paint: Paint, marks: list[SquareMark], pressed: list[Cell], odds: Mapping[Cell, float]
    ) -> list[Visual]:
        camera = self.camera
        before = self._over
        self._over = self._sprites_over(paint, marks, pressed, odds)
        changed = self._tiles.update(paint, camera, self.game, odds, self.dims_finished)
        if self._over != before:
            changed += [sprite.get_rect(topleft=at) for sprite, at in set(before) ^ set(self._over)]
        if len(changed) > _MOST_PARTS:
            changed = [changed[0].unionall(changed)]
        shift = self.effects.shake(camera.tile)
        changed = [part.move(shift).clip(camera.window) for part in changed]
        draw = partial(self._draw_squares, shift)
        squares = Visual(camera.window, ("squares", *camera.rect, shift), draw, changed, opaque=True)
        thumbs = [bar.thumb for bar in camera.scroll_bars(self.rim).values()]
        return [
            self.frame(),
            squares,
            *(Visual(thumb, "thumb", partial(self._draw_thumb, thumb)) for thumb in thumbs),
        ]

    def _draw_frame(self, paint: Paint) -> None:
        window = self.camera.window
        width = min(self.rim, paint.px(5))
        frame = window.inflate(2 * width, 2 * width)
        for part in around(self.rect, window):
            cabinet.wallpaper(paint, part)
        theme = paint.theme
        paint.box(frame, blend(theme.well, theme.dig, 0.3) if theme.decorated else theme.edge, 7, hole=window)
        if paint.theme.bevel:
            paint.bevel(frame, width, sunken=True)

    def _draw_squares(self, shift: tuple[int, int], paint: Paint) -> None:
        window = self.camera.window
        clip = paint.surface.get_clip()
        if any(shift):
            paint.fill_around(paint.theme.well, window, window.move(shift))
            paint.surface.set_clip(clip.clip(window.move(shift)))
        self._tiles.draw(paint, self.camera, shift)
        paint.surface.blits([(sprite, (x + shift[0], y + shift[1])) for sprite, (x, y) in self._over], False)
        paint.surface.set_clip(clip)

    def _draw_thumb(self, thumb: Rect, paint: Paint) -> None:
        inset = paint.px(2) if self.rim > paint.px(5) else 0
        paint.box(thumb.inflate(-inset, -inset), paint.theme.accent, 4)

    def _sprites_over(
        self, paint: Paint, marks: list[SquareMark], pressed: list[Cell], odds: Mapping[Cell, float]
    ) -> list[Placed]:
        camera = self.camera
        theme = paint.theme.key
        placed = [
            Placed(sprites.veil(theme, camera.tile, alpha), camera.rect_of(cell).topleft)
            for cell, alpha in self.veils.items()
        ]
        placed += self.effects.placed(theme, camera)
        placed += [
            Placed(sprites.tile(theme, PRESSED, camera.tile), camera.rect_of(cell).topleft)
            for cell in pressed
        ]
        if self.game.totals:
            placed += total_sprites(theme, self.game, camera, {cell for _name, cell in marks})
        for name, cell in marks:
            rect = camera.rect_of(cell)
            # Leave a flag or a percentage in sight.
            if name in _SOLID_MARKS and (cell in odds or self.game.symbol(*cell) in "FX"):
                small = sprites.mark(name, max(rect.w * 5 // 9, 1))
                rect = small.get_rect(bottomright=rect.bottomright).move([rect.w // 9] * 2)
                placed.append(Placed(small, rect.topleft))
            else:
                rect = mark_rect(paint, name, rect)
                placed.append(
                    Placed(sprites.mark(name, rect.w, camera.tile < paint.px(_ROOMY)), rect.topleft)
                )
        return placed
