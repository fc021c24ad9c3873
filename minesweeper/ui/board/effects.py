"""Animation laid over the true picture. None of it delays or changes a move."""

from math import dist, sin
from random import Random
from typing import NamedTuple

import pygame

from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.level import Cell
from minesweeper.ui.board.camera import Camera
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual

_RIPPLE, _SHRINK, _POP, _CHAIN, _BURST = 0.15, 0.08, 0.13, 0.75, 0.2  # seconds
_MOST_SQUARES = 700
_CONFETTI_COLOURS = ("#ff4d5e", "#ffd23c", "#3ddc84", "#4aa8ff", "#b98cff", "#ff9636")


class Placed(NamedTuple):
    sprite: pygame.Surface
    corner: tuple[int, int]


class _Flourish(NamedTuple):
    """A square that looks covered until `start`, then plays its frames."""

    cell: Cell
    start: float
    length: float
    kind: str


_SCALES = {"open": (0.8, 0.55, 0.3), "flag": (1.3, 1.18, 1.07), "mine": (0.9, 1.5, 1.1)}


class SquareEffects:
    """Sprites that lie over squares for a moment after a move."""

    def __init__(self) -> None:
        self._now = 0.0
        self._playing: list[_Flourish] = []

    def clear(self) -> None:
        self._playing = []

    def add(self, change: Change, game: Game, camera: Camera) -> None:
        touched = set(change.marked + change.exploded)
        self._playing = [item for item in self._playing if item.cell not in touched]
        self._spread([cell for cell in change.marked if game.symbol(*cell) == "F"], None, 0, _POP, "flag")
        columns, rows = camera.shown_in(camera.window)

        def visible(cells: tuple[Cell, ...]) -> list[Cell]:
            shown = ((cell, camera.shown_at(cell)) for cell in cells[: 8 * _MOST_SQUARES])
            return [cell for cell, (x, y) in shown if x in columns and y in rows][:_MOST_SQUARES]

        # A dig or a chord shows its numbers at once; only a spread ripples.
        if change.spread:
            self._spread(visible(change.opened[1:]), change.opened[0], _RIPPLE, _SHRINK, "open")
        if game.status is Status.LOST and change.exploded:
            mines = [cell for cell in visible(change.revealed) if cell in game.mines]
            self._spread([*change.exploded, *mines], change.exploded[0], _CHAIN, _BURST, "mine")
        elif change.revealed:
            self._spread(visible(change.revealed), change.opened[0], _CHAIN / 2, _POP, "flag")

    def _spread(self, cells: list[Cell], origin: Cell | None, span: float, length: float, kind: str) -> None:
        distances = [dist(cell, origin or cell) for cell in cells]
        pace = span / max(*distances, 4, 0)
        for cell, distance in zip(cells, distances, strict=True):
            self._playing.append(_Flourish(cell, self._now + distance * pace, length, kind))

    def step(self, seconds: float) -> None:
        if self._playing:
            self._now += seconds
            self._playing = [item for item in self._playing if item.start + item.length > self._now]

    def placed(self, theme: str, camera: Camera) -> list[Placed]:
        size, placed = camera.tile, []
        for cell, start, length, kind in sorted(self._playing, key=lambda item: -item.start):
            if start > self._now:
                sprite = sprites.tile(theme, "#", size)
            else:
                scaled = max(round(size * _SCALES[kind][min(int(3 * (self._now - start) / length), 2)]), 1)
                symbol = "F" if kind == "flag" else "#"
                sprite = (
                    sprites.mark("burst", scaled) if kind == "mine" else sprites.tile(theme, symbol, scaled)
                )
            placed.append(Placed(sprite, sprite.get_rect(center=camera.rect_of(cell).center).topleft))
        return placed


class _Piece(NamedTuple):
    from_right: bool
    across: float
    up: float
    spin: float
    colour: str


class Confetti:
    """Each piece's path is a formula of time, in shares of the screen."""

    LENGTH = 2.2

    def __init__(self, pieces: int) -> None:
        rng = Random(pieces)
        self._age = 0.0
        self._pieces = [
            _Piece(
                from_right,
                rng.uniform(0.1, 1.5),
                rng.uniform(1.2, 2.7),
                rng.uniform(6, 16),
                rng.choice(_CONFETTI_COLOURS),
            )
            for from_right in (False, True) * (pieces // 2)
        ]

    def step(self, seconds: float) -> bool:
        """Returns whether it is still falling."""
        self._age += seconds
        return self._age < self.LENGTH

    def visuals(self, paint: Paint) -> list[Visual]:
        return [Visual(paint.surface.get_rect(), ("confetti", self._age), self._draw)]

    def _draw(self, paint: Paint) -> None:
        (width, height), age, size = paint.size, self._age, paint.px(9)
        thrown = (1 - 0.08**age) / 2.5  # how far a unit of speed has carried against the air
        for from_right, across, up, spin, colour in self._pieces:
            x = across * thrown * 1.3 + 0.012 * sin(spin * age / 2)
            y = 0.85 - up * thrown * 0.9 + 0.24 * age * age
            flutter = max(round(size * abs(sin(spin * age))), 1)
            paint.fill(
                colour, pygame.Rect((1 - x if from_right else x) * width, y * height, size * 0.7, flutter)
            )
