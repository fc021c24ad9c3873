"""All about the game that just ended, and what can be done with it."""

from minesweeper.engine.game import Status
from minesweeper.solver.verdict import Verdict
from minesweeper.ui.app import App
from minesweeper.ui.page import Page
from minesweeper.ui.scenes.sharing import SharePage, copy_text, give_evf
from minesweeper.ui.scenes.starting import start_game
from minesweeper.ui.scenes.statistics import Statistics
from minesweeper.ui.scenes.viewer import watch
from minesweeper.ui.widgets import Button, Item, Row, Text, Widget
from minesweeper.words.advice import verdict_headline
from minesweeper.words.daily import result_line
from minesweeper.words.quantities import duration


class DetailsPage(Page):
    title = "Details"

    def __init__(self, app: App, verdict: Verdict | None) -> None:
        super().__init__(app)
        self._sitting, self._verdict = app.table.sitting, verdict
        self._statistics, self._board = Statistics(self._sitting.recording), self._sitting.recording.board()

    def content(self) -> list[Widget]:
        app, game, board = self.app, self._sitting.recording, self._board
        lost = self._sitting.game.status is Status.LOST
        again = [Button("Retry board", lambda: start_game(app, app.table.retry), "again")]
        if lost:
            again.insert(
                0, Button("Take back", lambda: start_game(app, app.table.take_back), "back", "accent")
            )
        widgets: list[Widget] = [
            Text(
                f"{'Lost after' if lost else 'Won in'} {duration(game.ms)}",
                24,
                "bad" if lost else "good",
                "centre",
            ),
            *([Text(verdict_headline(self._verdict), 15, align="centre")] if self._verdict else []),
            Row(again),
            Text(f"After {'either' if lost else 'that'}, the game sets no record.", 13, "muted", "centre"),
            Item("Watch and review", lambda: watch(app, game), "play"),
        ]
        if day := game.day:
            line = result_line(app.profile.progress, day, app.host.today())
            widgets.append(Item("Copy daily result", lambda: copy_text(app, line), "calendar"))
        if board:
            widgets.append(Item("Share this board", lambda: app.push(SharePage(app, board)), "share"))
        return [
            *widgets,
            Item("Save as EVF", lambda: give_evf(app, game), "open"),
            *self._statistics.widgets(),
        ]
