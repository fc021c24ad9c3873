"""These texts name and describe the difficulties of no-guess boards."""

from minesweeper.solver.logic import Logic
from minesweeper.words.language import _, pgettext


def logic_name(logic: Logic | None) -> str:
    return {
        None: pgettext("logic", "Off"),
        Logic.EASY: pgettext("logic", "Easy"),
        Logic.NORMAL: pgettext("logic", "Normal"),
        Logic.HARD: pgettext("logic", "Hard"),
    }[logic]


def logic_promise(logic: Logic | None) -> str:
    return {
        None: _("The classic game. A board may need a guess."),
        Logic.EASY: _("One number at a time clears the board."),
        Logic.NORMAL: _("Now and then, two numbers must be read together."),
        Logic.HARD: _("You get stuck often, and at least once two numbers are not enough."),
    }[logic]
