"""This screen lists the games and Rush runs in progress, other than the current game."""

from functools import partial

from minesweeper.play.classic import switching
from minesweeper.profile.games.runs import Run, put_first, waiting_runs
from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Remark, Widget
from minesweeper.ui.parts.leaving import open_rush
from minesweeper.words import games
from minesweeper.words.language import _
from minesweeper.words.quantities import duration
from minesweeper.words.rush import points, run_name


class WaitingScreen(Page):
    def title(self) -> str:
        return _("Games in progress")

    def content(self) -> list[Widget]:
        saved = [game.recording for game in self.profile.games.waiting()]
        items = [
            Item(
                other.id,
                text.showable(games.title(other)),
                partial(self._switch, other.id),
                "play",
                duration(other.ms, 0),
            )
            for other in saved
            if other.id != self.current.recording.id
        ]
        items += [
            Item(run.id, run_name(run.day), partial(self._go_on_with, run), "bolt", points(run.score))
            for run in waiting_runs(self.profile.store)
        ]
        return [*items, Remark(_("The game that you switch from waits here too."))]

    def _switch(self, id: str) -> None:
        switching.switch_to(self.current, id)
        self.shell.back_to_game()

    def _go_on_with(self, run: Run) -> None:
        put_first(self.profile.store, run.id)
        open_rush(self.shell, run.day)
