"""What the game, a lesson and a replay have in common: a board between two bars, with a note under it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from minesweeper.controls.actions import Gesture, Mode
from minesweeper.controls.events import Event, Finger, Key, Mouse, Phase, Wheel
from minesweeper.controls.keys import Command, command_for
from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell
from minesweeper.ui.board_input import BoardInput
from minesweeper.ui.board_view import BoardView, Marks
from minesweeper.ui.effects import Confetti
from minesweeper.ui.hud import three_digits
from minesweeper.ui.layout import Needs, lay_out
from minesweeper.ui.paint import Paint
from minesweeper.ui.scene import Scene
from minesweeper.ui.sound import sound_for
from minesweeper.ui.widgets import Widget

if TYPE_CHECKING:
    from minesweeper.ui.app import App

Bar = Sequence[Widget | None]  # one for each of a bar's three slots


class BoardScene(Scene):
    may_turn = True
    steady_note = False  # whether the note keeps the most room it has needed, so that the board stays still

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.view = BoardView(game)
        self.input = BoardInput(self.view, self.gesture)
        self.confetti: Confetti | None = None
        self._seeking: list[Cell] | None = None
        self._note_room = ((0, 0), 0)
        self._drawn_frame: object = None

    def parts(self) -> tuple[Bar, Bar, Widget]:
        """The head bar, the foot bar and the note."""
        raise NotImplementedError

    def gesture(self, gesture: Gesture, cell: Cell | None) -> None:
        raise NotImplementedError

    def command(self, command: Command) -> None:
        raise NotImplementedError

    def marks(self) -> Marks:
        raise NotImplementedError

    @property
    def mode(self) -> Mode | None:
        """None where the board is only looked at."""
        return None

    @property
    def seconds(self) -> int:
        return 0

    @property
    def digits(self) -> int:
        return max(len(three_digits(value)) for value in (self.view.game.mines_left, self.seconds))

    def show_marks(self, *first: Cell) -> None:
        """Scroll to these squares and then the marks, once the note that goes with them has its place."""
        self._seeking = list(first)
        self.app.rearrange()

    def follow(self, change: Change, gesture: Gesture, sound: str = "") -> None:
        """Show a move, and let it be heard and felt."""
        self.view.follow(change, self.app.animated)
        self.app.play(sound or sound_for(change, self.view.game))
        if gesture is Gesture.LONG_PRESS:
            self.app.host.vibrate()

    def celebrate(self, pieces: int) -> None:
        self.confetti = Confetti(pieces) if self.app.animated else None

    def arrange(self, paint: Paint) -> None:
        game, settings = self.view.game, self.app.profile.settings
        turn = self.may_turn and settings.turn_board
        needs = Needs((game.width, game.height), self.app.host.touch_first, turn, self.digits)
        head, foot, note = self.parts()
        width = lay_out(paint.size, paint.density, needs).note.w
        if self._seeking is None and self._note_room[0][0] != paint.size[0]:
            self._seeking = []  # marks stay in view when the screen is turned or resized
        room = self._note_room[1] if self.steady_note and self._note_room[0] == paint.size else 0
        self._note_room = (paint.size, max(note.height(paint, width), room))
        self.layout = layout = lay_out(paint.size, paint.density, needs, self._note_room[1])
        self.view.adopt(layout, paint.density)
        self.input.touch.density, self.input.touch.long_press = paint.density, settings.long_press_ms / 1000
        slots = zip((*foot, *head, note), (*layout.foot_slots, *layout.head_slots, layout.note), strict=True)
        self.panel.show(
            paint.density, [leaf for part, rect in slots if part for leaf in part.place(paint, rect)]
        )
        self._arranged_digits = self.digits
        if self._seeking is not None:
            for cell in self._seeking + [cell for _, cell in self.marks()[:40]]:
                self.view.camera.show(cell)
            self._seeking = None

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            self._key(event)
        elif isinstance(event, Wheel):
            self.input.wheel(event)
        elif not self._goes_to_panel(event):
            self.board_pointer(event)

    def _goes_to_panel(self, event: Mouse | Finger) -> bool:
        if event.phase is not Phase.DOWN:
            return self.panel.holds(event) and self.panel.handle(event)
        # A second mouse button joins the first; another thumb is free to press Mode.
        return not (isinstance(event, Mouse) and self.input.engaged) and self.panel.handle(event)

    def board_pointer(self, event: Mouse | Finger) -> None:
        if isinstance(event, Mouse):
            self.input.mouse(event)
        else:
            self.input.finger(event)

    def _key(self, key: Key) -> None:
        settings = self.app.profile.settings
        command = command_for(key, settings.dig_key, settings.flag_key)
        if key.name == "escape" and self.panel.focused:
            self.panel.focus = None
        elif (key.name == "tab" or self.panel.focused) and self.panel.handle(key):
            if key.name in ("return", "space") and self.mode:
                self.panel.focus = None  # hand the keys back to the board
        elif not self.board_key(key, command) and command:
            self.command(command)
            self.app.rearrange()

    def board_key(self, key: Key, command: Command | None) -> bool:
        return self.input.key(key, command)

    def step(self, seconds: float) -> bool:
        changed = super().step(seconds) | self.input.step(seconds) | self.view.effects.step(seconds)
        if self.confetti:
            changed, self.confetti = True, self.confetti if self.confetti.step(seconds) else None
        if self.digits != self._arranged_digits:
            self.app.rearrange()
        return changed

    def release(self) -> None:
        super().release()
        self.input.release()
        self.input.lose_pointer()

    def hover(self) -> object:
        return (
            super().hover(),
            self.input.tense and self.input.hovered(),
            self.input.cursor,
            self.view.camera.rect,
        )

    def spoken(self) -> str:
        return super().spoken() or self.input.describe_cursor()

    @property
    def overlaid(self) -> bool:
        """Whether something is drawn across the squares and widgets, which a touch-up would smear."""
        return bool(self.confetti) or self.input.cue_dots > 0 or self.jobs.spinner is not None

    def _frame(self) -> object:
        return self.view.camera.window, self.panel.focus

    def touch_up(self, paint: Paint) -> list[Rect] | None:
        if self.overlaid or self._frame() != self._drawn_frame:
            return None
        return self.view.touch_up(paint, *self._over_squares()) + self.panel.touch_up(paint)

    def draw(self, paint: Paint) -> None:
        theme, self._drawn_frame = paint.theme, None if self.overlaid else self._frame()
        paint.fill_around(theme.background, self.layout.middle, self.view.rect)
        paint.band(self.layout.head)
        paint.band(self.layout.foot)
        self.draw_board(paint)
        self.panel.draw(paint)
        self.draw_spinner(paint, self.view.camera.window.center)
        if self.mode is Mode.DIG:
            self.input.draw_cue(paint, "flag", theme.flag, theme.on_flag)
        elif self.mode:
            self.input.draw_cue(paint, "dig", theme.dig, theme.on_dig)
        if self.confetti:
            self.confetti.draw(paint)

    def draw_board(self, paint: Paint) -> None:
        self.view.draw(paint, *self._over_squares())

    def _over_squares(self) -> tuple[Marks, list[Cell]]:
        cursor = self.input.cursor
        marks = self.marks() + ([("cursor", cursor)] if cursor and not self.panel.focused else [])
        pressed = self.input.pressed(self.app.profile.settings.click_chords) if self.mode else []
        return marks, pressed
