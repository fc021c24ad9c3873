"""Points the controls at a board: from events on the screen to actions on squares, and to the camera."""

from collections.abc import Callable
from dataclasses import dataclass

from minesweeper.controls.actions import Action, Verb
from minesweeper.controls.events import Button, Finger, Key, Mouse, Phase, Point, Wheel
from minesweeper.controls.keys import ARROWS, LEAP, Command
from minesweeper.controls.mouse import MouseButtons
from minesweeper.controls.schemes import ControlScheme, Gesture
from minesweeper.controls.touch import Drag, Tap, Touch
from minesweeper.engine.level import Cell
from minesweeper.ui.board.cue import press_cue
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.words.controls import square_name
from minesweeper.words.language import _

_ZOOM_STEP = 2 ** (1 / 4)
_WHEEL_SQUARES = 3
_CUE_LINGERS = 0.3
_KEY_GESTURES = {Command.DIG: Gesture.DIG_KEY, Command.FLAG: Gesture.FLAG, Command.TAP: Gesture.TAP}


@dataclass
class _LongPress:
    """One that has acted, for as long as its cue stays."""

    at: Point
    verb: Verb
    seconds_left: float = _CUE_LINGERS


class BoardInput:
    """A move and its preview come from one control scheme. With none, the board is only looked at."""

    def __init__(
        self,
        view: BoardView,
        scheme: Callable[[], ControlScheme | None],
        act: Callable[[Action, Gesture], None],
    ) -> None:
        self._view, self._scheme, self._act = view, scheme, act
        self.touch = Touch()
        self.cursor: Cell | None = None  # shown while the keyboard, not the pointer, moved last
        self._pointer: Point | None = None
        self._last_cursor: Cell | None = None
        self._buttons = MouseButtons()
        self._down: set[Button] = set()
        self._spent: set[Button] = set()
        self._bar: int | None = None  # the axis whose scroll bar is being dragged
        self._long_press: _LongPress | None = None

    @property
    def engaged(self) -> bool:
        """Whether a press that began on the board is still going on."""
        return bool(self._down) or self.touch.active

    @property
    def pending(self) -> Gesture | None:
        """The gesture that letting go would make."""
        return Gesture.TAP if self.touch.press else self._buttons.pending

    def release(self) -> None:
        """Forget every press, so that none acts when it ends."""
        self._buttons, self._down, self._spent = MouseButtons(), set(), set()
        self._bar = self._long_press = None
        self.touch = Touch(self.touch.density, self.touch.long_press)

    def lose_pointer(self) -> None:
        """It may move unseen, or the window may move under it."""
        self._pointer = None

    def follow_new_game(self, start: Cell | None = None) -> None:
        self.release()
        if start:
            self.cursor, self._last_cursor = self.cursor and start, start
        elif self.cursor:
            self._move_cursor((0, 0), 0)  # which brings it inside a smaller board

    def swallow(self, press: Mouse) -> None:
        """This press, and any that joins it, does nothing on the board."""
        if press.button:
            self._spent.add(press.button)

    def mouse(self, event: Mouse) -> None:
        before = self._pointer
        if event.at != before:
            self._pointer, self.cursor = event.at, None
        if event.button is None:
            if self._bar is not None and before:
                self._view.camera.drag_bar(self._bar, event.at[self._bar] - before[self._bar])
        elif event.phase is Phase.DOWN:
            self._button_down(event.button, event.at)
        else:
            self._button_up(event.button, event.at)

    def finger(self, event: Finger) -> None:
        self.cursor = None
        self._follow(self.touch.feed(event))

    def wheel(self, event: Wheel) -> None:
        camera = self._view.camera
        if self._down:  # a wheel often turns a little under a middle click
            return
        reach = _WHEEL_SQUARES * camera.tile
        if event.shift or abs(event.dx) > abs(event.dy):
            camera.pan((-event.dx * reach, event.dy * reach))
        else:
            camera.zoom(_ZOOM_STEP ** min(max(event.dy, -4), 4), event.at)

    def key(self, key: Key, command: Command | None) -> bool:
        """Returns whether the key was one for the board."""
        camera = self._view.camera
        if key.name in ARROWS:
            self._move_cursor(ARROWS[key.name], LEAP if key.shift else 1)
        elif command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            about = camera.rect_of(self.cursor).center if self.cursor else camera.area.center
            camera.zoom(_ZOOM_STEP if command is Command.ZOOM_IN else 1 / _ZOOM_STEP, about)
        elif command in _KEY_GESTURES:
            if cell := self.cursor or self._hovered():
                self._make(_KEY_GESTURES[command], cell)
            else:
                self._move_cursor((0, 0), 0)
        else:
            return False
        return True

    def step(self, seconds: float) -> None:
        if self._long_press:
            self._long_press.seconds_left -= seconds
            if self._long_press.seconds_left <= 0:
                self._long_press = None
        self._follow(self.touch.step(seconds))

    def describe_cursor(self) -> str:
        if not self.cursor:
            return ""
        (column, row), symbol = self._view.camera.shown_at(self.cursor), self._view.game.symbol(*self.cursor)
        return _("Row {row}, column {column}: {square}").format(
            row=row + 1, column=column + 1, square=square_name(symbol)
        )

    def pressed(self) -> list[Cell]:
        """The covered squares that sink under the press."""
        if not (gesture := self.pending):
            return []
        game, scheme = self._view.game, self._scheme()
        cell = self._view.camera.cell_at(self.touch.press) if self.touch.press else self._hovered()
        return scheme.squares_under(gesture, cell, game) if scheme and cell and not game.over else []

    def visuals(self, paint: Paint) -> list[Visual]:
        if self._long_press:
            return press_cue(paint, self._long_press.at, self._long_press.verb, 1)
        at = self.touch.press
        if (
            at
            and (cell := self._view.camera.cell_at(at))
            and (action := self._meaning(Gesture.LONG_PRESS, cell))
        ):
            return press_cue(paint, at, action.verb, min(self.touch.progress, 0.99))
        return []

    def _meaning(self, gesture: Gesture, cell: Cell | None) -> Action | None:
        scheme = self._scheme()
        return scheme and scheme.action(gesture, cell, self._view.game)

    def _make(self, gesture: Gesture, cell: Cell | None) -> None:
        if action := self._meaning(gesture, cell):
            self._act(action, gesture)

    def _hovered(self) -> Cell | None:
        return self._view.camera.cell_at(self._pointer) if self._pointer else None

    def _button_down(self, button: Button, at: Point) -> None:
        if not self._down:
            bars = self._view.camera.scroll_bars(self._view.rim).items()
            self._bar = next((axis for axis, bar in bars if bar.track.collidepoint(at)), None)
        self._down.add(button)
        if self._spent or self._bar is not None:
            self._spent.add(button)
        elif gesture := self._buttons.feed(button, Phase.DOWN):
            self._make(gesture, self._view.camera.cell_at(at))

    def _button_up(self, button: Button, at: Point) -> None:
        if button in self._down - self._spent and (gesture := self._buttons.feed(button, Phase.UP)):
            self._make(gesture, self._view.camera.cell_at(at))
        self._down.discard(button)
        self._spent.discard(button)
        if not self._down:
            self._bar = None

    def _move_cursor(self, direction: Cell, squares: int) -> None:
        camera, game = self._view.camera, self._view.game
        start = self.cursor or self._hovered()
        if start is None:  # the first press only shows where the cursor is
            start, squares = self._last_cursor or camera.cell_at(camera.window.center) or (0, 0), 0
        x, y = camera.shown_at((min(start[0], game.width - 1), min(start[1], game.height - 1)))
        x = min(max(x + direction[0] * squares, 0), camera.shape[0] - 1)
        y = min(max(y + direction[1] * squares, 0), camera.shape[1] - 1)
        self.cursor = self._last_cursor = camera.cell_shown_at((x, y))
        camera.show(self.cursor)

    def _follow(self, result: Tap | Drag | None) -> None:
        camera = self._view.camera
        if isinstance(result, Drag):
            before = camera.rect
            camera.zoom(result.factor, result.centre, result.shift)
            if camera.rect == before and max(map(abs, result.shift)) >= 1:
                self.touch.stop_glide()
        elif result and (cell := camera.cell_at(result.at)):
            if result.long and (action := self._meaning(Gesture.LONG_PRESS, cell)):
                self._long_press = _LongPress(result.at, action.verb)
            self._make(Gesture.LONG_PRESS if result.long else Gesture.TAP, cell)
