"""The squares of a lattice on a picture, and the lines between them."""

from math import dist, hypot

import pygame
from pygame import Rect, Surface
from pygame.transform import grayscale, smoothscale

from minesweeper.engine.level import Cell
from minesweeper.picture.edges import along
from minesweeper.picture.lattice import Lattice
from minesweeper.picture.looks import Square, look_at

_KEPT_PIXELS = 1_000_000
_LEAST_SHOWN = 0.82  # of a square's width or height, at the edge of the picture


class Squares:
    """Each is looked at once, and only if it is asked for."""

    def __init__(self, picture: Surface, lattice: Lattice) -> None:
        self._picture = picture
        self._lattice = lattice
        self._squares: dict[Cell, Square] = {}
        self._lines: dict[tuple[Cell, int, float], bool] = {}

    def shows(self, cell: Cell) -> bool:
        rect = self._lattice.rect_of(cell)
        shown = rect.clip(self._picture.get_rect())
        return shown.w >= _LEAST_SHOWN * rect.w and shown.h >= _LEAST_SHOWN * rect.h

    def cut_out(self, squares: Rect) -> Surface:
        """Small enough to keep. It is black where it reaches past the picture."""
        area = self._lattice.rect_of(squares.topleft, *squares.size)
        cut = Surface(area.size, 0, 32)
        cut.blit(self._picture, (0, 0), area)
        return pygame.transform.smoothscale_by(cut, min((_KEPT_PIXELS / area.w / area.h) ** 0.5, 1))

    def __getitem__(self, cell: Cell) -> Square:
        if cell not in self._squares:
            rect = self._lattice.rect_of(cell).clamp(self._picture.get_rect()).clip(self._picture.get_rect())
            self._squares[cell] = look_at(self._picture.subsurface(rect))
        return self._squares[cell]

    def has_line_before(self, cell: Cell, axis: int, within: float = 0.14) -> bool:
        """Whether a straight edge parts it from the square to its left (axis 0) or above it (1)."""
        if (cell, axis, within) not in self._lines:
            rect = self._lattice.rect_of(cell)
            reach = max(round(rect.size[axis] * within), 2)
            strip = Rect((0, 0), along(axis, 2 * reach, round(rect.size[1 - axis] * 0.6)))
            strip.center = rect.midtop if axis else rect.midleft
            is_shown = self._picture.get_rect().contains(strip)
            self._lines[cell, axis, within] = is_shown and _is_line(self._picture.subsurface(strip), axis)
        return self._lines[cell, axis, within]


def _is_line(strip: Surface, axis: int) -> bool:
    """Both halves of its length must show the same change."""
    steps = min(strip.get_size()[axis], 8)
    greys = pygame.image.tobytes(grayscale(smoothscale(strip, along(axis, steps, 2))), "RGB")[::3]
    halves = (greys[::2], greys[1::2]) if axis else (greys[:steps], greys[steps:])
    one, other = ([grey - sum(half) / steps for grey in half] for half in halves)
    contrast = min(max(half) - min(half) for half in halves)
    return contrast >= 3 and dist(one, other) < 0.6 * min(hypot(*one), hypot(*other))
