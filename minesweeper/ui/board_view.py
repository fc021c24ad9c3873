"""Draws a game's board. It holds no rules: all it shows comes from the game and from what moves changed."""

from collections.abc import Mapping

from pygame import Rect

from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell
from minesweeper.solver.hints import Pointers
from minesweeper.ui import sprites
from minesweeper.ui.camera import Camera
from minesweeper.ui.effects import Placed, SquareEffects
from minesweeper.ui.layout import Layout
from minesweeper.ui.paint import Paint
from minesweeper.ui.sheets import PRESSED
from minesweeper.ui.tile_layer import TileLayer

Marks = list[tuple[str, Cell]]  # sprites of the marks sheet, and where they go

_SOLID_MARKS = ("safe", "mine", "given", "guess")


def marks_for(advice: Pointers | None, game: Game) -> Marks:
    """What to point at, less what the player has dealt with."""
    if advice is None:
        return []
    kinds = (
        ("number", advice.numbers, ".12345678X"),
        ("shared", advice.shared, ".12345678#?F*X"),
        ("given", advice.given, "#?"),
        ("mine", advice.mines, "#?"),
        ("safe", advice.safe + advice.cleared, "#?FX"),
        ("guess", (advice.guess,) if advice.guess else (), "#?FX*"),
    )
    return [
        (name, cell) for name, cells, shown_on in kinds for cell in cells if game.symbol(*cell) in shown_on
    ]


class BoardView:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.camera = Camera(game.width, game.height)
        self.effects = SquareEffects()
        self.rim = 0
        self._layer = TileLayer()
        self._odds: Mapping[Cell, float] = {}
        self._drawn_at = Rect(0, 0, 0, 0)
        self._drawn_over: list[Placed] = []

    @property
    def rect(self) -> Rect:
        """The squares on show, and the rim around them."""
        return self.camera.window.inflate(2 * self.rim, 2 * self.rim)

    def show(self, game: Game) -> None:
        """Another game, seen through the same camera if its size is the same."""
        if (game.width, game.height) != (self.game.width, self.game.height):
            self.camera = Camera(game.width, game.height)
        self.game = game
        self.effects.clear()
        self.tint({})
        self._layer.forget()

    def adopt(self, layout: Layout, density: float) -> None:
        self.rim = layout.rim
        self.camera.adopt(layout, density)

    def tint(self, odds: Mapping[Cell, float]) -> None:
        if odds or self._odds:
            self._odds = odds
            self._layer.forget()

    def follow(self, change: Change, animate: bool) -> None:
        for cells in change:
            self._layer.changed(cells)
        if animate:
            self.effects.add(change, self.game, self.camera)

    def draw_frame(self, paint: Paint) -> None:
        window, width = self.camera.window, min(self.rim, paint.px(5))
        frame = window.inflate(2 * width, 2 * width)
        paint.fill_around(paint.theme.background, self.rect, window)
        paint.box(frame, paint.theme.frame, 7, hole=window)
        if paint.theme.bevel:
            paint.bevel(frame, width, sunken=True)

    def draw(self, paint: Paint, marks: Marks, pressed: list[Cell]) -> None:
        self.draw_frame(paint)
        self._layer.update(paint, self.camera, self.game, self._odds)
        self._drawn_at, self._drawn_over = self.camera.rect, self._sprites_over(paint, marks, pressed)
        self._draw_squares(paint, self.camera.window)
        for _, thumb in self.camera.scroll_bars(self.rim).values():
            paint.box(thumb.inflate(*[-paint.px(2) * (self.rim > paint.px(5))] * 2), paint.theme.muted, 4)

    def touch_up(self, paint: Paint, marks: Marks, pressed: list[Cell]) -> list[Rect]:
        """Like `draw`, over the last frame. Returns where it drew."""
        if self.camera.rect != self._drawn_at:
            self.draw(paint, marks, pressed)
            return [self.rect]
        before, self._drawn_over = self._drawn_over, self._sprites_over(paint, marks, pressed)
        changed = self._layer.update(paint, self.camera, self.game, self._odds)
        changed += [sprite.get_rect(topleft=at) for sprite, at in set(before) ^ set(self._drawn_over)]
        if not changed or not (region := changed[0].unionall(changed).clip(self.camera.window)):
            return []
        self._draw_squares(paint, region)
        return [region]

    def _draw_squares(self, paint: Paint, region: Rect) -> None:
        paint.surface.set_clip(region)
        self._layer.draw(paint, self.camera)
        paint.surface.blits(self._drawn_over, False)
        paint.surface.set_clip(None)

    def _sprites_over(self, paint: Paint, marks: Marks, pressed: list[Cell]) -> list[Placed]:
        camera, theme = self.camera, paint.theme.key
        placed = self.effects.placed(theme, camera)
        placed += [
            (sprites.tile(theme, PRESSED, camera.tile), camera.rect_of(cell).topleft) for cell in pressed
        ]
        for name, cell in marks:
            rect = camera.rect_of(cell)
            # Leave a flag or a percentage in sight.
            if name in _SOLID_MARKS and (cell in self._odds or self.game.symbol(*cell) in "FX"):
                small = sprites.mark(name, max(rect.w * 5 // 9, 1))
                rect = small.get_rect(bottomright=rect.bottomright).move([rect.w // 9] * 2)
                placed.append((small, rect.topleft))
            else:
                placed.append((sprites.mark(name, rect.w), rect.topleft))
        return placed
