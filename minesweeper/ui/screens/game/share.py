"""This screen shares a finished game: as a challenge, as the board alone, or as a replay.

After a race it shows the result, and the challenge is the answer to send back.
"""

from contextlib import suppress
from functools import partial

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.engine.codes import Challenge, FixedBoard, write_challenge, write_code
from minesweeper.engine.rival import LONGEST_NAME, Rival, clean_name
from minesweeper.play.classic.kinds import dealing_of
from minesweeper.profile.history.met_boards import board_id, keep_met
from minesweeper.replay.challenging import challenge_from
from minesweeper.replay.formats import evf, mbf
from minesweeper.replay.recording import Kind, Recording
from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Remark, Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.files import give_file, give_pieces
from minesweeper.ui.parts.pace_chart import PaceChart
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words import races
from minesweeper.words.daily import result_line
from minesweeper.words.games import final_layout_text
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import duration, stopwatch

_RUN_SECONDS = 1.5


class ShareScreen(Page):
    splits = True

    def __init__(self, shell: Shell, recording: Recording) -> None:
        super().__init__(shell)
        self._recording = recording
        self._board = recording.board()
        self._challenge: Challenge | None = None
        self._age = 0.0 if shell.animated and recording.race else _RUN_SECONDS
        self._preparing = self.new_job()
        self._preparing.start(self._prepare())

    def title(self) -> str:
        return _("Race") if self._recording.race and self._challenge else _("Share")

    def content(self) -> list[Widget]:
        if self._preparing:
            return []
        no_challenge = Remark(_("Win a board, and you can challenge a friend to beat your time on it."))
        first: list[Widget] = self._challenge_part(self._challenge) if self._challenge else [no_challenge]
        if line := self._daily_result():
            first.append(self._send("copy-daily", _("Send your result"), _("Copy your result"), line, ""))
        board = self._board_part(self._board) if self._board else []
        replay = Item("save-evf", _("Save as a file (EVF)"), self._save_replay, "open")
        if self._recording.kind is Kind.FAIR:
            board.insert(0, Remark(final_layout_text(), "centre"))
        return self.halves(first, [*board, Heading(_("The replay")), replay])

    def step(self, seconds: float) -> None:
        super().step(seconds)
        if self._challenge and self._age < _RUN_SECONDS:
            self._age += seconds
            if self._age >= _RUN_SECONDS:
                self.shell.play_sound("cleared")

    def take_text(self, typed: str) -> None:
        self.profile.choose(name=clean_name(typed))

    def _prepare(self) -> Task[None]:
        if self._board:
            keep_met(self.profile.store, board_id(self._board))  # It may come back as a challenge.
        with suppress(Refusal):  # The game was not won.
            self._challenge = yield from challenge_from(self._recording)

    def _challenge_part(self, challenge: Challenge) -> list[Widget]:
        own = challenge.rival._replace(name=self.settings.name)
        code = write_challenge(challenge._replace(rival=own))
        link = self.device.link_to(f"board={code}")
        message = "\n".join(filter(None, (self._daily_result(), link or code)))
        if race := self._recording.race:
            lead = self._race_result(own, race.rival)
            send = self._send("copy", _("Send your answer"), _("Copy your answer"), message)
        else:
            lead = [
                Heading(_("Challenge a friend")),
                Scoreboard("result", _("Time to beat"), stopwatch(own.ms), duration(own.ms)),
                Remark(_("Send this to a friend. They play the same board, and race your pace."), "centre"),
            ]
            send = self._send("copy", _("Send the challenge"), _("Copy the challenge"), message)
        name = text.showable(own.name) or _("None given")
        return [*lead, send, Item("name", _("Your name"), self._ask_for_name, "pencil", name)]

    def _race_result(self, own: Rival, rival: Rival) -> list[Widget]:
        lead = races.margin(own.ms, rival.ms)
        runners = [
            own._replace(name=_("You")),
            rival._replace(name=text.showable(races.rival_name(rival.name))),
        ]
        return [
            Scoreboard("result", races.race_headline(lead), stopwatch(own.ms), duration(own.ms), lead > 0),
            PaceChart(runners, lambda: self._age / _RUN_SECONDS),
            Text(races.lead_text(lead), 17, align="centre", id="words"),
        ]

    def _board_part(self, board: FixedBoard) -> list[Widget]:
        code = write_code(board)
        caption = f"{final_layout_text()}\n" if self._recording.kind is Kind.FAIR else ""
        buttons = [copy_button(self.shell, "copy-code", _("Copy code"), caption + code)]
        if link := self.device.link_to(f"board={code}"):
            buttons.insert(0, self._send("copy-link", _("Send link"), _("Copy link"), caption + link, ""))
        name = f"minesweeper-{board.width}x{board.height}x{len(board.mines)}.mbf"
        save = partial(give_pieces, self.shell, name, [mbf.write(board.width, board.height, board.mines)])
        return [
            Heading(_("The board alone")),
            Row(buttons),
            Remark(_("Your friend pastes a code under Open, in the menu, and gets the same mines.")),
            Item("save-mbf", _("Save as a file (MBF)"), save, "open"),
        ]

    def _send(self, id: str, send: str, copy: str, words: str, colour: str = "accent") -> Button:
        """The button opens the device's share sheet if there is one, and otherwise copies."""
        shares = self.device.has_share_sheet
        return copy_button(self.shell, id, send if shares else copy, words, colour, shares)

    def _daily_result(self) -> str:
        day = self._recording.day
        is_played = day and day in self.profile.progress.days
        return result_line(self.profile, day, self.device.now()) if day and is_played else ""

    def _save_replay(self) -> None:
        recording = self._recording
        name = f"minesweeper-{recording.width}x{recording.height}x{recording.mine_count}-{recording.ms}ms.evf"
        give_file(self.shell, name, evf.write(recording, dealing_of(recording)))

    def _ask_for_name(self) -> None:
        limit = _("Up to {count} characters").format(count=LONGEST_NAME)
        question = labels(_("Your name"), limit)
        if self.shell.by_gamepad or not self.device.ask_for_line(question, self.settings.name, LONGEST_NAME):
            self.shell.go(routes.NAME, limit)
