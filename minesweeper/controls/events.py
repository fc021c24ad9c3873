"""Input events are plain values that need no pygame. Positions are in pixels of the drawing surface."""

from enum import Enum, auto
from typing import NamedTuple

Point = tuple[float, float]


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()


class MouseButton(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Mouse(NamedTuple):
    phase: Phase
    at: Point
    button: MouseButton | None = None


class Finger(NamedTuple):
    phase: Phase
    at: Point
    id: int
    time: float = 0  # when it really happened, on the host's clock
    doubt: float = 0  # how much earlier that may have been, where the host cannot tell


class Wheel(NamedTuple):
    dx: float
    dy: float
    at: Point
    shift: bool = False
    command: bool = False


class Key(NamedTuple):
    name: str  # what is printed on it, in lower case: "a", "space", "f2"
    text: str = ""
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac
    repeat: int = 0  # how many times it has repeated while held
    position: str = ""  # the name that a US keyboard has in its place

    @property
    def latin(self) -> str:
        """The name that shortcuts go by: its own, but for a letter of another script or the row of digits."""
        own = self.name.isascii() and (self.name in ("+", "-") or not self.position.isdigit())
        return self.name if own or not self.position else self.position


class KeyUp(NamedTuple):
    name: str


class PadInput(NamedTuple):
    control: str  # a PadControl
    value: float  # from 0 to 1, and from -1 for the stick


class PadGone:
    """A gamepad was unplugged, so what it held down will never come up."""


Event = Mouse | Finger | Wheel | Key
