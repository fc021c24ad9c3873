"""A board in play sends these events to whoever shows it. It never calls a screen in any other way."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.engine.game import Change


class Moved(NamedTuple):
    change: Change
    first: bool = False  # whether it was made on a board with nothing open


class LostLife(NamedTuple):
    change: Change  # whose `exploded` now have flags
    points: int


class Cleared(NamedTuple):
    """A board of a Rush run was cleared, and the next one has come."""

    bonus_ms: int
    clean_points: int = 0  # for a board with no mine dug and no wrong flag


class Happened(Enum):
    """These are the events of a board in play that carry no data."""

    # On any board
    REPLACED = auto()  # another game is on the board
    NO_EFFECT = auto()  # a move changed nothing
    MODE_SWITCHED = auto()
    DRAFTED = auto()  # a pencil mark changed, or the pencil was taken up or put down
    PAUSED = auto()
    RESUMED = auto()
    PLAYED_ELSEWHERE = auto()  # in another window, or on the device that an import came from
    ENDED_ELSEWHERE = auto()

    # From the solver
    ADVICE = auto()  # a hint or a verdict came or went
    ODDS = auto()  # they have been counted
    NO_ODDS = auto()  # the solver gave up on counting them
    DEALING = auto()
    NO_BOARD_FOUND = auto()
    FORGIVEN = auto()  # the mines of a fair board were laid again, so that a guess did not lose

    # In a game or a run
    WRONG_START = auto()  # a move missed the square that a fixed board starts on
    BEGUN_LATE = auto()  # a daily board was left lying until its day was over
    RUN_OVER = auto()
    FLAG_REFUSED = auto()  # on a stage with no flags

    # In a position
    SQUARE_SET = auto()

    # In a lesson or a drill
    NEW_STEP = auto()
    ANSWERED = auto()  # and rightly
    CORRECTED = auto()  # a wrong move was kept off the board


PlayEvent = Moved | LostLife | Cleared | Happened
Listener = Callable[[PlayEvent], object]
