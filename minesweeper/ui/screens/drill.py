"""Playing a drill."""

from collections.abc import Hashable, Mapping

from minesweeper.controls.actions import Action
from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.level import Cell
from minesweeper.host import ASSETS
from minesweeper.play.learn.drills import Drill, read_pictures
from minesweeper.solver.topics import Topic
from minesweeper.ui.board.hud import Display, Face, ModeSwitch, mine_counter
from minesweeper.ui.board.layout import Needs
from minesweeper.ui.board.marks import SquareMark, marks_for
from minesweeper.ui.board.notes import Note
from minesweeper.ui.board.pause import PausingScreen
from minesweeper.ui.board.proofs import walk_buttons
from minesweeper.ui.board.screen import Surround
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.coaching import drill_text, tally_text, topic_name
from minesweeper.words.language import _, labels, ngettext, pgettext, read_aloud
from minesweeper.words.quantities import duration

_CHEER_SECONDS = 0.6  # in which the face shows that the last answer was right


class DrillScreen(PausingScreen):
    """Shows a Drill. A right answer brings the next board at once."""

    still_board = True

    def __init__(self, shell: Shell, topic: Topic | None) -> None:
        self.drill = Drill(
            shell.profile, shell.device, shell.jobs, read_pictures(ASSETS / "drills.txt"), topic
        )
        super().__init__(shell, self.drill.game)
        self._cheer_for = 0.0
        shell.announce(drill_text(self.drill))

    def needs(self) -> Needs:
        return super().needs()._replace(tile=0, compact=False, whole=True, may_turn=False, panel=0)

    def title(self) -> str:
        return _("Drill")

    def surround(self) -> Surround:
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
                Button("next", pgettext("a drill", "Next"), self._next_board, "forward", "accent", 17),
                close,
            )
            buttons = walk_buttons(miss.walk, self._announce)
            return Surround(
                head, foot, Note(topic_name(drill.question.topic), drill_text(drill), buttons, "bad")
            )
        mode = ModeSwitch(drill.mode, lambda: self.command(Command.MODE))
        foot = (Button("show", pgettext("the answer", "Show"), self._skip, "hint"), mode, close)
        words = "\n".join(filter(None, (drill_text(drill), self._standing())))
        return Surround(head, foot, Note(topic_name(drill.topic), words))

    def scheme(self) -> ControlScheme:
        return ControlScheme(self.drill.mode)

    def act(self, action: Action) -> None:
        drill, was_asking = self.drill, self.drill.is_asking
        drill.act(action)
        if drill.solved:
            self.shell.play_sound("cleared" if drill.streak % 5 == 0 else "chord")
            self._cheer_for = _CHEER_SECONDS
            self._next_board()
        elif drill.miss and was_asking:
            self.shell.play_sound("unflag")
            self.shell.device.vibrate()
            self._announce()
        elif drill.miss:
            self.shell.announce(_("This step needs no move. Read it, then press Next."))

    def marks(self) -> list[SquareMark]:
        miss = self.drill.miss
        if not (miss and miss.walk.step):
            return []
        marks = marks_for(miss.walk.step.pointers, self.drill.game)
        # Beside a guess's mark, a bracket would be taken for the answer.
        return [*marks, SquareMark("cursor", miss.cell)] if miss.cell and not self.odds() else marks

    def odds(self) -> Mapping[Cell, float]:
        board = self.drill.question
        return board.odds.chance if self.drill.miss and board.topic is Topic.GUESS else {}

    def timer_seconds(self) -> int:
        return self.drill.ms // 1000

    def chase(self) -> int | None:
        return int(self._cheer_for * 9) if self._cheer_for > 0 and self.shell.animated else None

    def scene(self) -> Hashable:
        return super().scene(), self.drill.game, self.drill.is_asking, self.paused

    @property
    def paused(self) -> bool:
        return self.drill.paused

    def resume(self) -> None:
        self.drill.resume()

    def away(self, seconds_ago: float = 0) -> None:
        self.drill.pause()

    def board_key(self, key: Key, command: Command | None) -> bool:
        if command in (Command.TAP, Command.DIG) and self.drill.miss:
            self._next_board()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        if command is Command.PAUSE:
            self.shell.back()
        elif command is Command.MODE:
            self.drill.mode = self.drill.mode.other
            self.show_mode(self.drill.mode)
        elif command in (Command.HINT, Command.NEW_GAME):
            self._skip()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._cheer_for -= seconds

    def close(self) -> None:
        self.drill.close()

    def _mood(self) -> str:
        if self.paused:
            return "asleep"
        return "lost" if self.drill.miss else "won" if self._cheer_for > 0 else "smile"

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
            self._next_board()
        elif self.paused:
            self.resume()
        else:
            self.drill.show()
            self._announce()

    def _next_board(self) -> None:
        self.drill.go_on()
        self.show_game(self.drill.game)
        self.shell.announce(read_aloud(self._standing(), drill_text(self.drill)))

    def _announce(self) -> None:
        self.shell.announce(drill_text(self.drill))
        self.shell.rearrange()
