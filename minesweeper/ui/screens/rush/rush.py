"""On this screen the player plays a Rush run."""

from minesweeper.controls.keys import Command
from minesweeper.play.events import Cleared, Happened, LostLife, PlayEvent
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.history.rows import BoardSize
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.hud.displays import Face, Timer, mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.hud.rush_panel import PANEL_HEIGHT, Callout, RushPanel
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.layout import LayoutNeeds
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words import games
from minesweeper.words import rush as words
from minesweeper.words.language import _, read_aloud
from minesweeper.words.quantities import duration, whole_number

_BLIND_SECONDS = 0.35  # presses this soon after a new board were meant for the one before
_LAST_LOOK_SECONDS = 1.1  # that a finished run stays on the board before the scores show
_WARNING_SECONDS = 10
_SPOKEN_SECONDS = (10, 5)


class RushScreen(BoardScreen):
    """The screen shows a Rush. Leaving it only pauses the run."""

    still_board = True
    says_time = True

    def __init__(self, shell: Shell) -> None:
        self.rush = Rush(shell.profile, shell.device, shell.jobs)
        super().__init__(shell, self.rush)
        self._callout: Callout | None = None
        self._blind_for = self._over_for = self._cheer_for = 0.0
        self._second = self.timer_seconds()
        if not self.rush.begun:
            shell.announce(read_aloud(_("Rush"), words.rules(), self.status()))

    def needs(self) -> LayoutNeeds:
        return super().needs()._replace(tile=0, compact=False, whole=True, panel=PANEL_HEIGHT + 6)

    def title(self) -> str:
        return _("Rush")

    def hud(self) -> Hud:
        rush = self.rush
        head = (
            mine_counter(rush.game),
            Face(self._mood, self._restart),
            Timer(self.timer_seconds, self._pause),
        )
        name, icon = (_("Continue"), "play") if rush.paused else (_("Pause"), "pause")
        foot = (
            Button("pause", name, self._pause, icon),
            self.mode_switch(),
            self.close_button(),
        )
        if rush.begun:
            return Hud(head, foot, None, RushPanel(rush))
        return Hud(head, foot, Note("" if self.layout.sideways else _("Rush"), words.rules()))

    def marks(self) -> list[SquareMark]:
        return [SquareMark("mine", cell) for cell in self.rush.run.hit]

    def status(self) -> str:
        run = self.rush.run
        return read_aloud(super().status(), words.standing(run.score, run.lives, int(self.rush.charge)))

    def marquee_step(self) -> int | None:
        return int(self._cheer_for * 9) if self._cheer_for > 0 and self.shell.animated else None

    def uses_up_press(self) -> bool:
        return super().uses_up_press() or self._blind_for > 0

    def command(self, command: Command) -> None:
        if command is Command.PAUSE:
            self._pause()
        elif command is Command.NEW_GAME:
            self._restart()
        elif command is Command.MENU:
            self.shell.back()
            self.shell.go(routes.MENU)
        elif command in (Command.HINT, Command.ODDS):
            self.shell.toast(_("Rush has no hints."))
        else:
            super().command(command)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._blind_for -= seconds
        self._cheer_for -= seconds
        if self._callout and not self._callout.step(seconds):
            self._callout = None
        before = self._second
        self._second = self.timer_seconds()
        if 0 < self._second < before <= _WARNING_SECONDS + 1:
            self.shell.play_sound("tick")
            if self._second in _SPOKEN_SECONDS:
                self.shell.announce(words.time_left(self._second))
        if self.rush.over:
            self._over_for += seconds
            if self._over_for - seconds < _LAST_LOOK_SECONDS <= self._over_for:
                self.shell.back_to_game()
                self.shell.go(routes.SCORES, self.rush.run.id)

    def visuals(self, paint: Paint) -> list[Visual]:
        face = self.layout.head_slots[1]
        callout = self._callout.visuals(paint, face, self.shell.animated) if self._callout else []
        return super().visuals(paint) + callout

    def _mood(self) -> str:
        if self.rush.over or self.view.effects.shaking:
            return "lost"
        if self.rush.paused:
            return "asleep"
        if self._cheer_for > 0:
            return "won"
        return "tense" if self.input.pending else "smile"

    def _pause(self) -> None:
        if self.rush.paused:
            self.rush.resume()
        elif self.rush.begun:
            self.rush.pause()
        elif self.shell.by_keyboard:
            self.shell.back()

    def _restart(self) -> None:
        if not self.rush.leaving().needs_asking:
            self.rush.start_again()
            return
        again = DialogButton("leave", _("Start again"), self.rush.start_again, destructive=True)
        self.shell.ask(
            Dialog(self.shell, _("End this run?"), _("Its score will stand."), [again], _("Keep playing"))
        )

    def hear(self, event: PlayEvent) -> None:
        shell = self.shell
        run = self.rush.run
        if run.clicks == 1:  # the score takes the place of the rules
            shell.rearrange()
        match event:
            case LostLife(change, points):
                self.show_move(change, "boom")
                self._callout = Callout(f"-{whole_number(points)}", "accent") if points else None
                self.device.vibrate()
                shell.announce(read_aloud(_("A mine."), words.standing(run.score, run.lives, 1)))
            case Cleared(bonus_ms):
                self._show_board()
                self._callout = Callout(f"+{duration(bonus_ms, 0)}", "flag")
                self._cheer_for = 0.9
                shell.play_sound("cleared")
                size = games.level_name(BoardSize.of(run.board))
                board = words.board_number(run.cleared + 1)
                shell.announce(
                    read_aloud(words.bonus(bonus_ms // 1000), board, size, words.points(run.score))
                )
            case Happened.REPLACED:
                self._over_for = 0
                self._show_board()
                shell.announce(read_aloud("" if self.rush.begun else _("A new run."), self.status()))
            case Happened.RUN_OVER:
                self._callout = Callout(_("Time!"), "accent") if run.lives else self._callout
                shell.play_sound("over")
                shell.announce(_("Time is up.") if run.lives else _("No lives are left."))
            case _:
                super().hear(event)

    def _show_board(self) -> None:
        self.show_game(self.rush.game)
        self._blind_for = _BLIND_SECONDS
        if self.shell.animated:
            self.ripple_in = self.rush.opening()
