"""The result display builds the current game's win card, and its live figures at any time."""

from typing import TYPE_CHECKING

from minesweeper.base.jobs import Job
from minesweeper.base.work import Task
from minesweeper.engine.game import Status
from minesweeper.play.classic.current import CurrentGame
from minesweeper.play.classic.kinds import is_ranked
from minesweeper.play.classic.result import is_new_best
from minesweeper.profile.history.medals import medal_for
from minesweeper.profile.history.rows import Category
from minesweeper.ui.board.cards.scores import Readouts, WinCard, WinFacts
from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words import games
from minesweeper.words.daily import streak_text
from minesweeper.words.figures import FigureLine, readouts
from minesweeper.words.language import _
from minesweeper.words.races import margin

if TYPE_CHECKING:
    from minesweeper.profile.history.queries import Rank

_LONG_AGO = 100.0


def is_triumph(current: CurrentGame) -> bool:
    """A new best time, or a race that was won."""
    race = current.recording.race
    if race and current.game.status is Status.WON:
        return margin(current.ms, race.rival.ms) > 0
    return is_new_best(current.result)


class ResultDisplay:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._current = shell.current
        self._ranking = Job(shell.jobs, quiet=True)
        self._figures: tuple[object, list[FigureLine]] = (None, [])
        self.forget()

    def forget(self) -> None:
        self._ranking.cancel()
        self._rank: Rank | None = None
        self.age = _LONG_AGO  # seconds since the win, for as long as that is being celebrated

    def won(self) -> None:
        from minesweeper.profile.history.queries import rank_of

        def rank() -> Task[None]:
            if (result := self._current.result) and result.row.ranked:
                self._rank = yield from rank_of(self._shell.profile.history, result.row)

        self.age = 0 if self._shell.animated else _LONG_AGO
        self._ranking.start(rank())

    def win(self) -> WinFacts:
        current = self._current
        recording = current.recording
        medal = medal_for(Category.of(recording).size, current.ms) if is_ranked(recording) else None
        lines = list(map(text.showable, games.win_lines(current, self._rank)))
        streak = recording.day and self._shell.profile.streak(self._shell.device.now()).length
        if streak and not recording.race:
            lines = [streak_text(streak)]
        if forgiven := games.forgiven_text(recording):
            lines = [*lines[-1:], forgiven]
        return WinFacts(
            current.ms, games.win_headline(current, medal), lines, medal or "", is_triumph(current)
        )

    def win_card(self) -> WinCard:
        shell = self._shell
        recording = self._current.recording
        name = _("Answer") if recording.race else _("Share")
        share = Button("share", name, lambda: shell.go(routes.SHARE, recording), "share")
        return WinCard(self.win(), lambda: self.age, [share])

    def readouts(self) -> Readouts | None:
        """They show only for a player who has turned them on."""
        return (
            Readouts(self._shell, self._read_figures) if self._shell.profile.settings.live_figures else None
        )

    def _read_figures(self) -> list[FigureLine]:
        """Counted again only after a move, or as the timer ticks."""
        current = self._current
        moment = (current.game, len(current.recording.moves), current.ms // 1000, self._shell.language)
        if moment != self._figures[0]:
            figures = current.figures() if current.game.laid else None
            self._figures = (moment, readouts(figures, current.game.status))
        return self._figures[1]
