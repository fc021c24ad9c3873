"""Input as plain values. Positions are in pixels of the drawing surface."""

from enum import Enum, auto
from typing import NamedTuple

Point = tuple[float, float]


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()


class Button(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Mouse(NamedTuple):
    phase: Phase
    at: Point
    button: Button | None = None


class Finger(NamedTuple):
    phase: Phase
    at: Point
    id: int


class Wheel(NamedTuple):
    dx: float
    dy: float
    at: Point
    shift: bool = False


class Key(NamedTuple):
    name: str  # what is printed on it, in lower case: "a", "space", "f2"
    text: str = ""
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac
    repeat: int = 0  # how many times it has repeated while held


class KeyUp(NamedTuple):
    name: str


Event = Mouse | Finger | Wheel | Key
