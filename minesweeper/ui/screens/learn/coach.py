"""The coach shows what the player's recent games say is worth practising."""

from minesweeper.base.work import Task
from minesweeper.play.learn.diagnosis import Weakness, deaths, is_enough, total, weaknesses
from minesweeper.play.learn.examples import Example
from minesweeper.play.learn.recent_games import recent_example, review_recent_games
from minesweeper.replay.summary import Summary
from minesweeper.ui.board.cards.finding import finding
from minesweeper.ui.kit.buttons import Button, Toggle
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.ui.parts.breakdown import Bar, breakdown
from minesweeper.ui.parts.course import open_drill
from minesweeper.words.coaching import death_name
from minesweeper.words.language import _, ngettext


class CoachScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games: list[Summary] | None = None
        self._findings: list[list[Widget]] = []
        self._shows_details = False
        self.new_job().start(self._study())

    def title(self) -> str:
        return _("Coach")

    def content(self) -> list[Widget]:
        games = self._games
        if games is None:
            return [Text(_("Going through your recent games…"), 15, "muted", "centre")]
        first, *others = self._findings or [self._too_few()]
        if not games:
            return first
        details = Toggle("details", _("Details"), self._shows_details, self._switch_details, "chart")
        return [*first, details, *(self._details(games, others) if self._shows_details else ())]

    def _too_few(self) -> list[Widget]:
        words = _("There are too few games to tell. Play a few more without hints, and come back.")
        mixed = Button("mixed", _("Mixed drill"), lambda: open_drill(self.shell, None), "target", "accent")
        return [Text(words, 15, id="advice-1"), mixed]

    def _details(self, games: list[Summary], other_findings: list[list[Widget]]) -> list[Widget]:
        widgets = [widget for other in other_findings for widget in other]
        if causes := deaths(games):
            widgets.append(Heading(_("How games were lost")))
            widgets += [
                Bar(f"death-{cause.name.lower()}", death_name(cause), str(count), count / causes.total())
                for cause, count in causes.most_common()
            ]
        source = ngettext(
            "From your last game without hints.", "From your last {count} games without hints.", len(games)
        )
        return [*widgets, *breakdown(games), Text(source.format(count=len(games)), 13, "muted")]

    def _switch_details(self) -> None:
        self._shows_details = not self._shows_details

    def _study(self) -> Task[None]:
        reviewed = yield from review_recent_games(self.profile)
        games = [game.summary for game in reviewed]
        found: list[Weakness | None] = [*weaknesses(games)] or [None]
        for place, weakness in enumerate(found if is_enough(games) else (), 1):
            example = (yield from recent_example(self.profile, weakness)) if weakness else None
            self._findings.append(finding(self.shell, weakness, total(games), example, self._watch, place))
        self._games = games

    def _watch(self, example: Example) -> None:
        self.shell.watch(example.recording, example.step)
