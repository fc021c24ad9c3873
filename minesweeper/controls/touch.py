"""Fingers to taps, long presses, pans and pinches. Time passes only through `step`."""

from math import dist, hypot
from typing import NamedTuple

from minesweeper.controls.events import Finger, Phase, Point

SLOP = 10  # CSS pixels that a tap may slide

_GLIDE_DECAY = 0.03  # the share of its speed that a flicked board keeps after one second
_GLIDE_START, _GLIDE_STOP = 120, 15  # CSS pixels a second
_SPEED_WINDOW = 0.1


class Tap(NamedTuple):
    at: Point
    long: bool = False


class Drag(NamedTuple):
    """Move the board by `shift`, then scale it by `factor` about `centre`."""

    shift: Point
    factor: float = 1.0
    centre: Point = (0, 0)


class _Sighting(NamedTuple):
    time: float
    at: Point


class Touch:
    """Gives at most one tap for each press, and none once a finger has slid or another has joined it."""

    def __init__(self, density: float = 1.0, long_press: float = 0.35) -> None:
        self.density, self.long_press = density, long_press
        self._fingers: dict[int, Point] = {}
        self._now = self._pressed_at = 0.0
        self._trail: list[_Sighting] = []
        self._speed: Point = (0, 0)
        self._spent = False  # a long press has acted, so this finger does nothing more
        self.press: Point | None = None  # where a finger landed, while it can still become a tap

    @property
    def progress(self) -> float:
        """How far the press has come toward a long one, from 0 to 1."""
        return min((self._now - self._pressed_at) / self.long_press, 1) if self.press else 0

    @property
    def active(self) -> bool:
        return bool(self._fingers)

    def feed(self, finger: Finger) -> Tap | Drag | None:
        if finger.phase is Phase.DOWN:
            self._fingers[finger.id] = finger.at
            # A touch that catches a fast glide only stops it: the squares were moving under the finger.
            caught = hypot(*self._speed) > _GLIDE_START * self.density
            self.press = finger.at if len(self._fingers) == 1 and not caught else None
            self._pressed_at, self._speed, self._trail, self._spent = self._now, (0, 0), [], False
            return None
        if finger.id not in self._fingers:
            return None
        if finger.phase is Phase.MOVE:
            return self._move(finger)
        del self._fingers[finger.id]
        press, self.press = self.press, None
        trail, self._trail = self._trail, []
        if finger.phase is Phase.CANCEL:
            return None
        if press and dist(press, finger.at) < SLOP * self.density:
            return Tap(press)
        recent = [seen for seen in trail if self._now - seen.time <= _SPEED_WINDOW]
        if not self._fingers and len(recent) > 1 and (span := self._now - recent[0].time):
            (x0, y0), (x1, y1) = recent[0].at, recent[-1].at
            if hypot(x1 - x0, y1 - y0) / span > _GLIDE_START * self.density:
                self._speed = ((x1 - x0) / span, (y1 - y0) / span)
        return None

    def step(self, seconds: float) -> Tap | Drag | None:
        self._now += seconds
        if self.press and self.progress >= 1:
            press, self.press, self._spent = self.press, None, True
            return Tap(press, long=True)
        if hypot(*self._speed) < _GLIDE_STOP * self.density:
            return None
        keep = _GLIDE_DECAY**seconds
        self._speed = (self._speed[0] * keep, self._speed[1] * keep)
        return Drag((self._speed[0] * seconds, self._speed[1] * seconds))

    def stop_glide(self) -> None:
        self._speed = (0, 0)

    def _move(self, finger: Finger) -> Drag | None:
        if self._spent or (self.press and dist(self.press, finger.at) < SLOP * self.density):
            return None
        # The finger's place was not updated within the slop, so the board now catches up in full.
        self.press = None
        centre_before, span_before = self._shape()
        self._fingers[finger.id] = finger.at
        centre, span = self._shape()
        if len(self._fingers) == 1:
            self._trail = [*self._trail[-20:], _Sighting(self._now, finger.at)]
        shift = (centre[0] - centre_before[0], centre[1] - centre_before[1])
        return Drag(shift, span / span_before if span and span_before else 1.0, centre)

    def _shape(self) -> tuple[Point, float]:
        points = list(self._fingers.values())[:2]
        a, b = points[0], points[-1]
        return ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), dist(a, b)
