"""The moves that a player can make, and carrying them out."""

from enum import StrEnum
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


def perform(game: Game, verb: Verb, cell: Cell | None) -> Change:
    if cell is None:
        return Change()
    if verb is Verb.DIG:
        return game.dig(*cell)
    if verb in FLAGGING:
        return game.flag(*cell, question_marks=verb is Verb.MARK)
    return game.chord(*cell)
