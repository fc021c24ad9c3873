"""Playing a drill."""

from collections.abc import Hashable, Mapping

from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.engine.grid import Cell
from minesweeper.host import ASSETS
from minesweeper.play.events import Happened, PlayEvent
from minesweeper.play.learn.drills import Drill, read_diagrams
from minesweeper.solver.topics import Topic
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.hud.displays import Display, Face, mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.layout import LayoutNeeds
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.coaching import drill_text, tally_text, topic_name
from minesweeper.words.language import _, labels, ngettext, pgettext, read_aloud
from minesweeper.words.quantities import duration

_CHEER_SECONDS = 0.6  # in which the face shows that the last answer was right


class DrillScreen(BoardScreen):
    """Shows a Drill."""

    still_board = True
    says_time = True

    def __init__(self, shell: Shell, topic: Topic | None) -> None:
        self.drill = Drill(
            shell.profile, shell.device, shell.jobs, read_diagrams(ASSETS / "drills.txt"), topic
        )
        super().__init__(shell, self.drill)
        self._cheer_for = 0.0
        self.drill.resume()
        shell.announce(drill_text(self.drill))

    def needs(self) -> LayoutNeeds:
        return super().needs()._replace(tile=0, compact=False, whole=True, may_turn=False, panel=0)

    def title(self) -> str:
        return _("Drill")

    def hud(self) -> Hud:
        drill = self.drill
        head = (
            mine_counter(drill.game),
            Face(self._mood, self._skip),
            Display("timer", _("Time"), self.timer_seconds),
        )
        close = Button("close", _("Close"), self.shell.back, "close")
        foot: tuple[Widget | None, ...]
        if miss := drill.miss:
            foot = (
                None,
                Button("next", pgettext("a drill", "Next"), self.drill.go_on, "forward", "accent", 17),
                close,
            )
            buttons = proof_buttons(miss.proof, self._announce)
            return Hud(head, foot, Note(topic_name(drill.question.topic), drill_text(drill), buttons, "bad"))
        mode = self.mode_switch()
        foot = (Button("show", pgettext("the answer", "Show"), self._skip, "hint"), mode, close)
        words = "\n".join(filter(None, (drill_text(drill), self._standing())))
        return Hud(head, foot, Note(topic_name(drill.topic), words))

    def hear(self, event: PlayEvent) -> None:
        shell = self.shell
        match event:
            case Happened.ANSWERED:
                shell.play_sound("cleared" if self.drill.streak % 5 == 0 else "chord")
                self._cheer_for = _CHEER_SECONDS
            case Happened.REPLACED:
                self.show_game(self.drill.game)
                shell.announce(read_aloud(self._standing(), drill_text(self.drill)))
            case Happened.CORRECTED:
                shell.play_sound("unflag")
                shell.device.vibrate()
                self._announce()
            case Happened.ADVICE:
                self._announce()
            case Happened.NO_EFFECT:
                shell.announce(_("This step needs no move. Read it, then press Next."))
            case _:
                super().hear(event)

    def marks(self) -> list[SquareMark]:
        miss = self.drill.miss
        if not (miss and miss.proof.step):
            return []
        marks = marks_for(miss.proof.step.pointers, self.drill.game)
        # Where the odds show, a mark on the player's square would look like the answer.
        return [*marks, SquareMark("cursor", miss.cell)] if miss.cell and not self.odds() else marks

    def odds(self) -> Mapping[Cell, float]:
        board = self.drill.question
        return board.odds.chance if self.drill.miss and board.topic is Topic.GUESS else {}

    def marquee_step(self) -> int | None:
        return int(self._cheer_for * 9) if self._cheer_for > 0 and self.shell.animated else None

    def scene(self) -> Hashable:
        return super().scene(), self.drill.in_progress

    def board_key(self, key: Key, command: Command | None) -> bool:
        if command in (Command.TAP, Command.DIG) and self.drill.miss:
            self.drill.go_on()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        if command in (Command.HINT, Command.NEW_GAME):
            self._skip()
        else:
            super().command(command)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._cheer_for -= seconds

    def _mood(self) -> str:
        if self.drill.paused:
            return "asleep"
        if self.drill.miss:
            return "lost"
        return "won" if self._cheer_for > 0 else "smile"

    def _standing(self) -> str:
        drill = self.drill
        if not drill.streak:
            return tally_text(drill.tally)
        right = _("Right, in {time}").format(time=duration(drill.last_ms, 1))
        return labels(
            right, ngettext("{count} in a row", "{count} in a row", drill.streak).format(count=drill.streak)
        )

    def _skip(self) -> None:
        if self.drill.miss:
            self.drill.go_on()
        elif self.drill.paused:
            self.drill.resume()
        else:
            self.drill.show()

    def _announce(self) -> None:
        self.shell.announce(drill_text(self.drill))
        self.shell.rearrange()
