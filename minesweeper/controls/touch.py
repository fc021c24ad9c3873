"""Touch events become taps, long presses, pans and pinches here. A press is timed by its events' stamps."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist, hypot
from typing import NamedTuple

from minesweeper.controls.events import Finger, Phase, Point
from minesweeper.controls.schemes import Gesture

SLOP = 10  # CSS pixels that a tap may slide

_CLEARLY_A_TAP = 0.75  # a share of the long press, past which a press could be a tap or a hold
_SHORT_SECONDS = 0.25  # for taps that overlap: any longer could be the start of a pinch
_TOGETHER_SECONDS = 0.045  # two thumbs that play land further apart than this, and a pinch closer
_LAPSE_SECONDS = 1.5  # a finger that has rested this long means nothing by lifting
_LEAST_TIME_TO_LIFT = 0.8
_GLIDE_DECAY = 0.03  # the share of its speed that a flicked board keeps after one second
_GLIDE_START = 120  # CSS pixels a second
_GLIDE_STOP = 15
_SPEED_WINDOW = 0.1


class Tap(NamedTuple):
    at: Point
    gesture: Gesture = Gesture.TAP
    finger: int = 0


class Drag(NamedTuple):
    """A drag moves the board by `shift`, then scales it by `factor` about `centre`."""

    shift: Point
    factor: float = 1.0
    centre: Point = (0, 0)


@dataclass
class _Contact:
    landing: Finger
    at: Point
    on_board: bool
    lift: Finger | None = None

    @property
    def longest(self) -> float:
        """The most that it can have lasted, once it has lifted."""
        return self.lift.time - self.landing.time + self.landing.doubt if self.lift else 0


class Touch:
    """Fingers that are down together form one gesture, which gives its taps only when the last one lifts.

    It gives none once any of them has slid or been cancelled. So nothing but a clean lift can dig.
    """

    def __init__(self, density: float = 1.0, long_press: float = 0.35) -> None:
        self.density = density
        self.long_press = long_press
        self._contacts: list[_Contact] = []  # in order of landing, lifted ones too
        self.can_tap = self.sliding = False
        self._trail: list[Finger] = []
        self._speed: Point = (0, 0)

    @property
    def active(self) -> bool:
        return bool(self._contacts)

    @property
    def press(self) -> Finger | None:
        """The landing of a lone finger that can still become a tap or a hold."""
        alone = self.can_tap and len(self._contacts) == 1 and self._contacts[0].on_board
        return self._contacts[0].landing if alone else None

    def progress(self, now: float) -> float:
        """How far the press has come toward a long one, from 0 to 1."""
        return min(max(now - self.press.time, 0) / self.long_press, 1) if self.press else 0

    def has_lapsed(self, now: float) -> bool:
        return bool(self.press and now - self.press.time >= self._lapse)

    @property
    def _lapse(self) -> float:
        return max(_LAPSE_SECONDS, self.long_press + _LEAST_TIME_TO_LIFT)

    def spend(self) -> None:
        """The fingers that are down have had their effect. They may still pan and pinch."""
        self.can_tap = False

    def feed(self, finger: Finger, on_board: bool = True) -> list[Tap | Drag]:
        """A finger that lands elsewhere than on the board never taps or pans, but counts toward a pinch."""
        if finger.phase is Phase.DOWN:
            self._land(finger, on_board)
            return []
        contact = next((contact for contact in self._down() if contact.landing.id == finger.id), None)
        if not contact:
            return []
        if finger.phase is Phase.MOVE:
            return self._move(contact, finger)
        contact.lift = finger
        if finger.phase is Phase.CANCEL or self._has_slid(contact, finger):
            self.can_tap = False
        return [] if self._down() else self._end(finger)

    def glide(self, seconds: float) -> Drag | None:
        if self._speed == (0, 0):
            return None
        keep = _GLIDE_DECAY**seconds if hypot(*self._speed) > _GLIDE_STOP * self.density else 0
        self._speed = (self._speed[0] * keep, self._speed[1] * keep)
        return Drag((self._speed[0] * seconds, self._speed[1] * seconds))

    def stop_glide(self) -> None:
        self._speed = (0, 0)

    def _down(self) -> list[_Contact]:
        return [contact for contact in self._contacts if not contact.lift]

    def _has_slid(self, contact: _Contact, finger: Finger) -> bool:
        return dist(contact.landing.at, finger.at) >= SLOP * self.density

    def _land(self, finger: Finger, on_board: bool) -> None:
        if any(contact.landing.id == finger.id for contact in self._down()):  # its lift never came
            self._contacts = []
        if not self._contacts:
            # A touch that catches a glide only stops it: the squares were moving under the finger.
            self.can_tap = hypot(*self._speed) <= _GLIDE_START * self.density
            self.sliding = False
        self._contacts.append(_Contact(finger, finger.at, on_board))
        self.stop_glide()
        self._trail = []

    def _move(self, contact: _Contact, finger: Finger) -> list[Tap | Drag]:
        if not (self.sliding or self._has_slid(contact, finger)):
            return []
        # The board stayed still while the finger was within the slop, and now catches up.
        self.can_tap = False
        self.sliding = True
        centre_before, span_before = self._shape()
        contact.at = finger.at
        centre, span = self._shape()
        if len(self._down()) == 1:
            if not contact.on_board:
                return []
            self._trail = [*self._trail[-20:], finger]
        shift = (centre[0] - centre_before[0], centre[1] - centre_before[1])
        return [Drag(shift, span / span_before if span and span_before else 1.0, centre)]

    def _shape(self) -> tuple[Point, float]:
        points = [contact.at for contact in self._down()[:2]]
        a = points[0]
        b = points[-1]
        return ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), dist(a, b)

    def _end(self, lift: Finger) -> list[Tap | Drag]:
        contacts = self._contacts
        self._contacts = []
        if not self.can_tap:
            if lift.phase is Phase.UP:
                self._start_glide(lift.time)
            return []
        if _may_be_a_pinch(contacts) or contacts[0].longest >= self._lapse:
            return []
        return [Tap(one.landing.at, self._judge(one), one.landing.id) for one in contacts if one.on_board]

    def _judge(self, contact: _Contact) -> Gesture:
        assert contact.lift
        if contact.longest < _CLEARLY_A_TAP * self.long_press:
            return Gesture.TAP
        shortest = contact.lift.time - contact.lift.doubt - contact.landing.time
        return Gesture.LONG_PRESS if shortest >= self.long_press else Gesture.DOUBTFUL_PRESS

    def _start_glide(self, now: float) -> None:
        recent = [seen for seen in self._trail if now - seen.time <= _SPEED_WINDOW]
        if len(recent) > 1 and (span := now - recent[0].time):
            x0, y0 = recent[0].at
            x1, y1 = recent[-1].at
            if hypot(x1 - x0, y1 - y0) / span > _GLIDE_START * self.density:
                self._speed = ((x1 - x0) / span, (y1 - y0) / span)


def _may_be_a_pinch(contacts: list[_Contact]) -> bool:
    if len(contacts) < 2:
        return False
    landings = [contact.landing for contact in contacts]
    together = any(
        later.time - later.doubt - earlier.time < _TOGETHER_SECONDS for earlier, later in pairwise(landings)
    )
    return together or any(contact.longest > _SHORT_SECONDS for contact in contacts)
