"""Edges are where a screenshot's colour changes. The distance at which they repeat is a square's size."""

from functools import cache
from math import sqrt
from typing import Self

import pygame
from pygame import Mask, Surface

from minesweeper.base.work import Task

SMALLEST_PITCH = 7

_FAINT = 5  # of 255, in any one channel
_SHARP = 36


def along(axis: int, distance: int, across: int = 0) -> tuple[int, int]:
    return (across, distance) if axis else (distance, across)


class Edges:
    """These masks mark the changes of colour along one axis: 0 is across the screenshot, and 1 is down."""

    def __init__(self, axis: int, faint: Mask, sharp: Mask) -> None:
        self.axis = axis
        self.faint = faint
        self.sharp = sharp
        self.length = faint.get_size()[axis]
        self._overlap = cache(self._count_overlap)

    @classmethod
    def of(cls, picture: Surface, axis: int) -> Task[Self]:
        """A set bit stands for a change between the pixels on either side of it."""
        width, height = picture.get_size()
        step_x, step_y = along(axis, 2)
        before = picture.subsurface(0, 0, width - step_x, height - step_y)
        after = picture.subsurface(step_x, step_y, width - step_x, height - step_y)
        masks = []
        for least in (_FAINT, _SHARP):
            changed = pygame.mask.from_threshold(before, "black", (least, least, least, 255), after)
            changed.invert()
            masks.append(Mask((width, height)))
            masks[-1].draw(changed, along(axis, 1))
            yield
        return cls(axis, *masks)

    def _count_overlap(self, distance: int) -> int:
        shift = along(self.axis, distance)
        return self.faint.overlap_area(self.faint, shift) + self.sharp.overlap_area(self.sharp, shift)

    def repeats(self, pitch: float, times: int = 1) -> float:
        """How much better the edges meet themselves at this distance than just beside it."""
        distance = round(pitch * times)
        reach = max(round(pitch / 6), 2)
        beside = self._overlap(distance - reach) + self._overlap(distance + reach)
        return self._overlap(distance) - beside / 2

    def pitches(self) -> Task[list[float]]:
        """Each distance at which the edges repeat, measured finely."""
        longest = min(self.length // 3, 260)
        for distance in range(longest + 2):
            self._overlap(distance)
            yield
        peaks = [
            distance
            for distance in range(SMALLEST_PITCH, longest + 1)
            if self._overlap(distance - 1) <= self._overlap(distance) > self._overlap(distance + 1)
        ]
        found = []
        for distance in sorted(peaks, key=self.repeats, reverse=True)[:10]:
            found.append(self.refined(distance))
            yield
        return found

    def refined(self, pitch: float) -> float:
        """A far repeat measures the pitch more finely than a near one."""
        strength = max(self.repeats(pitch), self.repeats(pitch, 2))
        for times in (1, 2, 4, 6, 8, 12, 16):
            if pitch * times > self.length * 0.7:
                break
            near = round(pitch * times)
            reach = 1 if pitch < 30 else 2
            peak = max(range(near - reach, near + reach + 1), key=self._overlap)
            left, top, right = map(self._overlap, (peak - 1, peak, peak + 1))
            if left <= top > right and self.repeats(peak / times, times) > strength / 4:
                pitch = (peak + (right - left) / (2 * (top - min(left, right)))) / times
        return pitch

    def strength(self, pitch: float) -> float:
        """A multiple of the true pitch repeats fewer times, and a fraction of it misses some."""
        repeats = [max(self.repeats(pitch, times), 0) for times in range(1, 7)]
        return sum(map(sqrt, repeats)) ** 2 / sqrt(pitch)

    def repeated(self, distance: int) -> Mask:
        return self.faint.overlap_mask(self.faint, along(self.axis, distance))

    def lines(self, length: int) -> Mask:
        """Only the edges that run straight on for so many pixels."""
        kept = self.faint
        covered = 1
        while covered < length:
            step = min(covered, length - covered)
            kept = kept.overlap_mask(kept, along(self.axis, 0, -step))
            covered += step
        return kept
