"""The race display adds a gauge and a start card to a race against a rival or the player's own best."""

from minesweeper.engine.game import Status
from minesweeper.play.classic.racing import Pacer
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.hud.gauge import Gauge
from minesweeper.ui.draw import text
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words import games, races
from minesweeper.words.advice import start_on_star
from minesweeper.words.language import _, read_aloud, sentences
from minesweeper.words.quantities import NO_FIGURE, duration

_FINISH_AFTER_SECONDS = 1.6  # the win has its moment on the board first


class RaceDisplay:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._current = shell.current
        self._pacer = Pacer(shell.current, shell.jobs)
        self._finish_in: float | None = None

    def gauge(self) -> Gauge:
        race = self._current.recording.race
        if not race:
            self._pacer.follow_records()
        rival = self._pacer.rival
        name = text.showable(races.versus(race.rival.name)) if race else _("vs your best")
        return Gauge(name, duration(rival.ms) if rival else NO_FIGURE, self._pacer.lead)

    def start_note(self) -> Note | None:
        if not (race := self._current.recording.race):
            return None
        fair = games.final_layout_text() if race.rival.had_fair_board else ""
        words = sentences(races.retry_warning() if race.is_retry else "", fair, start_on_star())
        title = text.showable(games.title(self._current.recording))
        return Note(title, read_aloud(races.time_to_beat(race.rival), words))

    def won(self) -> None:
        self._finish_in = _FINISH_AFTER_SECONDS

    def step(self, seconds: float, is_on_top: bool) -> None:
        """The finish comes by itself, unless the player has gone on to something else."""
        if self._finish_in is None:
            return
        self._finish_in -= seconds
        if not (is_on_top and self._current.recording.race and self._current.game.status is Status.WON):
            self._finish_in = None
        elif self._finish_in <= 0:
            self._finish_in = None
            self._shell.go(routes.SHARE, self._current.recording)
