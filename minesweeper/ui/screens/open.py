"""The ways to bring in a board code or a file."""

from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.ui.parts.sharing import pick_file
from minesweeper.words.language import _


class OpenScreen(Page):
    def title(self) -> str:
        return _("Open")

    def content(self) -> list[Widget]:
        shell = self.shell
        return [
            Item(
                "paste",
                _("Paste a code or a position"),
                lambda: shell.device.ask_for_text(_("Paste a board code, a link or a position")),
                "share",
            ),
            Text(
                _(
                    "A code or a link that someone sent you opens their board. "
                    "A position as text opens with its odds and best move."
                ),
                13.5,
                "muted",
            ),
            Item("file", _("Open a file"), lambda: pick_file(shell), "open"),
            Text(
                _(
                    "A replay (AVF, RMV, EVF, MVF or RAWVF), an MBF board, "
                    "a position, or data exported from this game."
                ),
                13.5,
                "muted",
            ),
            Text(
                _(
                    "Several replays at once, or a dropped folder, "
                    "go into your library, for the chart and the coach."
                ),
                13.5,
                "muted",
            ),
        ]
