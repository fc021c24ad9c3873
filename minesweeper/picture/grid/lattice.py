"""A lattice is the spacing and offset of the squares in a screenshot, as if the board went on for ever."""

from math import atan2, cos, remainder, sin, tau
from typing import NamedTuple

import pygame
from pygame import FRect, Mask, Rect, Surface

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.picture.edges import SMALLEST_PITCH, Edges, along

_MOST_PIXELS = 1_400_000  # a larger screenshot is searched at a smaller size
_MOST_TRIED = 4
_LONGER_THAN_A_DIGIT = 0.78
_SIDE_OF_A_ROUND_SQUARE = 0.3
_END = 4  # squares


class Lattice(NamedTuple):
    """A lattice is an endless grid.

    Square (0, 0) has its corner at (x, y), and is likely to be on the board.
    """

    x: float
    y: float
    pitch_x: float
    pitch_y: float

    @property
    def stretch(self) -> float:
        """A square's longer side over its shorter."""
        return max(self[2:]) / min(self[2:])

    @property
    def is_oblong(self) -> bool:
        return self.stretch > 1.08

    def area_of(self, cell: Cell) -> FRect:
        return FRect(self.x + cell[0] * self.pitch_x, self.y + cell[1] * self.pitch_y, *self[2:])

    def rect_of(self, cell: Cell, columns: int = 1, rows: int = 1) -> Rect:
        left = round(self.x + cell[0] * self.pitch_x)
        top = round(self.y + cell[1] * self.pitch_y)
        return Rect(left, top, round(columns * self.pitch_x), round(rows * self.pitch_y))


