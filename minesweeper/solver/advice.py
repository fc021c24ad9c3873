"""Hints and verdicts are returned as these plain values, kept apart from the slow-loading solver."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from minesweeper.engine.grid import Cell, Clue
from minesweeper.solver.rules import Deduction, Line


class Pointers(NamedTuple):
    """Pointers are the squares that a hint highlights, by the part that each plays."""

    numbers: tuple[Cell, ...] = ()
    shared: tuple[Cell, ...] = ()
    given: tuple[Cell, ...] = ()  # covered squares that earlier steps proved to be mines
    cleared: tuple[Cell, ...] = ()  # and those that they proved safe
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None
    exactly_one: tuple[Cell, ...] = ()  # a group of squares that holds one mine
    counts_as: tuple[tuple[Cell, int], ...] = ()  # numbers with their known mines taken off
    if_mines: tuple[Cell, ...] = ()  # under a supposition
    if_safe: tuple[Cell, ...] = ()
    broken: tuple[Cell, ...] = ()  # the number that it makes impossible
    groups: tuple[Clue, ...] = ()  # that a count adds up
    area: tuple[Cell, ...] = ()  # where a nudge says to look


class Merit(Enum):
    """A merit is the reason why a move is the best."""

    SAFE = auto()
    SAFEST = auto()
    TELLS_MORE = auto()  # than the safest square
    HEADS_OFF = auto()  # a 50/50 that is likely to form
    FIFTY_FIFTY = auto()  # nothing can ever settle it
    SAFE_OR_FIFTY_FIFTY = auto()
    WINS_MOST = auto()  # by a search of every line


class BestMove(NamedTuple):
    square: Cell
    risk: float
    win_chance: float | None  # with perfect play from here; None unless it is exact
    merit: Merit


class AdviceKind(Enum):
    STEP = auto()  # of a proof
    WRONG_FLAG = auto()  # it comes before its proof, or with it if that is one step
    KNOWN_MINES = auto()  # up to four numbers, each of which has only mines around it
    WORKING = auto()  # a line of a supposition or of a long count, which comes before the step that it proves
    NUDGE = auto()  # where to look for the advice that it is `about`
    REASON = auto()  # a last step, with its safe squares not yet shown
    ANSWER = auto()  # and those squares
    GUESS = auto()
    TOO_TANGLED = auto()
    START_ANYWHERE = auto()
    START_ON_STAR = auto()


class Advice(NamedTuple):
    """A piece of advice is one step of a hint, not yet put into words."""

    kind: AdviceKind
    pointers: Pointers = Pointers()
    deduction: Deduction | None = None
    best: BestMove | None = None  # for a guess
    line: Line | None = None  # of working
    about: "Advice | None" = None


class Judgement(StrEnum):
    """A judgement says how sound a move was. The values are printed by `replay --json`."""

    SAFE = "safe"
    PROVABLE_MINE = "provable mine"
    NEEDLESS_GUESS = "needless guess"
    FORCED_GUESS = "forced guess"
    WRONG_FLAG = "wrong flag"
    UNKNOWN = "unknown"


class Verdict(NamedTuple):
    """A verdict says why a game was lost, not yet put into words."""

    judgement: Judgement
    pointers: Pointers = Pointers()
    proof: Sequence[Advice] = ()
    risk: float | None = None  # of a mine, on the square that was dug or wrongly flagged
    merit: Merit | None = None  # of a guess that was the best
    better: BestMove | None = None  # for a forced guess that was not
    win_chance: float | None = None  # from the square that was dug, where `better` has its own
    chorded: int = 0  # the number that a fatal chord was made on
    wrong_flags: int = 0  # how many stood beside it


def percent(chance: float) -> int:
    """Rounded, but 0 and 100 stand for certainty alone."""
    return round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)
