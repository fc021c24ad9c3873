"""This module separates the figure on a square, such as a digit, a flag or a mine, from its background."""

from math import dist
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface
from pygame.transform import average_color, grayscale

from minesweeper.picture.edges import along
from minesweeper.picture.symbols.shapes import Shape, is_legible, shape_of

Colour = tuple[int, ...]

SIDE = 40  # every square is looked at in this size
ZONE = Rect(3, 3, 34, 34)  # which a figure stays inside
MIDDLE = Rect(11, 11, 18, 18)  # which it reaches into

_FACE = Rect(6, 6, 28, 28)
_STEEP_ZONE = Rect(8, 8, 20, 20)
_OUTER_LINES = [
    (Mask(along(axis, 1, ZONE.w), fill=True), along(axis, place))
    for axis in (0, 1)
    for place in (*range(5), *range(ZONE.w - 5, ZONE.w))
]
_ARM = Mask((6, 6), fill=True)  # of a cross
_GAP = Mask((3, 3), fill=True)  # between two arms
_ALL_LEVELS = bytes(range(256))
_OTHER_TINT = 60
_REDNESS = 120  # how far a colour may be from pure red
_FAINTEST_INK = 14  # in levels of 255
_LEAST_STEEP = 0.5  # of a figure's contrast, over a few pixels: a gloss fades more slowly
_STRONGEST_GLOSS = 100
_PLAIN_INK = 70  # anything fainter that is not legible is a gloss or a shadow


class Figure(NamedTuple):
    shape: Shape
    colour: Colour
    mask: Mask
    is_faint: bool
    has_dot: bool  # under the rest, as a question mark has
    is_tidy: bool  # whether it stands in the middle, clear of the rim, and is as tall as a digit
    is_round: bool  # and solid, as a mine is
    has_two_colours: bool  # one above the other, as many flags have and no digit has
    is_crossed_out: bool = False  # in red, as a lost game shows a wrong flag

    @property
    def box(self) -> Rect:
        pieces = self.mask.get_bounding_rects()
        return pieces[0].unionall(pieces)

    @property
    def is_stripe(self) -> bool:
        """Whether it runs right across the square, as a frame does."""
        return any(ZONE.w in rect.size for rect in self.mask.get_bounding_rects())


def levels_in(channel: bytes) -> bytes:
    """Each level that occurs, darkest first. This is many times quicker than `min` and `max`."""
    return _ALL_LEVELS.translate(None, _ALL_LEVELS.translate(None, channel))


def figure_on(square: Surface, ground: Colour) -> Figure | None:
    plain = Surface(square.get_size(), 0, 32)
    plain.fill(ground)
    difference = _difference(square, plain)
    ink = grayscale(difference)
    strongest = levels_in(pygame.image.tobytes(ink.subsurface(MIDDLE), "RGB"))[-1]
    if strongest < _FAINTEST_INK or _is_a_gloss(square, strongest):
        return None
    inked = _brighter(ink.subsurface(ZONE), strongest * 0.42)
    _erase_lines(inked)
    middle = Mask(MIDDLE.size, fill=True)
    offset = (MIDDLE.x - ZONE.x, MIDDLE.y - ZONE.y)
    figure = Mask(ZONE.size)
    for piece in _without_outline(inked.connected_components(4)):
        rect = piece.get_bounding_rects()[0]
        if piece.overlap(middle, offset) or MIDDLE.move(-ZONE.x, -ZONE.y).inflate(6, 16).contains(rect):
            figure.draw(piece, (0, 0))
    if not (rects := figure.get_bounding_rects()):
        return None
    box = rects[0].unionall(rects).move(ZONE.topleft)
    is_central = dist(box.center, ZONE.center) < 6
    is_tidy = is_central and 9 <= box.h < ZONE.h and box.w < min(ZONE.w, 1.5 * box.h)
    is_tidy = is_tidy and not _is_a_rule(ink, box, strongest)
    shape = shape_of(ink, box)
    is_faint = levels_in(pygame.image.tobytes(difference.subsurface(MIDDLE), "RGB"))[-1] < _PLAIN_INK
    if is_faint and not (
        is_tidy and box.w < 1.15 * box.h and _stands_out(ink, box, strongest) and is_legible(shape)
    ):
        return None
    core = _brighter(ink, strongest * 0.8).overlap_mask(figure, ZONE.topleft)
    is_crossed_out = dist(ground, (255, 0, 0)) > _REDNESS and _is_crossed_out(square, figure, box)
    is_round = _is_round(figure, box) and not is_crossed_out
    traits = (_has_dot(rects), is_tidy, is_round, _has_two_colours(square, figure, box), is_crossed_out)
    return Figure(shape, mean_colour(square, core), figure, is_faint, *traits)


def _is_a_rule(ink: Surface, box: Rect, strongest: int) -> bool:
    """On a lattice that is wrong, the line between two squares stands where a 1 would."""
    is_upright = box.w < 14 and box.h > 24
    return is_upright and all(ink.get_at((box.centerx, y)).r > strongest * 0.4 for y in range(SIDE))


