"""The Open screen lets a player paste or pick a board, a replay or a screenshot, or set up a position."""

from functools import partial

from minesweeper.base.jobs import Job
from minesweeper.profile.games.snapshots import POSITION
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Heading, Remark, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.consent import with_consent
from minesweeper.ui.parts.files import pick_file
from minesweeper.ui.parts.positions import open_empty_editor, open_moment, preload_reader
from minesweeper.words.language import _


class OpenScreen(Page):
    def title(self) -> str:
        return _("Open")

    def content(self) -> list[Widget]:
        question = _("Paste a screenshot, a code, a link or a position")
        widgets: list[Widget] = [
            Item("paste", _("Paste"), lambda: self.device.ask_for_text(question), "share"),
            Item("file", _("Open a file or a screenshot"), self._pick, "picture"),
            Remark(
                _(
                    "A code or a link opens a friend's board. "
                    "A screenshot, or a position as text, opens with its safe squares and the reasons."
                )
            ),
            Remark(
                _(
                    "Replays (AVF, RMV, EVF, MVF or RAWVF), MBF boards and exported data open too. "
                    "Several replays at once, or a dropped folder, go into your library."
                )
            ),
            Heading(_("Editor")),
            Item("new-position", _("Set up a position"), partial(open_empty_editor, self.shell), "pencil"),
        ]
        if self.current.in_progress:
            ask = partial(with_consent, self.shell, _("Edit this game's position?"), self._start_from_game)
            widgets.append(Item("this-position", _("Start from this game"), ask, "grid"))
        if count := len(self.profile.boards.all(POSITION)):
            kept = partial(self.shell.go, routes.POSITIONS)
            widgets.append(Item("positions", _("Your positions"), kept, "grid", str(count)))
        return widgets

    def _pick(self) -> None:
        pick_file(self.shell)
        Job(self.shell.jobs, quiet=True).start(preload_reader())

    def _start_from_game(self) -> None:
        if self.current.mark_assisted():
            open_moment(self.shell, self.current.game)
