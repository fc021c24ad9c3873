"""This module reads the mine counter above the board in a screenshot, in seven-segment or printed digits."""

from collections.abc import Callable, Iterator
from itertools import groupby

import pygame
from pygame import Mask, Rect, Surface

from minesweeper.base.work import Task
from minesweeper.picture.symbols.shapes import shape_of, unlikeness_to

# A colour, how far from it each channel may be, and whether it is that of lit segments or of print.
_INKS = (
    ((255, 0, 0), (85, 95, 95), True),
    ((255, 175, 20), (60, 70, 90), True),
    ((255, 255, 255), (105, 85, 85), False),
    ((255, 255, 255), (60, 60, 60), True),
    ((0, 0, 0), (110, 110, 110), False),
)
_SEGMENTS = {  # top, upper left, upper right, middle, lower left, lower right, bottom
    "1110111": "0",
    "1011101": "2",
    "1011011": "3",
    "0111010": "4",
    "1101011": "5",
    "1101111": "6",
    "1010010": "7",
    "1110010": "7",
    "1111111": "8",
    "1111011": "9",
}
_SEGMENT_PLACES = (  # across, down, width and height, as shares of a digit
    (0.4, 0, 0.25, 0.16),
    (0, 0.22, 0.4, 0.12),
    (0.65, 0.22, 0.35, 0.12),
    (0.4, 0.4, 0.2, 0.2),
    (0, 0.66, 0.35, 0.12),
    (0.6, 0.66, 0.4, 0.12),
    (0.35, 0.84, 0.25, 0.16),
)
_SMALLEST = 9  # pixels high
_FURTHEST_RIGHT = 0.7  # of the board's width: beyond that stands the timer
_MOST_WORDS = 60
_MOST_PIECES = 200
_WORST_LIKENESS = 0.3
_WORST_ALONE = 0.15


def read_counter(picture: Surface, board: Rect, pitch: float) -> Task[int | None]:
    """The leftmost number in the nearest line above the board that has one. `board` is in pixels."""
    reach = max(5 * pitch, 0.3 * board.h)
    band = Rect(board.x - 3 * pitch, board.y - reach, board.w + 3 * pitch, reach).clip(picture.get_rect())
    if band.h < _SMALLEST:
        return None
    # With AVX2, pygame shears a subsurface whose width does not divide by 8, but not its copy.
    grey = pygame.transform.grayscale(picture.subsurface(band).copy())
    for colour, slack, is_lit in _INKS:
        mask = pygame.mask.from_threshold(picture.subsurface(band), colour, (*slack, 255))
        ink = None if is_lit else grey if any(colour) else pygame.transform.invert(grey)
        found = []
        for word in _words(mask, pitch)[:_MOST_WORDS]:
            is_on_the_left = band.x + word.centerx < board.x + _FURTHEST_RIGHT * board.w
            if is_on_the_left and (number := _number(mask, ink, word, len(set(colour)) > 1)):
                found.append((word, int(number)))
            yield
        if found:
            lowest = max(word.top for word, _ in found)
            return min((word.x, number) for word, number in found if word.bottom > lowest)[1]
    return None


def _words(mask: Mask, pitch: float) -> list[Rect]:
    """Boxes around the pieces that stand close together in a line."""
    pieces = [box for box in mask.get_bounding_rects() if 1 < max(box.size) < 2.5 * pitch]
    letters = _joined(sorted(pieces, key=lambda box: -max(box.size))[:_MOST_PIECES], _touch)
    words = _joined(letters, _stand_together)
    return [word for word in words if _SMALLEST <= word.h < 2.5 * pitch and word.w < 3 * word.h]


def _joined(boxes: list[Rect], belong: Callable[[Rect, Rect], bool]) -> list[Rect]:
    joined: list[Rect] = []
    for box in boxes:
        while near := [other for other in joined if belong(box, other)]:
            joined = [other for other in joined if other not in near]
            box = box.unionall(near)
        joined.append(box)
    return joined


def _touch(one: Rect, other: Rect) -> bool:
    """As the segments of a digit nearly do."""
    return one.inflate(2, 4 + 0.8 * min(one.h, other.h)).colliderect(other)


def _stand_together(one: Rect, other: Rect) -> bool:
    """A colon or a minus belongs to its digits, and an icon beside them does not."""
    low, high = sorted((one, other), key=lambda box: box.h)
    reach = 0.75 * high.h if low.h > 0.7 * high.h else 0.4 * high.h * (low.w * low.h < 0.15 * high.h**2)
    return high.top <= low.centery <= high.bottom and high.inflate(2 * reach, 0).colliderect(low)


def _number(mask: Mask, ink: Surface | None, word: Rect, is_coloured: bool) -> str | None:
    """`ink` is brightest where there is print, and None for segments. A small letter is no digit."""
    boxes = list(_parts(mask, word))
    lowest = (0.85 if ink else 0.72) * word.h  # a 1 or a 4 in segments lacks the top and the bottom one
    if len(boxes) > 3 or any(box.h < lowest or box.w > 0.85 * word.h for box in boxes):
        return None
    if ink:
        digits = "".join(
            _printed_digit(ink, box, _WORST_LIKENESS if len(boxes) > 1 else _WORST_ALONE) for box in boxes
        )
    elif not (is_coloured or _is_in_pieces(mask, word, 2 * len(boxes))):
        return None
    else:
        digits = "".join(_segment_digit(mask, Rect(box.x, word.y, box.w, word.h)) for box in boxes)
    return digits if digits.isdigit() and digits != "1" and (ink or len(digits) > 1) else None


def _is_in_pieces(mask: Mask, word: Rect, more_than: int) -> bool:
    """White digits are far more often printed than made of segments."""
    return sum(map(word.contains, mask.get_bounding_rects())) > more_than


def _parts(mask: Mask, word: Rect) -> Iterator[Rect]:
    column = Mask((1, word.h), fill=True)
    for is_inked, run in groupby(
        range(word.left, word.right), lambda x: bool(mask.overlap(column, (x, word.y)))
    ):
        places = list(run)
        if is_inked:
            row = Mask((len(places), 1), fill=True)
            inked = [y for y in range(word.top, word.bottom) if mask.overlap(row, (places[0], y))]
            yield Rect(places[0], inked[0], len(places), inked[-1] - inked[0] + 1)


def _segment_digit(mask: Mask, box: Rect) -> str:
    if box.w < 0.3 * box.h:
        return "1"
    lit = ""
    for across, down, width, height in _SEGMENT_PLACES:
        part = Rect(
            box.x + across * box.w, box.y + down * box.h, max(width * box.w, 1), max(height * box.h, 1)
        )
        lit += "01"[mask.overlap_area(Mask(part.size, fill=True), part.topleft) > 0.25 * part.w * part.h]
    return _SEGMENTS.get(lit, " ")


def _printed_digit(ink: Surface, box: Rect, worst: float) -> str:
    letter = ink.subsurface(box).copy()
    letter.fill([min(pygame.image.tobytes(letter, "RGB"))] * 3, special_flags=pygame.BLEND_RGB_SUB)
    shape = shape_of(letter, letter.get_rect())
    costs = {digit: unlikeness_to(digit, shape) for digit in "0123456789"}
    costs["8"] += 0.06  # any blot is like it
    costs["7"] += box.w < 0.52 * box.h
    digit, second = sorted(costs, key=costs.__getitem__)[:2]
    return digit if costs[digit] < worst and costs[second] - costs[digit] > 0.05 else " "
