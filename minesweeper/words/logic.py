"""These texts name and describe the kinds of board that a player can choose."""

from minesweeper.replay.recording import Kind
from minesweeper.words.language import _, pgettext


def choice_name(kind: Kind) -> str:
    return {
        Kind.CLASSIC: pgettext("logic", "Off"),
        Kind.FAIR: _("Fair"),
        Kind.EASY: pgettext("logic", "Easy"),
        Kind.NO_GUESS: pgettext("logic", "Normal"),
        Kind.HARD: pgettext("logic", "Hard"),
    }[kind]


def choice_promise(kind: Kind) -> str:
    return {
        Kind.CLASSIC: _("The classic game. A board may need a guess."),
        Kind.FAIR: _("A classic board, but when nothing is certainly safe, your guess cannot lose."),
        Kind.EASY: _("One number at a time clears the board."),
        Kind.NO_GUESS: _("Now and then, two numbers must be read together."),
        Kind.HARD: _("You get stuck often, and at least once two numbers are not enough."),
    }[kind]
