"""What recent games say is worth practising."""

from minesweeper.base.jobs import Job
from minesweeper.base.work import Task
from minesweeper.play.learn.diagnosis import deaths, is_enough
from minesweeper.play.learn.recent_games import review_recent_games
from minesweeper.replay.summary import Summary
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.ui.parts.breakdown import Bar, advice, breakdown
from minesweeper.ui.parts.course import open_drill
from minesweeper.words.coaching import death_name
from minesweeper.words.language import _, ngettext


class CoachScreen(Page):
    splits = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games: list[Summary] | None = None
        self._studying = Job(shell.jobs)
        self._studying.start(self._study())

    def title(self) -> str:
        return _("Coach")

    def content(self) -> list[Widget]:
        games = self._games
        if games is None:
            return [Text(_("Going through your recent games…"), 15, "muted", "centre")]
        widgets: list[Widget] = [Heading(_("Most worth practising")), *self._advice(games)]
        if not games:
            return widgets
        if causes := deaths(games):
            widgets.append(Heading(_("How games were lost")))
            widgets += [
                Bar(f"death-{cause.name.lower()}", death_name(cause), str(count), count / causes.total())
                for cause, count in causes.most_common()
            ]
        source = ngettext(
            "From your last game without help.",
            "From your last {count} games without help.",
            len(games),
        )
        return self.halves(widgets, [*breakdown(games), Text(source.format(count=len(games)), 13, "muted")])

    def close(self) -> None:
        self._studying.cancel()

    def _advice(self, games: list[Summary]) -> list[Widget]:
        if not is_enough(games):
            words = _("There are too few games to tell. Play a few more without hints, and come back.")
        elif found := advice(self.shell, games):
            return found
        else:
            words = _("Nothing stands out: your time is evenly spent, and few clicks are wasted.")
        mixed = Button("mixed", _("Mixed drill"), lambda: open_drill(self.shell, None), "target", "accent")
        return [Text(words, 15, id="advice-1"), mixed]

    def _study(self) -> Task[None]:
        self._games = [game.summary for game in (yield from review_recent_games(self.shell.profile))]
