"""What a gesture on a square means, and carrying it out."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell


class Verb(StrEnum):
    """The values are stored in saved games."""

    DIG = "d"
    FLAG = "f"
    MARK = "q"  # a flag with question marks on
    CHORD = "c"
    JOINED_CHORD = "j"  # a chord that the right press before it led into


FLAGGING = (Verb.FLAG, Verb.MARK)


class Action(NamedTuple):
    verb: Verb
    cell: Cell | None  # a click off the board does nothing, but it counts in the statistics


class Mode(StrEnum):
    DIG = "dig"
    FLAG = "flag"

    @property
    def other(self) -> "Mode":
        return Mode.FLAG if self is Mode.DIG else Mode.DIG


class Gesture(Enum):
    CLICK = auto()
    TAP = auto()
    LONG_PRESS = auto()
    DIG_KEY = auto()
    FLAG = auto()
    CHORD = auto()
    JOINED_CHORD = auto()


class Scheme(NamedTuple):
    mode: Mode = Mode.DIG
    click_chords: bool = True
    question_marks: bool = False

    def action(self, gesture: Gesture, cell: Cell | None, game: Game) -> Action:
        flag = Verb.MARK if self.question_marks else Verb.FLAG
        if gesture is Gesture.FLAG:
            return Action(flag, cell)
        if gesture is Gesture.JOINED_CHORD:
            return Action(Verb.JOINED_CHORD, cell)
        on_number = cell is not None and game.symbol(*cell).isdigit()
        if gesture is Gesture.CHORD or (on_number and (gesture is not Gesture.CLICK or self.click_chords)):
            return Action(Verb.CHORD, cell)
        digs = gesture is Gesture.DIG_KEY or (self.mode is Mode.DIG) != (gesture is Gesture.LONG_PRESS)
        return Action(Verb.DIG if digs else flag, cell)


def perform(game: Game, verb: Verb, cell: Cell | None) -> Change:
    if cell is None:
        return Change()
    if verb is Verb.DIG:
        return game.dig(*cell)
    if verb in FLAGGING:
        return game.flag(*cell, question_marks=verb is Verb.MARK)
    return game.chord(*cell)
