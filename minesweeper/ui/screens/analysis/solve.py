"""This screen takes a screenshot of any Minesweeper board, or opens the editor, to show the safe squares."""

from functools import partial

from minesweeper.base.jobs import Job
from minesweeper.profile.games.snapshots import POSITION
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.consent import with_consent
from minesweeper.ui.parts.files import pick_file
from minesweeper.ui.parts.positions import open_empty_editor, open_moment, preload_reader
from minesweeper.words.language import _


class SolveScreen(Page):
    def title(self) -> str:
        return _("Solve a screenshot")

    def content(self) -> list[Widget]:
        words = _("Stuck in any Minesweeper? Take a screenshot, and see which squares are safe, and why.")
        paste = partial(self.device.ask_for_text, _("Paste a screenshot, or a position as text"))
        widgets: list[Widget] = [
            Text(words, 16, align="centre"),
            Button("file", _("Choose a screenshot"), self._pick, "picture", "accent", 17, 64),
            Button("paste", _("Paste"), paste, "share", "", 17, 56),
            Heading(_("Without a screenshot")),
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
