"""Drawing on a unit square, oversized and then scaled down, for smooth edges."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame

Point = tuple[float, float]
Colour = str | tuple[int, int, int, int] | pygame.Color

CLEAR = (0, 0, 0, 0)
_OVERSIZE = 4


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points along a circle, by degrees clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 40) for step in range(41))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def star(centre: Point, outer: float, inner: float, points: int) -> list[Point]:
    return [
        arc(centre, inner if corner % 2 else outer, -90 + corner * 180 / points, 0)[0]
        for corner in range(2 * points)
    ]


class Pen:
    """Positions are shares of the sprite's height."""

    def __init__(self, size: tuple[int, int], ground: Colour = CLEAR) -> None:
        self._size = size
        self._unit = size[1] * _OVERSIZE
        self._surface = pygame.Surface((size[0] * _OVERSIZE, self._unit), pygame.SRCALPHA)
        self._surface.fill(ground)

    def finished(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, self._size)

    def box(self, colour: Colour, edges: Sequence[float], radius: float = 0, line: float = 0) -> None:
        left, top, right, bottom = (round(edge * self._unit) for edge in edges)
        rect = (left, top, right - left, bottom - top)
        pygame.draw.rect(self._surface, colour, rect, round(line * self._unit), round(radius * self._unit))

    def disc(self, colour: Colour, centre: Point, radius: float) -> None:
        pygame.draw.circle(self._surface, colour, self._scaled(centre), radius * self._unit)

    def shape(self, colour: Colour, points: Sequence[Point], rounding: float = 0) -> None:
        pygame.draw.polygon(self._surface, colour, [self._scaled(point) for point in points])
        if rounding:
            self.line(colour, [*points, points[0]], rounding)

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        for (x0, y0), (x1, y1) in pairwise(points):
            scale = width / 2 / (math.hypot(x1 - x0, y1 - y0) or 1)
            dx, dy = (y1 - y0) * scale, (x0 - x1) * scale
            self.shape(
                colour, [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
            )
        for point in points:
            self.disc(colour, point, width / 2)

    def _scaled(self, point: Point) -> Point:
        return point[0] * self._unit, point[1] * self._unit
