"""The viewer plays a replay, with a timeline and commentary."""

from collections.abc import Mapping

from pygame import Rect

from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.engine.game import Status
from minesweeper.engine.grid import Cell
from minesweeper.play.analysis.viewing import Viewing
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.profile.history.rows import BoardSize
from minesweeper.replay.playback import Playback
from minesweeper.solver.positions.position import Position
from minesweeper.solver.positions.position_text import as_position_text
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.cards.scores import Readouts
from minesweeper.ui.board.hud.displays import Display, mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.hud.timeline import Timeline, Tray
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.draw import sprites, text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import Button, IconButton, Toggle
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.leaving import start_other
from minesweeper.words import games, speech
from minesweeper.words.advice import odds_text, proof_text
from minesweeper.words.coaching import mark_text
from minesweeper.words.figures import FigureLine, replay_readouts
from minesweeper.words.language import _, labels, pgettext
from minesweeper.words.quantities import with_decimal_mark


class ViewerScreen(BoardScreen):
    """The screen shows a Viewing. Nothing here can change a game or a record."""

    def __init__(self, shell: Shell, playback: Playback, paused_at: int | None = None) -> None:
        self.viewing = Viewing(playback, shell.jobs)
        if paused_at is not None:
            self.viewing.step_by(paused_at)
        super().__init__(shell, self.viewing)

    def title(self) -> str:
        return _("Replay")

    def hud(self) -> Hud:
        viewing = self.viewing
        head = (
            mine_counter(viewing.game),
            IconButton("back", _("Back"), self.shell.back, "close"),
            Display("timer", _("Time"), self.timer_seconds),
        )
        name, icon = (_("Pause"), "pause") if viewing.playing else (pgettext("a replay", "Play"), "play")
        foot = (
            Button("previous", _("Previous"), lambda: self._step_by(-1), "step-back"),
            Button("play", name, viewing.toggle_playing, icon, "accent", 18),
            Button("next", _("Next"), lambda: self._step_by(1), "step-on"),
        )
        speed = Button("speed", with_decimal_mark(f"{viewing.speed:g}×"), viewing.next_speed, size=14)
        buttons: list[Button] = [
            speed,
            Toggle("odds", _("Odds"), viewing.odds.on, viewing.toggle_odds, "odds", 13),
            Toggle("why", _("Why"), viewing.why_on, viewing.toggle_why, "hint", 13),
            Button("review", _("Review"), lambda: self.shell.go(routes.REVIEW, viewing), "chart", size=13),
            Button("play-on", _("Play on"), self._play_on, "dig", size=13),
        ]
        for button in (speed, *foot):
            button.repeats = True
        words = Text(self._commentary(), 13.5, align="centre", id="commentary")
        steps = proof_buttons(viewing.why, self._show_step)
        commentary = Row([words, *steps], [0, *[52] * len(steps)], 4) if steps else words
        tray = Tray(commentary, Timeline(viewing, self._step_by), Row(buttons, gap=4))
        return Hud(head, foot, tray, Readouts(self.shell, self._figures))

    def _figures(self) -> list[FigureLine]:
        viewing = self.viewing
        return replay_readouts(viewing.playback.figures_at(viewing.step, viewing.ms))

    def marks(self) -> list[SquareMark]:
        if why := self.viewing.why.step:
            return marks_for(why.pointers, self.viewing.game)
        mark = self.viewing.current_mark
        return [SquareMark("cursor", mark.cell)] if mark else []

    def odds(self) -> Mapping[Cell, float]:
        return self.viewing.odds.chance

    def main_square(self) -> Cell | None:
        return self.viewing.last_square

    def board_visuals(self, paint: Paint) -> list[Visual]:
        visuals = super().board_visuals(paint)
        pointer = self.viewing.playback.pointer_at(self.viewing.ms)
        if pointer and self.camera.window.collidepoint(at := self.camera.to_screen(pointer)):
            rect = Rect(at[0] - paint.px(2), at[1] - paint.px(2), paint.px(24), paint.px(24))
            sprite = sprites.mark("pointer", rect.w)
            visuals.append(Visual(rect, "pointer", lambda paint: paint.surface.blit(sprite, rect)))
        return visuals

    def board_key(self, key: Key, command: Command | None) -> bool:
        if key.name in ("left", "right"):
            self._step_by(1 if key.name == "right" else -1)
        elif key.name in ("space", "return") and not key.repeat:
            self.viewing.toggle_playing()
            self.shell.announce("" if self.viewing.playing else _("Paused"))
        elif key.command and key.latin == "c":
            self.device.copy(as_position_text(Position.of(self.viewing.game_before_loss)))
        elif command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            return super().board_key(key, command)
        else:
            return False
        self.shell.rearrange()
        return True

    def command(self, command: Command) -> None:
        if command is Command.ODDS:
            self.viewing.toggle_odds()
            self.shell.announce(speech.odds_switched(self.viewing.odds.on))
        elif command is Command.HINT:
            self.viewing.toggle_why()
        else:
            super().command(command)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        viewing = self.viewing
        if viewing.playing:
            mark = viewing.current_mark
            viewing.run(seconds)
            if not viewing.playing or mark != viewing.current_mark:
                self.shell.rearrange()

    def _commentary(self) -> str:
        viewing = self.viewing
        game = self.viewing.game
        if viewing.why.step:
            return proof_text(viewing.why, game.flags, is_over=True)
        if viewing.odds.far and not viewing.playing:
            return odds_text(viewing.odds.far)
        if mark := viewing.current_mark:
            return mark_text(mark) if viewing.playing else _("Next: {move}").format(move=mark_text(mark))
        player = viewing.recording.player
        can_show_name = player and text.showable(player) == player
        who = player if can_show_name else games.level_name(BoardSize.of(viewing.recording))
        if game.over:
            return labels(who, games.result(game.status is Status.WON, viewing.recording.ms))
        return labels(who, _("Move {step} of {steps}").format(step=viewing.step, steps=viewing.last_step))

    def _step_by(self, steps: int) -> None:
        viewing = self.viewing
        viewing.step_by(steps)
        if viewing.step and (cell := viewing.last_square):
            self.shell.announce(speech.square_at(viewing.game.symbol(*cell), self.camera.shown_at(cell)))
        self.shell.announce(self._commentary())
        self._show_last_square()

    def _show_step(self) -> None:
        self.scroll_to_marks()
        if not self.viewing.playing:
            self.shell.announce(self._commentary())

    def _show_last_square(self) -> None:
        if (cell := self.viewing.last_square) and not self.input.engaged:
            self.camera.show(cell)

    def _play_on(self) -> None:
        self.viewing.playing = False
        start_other(self.shell, self.viewing.playback.continued_from(self.viewing.step))

    def hear(self, event: PlayEvent) -> None:
        match event:
            case Moved(change):
                self.show_move(change)
                self._show_last_square()
                self.shell.rearrange()
            case Happened.REPLACED:
                self.view.show(self.viewing.game)
                self.scroll_to_marks()
            case Happened.ADVICE:
                self._show_step()
            case _:
                super().hear(event)
