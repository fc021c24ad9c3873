"""Confetti bursts over the board after a win."""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual

_COLOURS = ("#ff3d9a", "#ffd23c", "#3ddc84", "#4ac8ff", "#ffffff", "#ff9636")
_PIECES = 44
_SECONDS = 0.75  # of one burst
_MOST_REACH = 130  # CSS pixels: a slow phone cannot redraw much more in a frame
_SPOTS = ((0.5, 0.42), (0.28, 0.3), (0.72, 0.55))  # as shares of the board


class _Piece(NamedTuple):
    across: float
    down: float
    spin: float
    colour: str


class Confetti:
    """Confetti comes in one burst after another. Each piece's path is a formula of time."""

    def __init__(self, bursts: int) -> None:
        rng = Random(bursts)
        self._bursts = bursts
        self._age = 0.0
        throws = ((tau * index / _PIECES, (0.5, 0.8, 0.65, 0.8)[index % 4]) for index in range(_PIECES))
        self._pieces = [
            _Piece(speed * cos(angle), speed * sin(angle), rng.uniform(6, 16), rng.choice(_COLOURS))
            for angle, speed in throws
        ]

    def step(self, seconds: float) -> bool:
        """Returns whether it is still going."""
        self._age += seconds
        return self._age < self._bursts * _SECONDS

    def visuals(self, paint: Paint, board: Rect) -> list[Visual]:
        burst, share = divmod(self._age / _SECONDS, 1)
        reach = min(paint.px(_MOST_REACH), board.w // 2, board.h // 2)
        x, y = _SPOTS[int(burst) % len(_SPOTS)]
        rect = Rect(board.x + board.w * x - reach, board.y + board.h * y - reach, 2 * reach, 2 * reach).clamp(
            board
        )

        def draw(paint: Paint) -> None:
            thrown = reach * (1 - 0.004**share)
            size = paint.px(13) * min(2.5 * (1 - share), 1)
            left = rect.centerx
            top = rect.centery + reach * 0.14 * (2 * share * share - 1)
            for across, down, spin, colour in self._pieces:
                radius = max(round(size * (0.3 + 0.15 * cos(spin * share))), 1)
                paint.centred(sprites.disc(radius, colour), (left + across * thrown, top + down * thrown))

        return [Visual(rect, ("confetti", self._age), draw)]
