"""What the game, a lesson and a replay have in common."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from minesweeper.controls.actions import Action, Mode
from minesweeper.controls.events import Event, Finger, Key, Mouse, Phase, Wheel
from minesweeper.controls.keys import FOCUS_KEY, Command, command_for
from minesweeper.controls.schemes import ControlScheme, Gesture
from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell
from minesweeper.host.description import Description, Element
from minesweeper.host.protocol import ElementOrSquare
from minesweeper.ui.board import screen_reader
from minesweeper.ui.board.confetti import Confetti
from minesweeper.ui.board.floating import clear_of
from minesweeper.ui.board.ground import ground_visuals
from minesweeper.ui.board.hud import three_digits
from minesweeper.ui.board.input import BoardInput
from minesweeper.ui.board.layout import Needs, foot_rects, lay_out, needs_of
from minesweeper.ui.board.marks import SquareMark
from minesweeper.ui.board.notes import Card
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.sound import sound_for
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.screen import Screen, Shell
from minesweeper.ui.kit.widgets import Role, Widget
from minesweeper.words import speech
from minesweeper.words.language import _, read_aloud

_MOST_MARKS_MINDED = 40
_FLOATING_WIDTH = 400


class Surround(NamedTuple):
    """The widgets around a board. Each bar has three slots, and the foot can take a fourth widget."""

    head: Sequence[Widget | None]
    foot: Sequence[Widget | None]
    note: Widget | None
    panel: Widget | None = None  # beside the board or over the note, if there is room


class BoardScreen(Screen):
    """A board between two bars, with a note under it. A subclass supplies the first group of methods."""

    # A still board gives up no room for its note, which floats if it must. Otherwise the note keeps the most
    # room that it has needed.
    still_board = False

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.view = BoardView(game)
        self.input = BoardInput(self.view, self.scheme, self.act, shell.device.vibrate)
        self._confetti: Confetti | None = None
        self.ripple_in = Change()  # an opening to animate, once the layout is settled
        self._to_scroll_to: list[Cell] = []
        self._arranged_size, self._arranged_digits, self._note_height = (0, 0), 0, 0
        self._floating: Widget | None = None
        self._put_aside = ""  # the words of a floating note that the player has put out of the way
        self._told_marks: list[SquareMark] = []

    # What a subclass supplies

    def title(self) -> str:
        """For a screen reader."""
        raise NotImplementedError

    def surround(self) -> Surround:
        raise NotImplementedError

    def command(self, command: Command) -> None:
        raise NotImplementedError

    def scheme(self) -> ControlScheme | None:
        """None where the board is only looked at."""
        return None

    def act(self, action: Action) -> None:
        """Make a move."""

    def marks(self) -> list[SquareMark]:
        return []

    def odds(self) -> Mapping[Cell, float]:
        return {}

    def timer_seconds(self) -> int:
        return 0

    def chase(self) -> int | None:
        """The step that the marquee's bulbs are at, while they run."""
        return None

    def status(self) -> str:
        """What the displays show, in words."""
        return speech.mines_left(self.view.game)

    def needs(self) -> Needs:
        game, settings = self.view.game, self.shell.profile.settings
        needs = needs_of((game.width, game.height), settings, self.shell.device.touch_first)
        return needs if self.still_board else needs._replace(compact=False, panel=0, spreads=False)

    def main_square(self) -> Cell | None:
        """The one to keep in view when the screen is turned, and never to cover."""
        return None

    # What it may call

    def show_game(self, game: Game, start: Cell | None = None) -> None:
        self.view.show(game)
        self.input.release()
        self.input.cursor.follow_new_game(start)
        self._confetti, self._put_aside = None, ""
        self.shell.rearrange()

    def show_move(self, change: Change, sound: str | None = None) -> None:
        if self.shell.animated:
            self.view.effects.add(change, self.view.game, self.view.camera)
        self.shell.play_sound(sound or sound_for(change, self.view.game))
        if self.scheme():  # a replay's moves come too fast to follow
            self.shell.announce(speech.move_text(change, self.view.game, self.view.camera.shown_at))

    def show_mode(self, mode: Mode) -> None:
        self.shell.play_sound("switch")
        self.shell.announce(_("Dig mode") if mode is Mode.DIG else _("Flag mode"))

    def scroll_to(self, *cells: Cell) -> None:
        """Once the layout is settled. Where they cannot all be shown, the last one is."""
        self._to_scroll_to = list(cells)
        self.shell.rearrange()

    def scroll_to_marks(self) -> None:
        self.scroll_to(*(mark.cell for mark in self.marks()[:_MOST_MARKS_MINDED]))

    def bring_note_back(self) -> bool:
        """Returns whether it had been put aside."""
        was_aside, self._put_aside = bool(self._put_aside), ""
        return was_aside

    def celebrate(self, bursts: int) -> None:
        self._confetti = Confetti(bursts) if self.shell.animated else None

    # Being a screen

    def arrange(self, paint: Paint) -> None:
        settings = self.shell.profile.settings
        self._arranged_digits, resized = self._digits(), self._arranged_size[0] != paint.size[0]
        needs = self.needs()._replace(digits=self._arranged_digits)
        self.layout = lay_out(paint.size, paint.density, needs, self._room_for_note(paint, needs))
        self._arranged_size, self.view.dims_finished = paint.size, settings.dim_finished
        self.view.adopt(self.layout, paint.density)
        touch = self.input.fingers.touch
        touch.density, touch.long_press = paint.density, settings.long_press_ms / 1000
        if resized and (main := self.main_square()):
            self._to_scroll_to.append(main)
        while self._to_scroll_to:
            self.view.camera.show(self._to_scroll_to.pop(0))
        if self.ripple_in:
            self.view.effects.add(self.ripple_in, self.view.game, self.view.camera)
            self.ripple_in = Change()
        head, foot, note, panel = self.surround()
        layout = self.layout
        parts = [*zip(foot, foot_rects(layout, len(foot), paint.density), strict=True)] if layout.foot else []
        parts += zip(head, layout.head_slots, strict=True)
        bars = [leaf for part, rect in parts if part for leaf in part.place(paint, rect)]
        panel_widgets, room = self._place_panel(paint, panel, note)
        self.group.show(paint.density, bars + panel_widgets + self._place_note(paint, note, room))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            self._key(event)
        elif isinstance(event, Wheel):
            self.input.wheel(event)
        elif isinstance(event, Finger):
            self._finger(event)
        elif not self._goes_to_widget(event):
            self.board_mouse(event)

    def board_mouse(self, event: Mouse) -> None:
        self.input.mouse(event)

    def board_finger(self, event: Finger) -> bool:
        """Returns whether it moved the camera."""
        return self.input.fingers.feed(event)

    def board_key(self, key: Key, command: Command | None) -> bool:
        """Returns whether the key was one for the board."""
        if command is Command.AROUND:
            self.input.cursor.move((0, 0))
            self.shell.announce(
                screen_reader.neighbours_text(self.view, self.input.cursor.cell or (0, 0), self.odds())
            )
            return True
        return self.input.key(key, command)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self.input.fingers.step(seconds, self.shell.input_time)
        self.view.effects.step(seconds)
        if self._confetti and not self._confetti.step(seconds):
            self._confetti = None

    def release(self) -> None:
        super().release()
        self.input.release()
        self.input.lose_pointer()

    def keeps_clear(self) -> Rect:
        return self.view.rect

    def visuals(self, paint: Paint) -> list[Visual]:
        if self._digits() != self._arranged_digits:
            self.arrange(paint)
        return [
            *ground_visuals(paint, self.layout, self.view.rect, self.chase()),
            *self.board_visuals(paint),
            *(self._confetti.visuals(paint, self.view.camera.window) if self._confetti else ()),
            *self.group.visuals(paint),
            *self.input.fingers.visuals(paint),
        ]

    def board_visuals(self, paint: Paint) -> list[Visual]:
        marks, cursor = self.marks(), self.input.cursor.cell
        if cursor and not self.group.focused:
            marks = [*marks, SquareMark("cursor", cursor)]
        return self.view.visuals(paint, marks, self.input.pressed(), self.odds())

    def _digits(self) -> int:
        return max(len(three_digits(self.view.game.mines_left)), len(three_digits(self.timer_seconds())))

    # For a screen reader

    def description(self) -> Description:
        view, marks = self.view, self.marks()
        elements = [
            Element("title", Role.HEADING, self.title(), "", (0, 0, 1, 1)),
            *super().description().elements,
        ]
        if marks:
            words = screen_reader.marks_text(view.camera, marks)
            elements.append(Element("marks", Role.TEXT, words, "", (0, 0, 1, 1)))
        grid = screen_reader.grid_of(view, marks, self.odds(), self.input.cursor.cell, bool(self.scheme()))
        return Description(elements + screen_reader.scroll_buttons(view), grid)

    def take_news(self) -> str:
        """Marks are named by their places as they appear, after the words that speak of them."""
        before, self._told_marks = self._told_marks, self.marks()
        are_new = not set(before).issuperset(self._told_marks)
        return read_aloud(
            super().take_news(),
            screen_reader.marks_text(self.view.camera, self._told_marks) if are_new else "",
        )

    def focus(self, target: ElementOrSquare) -> None:
        if isinstance(target, str):
            super().focus(target)
        elif cell := self._cell_at(target):
            self.group.focus = None
            self.input.cursor.put(cell)

    def activate(self, target: ElementOrSquare) -> None:
        if isinstance(target, str):
            self.shell.announce(screen_reader.scroll(self.view.camera, target))
            super().activate(target)
        elif self._cell_at(target):
            self.focus(target)
            self.input.make(Gesture.TAP, self.input.cursor.cell)

    def _cell_at(self, place: Cell) -> Cell | None:
        """None if the board has shrunk since it was described."""
        camera = self.view.camera
        return (
            camera.cell_shown_at(place) if place[0] < camera.shape[0] and place[1] < camera.shape[1] else None
        )

    # The note

    def _room_for_note(self, paint: Paint, needs: Needs) -> int:
        if not self.still_board:
            kept = self._note_height if self._arranged_size == paint.size else 0
            width = lay_out(paint.size, paint.density, needs).note.w
            note = self.surround().note
            self._note_height = max(note.height(paint, width) if note else 0, kept)
        return self._note_height

    def _place_panel(
        self, paint: Paint, panel: Widget | None, note: Widget | None
    ) -> tuple[list[Widget], Rect]:
        """Returns its widgets, and the room that is left for the note."""
        side, room = self.layout.side, self.layout.note.copy()
        if not panel:
            return [], room
        height = panel.height(paint, room.w) + paint.px(4)
        leaves_enough = room.h - height >= (note.height(paint, room.w) if note else 0)
        if side and not self.view.rect.colliderect(side) and panel.height(paint, side.w) <= side.h:
            return panel.place(paint, side.inflate(0, panel.height(paint, side.w) - side.h)), room
        if height <= room.h and (leaves_enough or self.needs().panel):
            if not note:
                height = min(room.h, height + paint.px(30))
            top = room.y if note else room.centery - height // 2
            strip = Rect(room.x + paint.px(6), top, room.w - paint.px(12), height - paint.px(4))
            room.update(room.x, room.y + height, room.w, room.h - height)
            return panel.place(paint, strip), room
        return [], room

    def _place_note(self, paint: Paint, note: Widget | None, room: Rect) -> list[Widget]:
        self._floating = None
        if not note:
            return []
        if not (self.still_board and isinstance(note, Card)) or note.height(paint, room.w) <= room.h:
            self._put_aside = ""
            most = note.height(paint, room.w) + paint.px(36) if isinstance(note, Card) else room.h
            return note.place(paint, room.inflate(0, min(most - room.h, 0)))
        if note.name + note.value == self._put_aside:
            return []
        self._floating, self._put_aside, middle = note, "", self.layout.middle
        width = min(middle.w, paint.px(_FLOATING_WIDTH))
        cells = [self.main_square(), self.input.cursor.cell, *(mark.cell for mark in self.marks())]
        squares = [self.view.camera.rect_of(cell) for cell in cells if cell]
        note.float_over(self._put_note_aside)
        spot = clear_of(
            squares,
            (width, note.height(paint, width)),
            Rect(
                middle.x,
                middle.y + paint.px(4),
                middle.w,
                (room.bottom if room.y == self.layout.note.y else self.layout.note.y)
                - middle.y
                - paint.px(4),
            ),
        )
        return note.place(paint, spot)

    def _put_note_aside(self) -> None:
        self._put_aside = self._floating.name + self._floating.value if self._floating else ""

    # Input

    def _finger(self, event: Finger) -> None:
        """Every finger is shown to the board, so that one on a button still counts toward a pinch."""
        self.input.cursor.cell = None
        if (event.phase is Phase.DOWN or self.group.holds(event)) and self.group.handle(event):
            moved = self.input.fingers.feed(event, on_board=False)
        else:
            moved = self.board_finger(event)
        if moved:
            self.group.release()

    def _goes_to_widget(self, event: Mouse) -> bool:
        if event.phase is not Phase.DOWN:
            return self.group.holds(event) and self.group.handle(event)
        # A second button joins the first. Any button that lands on a card is kept from the squares under it.
        return not self.input.engaged and (self.group.handle(event) or bool(self.group.control_at(event.at)))

    def _key(self, key: Key) -> None:
        settings = self.shell.profile.settings
        command = command_for(key, settings.dig_key, settings.flag_key)
        focused = self.group.focused
        if (key.name == "escape" and focused) or self.group.tabs_past_the_end(key):
            self.group.focus = None
        elif (key.name == FOCUS_KEY or focused) and self.group.handle(key):
            if key.name in ("return", "space") and self.scheme() and not (focused and focused.keeps_focus):
                self.group.focus = None  # hand the keys back to the board
        elif command is Command.STATUS:
            self.shell.announce(self.status())
        elif self.board_key(key, command):
            self.group.focus = None
            if self._floating:  # it must stay clear of the cursor
                self.shell.rearrange()
        elif command:
            self.command(command)
            self.shell.rearrange()
