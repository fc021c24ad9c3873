"""These animations play over the squares after a move. None of them delays or changes a move."""

from math import dist, sin
from typing import NamedTuple

import pygame

from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.sheets import WON_FLAG

# In seconds.
_RIPPLE = 0.15
_SHRINK = 0.08
_POP = 0.13
_CHAIN = 0.75
_BURST = 0.2
_MOST_SQUARES = 700
_SHAKE = 0.2
_SHAKE_REACH = 0.22  # a share of a square


class Placed(NamedTuple):
    sprite: pygame.Surface
    corner: tuple[int, int]


class _Animation(NamedTuple):
    """This animates one square, which looks as it did until `start` and then plays its frames."""

    cell: Cell
    start: float
    length: float
    kind: str


_SCALES = {
    "open": (0.8, 0.55, 0.3),
    "flag": (1.3, 1.18, 1.07),
    "mine": (0.9, 1.5, 1.1),
    "won": (1.4, 1.25, 1.1),
}
_SYMBOLS = {"open": "#", "flag": "F", "won": WON_FLAG}


class SquareEffects:
    """The effects are sprites that lie over squares for a moment after a move."""

    def __init__(self) -> None:
        self._now = 0.0
        self._playing: list[_Animation] = []
        self._shake_left = 0.0

    @property
    def shaking(self) -> bool:
        return self._shake_left > 0

    def clear(self) -> None:
        self._playing = []
        self._shake_left = 0

    def shake(self, tile: int) -> tuple[int, int]:
        """How far to shift the board. The camera, and so where presses land, stays as it is."""
        reach = min(tile, 64) * _SHAKE_REACH * self._shake_left / _SHAKE
        return round(reach * sin(self._shake_left * 75)), round(reach * 0.6 * sin(self._shake_left * 52))

    def add(self, change: Change, game: Game, camera: Camera) -> None:
        touched = set(change.marked + change.exploded)
        self._playing = [item for item in self._playing if item.cell not in touched]
        self._spread([cell for cell in change.marked if game.symbol(*cell) == "F"], None, 0, _POP, "flag")
        if not (change.spread or game.over or change.exploded):
            return
        columns, rows = camera.shown_in(camera.window)

        def visible(cells: tuple[Cell, ...]) -> list[Cell]:
            shown = ((cell, camera.shown_at(cell)) for cell in cells[: 8 * _MOST_SQUARES])
            return [cell for cell, (x, y) in shown if x in columns and y in rows][:_MOST_SQUARES]

        # A dig or a chord shows its numbers at once; only a spread ripples.
        if change.spread:
            self._spread(visible(change.opened[1:]), change.opened[0], _RIPPLE, _SHRINK, "open")
        if change.exploded:
            self._shake_left = _SHAKE
            mines = [cell for cell in visible(change.revealed) if cell in game.mines]
            self._spread([*change.exploded, *mines], change.exploded[0], _CHAIN, _BURST, "mine")
        elif game.status is Status.WON:
            self._spread(visible(tuple(game.mines)), change.opened[0], _CHAIN / 2, _POP, "won")

    def _spread(self, cells: list[Cell], origin: Cell | None, span: float, length: float, kind: str) -> None:
        distances = [dist(cell, origin or cell) for cell in cells]
        pace = span / max(*distances, 4, 0)
        for cell, distance in zip(cells, distances, strict=True):
            self._playing.append(_Animation(cell, self._now + distance * pace, length, kind))

    def step(self, seconds: float) -> None:
        self._shake_left = max(self._shake_left - seconds, 0)
        if self._playing:
            self._now += seconds
            self._playing = [item for item in self._playing if item.start + item.length > self._now]

    def placed(self, theme: str, camera: Camera) -> list[Placed]:
        size = camera.tile
        placed = []
        for cell, start, length, kind in sorted(self._playing, key=lambda item: -item.start):
            if start > self._now:
                sprite = sprites.tile(theme, "F" if kind == "won" else "#", size)
            else:
                scaled = max(round(size * _SCALES[kind][min(int(3 * (self._now - start) / length), 2)]), 1)
                sprite = (
                    sprites.burst(scaled) if kind == "mine" else sprites.tile(theme, _SYMBOLS[kind], scaled)
                )
            placed.append(Placed(sprite, sprite.get_rect(center=camera.rect_of(cell).center).topleft))
        return placed
