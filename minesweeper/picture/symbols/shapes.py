"""These stroke templates match digits, flags and mines in any typeface, by how near a shape comes to each."""

from functools import cache
from itertools import chain, pairwise, repeat
from math import dist, hypot
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from minesweeper.base.work import Task

Shape = tuple[float, ...]  # how much ink is in each part of a box, less the mean, and of length 1

_SIZE = (10, 12)
_NARROWEST = 0.5  # of its height: a bare 1 is not stretched into a block

ROUND_DIGITS = "3568"
# The columns and rows of a shape's upper left, upper right and lower left, and the digits with no gap there.
_FLANKS = {
    (range(1, 4), range(3, 6)): "568",
    (range(8, 11), range(3, 6)): "38",
    (range(1, 4), range(7, 11)): "68",
}
_HALF_CLOSED = 0.43  # of the strongest ink
_UNCLEAR = 0.25

# A point is two figures, across and down, from 0 to 9. A comma lifts the pen, and + fills an outline.
_STROKES = {
    "1": ("40 49", "12 60 69", "22 50 59, 19 99", "11 40 49, 09 89", "20 60 69", "13 50 59, 09 99"),
    "2": ("02 20 70 92 83 09 99", "02 10 80 91 93 07 09 99", "00 90 94 04 09 99", "11 30 60 81 83 19 99"),
    "3": (
        "01 30 60 81 83 54 34, 54 95 97 69 39 08",
        "00 80 91 93 84 34, 84 95 98 89 09",
        "00 90 44 74 96 97 69 29 08",
        "00 90 99 09, 14 94",
        "02 20 70 92 74 44, 74 96 97 79 29 07",
    ),
    "4": ("79 70 60 06 07 97", "20 05 95, 70 79", "00 05 95, 90 99", "40 06 96, 73 79", "20 04 94, 70 79"),
    "5": (
        "80 20 14 53 85 97 69 29 08",
        "90 00 04 84 95 98 89 09",
        "90 00 04 94 99 09",
        "90 10 04 74 96 97 79 29 07",
        "80 10 14 43 73 95 97 69 29 07 16",
    ),
    "6": (
        "80 40 12 05 07 39 69 97 96 74 34 05",
        "80 10 01 08 19 89 98 95 84 04",
        "60 14 07 39 69 97 96 74 24",
        "91 70 30 02 07 29 79 97 95 74 34 05",
        "70 00 09 99 94 04",
    ),
    "7": ("00 90 39", "00 90 92 49", "00 90 99", "02 00 90 45 49"),
    "8": (
        "30 60 81 83 64 34 13 11 30, 34 06 08 39 69 98 96 64",
        "10 80 91 93 84 14 03 01 10, 14 05 08 19 89 98 95 84",
    ),
    "?": ("02 20 70 92 83 45 46, 49 49", "01 30 70 92 93 45, 49 49"),
    "F": (
        "+10 93 15, 10 19",
        "+10 92 15, 10 19, 09 59",
        "+70 02 75, 70 79, 49 99",
        "+10 92 14, 10 19, 09 49",
        "+50 02 54, 50 59, +37 77 99 09",
        "+50 12 54, 50 59, 19 99",
        "+40 92 44, 40 49, 09 89",
        "+90 03 95, 90 99",
        "+00 90 95 05, 00 09",
        "+00 50 51 91 96 56 55 05, 00 09",
        "+00 94 17, 00 29",
    ),
    "*": ("+31 61 83 86 68 38 16 13, 40 49, 04 94", "+30 60 93 96 69 39 06 03"),
}
SYMBOLS = tuple(_STROKES)

# A counter has two more digits.
_STROKES |= {
    "0": ("30 60 92 97 69 39 07 02 30", "00 90 99 09 00"),
    "9": (
        "19 59 87 94 92 60 30 02 03 25 65 94",
        "39 85 92 60 30 02 04 25 75",
        "08 29 69 97 92 70 20 02 04 25 65 94",
    ),
}


class _Hand(NamedTuple):
    upright: int  # the thickness of an upright stroke, on a figure that is 45 high
    level: int
    width: int  # in ninths
    is_blurred: bool = False


