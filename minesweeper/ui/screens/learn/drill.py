"""On this screen the player answers a drill, one small board after another."""

from collections.abc import Callable, Mapping

from minesweeper.controls.keys import Command
from minesweeper.engine.grid import Cell
from minesweeper.host import ASSETS
from minesweeper.play.events import Happened, PlayEvent
from minesweeper.play.learn.drills import Drill, read_diagrams
from minesweeper.solver.topics import Topic
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.hud.displays import Display, mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.practice import PracticeScreen
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.coaching import drill_text, tally_text, topic_name
from minesweeper.words.language import _, labels, ngettext, read_aloud
from minesweeper.words.quantities import duration


class DrillScreen(PracticeScreen):
    """A drill asks for one move on each of its boards."""

    board: Drill
    says_time = True
    cheer_seconds = 0.6

    def __init__(self, shell: Shell, topic: Topic | None) -> None:
        diagrams = read_diagrams(ASSETS / "drills.txt")
        super().__init__(shell, Drill(shell.profile, shell.device, shell.jobs, diagrams, topic))

    def title(self) -> str:
        return _("Drill")

    def hud(self) -> Hud:
        drill = self.board
        displays = (mine_counter(drill.game), Display("timer", _("Time"), self.timer_seconds))
        if drill.miss:
            buttons = proof_buttons(drill.miss.proof, self.announce)
            note = Note(topic_name(drill.question.topic), drill_text(drill), buttons, "bad")
            return self.face_hud(displays, (None, self.next_button()), note)
        note = Note(topic_name(drill.topic), "\n".join(filter(None, (drill_text(drill), self._standing()))))
        return self.face_hud(displays, (self.show_button(), self.mode_switch()), note)

    def spoken(self) -> str:
        return read_aloud("" if self.board.miss else self._standing(), drill_text(self.board))

    def shortcuts(self) -> Mapping[Command, Callable[[], object]]:
        return {Command.HINT: self._skip, Command.NEW_GAME: self._skip}

    def waits(self) -> bool:
        return bool(self.board.miss)

    def go_on(self) -> None:
        self.board.go_on()

    def has_erred(self) -> bool:
        return self.waits()

    def has_succeeded(self) -> bool:
        return self.seconds_since_cheer < self.cheer_seconds

    def hear(self, event: PlayEvent) -> None:
        if event is Happened.ANSWERED:
            self.shell.play_sound("cleared" if self.board.streak % 5 == 0 else "chord")
            self.cheer(0)
        elif event is Happened.NO_EFFECT:
            self.shell.announce(_("This step needs no move. Read it, then press Next."))
        else:
            super().hear(event)

    def marks(self) -> list[SquareMark]:
        miss = self.board.miss
        if not (miss and (step := miss.proof.step)):
            return []
        marks = marks_for(step.pointers, self.board.game)
        # Where the odds show, a mark on the player's square would look like the answer.
        return [*marks, SquareMark("cursor", miss.cell)] if miss.cell and not self.odds() else marks

    def odds(self) -> Mapping[Cell, float]:
        board = self.board.question
        return board.odds.chance if self.board.miss and board.topic is Topic.GUESS else {}

    def _standing(self) -> str:
        drill = self.board
        if not drill.streak:
            return tally_text(drill.tally)
        right = _("Right, in {time}").format(time=duration(drill.last_ms, 1))
        return labels(
            right, ngettext("{count} in a row", "{count} in a row", drill.streak).format(count=drill.streak)
        )

    def _skip(self) -> None:
        if self.board.miss:
            self.board.go_on()
        elif self.board.paused:
            self.board.resume()
        else:
            self.board.show()
