"""A gamepad's buttons and stick are translated into key presses, so it can reach all that a keyboard can."""

from enum import StrEnum

from minesweeper.controls.events import Key, KeyUp, PadGone, PadInput
from minesweeper.controls.keys import FIXED_KEYS, FOCUS_KEY, PAD_KEYS, Command

# A stick or a trigger goes down past the first, and up again below the second, so that it never chatters.
_DOWN = 0.6
_UP = 0.4


class PadControl(StrEnum):
    """A control is one button or stick axis of a gamepad.

    The buttons come in the order of the web's standard mapping. The page sends their places in it.
    """

    A = "A"
    B = "B"
    X = "X"
    Y = "Y"
    LEFT_BUMPER = "LB"
    RIGHT_BUMPER = "RB"
    LEFT_TRIGGER = "LT"
    RIGHT_TRIGGER = "RT"
    BACK = "Back"
    START = "Start"
    LEFT_STICK = "L3"
    RIGHT_STICK = "R3"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    STICK_X = "across"
    STICK_Y = "along"


_KEYS = {
    PadControl.A: Key(FIXED_KEYS[Command.TAP]),
    PadControl.B: Key(FIXED_KEYS[Command.PAUSE]),
    PadControl.X: Key(PAD_KEYS[Command.FLAG]),
    PadControl.Y: Key(FIXED_KEYS[Command.HINT]),
    PadControl.LEFT_BUMPER: Key(FOCUS_KEY, shift=True),
    PadControl.RIGHT_BUMPER: Key(FOCUS_KEY),
    PadControl.LEFT_TRIGGER: Key("-"),
    PadControl.RIGHT_TRIGGER: Key("+"),
    PadControl.BACK: Key(FIXED_KEYS[Command.NEW_GAME]),
    PadControl.START: Key(FIXED_KEYS[Command.MENU]),
    PadControl.LEFT_STICK: Key(PAD_KEYS[Command.JUMP]),
    PadControl.RIGHT_STICK: Key(PAD_KEYS[Command.JUMP]),
    **{way: Key(way.value) for way in (PadControl.UP, PadControl.DOWN, PadControl.LEFT, PadControl.RIGHT)},
}
_STICK_KEYS = {PadControl.STICK_X: (Key("left"), Key("right")), PadControl.STICK_Y: (Key("up"), Key("down"))}


class Gamepad:
    def __init__(self) -> None:
        self._held: dict[PadControl, Key] = {}

    def feed(self, change: PadInput | PadGone) -> list[Key | KeyUp]:
        if isinstance(change, PadGone):
            return [self._lift(control) for control in list(self._held)]
        control = PadControl(change.control)
        value = change.value
        key = _STICK_KEYS[control][value > 0] if control in _STICK_KEYS else _KEYS[control]
        events: list[Key | KeyUp] = []
        if control in self._held and (abs(value) < _UP or self._held[control] != key):
            events.append(self._lift(control))
        is_other_way = control in _STICK_KEYS and not self._held.keys().isdisjoint(_STICK_KEYS)
        if abs(value) > _DOWN and control not in self._held and not is_other_way:  # a slant is one step
            self._held[control] = key
            events.append(key)
        return events

    def _lift(self, control: PadControl) -> KeyUp:
        return KeyUp(self._held.pop(control).name)
