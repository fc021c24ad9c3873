"""Mouse presses and releases become clicks, flags and chords here, as competitive players expect them to."""

from enum import Enum, auto

from minesweeper.controls.events import MouseButton, Phase
from minesweeper.controls.schemes import Gesture


class _Held(Enum):
    NONE = auto()
    LEFT = auto()
    RIGHT = auto()
    BOTH = auto()
    SPENT = auto()  # left is still down after a chord, and its release must not dig


_TABLE: dict[tuple[_Held, MouseButton, Phase], tuple[_Held, Gesture | None]] = {
    (_Held.NONE, MouseButton.LEFT, Phase.DOWN): (_Held.LEFT, None),
    (_Held.NONE, MouseButton.RIGHT, Phase.DOWN): (_Held.RIGHT, Gesture.FLAG),
    (_Held.LEFT, MouseButton.LEFT, Phase.UP): (_Held.NONE, Gesture.CLICK),
    (_Held.LEFT, MouseButton.RIGHT, Phase.DOWN): (_Held.BOTH, None),
    (_Held.RIGHT, MouseButton.LEFT, Phase.DOWN): (_Held.BOTH, None),
    (_Held.RIGHT, MouseButton.RIGHT, Phase.UP): (_Held.NONE, None),
    (_Held.BOTH, MouseButton.LEFT, Phase.UP): (_Held.RIGHT, Gesture.CHORD),
    (_Held.BOTH, MouseButton.RIGHT, Phase.UP): (_Held.SPENT, Gesture.CHORD),
    (_Held.SPENT, MouseButton.LEFT, Phase.UP): (_Held.NONE, None),
    (_Held.SPENT, MouseButton.RIGHT, Phase.DOWN): (_Held.BOTH, None),
}


class MouseButtons:
    """This state machine turns button events into gestures, each for the square then under the pointer."""

    def __init__(self) -> None:
        self._held = _Held.NONE
        self._middle = self._after_flag = False

    @property
    def pending(self) -> Gesture | None:
        """The gesture that letting go would make."""
        if self._middle:
            return Gesture.CHORD
        return _TABLE.get((self._held, MouseButton.LEFT, Phase.UP), (self._held, None))[1]

    def feed(self, button: MouseButton, phase: Phase) -> Gesture | None:
        if button is MouseButton.MIDDLE:
            self._middle = phase is Phase.DOWN
            return None if self._middle else Gesture.CHORD
        self._held, gesture = _TABLE.get((self._held, button, phase), (self._held, None))
        if gesture is Gesture.CHORD and self._after_flag:
            gesture = Gesture.JOINED_CHORD
        if gesture or self._held is _Held.NONE:
            self._after_flag = gesture is Gesture.FLAG
        return gesture
