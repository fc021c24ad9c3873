"""Draws a game's board. It holds no rules: all it shows comes from the game and from what moves changed."""

from collections.abc import Mapping

from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell
from minesweeper.solver.hints import Advice
from minesweeper.ui import sprites
from minesweeper.ui.camera import Camera
from minesweeper.ui.effects import SquareEffects
from minesweeper.ui.layout import Layout
from minesweeper.ui.paint import Paint
from minesweeper.ui.sheets import PRESSED
from minesweeper.ui.tile_layer import TileLayer

Marks = list[tuple[str, Cell]]  # sprites of the marks sheet, and where they go

_SOLID_MARKS = ("safe", "mine", "given", "guess")


def marks_for(advice: Advice | None, game: Game) -> Marks:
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
        frame = self.camera.window.inflate(*[2 * min(self.rim, paint.px(5))] * 2)
        paint.box(frame, paint.theme.frame, 7, hole=self.camera.window)
        if paint.theme.bevel:
            paint.bevel(frame, min(self.rim, paint.px(5)), sunken=True)

    def draw(self, paint: Paint, marks: Marks, pressed: list[Cell]) -> None:
        camera, surface = self.camera, paint.surface
        self.draw_frame(paint)
        self._layer.draw(paint, camera, self.game, self._odds)
        surface.set_clip(camera.window)
        self.effects.draw(paint, camera)
        for cell in pressed:
            surface.blit(sprites.tile(paint.theme.key, PRESSED, camera.tile), camera.rect_of(cell))
        for name, cell in marks:
            rect = camera.rect_of(cell)
            # Leave a flag or a percentage in sight.
            if name in _SOLID_MARKS and (cell in self._odds or self.game.symbol(*cell) in "FX"):
                small = sprites.mark(name, max(rect.w * 5 // 9, 1))
                surface.blit(small, small.get_rect(bottomright=rect.bottomright).move([rect.w // 9] * 2))
            else:
                surface.blit(sprites.mark(name, rect.w), rect)
        surface.set_clip(None)
        for _, thumb in camera.scroll_bars(self.rim).values():
            paint.box(thumb.inflate(*[-paint.px(2) * (self.rim > paint.px(5))] * 2), paint.theme.muted, 4)
