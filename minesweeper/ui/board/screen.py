"""What the game, a lesson and a replay have in common."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from minesweeper.controls.actions import Action
from minesweeper.controls.events import Event, Finger, Key, Mouse, Phase, Wheel
from minesweeper.controls.keys import FOCUS_KEY, Command, command_for
from minesweeper.controls.schemes import ControlScheme, Gesture
from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell
from minesweeper.ui.board.effects import Confetti
from minesweeper.ui.board.hud import three_digits
from minesweeper.ui.board.input import BoardInput
from minesweeper.ui.board.layout import Needs, lay_out
from minesweeper.ui.board.marks import SquareMark
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.sound import sound_for
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.screen import Screen, Shell
from minesweeper.ui.kit.widgets import Widget

_MOST_MARKS_SOUGHT = 40


class Surround(NamedTuple):
    """The widgets around a board. Each bar has three slots."""

    head: Sequence[Widget | None]
    foot: Sequence[Widget | None]
    note: Widget


class BoardScreen(Screen):
    """A board between two bars, with a note under it. A subclass supplies the first group of methods."""

    may_turn = True
    steady_note = False  # whether the note keeps the most room it has needed, so that the board stays still

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.view = BoardView(game)
        self.input = BoardInput(self.view, self.scheme, self._make_move)
        self._confetti: Confetti | None = None
        self._to_scroll_to: list[Cell] | None = None
        self._arranged_size, self._arranged_digits, self._note_height = (0, 0), 0, 0

    # What a subclass supplies

    def surround(self) -> Surround:
        raise NotImplementedError

    def command(self, command: Command) -> None:
        raise NotImplementedError

    def scheme(self) -> ControlScheme | None:
        """None where the board is only looked at."""
        return None

    def act(self, action: Action) -> bool:
        """Make a move. Returns whether it took effect."""
        return False

    def marks(self) -> list[SquareMark]:
        return []

    def odds(self) -> Mapping[Cell, float]:
        return {}

    def timer_seconds(self) -> int:
        return 0

    # What it may call

    def show_game(self, game: Game, start: Cell | None = None) -> None:
        self.view.show(game)
        self.input.follow_new_game(start)
        self._confetti = None
        self.shell.rearrange()

    def show_move(self, change: Change, sound: str | None = None) -> None:
        if self.shell.animated:
            self.view.effects.add(change, self.view.game, self.view.camera)
        self.shell.play_sound(sound or sound_for(change, self.view.game))

    def show_marks(self, *first: Cell) -> None:
        """Scroll to these squares and then the marks, once the note that goes with them has its room."""
        self._to_scroll_to = list(first)
        self.shell.rearrange()

    def celebrate(self, pieces: int) -> None:
        self._confetti = Confetti(pieces) if self.shell.animated else None

    # Being a screen

    def arrange(self, paint: Paint) -> None:
        game, settings = self.view.game, self.shell.profile.settings
        self._arranged_digits, turn = self._digits(), self.may_turn and settings.turn_board
        needs = Needs((game.width, game.height), self.shell.device.touch_first, turn, self._arranged_digits)
        head, foot, note = self.surround()
        if self._to_scroll_to is None and self._arranged_size[0] not in (0, paint.size[0]):
            self._to_scroll_to = []  # marks stay in view when the screen is turned or resized
        kept = self._note_height if self.steady_note and self._arranged_size == paint.size else 0
        self._note_height = max(note.height(paint, lay_out(paint.size, paint.density, needs).note.w), kept)
        self._arranged_size = paint.size
        self.layout = layout = lay_out(paint.size, paint.density, needs, self._note_height)
        self.view.adopt(layout, paint.density)
        self.input.touch.density, self.input.touch.long_press = paint.density, settings.long_press_ms / 1000
        slots = zip((*foot, *head, note), (*layout.foot_slots, *layout.head_slots, layout.note), strict=True)
        self.group.show(
            paint.density, [leaf for part, rect in slots if part for leaf in part.place(paint, rect)]
        )
        if self._to_scroll_to is not None:
            for cell in self._to_scroll_to + [mark.cell for mark in self.marks()[:_MOST_MARKS_SOUGHT]]:
                self.view.camera.show(cell)
            self._to_scroll_to = None

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            self._key(event)
        elif isinstance(event, Wheel):
            self.input.wheel(event)
        elif not self._goes_to_widget(event):
            self.board_pointer(event)

    def board_pointer(self, event: Mouse | Finger) -> None:
        if isinstance(event, Mouse):
            self.input.mouse(event)
        else:
            self.input.finger(event)

    def board_key(self, key: Key, command: Command | None) -> bool:
        """Returns whether the key was one for the board."""
        return self.input.key(key, command)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self.input.step(seconds)
        self.view.effects.step(seconds)
        if self._confetti and not self._confetti.step(seconds):
            self._confetti = None

    def release(self) -> None:
        super().release()
        self.input.release()
        self.input.lose_pointer()

    def spoken(self) -> str:
        return super().spoken() or self.input.describe_cursor()

    def visuals(self, paint: Paint) -> list[Visual]:
        if self._digits() != self._arranged_digits:
            self.arrange(paint)
        return [
            Visual(paint.surface.get_rect(), "ground of a board", self._draw_ground),
            *self.board_visuals(paint),
            *self.group.visuals(paint),
            *self.input.visuals(paint),
            *(self._confetti.visuals(paint) if self._confetti else ()),
        ]

    def board_visuals(self, paint: Paint) -> list[Visual]:
        marks, cursor = self.marks(), self.input.cursor
        if cursor and not self.group.focused:
            marks = [*marks, SquareMark("cursor", cursor)]
        return self.view.visuals(paint, marks, self.input.pressed(), self.odds())

    def _draw_ground(self, paint: Paint) -> None:
        paint.fill_around(paint.theme.background, self.layout.middle, self.view.rect)
        paint.band(self.layout.head)
        paint.band(self.layout.foot)

    def _digits(self) -> int:
        return max(len(three_digits(self.view.game.mines_left)), len(three_digits(self.timer_seconds())))

    def _make_move(self, action: Action, gesture: Gesture) -> None:
        if self.act(action) and gesture is Gesture.LONG_PRESS:
            self.shell.device.vibrate()

    def _goes_to_widget(self, event: Mouse | Finger) -> bool:
        if event.phase is not Phase.DOWN:
            return self.group.holds(event) and self.group.handle(event)
        # A second mouse button joins the first; another thumb is free to press Mode.
        return not (isinstance(event, Mouse) and self.input.engaged) and self.group.handle(event)

    def _key(self, key: Key) -> None:
        settings = self.shell.profile.settings
        command = command_for(key, settings.dig_key, settings.flag_key)
        if key.name == "escape" and self.group.focused:
            self.group.focus = None
        elif (key.name == FOCUS_KEY or self.group.focused) and self.group.handle(key):
            if key.name in ("return", "space") and self.scheme():
                self.group.focus = None  # hand the keys back to the board
        elif not self.board_key(key, command) and command:
            self.command(command)
            self.shell.rearrange()
