"""A look describes one square of a screenshot by the colours of its background ("ground") and its rim."""

from math import dist
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface
from pygame.transform import average_color, grayscale

from minesweeper.picture.symbols.ink import MIDDLE, ZONE, Colour, Figure, figure_on, levels_in, mean_colour

# The ground's colour, then how each side of the rim differs from it. Distances are roughly in levels of 255.
Look = tuple[float, ...]

_RIMS = [Rect(8, 0, 24, 6), Rect(0, 8, 6, 24), Rect(8, 34, 24, 6), Rect(34, 8, 6, 24)]
_INNER = Rect(8, 8, 24, 24)
_SAMPLE = (6, 6)
_GROUND_WEIGHT = 0.42
_CALM = 10
_SAME_GLOSS = 34  # which is about 3 in each channel of each part of a sample
_MOST_GLOSSES = 20
_A_BLEND = 180  # pixels: no more than that have the colour
_DEEPEST_SHADE = 75


class Square(NamedTuple):
    look: Look
    figure: Figure | None
    unevenness: int = 0  # of a middle that has no figure, in levels of 255


class Glosses:
    """This cache holds shaded squares that proved to have no figure. Most of a glossy board's match one."""

    def __init__(self) -> None:
        self._known: list[tuple[tuple[float, ...], Colour, int]] = []

    def like(self, square: Surface) -> tuple[Colour, int] | None:
        """The ground and the unevenness of such a one."""
        sample = levels_of(square.subsurface(_INNER), _SAMPLE)
        alike = ((ground, level) for other, ground, level in self._known if dist(sample, other) < _SAME_GLOSS)
        return next(alike, None)

    def note(self, square: Surface, ground: Colour, unevenness: int) -> None:
        sample = levels_of(square.subsurface(_INNER), _SAMPLE)
        self._known = [(sample, ground, unevenness), *self._known[:_MOST_GLOSSES]]


def levels_of(pixels: Surface, size: tuple[int, int]) -> tuple[float, ...]:
    """Every channel of every pixel at that size. `dist` is several times quicker on floats than on bytes."""
    return tuple(map(float, pygame.image.tobytes(pygame.transform.smoothscale(pixels, size), "RGB")))


def look_at(square: Surface, glosses: Glosses) -> Square:
    """It is of the size SIDE, and is drawn on."""
    unevenness = 0
    figure = None
    # The whole zone must be calm, as a mine can fill the middle.
    greys = pygame.image.tobytes(grayscale(square.subsurface(ZONE).copy()), "RGB")
    if _span(greys) < _CALM and (even := _even_colour(square.subsurface(MIDDLE))):
        ground = even
    elif gloss := glosses.like(square):
        ground, unevenness = gloss
    else:
        ground = _ground_around_huge_digit(square) or _median_ground(square)
        figure = figure_on(square, _inner_ground(square, ground))
        if not figure:
            unevenness = _unevenness(square.subsurface(MIDDLE))
            glosses.note(square, ground, unevenness)
    if figure and figure.is_tidy:  # a large digit reaches into the rim
        widened = figure.mask.convolve(Mask((3, 3), fill=True))
        widened.to_surface(square, setcolor=ground, unsetcolor=None, dest=(ZONE.x - 1, ZONE.y - 1))
    look = [level * _GROUND_WEIGHT for level in ground]
    for rim in _RIMS:
        look += [
            (level - base) * 0.25 for level, base in zip(average_color(square, rim), ground, strict=False)
        ]
    return Square(tuple(look), figure, unevenness)


def ground_of(look: Look) -> Colour:
    return tuple(round(level / _GROUND_WEIGHT) for level in look[:3])


def without_rim(look: Look, way: tuple[int, int]) -> Look:
    """Less the rim on that side, which on the last square of a board may show some of the page."""
    start = 3 + 3 * [(0, -1), (-1, 0), (0, 1), (1, 0)].index(way)
    return look[:start] + look[start + 3 :]


def _even_colour(part: Surface) -> Colour | None:
    return tuple(average_color(part)[:3]) if _unevenness(part) < 2 * _CALM else None


def _unevenness(part: Surface) -> int:
    pixels = pygame.image.tobytes(part, "RGB")
    return max(_span(pixels[0::3]), _span(pixels[2::3]))


def _span(channel: bytes) -> int:
    levels = levels_in(channel)
    return levels[-1] - levels[0]


def _ground_around_huge_digit(square: Surface) -> Colour | None:
    """A colour that goes all around the square, and reaches into its middle."""
    colour = tuple(square.get_at((ZONE.left, ZONE.centery)))[:3]
    if dist(colour, tuple(square.get_at((ZONE.right - 1, ZONE.centery)))[:3]) > 25:
        return None
    around = pygame.mask.from_threshold(square, colour, (20, 20, 20, 255)).connected_component()
    is_all_around = around.count() > 300 and around.get_bounding_rects()[0].contains(ZONE)
    if not (is_all_around and around.overlap_area(Mask(MIDDLE.size, fill=True), MIDDLE.topleft) > 25):
        return None
    return mean_colour(square, around)


def _inner_ground(square: Surface, ground: Colour) -> Colour:
    """A shaded tile has another colour close to its digit than further out. A bold digit is no such shade."""
    pixels = pygame.image.tobytes(pygame.transform.scale(square.subsurface(_INNER), (9, 9)), "RGB")
    levels = [sorted(pixels[channel::3]) for channel in range(3)]
    inner = tuple(each[len(each) // 2] for each in levels)
    is_common = all(each[52] - each[28] < 22 for each in levels)
    return inner if is_common and dist(inner, ground) < _DEEPEST_SHADE else ground


def _median_ground(square: Surface) -> Colour:
    """The median colour. The outer parts count more, as a bold digit fills most of the rest."""
    pixels = pygame.image.tobytes(pygame.transform.scale(square.subsurface(ZONE), (17, 17)), "RGB")
    colour = []
    for channel in range(3):
        levels = pixels[channel::3]
        outer = levels[17:51] + levels[-34:] + levels[1::17] + levels[2::17] + levels[15::17] + levels[16::17]
        ordered = sorted(levels[::3] + outer)
        colour.append(ordered[len(ordered) // 2])
    alike = pygame.mask.from_threshold(square.subsurface(ZONE), colour, (25, 25, 25, 255))
    if alike.count() > _A_BLEND or max(colour) - min(colour) < 50:
        return tuple(colour)
    # A coloured digit fills half of the square, and the median fell between it and its ground.
    rim = [
        square.get_at(place)
        for step in range(4, 37, 4)
        for place in ((3, step), (36, step), (step, 3), (step, 36))
    ]
    return tuple(sorted(pixel[channel] for pixel in rim)[len(rim) // 2] for channel in range(3))
