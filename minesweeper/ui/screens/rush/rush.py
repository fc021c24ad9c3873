"""On this screen the player plays a Rush run."""

from datetime import date

from minesweeper.controls.actions import Action
from minesweeper.controls.keys import Command
from minesweeper.play.events import Cleared, Happened, LostLife, Moved, PlayEvent
from minesweeper.play.rush.rules import stage_of
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.games.runs import Twist
from minesweeper.profile.history.rows import BoardSize
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.hud.displays import Face, Timer, mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.hud.rush_effects import (
    Callout,
    FlyingPoints,
    alarm,
    in_stage_colours,
    mirror_line,
    music_of,
)
from minesweeper.ui.board.hud.rush_panel import PANEL_HEIGHT, RushPanel
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.confetti import Confetti
from minesweeper.ui.board.view.dusk import Dusk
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
from minesweeper.words.language import _, read_aloud, sentences
from minesweeper.words.quantities import duration, whole_number

_BLIND_SECONDS = 0.35  # presses this soon after a new board were meant for the one before
_LAST_LOOK_SECONDS = 0.7  # that the board stays in view after a stage or a run
_BEAT_MS = 300  # of each of the last seconds, for which the alarm is lit
_WARNING_SECONDS = 10
_SPOKEN_SECONDS = (10, 5)


