"""This screen sends a win to a friend as a challenge, or shows a race's result and the answer to send."""

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.engine.codes import Challenge, write_challenge
from minesweeper.engine.rival import LONGEST_NAME, clean_name
from minesweeper.profile.history.met_boards import board_id, keep_met
from minesweeper.replay.challenging import challenge_from
from minesweeper.replay.recording import Recording
from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.pace_chart import PaceChart
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words import races
from minesweeper.words.daily import result_line
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import duration, stopwatch

_RUN_SECONDS = 1.5


class ChallengeScreen(Page):
    splits = True

    def __init__(self, shell: Shell, recording: Recording) -> None:
        super().__init__(shell)
        self._race = recording.race
        self._day = recording.day
        self._challenge: Challenge | None = None
        self._age = 0.0 if shell.animated and self._race else _RUN_SECONDS
        self.new_job().start(self._prepare(recording))

    def title(self) -> str:
        return _("Race") if self._race else _("Challenge")

    def content(self) -> list[Widget]:
        if not (challenge := self._challenge):
            return []
        name = self.settings.name
        own = challenge.rival._replace(name=name)
        runners = [own._replace(name=_("You"))]
        score = Scoreboard("result", _("Time to beat"), stopwatch(own.ms), duration(own.ms))
        words = _("Send this to a friend. They play the same board, and race your pace.")
        if race := self._race:
            runners.append(race.rival._replace(name=text.showable(races.rival_name(race.rival.name))))
            lead = races.margin(own.ms, race.rival.ms)
            score = Scoreboard(
                "result", races.race_headline(lead), stopwatch(own.ms), duration(own.ms), lead > 0
            )
            words = races.lead_text(lead)
        return self.halves(
            [score, PaceChart(runners, lambda: self._age / _RUN_SECONDS)],
            [
                Text(words, 17 if race else 14, "text" if race else "muted", "centre", id="words"),
                *self._copy_buttons(challenge._replace(rival=own)),
                Item(
                    "name",
                    _("Your name"),
                    self._ask_for_name,
                    "pencil",
                    text.showable(name) or _("None given"),
                ),
            ],
        )

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._challenge and self._age < _RUN_SECONDS:
            self._age += seconds
            if self._age >= _RUN_SECONDS:
                self.shell.play_sound("cleared")

    def take_text(self, typed: str) -> None:
        self.profile.choose(name=clean_name(typed))

    def _prepare(self, recording: Recording) -> Task[None]:
        try:
            self._challenge = yield from challenge_from(recording)
        except Refusal as refusal:
            self.shell.dismiss(self)
            self.shell.toast(error_sentence(refusal))
            return
        keep_met(self.profile.store, board_id(self._challenge.board))  # for when the answer comes back

    def _copy_buttons(self, challenge: Challenge) -> list[Widget]:
        code = write_challenge(challenge)
        link = self.device.link_to(f"board={code}")
        message = link or code
        if self._day and self._day in self.profile.progress.days:
            message = f"{result_line(self.profile, self._day, self.device.now())}\n{message}"
        name = _("Copy your answer") if self._race else _("Copy the challenge")
        plain = [copy_button(self.shell, "copy-code", _("Copy code"), code)] if link else []
        return [copy_button(self.shell, "copy", name, message, "accent"), *plain]

    def _ask_for_name(self) -> None:
        limit = _("Up to {count} characters").format(count=LONGEST_NAME)
        question = labels(_("Your name"), limit)
        if self.shell.by_gamepad or not self.device.ask_for_line(question, self.settings.name, LONGEST_NAME):
            self.shell.go(routes.NAME, limit)