class LatticeFinder:
    def __init__(self, picture: Surface) -> None:
        self._picture = picture
        self._scale = max((picture.get_width() * picture.get_height() / _MOST_PIXELS) ** 0.5, 1)
        self._edges: list[Edges] = []

    def likely_pitches(self) -> Task[list[tuple[float, float]]]:
        """The likeliest first."""
        picture = self._picture
        if min(picture.get_size()) < 3 * SMALLEST_PITCH * self._scale:
            return []
        if self._scale > 1:
            picture = pygame.transform.smoothscale_by(picture, 1 / self._scale)
        for axis in (0, 1):
            self._edges.append((yield from Edges.of(picture, axis)))
        across, down = self._edges
        widths = yield from across.pitches()
        heights = yield from down.pitches()
        pairs = [(width, height) for width in widths for height in heights if 0.6 < width / height < 1.67]
        for pitch in widths + heights:
            # On a chequered board only every other square may repeat.
            for side in filter(lambda side: side >= SMALLEST_PITCH, (pitch, pitch / 2)):
                pairs.append((across.refined(side), down.refined(side)))
            yield
        scores = {}
        for width, height in pairs:
            squareness = 1 if abs(width / height - 1) < 0.03 else 0.6
            scores[width, height] = across.strength(width) * down.strength(height) * squareness
            yield
        found: list[tuple[float, float]] = []
        for width, height in sorted(scores, key=scores.__getitem__, reverse=True):
            if all(abs(width / other[0] - 1) + abs(height / other[1] - 1) > 0.08 for other in found):
                found.append((width, height))
        return found[:_MOST_TRIED]

    def lattices(self, pitches: tuple[float, float]) -> Task[list[Lattice]]:
        """One, or two if shorter edges put the squares elsewhere, as those of round squares may."""
        centre = yield from self._most_regular_spot(pitches)
        around = Rect(0, 0, 9 * pitches[0], 9 * pitches[1]).move_to(center=centre)
        around = around.clip(self._edges[0].faint.get_rect())
        found = []
        for straight in (_LONGER_THAN_A_DIGIT, _SIDE_OF_A_ROUND_SQUARE):
            corner = []
            for edges in self._edges:
                pitch = pitches[edges.axis]
                start = _boundary(edges, around, pitches, straight)
                corner.append(start + (centre[edges.axis] - start) // pitch * pitch)
                yield
            measures = zip((*corner, *pitches), self._scales() * 2, strict=True)
            found.append(Lattice(*(measure * scale for measure, scale in measures)))
        one, other = found
        apart = max(abs(remainder((one[axis] - other[axis]) / one[axis + 2], 1)) for axis in (0, 1))
        return found if apart > 0.05 else [one]

    def fitted(self, lattice: Lattice, board: Rect) -> Lattice:
        """Measured again at the two ends of a board, where a small error in the pitch has added up."""
        if not self._edges:  # the screenshot is too small to have been searched
            return lattice
        scales = self._scales()
        pitches = (lattice.pitch_x / scales[0], lattice.pitch_y / scales[1])
        measures = list(lattice)
        for edges in self._edges:
            axis = edges.axis
            end_length = min(_END, board.size[axis] // 2)
            if end_length < 2:
                continue
            shifts = []
            places = (board[axis], board[axis] + board.size[axis] - end_length)
            for place in places:
                end = Rect(along(axis, place, board[1 - axis]), along(axis, end_length, board.size[1 - axis]))
                area = lattice.rect_of(end.topleft, *end.size)
                found = _boundary(
                    edges, Rect([side / self._scale for side in area]), pitches, _LONGER_THAN_A_DIGIT
                )
                shifts.append(remainder(found * scales[axis] - lattice[axis], lattice[axis + 2]))
            slope = (shifts[1] - shifts[0]) / (places[1] - places[0])
            measures[axis] += shifts[0] - slope * (places[0] + end_length / 2)
            measures[axis + 2] += slope
        return Lattice(*measures)

    def full_size(self, pitches: tuple[float, float]) -> tuple[float, float]:
        """In the screenshot's own pixels, since a large one is searched at a smaller size."""
        return pitches[0] * self._scale, pitches[1] * self._scale

    def _scales(self) -> list[float]:
        return [
            side / edges.length for side, edges in zip(self._picture.get_size(), self._edges, strict=True)
        ]

    def _most_regular_spot(self, pitches: tuple[float, float]) -> Task[tuple[int, int]]:
        """Text is full of edges too, but they meet each other at any distance alike."""
        width, height = self._edges[0].faint.get_size()
        block = Mask((round(4 * pitches[0]), round(4 * pitches[1])), fill=True)
        across, down = (max(side // 2, 24) for side in block.get_size())
        spots = [(x, y) for y in range(0, height - down, down) for x in range(0, width - across, across)]
        scores = dict.fromkeys(spots or [(0, 0)], 1)
        for edges in self._edges:
            pitch = pitches[edges.axis]
            on, off = (edges.repeated(round(pitch * times)) for times in (2, 1.6))
            for spot in scores:
                scores[spot] *= max(on.overlap_area(block, spot) - off.overlap_area(block, spot), 0)
            yield
        return block.get_rect(topleft=max(scores, key=scores.__getitem__)).center


def _boundary(edges: Edges, around: Rect, pitches: tuple[float, float], straight: float) -> float:
    """A place where two squares meet. Edges that are `straight` for that share of a side gather there."""
    axis = edges.axis
    pitch = pitches[axis]
    lines = edges.lines(round(pitches[1 - axis] * straight))
    strip = Mask(along(axis, 1, around.size[1 - axis]), fill=True)
    places = range(around[axis], around[axis] + around.size[axis])
    counts = {place: lines.overlap_area(strip, along(axis, place, around[1 - axis])) for place in places}
    pull = pygame.Vector2()
    steps = [way * round(pitch) + slip for way in (-1, 1) for slip in (-1, 0, 1)]
    for place, count in counts.items():
        weight: float = count
        if count and straight == _SIDE_OF_A_ROUND_SQUARE:
            # The edge of a title bar is long too, but has no like edge one square away.
            echo = max([counts.get(place + step, 0) for step in steps])
            weight = min(count, 2 * echo + count / 8)
        angle = tau * (place + 0.5) / pitch
        pull += weight * pygame.Vector2(cos(angle), sin(angle))
    return atan2(pull.y, pull.x) / tau * pitch
