"""What one square looks like: its ground, its rim, and any figure on it."""

from math import dist
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface
from pygame.transform import average_color, grayscale, smoothscale

from minesweeper.picture.ink import MIDDLE, SIDE, ZONE, Colour, Figure, figure_on, mean_colour

# The ground's colour, then how each side of the rim differs from it. Distances are roughly in levels of 255.
Look = tuple[float, ...]

_RIMS = [Rect(8, 0, 24, 6), Rect(0, 8, 6, 24), Rect(8, 34, 24, 6), Rect(34, 8, 6, 24)]
_CALM = 10


class Square(NamedTuple):
    look: Look
    figure: Figure | None


def _resized(square: Surface) -> Surface:
    """Smooth enlarging would shift it by half a pixel."""
    times = -(-SIDE // min(square.get_size()))
    return smoothscale(pygame.transform.scale_by(square, times) if times > 1 else square, (SIDE, SIDE))


def look_at(pixels: Surface) -> Square:
    square = _resized(pixels)
    middle = pygame.image.tobytes(grayscale(square.subsurface(MIDDLE)), "RGB")[::3]
    if max(middle) - min(middle) < _CALM and (ground := _even_colour(square.subsurface(MIDDLE))):
        figure = None
    else:
        ground = _ground_around_huge_digit(square) or _ground_of(square)
        figure = figure_on(square, ground)
    if figure and figure.is_tidy:  # a large digit reaches into the rim
        widened = figure.mask.convolve(Mask((3, 3), fill=True))
        widened.to_surface(square, setcolor=ground, unsetcolor=None, dest=(ZONE.x - 1, ZONE.y - 1))
    look = [level * 0.42 for level in ground]
    for rim in _RIMS:
        look += [
            (level - base) * 0.25 for level, base in zip(average_color(square, rim), ground, strict=False)
        ]
    return Square(tuple(look), figure)


def _even_colour(part: Surface) -> Colour | None:
    pixels = pygame.image.tobytes(part, "RGB")
    is_even = all(max(pixels[channel::3]) - min(pixels[channel::3]) < 2 * _CALM for channel in (0, 2))
    return tuple(average_color(part)[:3]) if is_even else None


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


def _ground_of(square: Surface) -> Colour:
    """The median colour. The outer parts count more, as a bold digit fills most of the rest."""
    pixels = pygame.image.tobytes(pygame.transform.scale(square.subsurface(ZONE), (17, 17)), "RGB")
    colour = []
    for channel in range(3):
        levels = pixels[channel::3]
        outer = levels[17:51] + levels[-34:] + levels[1::17] + levels[2::17] + levels[15::17] + levels[16::17]
        ordered = sorted(levels[::3] + outer)
        colour.append(ordered[len(ordered) // 2])
    return tuple(colour)
