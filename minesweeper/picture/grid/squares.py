"""This module cuts single squares out of a screenshot, and detects the grid lines between them."""

from math import ceil, dist, hypot

import pygame
from pygame import Rect, Surface
from pygame.transform import grayscale, smoothscale

from minesweeper.engine.grid import Cell
from minesweeper.picture.edges import along
from minesweeper.picture.grid.lattice import Lattice
from minesweeper.picture.symbols.ink import SIDE
from minesweeper.picture.symbols.looks import Glosses, Square, look_at

_ALL_BUT_ITS_RIM = 0.91
_FINEST = 48  # pixels to a square, to which a smaller one is enlarged
_FAINTEST_LINE = 3  # in levels of 255
_FAINTEST_TINT = 10  # of a line that is as light as its ground
_KEPT_PIXELS = 1_000_000
_LEAST_SHOWN = 0.82  # of a square's width or height, at the edge of the screenshot


class Squares:
    """These are a screenshot's squares on one lattice. Each is examined once, and only if it is asked for."""

    def __init__(self, picture: Surface, lattice: Lattice) -> None:
        self.picture = picture
        self.lattice = lattice
        self._squares: dict[Cell, Square] = {}
        self._by_pixels: dict[int, Square] = {}
        self._glosses = Glosses()
        self._lines: dict[tuple[Cell, int, float, int], bool] = {}

    def shows(self, cell: Cell, share: float = _LEAST_SHOWN) -> bool:
        rect = self.lattice.rect_of(cell)
        shown = rect.clip(self.picture.get_rect())
        return shown.w >= share * rect.w and shown.h >= share * rect.h

    def is_cut_off(self, cell: Cell) -> bool:
        return not self.shows(cell, _ALL_BUT_ITS_RIM)

    def cut_out(self, squares: Rect) -> Surface:
        """Small enough to keep. It is black where it reaches past the screenshot."""
        area = self.lattice.rect_of(squares.topleft, *squares.size)
        cut = Surface(area.size, 0, 32)
        cut.blit(self.picture, (0, 0), area)
        return pygame.transform.smoothscale_by(cut, min((_KEPT_PIXELS / area.w / area.h) ** 0.5, 1))

    def __getitem__(self, cell: Cell) -> Square:
        if cell not in self._squares:
            pixels = self._pixels_of(cell)
            key = hash(pixels.get_buffer().raw)
            if key not in self._by_pixels:
                self._by_pixels[key] = look_at(pixels, self._glosses)
            self._squares[cell] = self._by_pixels[key]
        return self._squares[cell]

    def _pixels_of(self, cell: Cell) -> Surface:
        """A small square is cut out to a fraction of a pixel, or like squares would not look alike."""
        area = self.lattice.area_of(cell).clamp(self.picture.get_rect()).clip(self.picture.get_rect())
        whole = Rect(area.topleft, (area.w + 2, area.h + 2)).clip(self.picture.get_rect())
        times = ceil(_FINEST / min(area.size))
        pixels = pygame.transform.scale_by(self.picture.subsurface(whole), times)
        inside = Rect([round(length * times) for length in area.move(-whole.x, -whole.y)])
        return smoothscale(pixels.subsurface(inside.clip(pixels.get_rect())), (SIDE, SIDE))

    def has_line_before(self, cell: Cell, axis: int, within: float = 0.14, boldness: int = 1) -> bool:
        """Whether a straight edge parts it from the square to its left (axis 0) or above it (1).

        With a `boldness` of 2 it must be twice as strong as the faintest, which a JPEG's noise can mimic.
        """
        key = (cell, axis, within, boldness)
        if key not in self._lines:
            rect = self.lattice.rect_of(cell)
            reach = max(round(rect.size[axis] * within), 2)
            strip = Rect((0, 0), along(axis, 2 * reach, round(rect.size[1 - axis] * 0.6)))
            strip.center = rect.midtop if axis else rect.midleft
            is_shown = self.picture.get_rect().contains(strip)
            self._lines[key] = is_shown and _is_line(self.picture.subsurface(strip), axis, boldness)
        return self._lines[key]


def _is_line(strip: Surface, axis: int, boldness: int) -> bool:
    """Both halves of its length must show the same change."""
    steps = min(strip.get_size()[axis], 8)
    small = smoothscale(strip, along(axis, steps, 2))
    if _halves_agree(pygame.image.tobytes(grayscale(small), "RGB")[::3], axis, boldness * _FAINTEST_LINE):
        return True
    pixels = pygame.image.tobytes(small, "RGB")
    return any(_halves_agree(pixels[channel::3], axis, boldness * _FAINTEST_TINT) for channel in (0, 2))


def _halves_agree(levels: bytes, axis: int, least: int) -> bool:
    steps = len(levels) // 2
    halves = (levels[::2], levels[1::2]) if axis else (levels[:steps], levels[steps:])
    if min(max(half) - min(half) for half in halves) < least:
        return False
    one, other = ([level - sum(half) / steps for level in half] for half in halves)
    return dist(one, other) < 0.6 * min(hypot(*one), hypot(*other))