_HANDS = (_Hand(6, 6, 3), _Hand(10, 9, 3), _Hand(15, 11, 4), _Hand(11, 4, 3), _Hand(9, 8, 3, is_blurred=True))


def shape_of(ink: Surface, box: Rect) -> Shape:
    """`ink` is grey, and brightest where there is most."""
    inside = (round(_SIZE[0] * min(box.w / box.h / _NARROWEST, 1) / 2) * 2 or 2, _SIZE[1])
    framed = Surface((_SIZE[0] + 2, _SIZE[1] + 2), 0, 32)
    scaled = smoothscale(ink.subsurface(box), inside)
    framed.blit(scaled, scaled.get_rect(center=framed.get_rect().center))
    return normalised(list(pygame.image.tobytes(framed, "RGB")[1::3]))


def normalised(amounts: list[float]) -> Shape:
    mean = sum(amounts) / len(amounts)
    centred = [amount - mean for amount in amounts]
    length = hypot(*centred) or 1
    return tuple([amount / length for amount in centred])


def unlikeness(one: Shape, other: Shape) -> float:
    """0 for the same shape, and about 1 for two that have nothing to do with each other."""
    return dist(one, other) ** 2 / 2


def unlikeness_to(symbol: str, shape: Shape) -> float:
    return min(map(dist, repeat(shape), _drawings(symbol))) ** 2 / 2


def is_symmetric(shape: Shape) -> bool:
    """Top to bottom, and side to side."""
    width = _SIZE[0] + 2
    rows = [shape[start : start + width] for start in range(0, len(shape), width)]
    upside_down = tuple(chain.from_iterable(rows[::-1]))
    return max(unlikeness(shape, upside_down), unlikeness(shape, upside_down[::-1])) < 0.12


def misfit_of_gaps(digit: str, shape: Shape) -> float:
    """From 0 to 1: how plainly the shape has a stroke where that digit has a gap, or the reverse.

    A 3, 5, 6 and 8 differ in little else, which a likeness of the whole shape gives too little weight.
    """
    width = _SIZE[0] + 2
    least = min(shape)
    span = max(shape) - least or 1
    misfit = 0.0
    for (columns, rows), closed in _FLANKS.items():
        weakest = min(max(shape[row * width + column] for column in columns) for row in rows)
        stroke = ((weakest - least) / span - _HALF_CLOSED) / _UNCLEAR
        misfit = max(misfit, 0.5 - stroke if digit in closed else 0.5 + stroke)
    return min(misfit, 1)


def is_legible(shape: Shape) -> bool:
    """Judged by the bold hand and the blurred one alone, since a glossy board asks this of every square."""
    drawn = (_drawings(symbol)[hand :: len(_HANDS)] for symbol in "1234F5678" for hand in (1, 4))
    return any(min(map(dist, repeat(shape), some)) ** 2 / 2 < 0.33 for some in drawn)


def preload() -> Task[None]:
    for symbol in SYMBOLS:
        yield
        _drawings(symbol)


@cache
def _drawings(symbol: str) -> list[Shape]:
    return [_draw(strokes, hand) for strokes in _STROKES[symbol] for hand in _HANDS]


def _draw(strokes: str, hand: _Hand) -> Shape:
    sheet = Surface((72, 72), 0, 32)
    pen = Rect(0, 0, hand.upright, hand.level).scale_by(0.5 if "+" in strokes else 1)
    for stroke in strokes.split(", "):
        points = [(16 + int(at[0]) * hand.width, 14 + int(at[1]) * 5) for at in stroke.lstrip("+").split()]
        if stroke.startswith("+"):
            pygame.draw.polygon(sheet, "white", points)
        for start, end in pairwise(points):
            steps = int(dist(start, end) / 2.5) + 1
            for step in range(steps + 1):
                pen.center = pygame.Vector2(start).lerp(end, step / steps)
                pygame.draw.ellipse(sheet, "white", pen)
    sheet.set_colorkey("black")
    box = sheet.get_bounding_rect()
    sheet.set_colorkey(None)
    if hand.is_blurred:
        sheet = smoothscale(smoothscale(sheet, (12, 12)), (67, 67))
        box = box.inflate(2, 2).move(-3, -3)
    return shape_of(sheet, box)