class RushScreen(BoardScreen):
    """The screen shows a Rush. Leaving it only pauses the run."""

    still_board = True
    says_time = True

    def __init__(self, shell: Shell, day: date | None, to_beat: int) -> None:
        self.rush = Rush(shell.profile, shell.device, shell.jobs, day, to_beat)
        super().__init__(shell, self.rush)
        self._callouts: list[Callout] = []
        self._flying: list[FlyingPoints] = []
        self._flourish: Confetti | None = None
        self._dusk: Dusk | None = None
        self._blind_for = self._over_for = self._cheer_for = 0.0
        self._has_offered = False
        self._second = self.timer_seconds()
        self._follow_run()
        if not self.rush.begun:
            shell.announce(read_aloud(self.title(), self._introduction(), self.status()))

    def needs(self) -> LayoutNeeds:
        needs = super().needs()
        return needs._replace(tile=0, compact=False, whole=True, may_turn=False, panel=PANEL_HEIGHT + 6)

    def title(self) -> str:
        return words.run_name(self.rush.run.day)

    def music(self) -> tuple[str, bool]:
        return music_of(self.rush.run), self.rush.stopwatch.running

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
            None if Twist.NO_FLAGS in rush.run.twists else self.mode_switch(),
            self.close_button(),
        )
        if rush.begun:
            return Hud(head, foot, None, RushPanel(rush, self._target))
        return Hud(head, foot, Note("" if self.layout.sideways else self.title(), self._introduction()))

    def act(self, action: Action) -> None:
        if self._dusk and action.cell:
            self._dusk.light(action.cell)
        self._square = self.camera.rect_of(action.cell or (0, 0))
        self._before = self.rush.run.score, int(self.rush.charge)
        super().act(action)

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
        self._flying = [each for each in self._flying if each.step(seconds)]
        if self._callouts and not self._callouts[0].step(seconds):
            del self._callouts[0]
        if self._flourish and not self._flourish.step(seconds):
            self._flourish = None
        if self._dusk and not self.rush.paused:
            self._dusk.step(seconds)
        self._offer_choice()
        before = self._second
        self._second = self.timer_seconds()
        if 0 < self._second < before <= _WARNING_SECONDS + 1:
            self.shell.play_sound("heartbeat")
            if self.shell.animated:
                self.device.vibrate()
            if self._second in _SPOKEN_SECONDS:
                self.shell.announce(words.time_left(self._second))
        if self.rush.over:
            self._over_for += seconds
            if self._over_for - seconds < _LAST_LOOK_SECONDS <= self._over_for:
                self.shell.back_to_game()
                self.shell.go(routes.SCORES, self.rush.run.id)

    def visuals(self, paint: Paint) -> list[Visual]:
        rush = self.rush
        self.view.veils = self._dusk.veils() if self._dusk and not rush.over else {}
        visuals = in_stage_colours(paint, super().visuals(paint), stage_of(rush.run))
        is_late = rush.stopwatch.running and rush.timer_seconds <= _WARNING_SECONDS
        if is_late and self.shell.animated and -rush.ms_left % 1000 < _BEAT_MS:
            visuals += alarm(paint, self.camera.window) + alarm(paint, self.layout.head_slots[2])
        if Twist.MIRROR in rush.run.twists and not rush.paused:
            visuals += mirror_line(paint, self.camera.window)
        if panel := next((each.rect for each in self.group.widgets if each.id == "score"), None):
            visuals += [each.visual(paint, panel) for each in self._flying]
        visuals += self._flourish.visuals(paint, self.layout.head) if self._flourish else []
        left, face, right = self.layout.head_slots
        between = face.move_to(
            width=max(right.left - left.right - paint.px(6), paint.px(80)), center=face.center
        )
        for callout in self._callouts[:1]:
            visuals += callout.visuals(paint, between, self.shell.animated)
        return visuals

    def board_visuals(self, paint: Paint) -> list[Visual]:
        """The last board of a stage stays in view until the choice comes."""
        if self.view.game.over:
            return self.view.visuals(paint, [], [], {})
        return super().board_visuals(paint)

    def _introduction(self) -> str:
        run = self.rush.run
        if not run.day:
            return words.rules()
        friend = words.target_text(run.to_beat, True) if run.to_beat else ""
        return sentences(words.daily_rules(self.rush.is_practice), friend)

    def _offer_choice(self) -> None:
        """A player who comes back from the choice without picking wants to leave."""
        if not self.rush.run.is_choosing:
            self._has_offered = False
        elif self.shell.is_on_top(self) and self._has_offered:
            self.shell.back()
        elif self.shell.is_on_top(self) and self._blind_for <= 0:
            self._has_offered = True
            self.shell.go(routes.CHOICE, self.rush)

    def _mood(self) -> str:
        if self.rush.over or self.view.effects.shaking:
            return "lost"
        if self._cheer_for > 0:
            return "won"
        if self.rush.paused:
            return "asleep"
        return "tense" if self.input.pending or self.rush.timer_seconds <= _WARNING_SECONDS else "smile"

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
                self._callouts = [Callout(f"-{whole_number(points)}", "accent")] if points else []
                self.device.vibrate()
                shell.announce(read_aloud(_("A mine."), words.standing(run.score, run.lives, 1)))
            case Moved():
                super().hear(event)
                self._show_points()
            case Happened.FLAG_REFUSED:
                self._callouts = [Callout(_("No flags"), "accent")]
                shell.play_sound("unflag")
                shell.announce(_("No flags"))
            case Cleared(bonus_ms, clean_points):
                if run.is_choosing:
                    self._blind_for = _LAST_LOOK_SECONDS
                    self._dusk = None
                else:
                    self._show_board()
                time = f"+{duration(bonus_ms, 0)}" if bonus_ms else ""
                news = " ".join(filter(None, [_("Clean!") if clean_points else "", time]))
                self._callouts = [Callout(news, "flag")] if news else []
                self._flourish = Confetti(1) if clean_points and shell.animated else None
                self._cheer_for = 0.9
                shell.play_sound("clean" if clean_points else "cleared")
                self._show_points()
                size = games.level_name(BoardSize.of(run.board))
                board = words.board_number(run.cleared + 1)
                shell.announce(
                    read_aloud(words.bonus(bonus_ms // 1000), board, size, words.points(run.score))
                )
            case Happened.REPLACED:
                self._over_for = 0
                self._follow_run()
                self._show_board()
                self._callouts = [Callout(words.twist_names(run), "dig")] if run.twists else []
                shell.announce(read_aloud("" if self.rush.begun else _("A new run."), self.status()))
            case Happened.RUN_OVER:
                self._callouts = [Callout(_("Time!"), "accent")] if run.lives else self._callouts
                shell.play_sound("over")
                shell.announce(_("Time is up.") if run.lives else _("No lives are left."))
            case _:
                super().hear(event)

    def _follow_run(self) -> None:
        run = self.rush.run
        best = self.profile.records.high_scores
        self._target = run.to_beat or (best[0].score if best else 0)
        self._has_passed = run.score > self._target or not self._target
        self._before = run.score, int(run.charge)
        self._square = self.camera.window
        self._dusk = Dusk(self.rush.game) if Twist.DUSK in run.twists else None

    def _show_points(self) -> None:
        run = self.rush.run
        score, multiplier = self._before
        if run.score > score and self.shell.animated:
            self._flying.append(FlyingPoints(run.score - score, self._square))
        if int(run.charge) > multiplier:
            self.shell.play_sound(f"times-{int(run.charge)}")
        if run.score > self._target and not self._has_passed:
            self._has_passed = True
            is_record = not (run.to_beat or self.rush.is_practice)
            news = _("New high score!") if is_record else _("You are ahead!")
            self._callouts.insert(0, Callout(news, "accent"))
            self._flourish = Confetti(3) if self.shell.animated else None
            self._cheer_for = 2
            self.shell.play_sound("best")
            self.shell.announce(news)

    def _show_board(self) -> None:
        self.show_game(self.rush.game)
        self._dusk = self._dusk and Dusk(self.rush.game)
        self._blind_for = _BLIND_SECONDS
        if self.shell.animated:
            self.ripple_in = self.rush.opening()
