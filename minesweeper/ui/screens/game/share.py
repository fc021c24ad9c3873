"""This screen shows the code and the link with which someone else can play the same board."""

from minesweeper.engine.codes import FixedBoard, write_code
from minesweeper.profile.history.met_boards import board_id, keep_met
from minesweeper.replay.formats import mbf
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Remark, Text, Widget
from minesweeper.ui.parts.files import give_pieces
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words.language import _

_LONGEST_SHOWN = 120


class ShareScreen(Page):
    def __init__(self, shell: Shell, board: FixedBoard) -> None:
        super().__init__(shell)
        self._board = board
        self._code = write_code(board)
        keep_met(self.profile.store, board_id(board))  # in case it comes back as a challenge

    def title(self) -> str:
        return _("Share this board")

    def content(self) -> list[Widget]:
        code = self._code
        link = self.device.link_to(f"board={code}")
        shown = code if len(code) <= _LONGEST_SHOWN else f"{code[:_LONGEST_SHOWN]}…"
        widgets: list[Widget] = [
            Text(_("This code opens the same mines, with the same first square."), 14, "muted"),
            Text(shown, 17, id="code", style="bold"),
        ]
        if link:
            widgets.append(copy_button(self.shell, "copy-link", _("Copy link"), link, "accent"))
        return [
            *widgets,
            copy_button(self.shell, "copy-code", _("Copy code"), code, "" if link else "accent"),
            Remark(_("To play it, choose Open in the menu.")),
            Item("save-mbf", _("Save as MBF, for other programs"), self._save, "open"),
        ]

    def _save(self) -> None:
        width, height, mines, _first = self._board
        give_pieces(
            self.shell, f"minesweeper-{width}x{height}x{len(mines)}.mbf", [mbf.write(width, height, mines)]
        )
