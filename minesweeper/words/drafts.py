"""This text guides a player who is pencilling draft marks on the board."""

from minesweeper.play.drafts import Drafts
from minesweeper.words.language import _


def drafts_text(drafts: Drafts) -> str:
    if drafts.broken():
        return _("The crossed numbers cannot be right with these marks.")
    if sum(drafts.marks.values()) > max(drafts.game.mines_left, 0):
        return _("These marks take more mines than are left.")
    if drafts.is_on:
        return _("Press a square to pencil in a mine, and again for safe.")
    return _("Draft is off, so a press is a move again.")