def _without_outline(pieces: list[Mask]) -> list[Mask]:
    """Some games draw a ring around each digit."""
    boxes = [piece.get_bounding_rects()[0] for piece in pieces]
    return [
        piece
        for piece, box in zip(pieces, boxes, strict=True)
        if not (
            box.w > 24
            and piece.count() < 0.3 * box.w * box.h
            and any(inner.h >= 9 and box.inflate(-8, -8).contains(inner) for inner in boxes)
        )
    ]


def _is_a_gloss(square: Surface, strongest: int) -> bool:
    """Its colour changes slowly, where a figure has an edge."""
    if strongest > _STRONGEST_GLOSS:
        return False
    here = square.subsurface(_STEEP_ZONE)
    changes = (_difference(here, square.subsurface(_STEEP_ZONE.move(step))) for step in ((4, 0), (0, 4)))
    return not any(_brighter(grayscale(change), _LEAST_STEEP * strongest).count() for change in changes)


def _is_round(figure: Mask, box: Rect) -> bool:
    """A disc, with or without spikes. It may have a glint."""
    if box.h < 12 or not 0.8 < box.w / box.h < 1.25:
        return False
    box = box.move(-ZONE.x, -ZONE.y)

    def filled(across: float, down: float, size: float) -> float:
        part = Rect(0, 0, round(box.w * size), round(box.h * size))
        part.center = (round(box.x + box.w * across), round(box.y + box.h * down))
        return figure.overlap_area(Mask(part.size, fill=True), part.topleft) / (part.w * part.h)

    quarters = sorted(filled(across, down, 0.26) for across in (0.37, 0.63) for down in (0.37, 0.63))
    corners = [filled(across, down, 0.16) for across in (0.08, 0.92) for down in (0.08, 0.92)]
    outer = [filled(across, down, 0.5) for across in (0.25, 0.75) for down in (0.25, 0.75)]
    is_even = max(outer) - min(outer) < 0.25
    return quarters[0] > 0.4 and quarters[1] > 0.8 and max(corners) < 0.45 and is_even


def _is_crossed_out(square: Surface, figure: Mask, box: Rect) -> bool:
    """Red runs along both diagonals, and another ink shows between its arms."""
    x, y = box.move(-ZONE.x, -ZONE.y).center
    gaps = [(x + across - 1, y + down - 1) for across, down in ((-7, 0), (7, 0), (0, -7), (0, 7))]
    if min(box.size) < 18 or not all(figure.overlap_area(_GAP, gap) > 4 for gap in gaps):
        return False
    red = pygame.mask.from_threshold(square.subsurface(ZONE), "red", (_REDNESS,) * 3 + (255,))
    arms = [(x + across - 3, y + down - 3) for across in (-6, 6) for down in (-6, 6)]
    has_arms = all(red.overlap_area(_ARM, arm) > 2 for arm in arms)
    return has_arms and not any(red.overlap(_GAP, gap) for gap in gaps)


def _has_two_colours(square: Surface, figure: Mask, box: Rect) -> bool:
    tints = []
    for top in (box.top, box.bottom - box.h // 3):
        part = figure.overlap_mask(Mask((ZONE.w, box.h // 3), fill=True), (0, top - ZONE.y))
        red, green, blue = mean_colour(square.subsurface(ZONE), part)
        tints.append((red - green, blue - green))
    return dist(*tints) > _OTHER_TINT


def _has_dot(pieces: list[Rect]) -> bool:
    if len(pieces) != 2:
        return False
    hook, dot = sorted(pieces, key=lambda piece: piece.top)
    is_small = 2 * dot.h < hook.h and 1.5 * dot.w < hook.w
    return is_small and dot.top >= hook.bottom and abs(dot.centerx - hook.centerx) < 4


def _erase_lines(inked: Mask) -> None:
    """A digit may touch the lines and bevels around it, which run from end to end."""
    for line, at in [(line, at) for line, at in _OUTER_LINES if inked.overlap_area(line, at) >= ZONE.w - 3]:
        inked.erase(line, at)


def _stands_out(ink: Surface, box: Rect, strongest: int) -> bool:
    """Whether the ground around it is calm, as it is not in a gloss or in noise."""
    around = _brighter(ink.subsurface(_FACE), strongest * 0.3)
    around.erase(Mask(box.inflate(4, 4).size, fill=True), (box.x - 2 - _FACE.x, box.y - 2 - _FACE.y))
    return around.count() < 60


def _difference(square: Surface, other: Surface) -> Surface:
    """Brighter the more a pixel differs."""
    darker = other.copy()
    lighter = square.copy()
    lighter.blit(darker, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
    darker.blit(square, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
    darker.blit(lighter, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return darker


def _brighter(ink: Surface, level: float) -> Mask:
    reach = 256 - round(level)
    return pygame.mask.from_threshold(ink, "white", (min(reach, 255),) * 3 + (255,))


def mean_colour(square: Surface, part: Mask) -> Colour:
    with_alpha = square.convert(Surface((1, 1), pygame.SRCALPHA, 32))
    cut_out = part.to_surface(setsurface=with_alpha, unsetcolor=(0, 0, 0, 0))
    return tuple(average_color(cut_out, cut_out.get_rect(), True)[:3])
