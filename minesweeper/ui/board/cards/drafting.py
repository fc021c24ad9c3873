"""These functions build the button, the marks and the card for a player's pencil marks."""

from minesweeper.play.drafts import Drafts
from minesweeper.play.plain_board import PlainBoard
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.kit.buttons import Button, Toggle
from minesweeper.words.drafts import drafts_text
from minesweeper.words.language import _


def pencil_button(board: PlainBoard) -> Toggle:
    return Toggle("draft", _("Draft"), board.drafts.is_on, board.switch_pencil, "pencil")


def draft_marks(drafts: Drafts) -> list[SquareMark]:
    marks = [SquareMark("if-mine" if is_mine else "if-safe", cell) for cell, is_mine in drafts.marks.items()]
    return marks and marks + [SquareMark("broken", cell) for cell in drafts.broken()]


def draft_note(board: PlainBoard) -> Note | None:
    drafts = board.drafts
    if not (drafts.is_on or drafts.marks):
        return None
    return Note("", drafts_text(drafts), [Button("wipe", _("Wipe"), board.wipe_drafts, "close")])
