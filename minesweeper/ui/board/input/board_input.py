"""BoardInput turns mouse, touch and key events into digs, flags, chords and camera movements."""

from collections.abc import Callable
from math import dist

from minesweeper.controls.actions import Action
from minesweeper.controls.events import Key, Mouse, MouseButton, Phase, Point, Wheel
from minesweeper.controls.keys import ARROWS, LEAP, Command
from minesweeper.controls.mouse import MouseButtons
from minesweeper.controls.schemes import ControlScheme, Gesture
from minesweeper.controls.touch import Touch
from minesweeper.engine.grid import MAX_SIDE, Cell
from minesweeper.ui.board.input.cursor import Cursor
from minesweeper.ui.board.input.fingers import BoardFingers
from minesweeper.ui.board.view.board_view import BoardView

_ZOOM_STEP = 2 ** (1 / 4)
_WHEEL_SQUARES = 3
_BRUSH_SQUARES = 2  # that a sleeve on a trackpad may move the mouse
_KEY_GESTURES = {Command.DIG: Gesture.DIG_KEY, Command.FLAG: Gesture.FLAG, Command.TAP: Gesture.TAP}


class BoardInput:
    """A move and its preview come from one control scheme. With none, the board is only looked at."""

    def __init__(
        self,
        view: BoardView,
        scheme: Callable[[], ControlScheme | None],
        act: Callable[[Action], object],
        vibrate: Callable[[], None],
    ) -> None:
        self._view = view
        self._scheme = scheme
        self._act = act
        self.fingers = BoardFingers(view, scheme, act, vibrate)
        self.cursor = Cursor(view)
        self._pointer: Point | None = None
        self._buttons = MouseButtons()
        self._down: set[MouseButton] = set()
        self._spent: set[MouseButton] = set()
        self._bar: int | None = None  # the axis whose scroll bar is being dragged

    @property
    def touch(self) -> Touch:
        return self.fingers.touch

    @property
    def engaged(self) -> bool:
        """Whether a press that began on the board is still going on."""
        return bool(self._down) or self.touch.active

    @property
    def pending(self) -> Gesture | None:
        """The gesture that letting go would make."""
        return Gesture.TAP if self.touch.press else self._buttons.pending

    @property
    def _mouse_leads(self) -> bool:
        """Whether the dig and flag keys act under the mouse."""
        return not self.cursor.cell or self.cursor.mouse_travel > _BRUSH_SQUARES * self._view.camera.tile

    def release(self) -> None:
        """Forget every press, so that none acts when it ends."""
        self._buttons = MouseButtons()
        self._down = set()
        self._spent = set()
        self._bar = None
        self.fingers.release()

    def lose_pointer(self) -> None:
        """Forget where the mouse is: it may have moved while another screen had the input."""
        self._pointer = None

    def swallow(self, press: Mouse) -> None:
        """This press, and any that joins it, does nothing on the board."""
        if press.button:
            self._spent.add(press.button)

    def mouse(self, event: Mouse) -> None:
        before = self._pointer
        self._pointer = event.at
        self.cursor.mouse_travel += dist(before or event.at, event.at)
        if event.phase is Phase.DOWN:
            self.cursor.note_aim()
        elif before and self._mouse_leads and self._view.camera.cell_at(before) != self._hovered():
            self.cursor.spent_key = ""
        if event.button:
            self.cursor.cell = None
        if event.button is None:
            if self._bar is not None and before:
                self._view.camera.drag_bar(self._bar, event.at[self._bar] - before[self._bar])
        elif event.phase is Phase.DOWN:
            self._button_down(event.button, event.at)
        else:
            self._button_up(event.button, event.at)

    def wheel(self, event: Wheel) -> None:
        camera = self._view.camera
        if self._down:  # a wheel often turns a little under a middle click
            return
        reach = _WHEEL_SQUARES * camera.tile
        if event.shift or abs(event.dx) > abs(event.dy):
            camera.pan((-event.dx * reach, event.dy * reach))
        elif event.command or camera.zoomed:  # on a board that fits, the wheel alone does not zoom
            camera.zoom(_ZOOM_STEP ** min(max(event.dy, -4), 4), event.at)

    def key(self, key: Key, command: Command | None) -> bool:
        """Returns whether the key was one for the board."""
        camera = self._view.camera
        cursor = self.cursor
        if key.name in (*ARROWS, "home", "end") or command in (Command.JUMP, *_KEY_GESTURES):
            cursor.note_aim()
        if key.name in ARROWS:
            dx, dy = ARROWS[key.name]
            squares = LEAP if key.shift else 1
            cursor.move((dx * squares, dy * squares), self._hovered())
        elif key.name in ("home", "end"):
            cursor.move((MAX_SIDE if key.name == "end" else -MAX_SIDE, 0), self._hovered())
        elif command is Command.JUMP:
            cursor.jump()
        elif command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            about = camera.rect_of(cursor.cell).center if cursor.cell else camera.area.center
            camera.zoom(_ZOOM_STEP if command is Command.ZOOM_IN else 1 / _ZOOM_STEP, about)
        elif command in _KEY_GESTURES:
            self._act_by_key(_KEY_GESTURES[command])
        else:
            return False
        return True

    def _act_by_key(self, gesture: Gesture) -> None:
        """Enter acts only at the cursor. The dig and flag keys follow a mouse that has clearly been moved."""
        cursor = self.cursor
        if gesture is not Gesture.TAP and self._mouse_leads and (hovered := self._hovered()):
            cursor.cell = None
            self.make(gesture, hovered)
        elif cursor.cell:
            self.make(gesture, cursor.cell)
        else:
            cursor.move((0, 0), self._hovered())

    def make(self, gesture: Gesture, cell: Cell | None) -> None:
        if scheme := self._scheme():
            self._act(scheme.action(gesture, cell, self._view.game))

    def pressed(self) -> list[Cell]:
        """The covered squares that sink under the press."""
        if not (gesture := self.pending):
            return []
        game = self._view.game
        scheme = self._scheme()
        cell = self.fingers.pressed_cell if gesture is Gesture.TAP else self._hovered()
        return scheme.squares_under(gesture, cell, game) if scheme and cell and not game.over else []

    def _hovered(self) -> Cell | None:
        return self._view.camera.cell_at(self._pointer) if self._pointer else None

    def _button_down(self, button: MouseButton, at: Point) -> None:
        if not self._down:
            bars = self._view.camera.scroll_bars(self._view.rim).items()
            self._bar = next((axis for axis, bar in bars if bar.track.collidepoint(at)), None)
        self._down.add(button)
        if self._spent or self._bar is not None:
            self._spent.add(button)
        elif gesture := self._buttons.feed(button, Phase.DOWN):
            self.make(gesture, self._view.camera.cell_at(at))

    def _button_up(self, button: MouseButton, at: Point) -> None:
        if button in self._down - self._spent and (gesture := self._buttons.feed(button, Phase.UP)):
            self.make(gesture, self._view.camera.cell_at(at))
        self._down.discard(button)
        self._spent.discard(button)
        if not self._down:
            self._bar = None
