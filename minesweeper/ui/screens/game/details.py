"""This screen shows the figures of the game that just ended, and lets the player retry, watch or share it."""

from collections.abc import Callable

from minesweeper.engine.game import Status
from minesweeper.play.classic import switching
from minesweeper.play.classic.current import CurrentGame
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.ui.parts.figures import FigureList
from minesweeper.ui.parts.sharing import share_item
from minesweeper.words import games
from minesweeper.words.advice import verdict_headline
from minesweeper.words.language import _
from minesweeper.words.quantities import stopwatch


class DetailsScreen(Page):
    splits = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._recording = self.current.recording
        self._hints = self.current.hints
        self._won = self.current.game.status is Status.WON
        self._figures = FigureList(self.current.figures())

    def title(self) -> str:
        return _("Details")

    def content(self) -> list[Widget]:
        shell = self.shell
        recording = self._recording
        won = self._won
        verdict = self._hints.verdict
        if won:
            headline = _("Cleared")
        else:
            headline = verdict_headline(verdict) if verdict else _("Lost")
        widgets: list[Widget] = [
            Scoreboard("result", headline, stopwatch(recording.ms), games.result(won, recording.ms))
        ]
        widgets += [
            Text(words, 15, align="centre") for words in filter(None, [games.forgiven_text(recording)])
        ]
        retry = Button("retry", _("Retry this board"), lambda: self._play_again(switching.retry), "again")
        back = Button(
            "take-back", _("Take back"), lambda: self._play_again(switching.take_back), "back", "accent"
        )
        cost = (
            _("After that, the game sets no record.") if won else _("After either, the game sets no record.")
        )
        widgets += [
            Row([retry] if won else [back, retry]),
            Text(cost, 13, "muted", "centre"),
            Item("watch", _("Watch and review"), lambda: shell.watch(recording), "play"),
            share_item(shell, recording),
        ]
        return self.halves(widgets, self._figures.widgets())

    def _play_again(self, start: Callable[[CurrentGame], None]) -> None:
        start(self.current)
        self.shell.back_to_game()
