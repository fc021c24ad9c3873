"""What play tells whoever is showing it. Play never calls a screen in any other way."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.engine.game import Change


class Moved(NamedTuple):
    change: Change
    first: bool = False  # whether it was made on a board with nothing open


class Happened(Enum):
    REPLACED = auto()  # another game is on the board
    ADVICE = auto()  # a hint or a verdict came or went
    ODDS = auto()  # they have been counted
    NO_ODDS = auto()  # the solver gave up on counting them
    WRONG_START = auto()  # a move missed the square that a fixed board starts on
    DEALING = auto()
    NO_BOARD_FOUND = auto()
    PLAYED_ELSEWHERE = auto()  # in another window, or on the device that an import came from
    ENDED_ELSEWHERE = auto()


PlayEvent = Moved | Happened
Listener = Callable[[PlayEvent], object]
