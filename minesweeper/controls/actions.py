"""An action is a move that a player can make (dig, flag or chord), and `perform` makes it in a game."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.engine.game import Change, Game
from minesweeper.engine.grid import Cell


class Verb(StrEnum):
    """A verb is the kind of a move. The values are stored in saved games."""

    DIG = "d"
    FLAG = "f"
    MARK = "q"  # a flag with question marks on
    CHORD = "c"
    JOINED_CHORD = "j"  # a chord that the right press before it led into
    FLAG_AROUND = "a"  # a number flags all of its covered neighbours

    @property
    def digs(self) -> bool:
        return self in (Verb.DIG, Verb.CHORD, Verb.JOINED_CHORD)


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
    if verb is Verb.FLAG_AROUND:
        marked = tuple(sure_mines_around(game, cell))
        for near in marked:
            game.flag(*near)
        return Change(marked=marked)
    return game.chord(*cell)


def sure_mines_around(game: Game, cell: Cell) -> list[Cell]:
    """A number's unflagged neighbours, if it touches no more covered squares than mines."""
    covered = [near for near in game.grid.block(cell) if game.symbol(*near) in "#?F"]
    all_mines = not game.over and game.symbol(*cell) == str(len(covered))
    return [near for near in covered if all_mines and game.symbol(*near) != "F"]
