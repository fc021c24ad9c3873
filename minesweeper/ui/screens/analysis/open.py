"""The Open screen lets a player paste or pick a friend's board, a replay or exported data."""

from functools import partial

from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Remark, Widget
from minesweeper.ui.parts.files import pick_file
from minesweeper.words.language import _


class OpenScreen(Page):
    def title(self) -> str:
        return _("Open")

    def content(self) -> list[Widget]:
        question = _("Paste a code or a link")
        return [
            Item("paste", question, partial(self.device.ask_for_text, question), "share"),
            Remark(_("It opens the board or the challenge that a friend sent you.")),
            Item("file", _("Open a file"), partial(pick_file, self.shell), "open"),
            Remark(
                _(
                    "Replays (AVF, RMV, EVF, MVF or RAWVF), MBF boards and exported data open too. "
                    "Several replays at once, or a dropped folder, go into your library."
                )
            ),
        ]
