"""PracticeScreen is the base of the screens on which lessons, drills and puzzles are played."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import inf

from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.play.board import BoardInPlay
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.ui.board.hud.displays import Face
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.layout import LayoutNeeds
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.language import pgettext

_NEWS = (Happened.REPLACED, Happened.NEW_STEP, Happened.CORRECTED, Happened.ADVICE)


class PracticeScreen(BoardScreen):
    """This shows a small board over a card. A subclass supplies its card, keys and ending.

    Those are `title`, `hud`, `marks`, `spoken`, `shortcuts`, `waits` and `go_on`. It cheers in `hear`.
    """

    still_board = True
    cheer_seconds = 1.5

    def __init__(self, shell: Shell, board: BoardInPlay) -> None:
        super().__init__(shell, board)
        self.seconds_since_cheer = inf
        board.resume()
        self.announce()

    def spoken(self) -> str:
        """The card, for a screen reader."""
        raise NotImplementedError

    def shortcuts(self) -> Mapping[Command, Callable[[], object]]:
        raise NotImplementedError

    def waits(self) -> bool:
        """Whether there is no move to make, so that Enter goes on."""
        return self.board.game.over

    def go_on(self) -> None:
        raise NotImplementedError

    def has_erred(self) -> bool:
        return False

    def has_succeeded(self) -> bool:
        return self.board.game.over

    # What a kind of practice builds its HUD from

    def face_hud(self, displays: tuple[Widget, Widget], foot: Sequence[Widget | None], card: Widget) -> Hud:
        face = Face(self._mood, self.shortcuts()[Command.NEW_GAME])
        return Hud((displays[0], face, displays[1]), (*foot, self.close_button()), card)

    def show_button(self) -> Button:
        return Button("show", pgettext("the answer", "Show"), self.shortcuts()[Command.HINT], "hint")

    def again_button(self) -> Button:
        return Button("again", pgettext("the same board", "Again"), self.shortcuts()[Command.RETRY], "again")

    def next_button(self) -> Button:
        return Button("next", pgettext("a drill", "Next"), self.go_on, "forward", "accent", 17)

    def announce(self) -> None:
        self.shell.announce(self.spoken())
        self.shell.rearrange()

    def cheer(self, bursts: int) -> None:
        self.seconds_since_cheer = 0
        if bursts:
            self.celebrate(bursts)

    # Being a screen

    def needs(self) -> LayoutNeeds:
        """The words speak of left and right, so the board is never turned."""
        needs = super().needs()._replace(may_turn=False, note_beside=True)
        return needs._replace(tile=0, compact=False, whole=True, panel=0) if self.still_board else needs

    def marquee_step(self) -> int | None:
        is_running = self.seconds_since_cheer < self.cheer_seconds and self.shell.animated
        return int(self.seconds_since_cheer * 9) if is_running else None

    def scene(self) -> Hashable:
        return super().scene(), self.waits()

    def board_key(self, key: Key, command: Command | None) -> bool:
        if command in (Command.TAP, Command.DIG) and self.waits():
            self.go_on()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        if shortcut := self.shortcuts().get(command):
            shortcut()
        else:
            super().command(command)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self.seconds_since_cheer += seconds

    def hear(self, event: PlayEvent) -> None:
        super().hear(event)
        if event is Happened.CORRECTED:
            self.shell.play_sound("unflag")
            self.device.vibrate()
        if event in _NEWS:
            self.cursor.is_at_hint = True
            self.placer.bring_note_back()
        if event in _NEWS or (isinstance(event, Moved) and self.board.game.over):
            self.announce()
        self.shell.rearrange()

    def _mood(self) -> str:
        if self.board.paused:
            return "asleep"
        if self.has_erred():
            return "lost" if self.waits() else "tense"
        return "won" if self.has_succeeded() else "smile"
