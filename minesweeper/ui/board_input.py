"""Points the controls at a board: from events on the screen to gestures on squares, and the camera."""

from collections.abc import Callable
from math import cos, sin, tau

from minesweeper.controls.actions import Gesture
from minesweeper.controls.events import Button, Finger, Key, Mouse, Phase, Point, Wheel
from minesweeper.controls.keys import ARROWS, LEAP, Command
from minesweeper.controls.mouse import MouseButtons
from minesweeper.controls.touch import Drag, Tap, Touch
from minesweeper.engine.level import Cell, block
from minesweeper.ui import sprites
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.paint import Paint

_ZOOM_STEP = 2 ** (1 / 4)
_WHEEL_SQUARES = 3
_CUE_RADIUS, _CUE_DOTS, _CUE_LINGER = 46, 20, 0.3
_CUE_DELAY = 0.5  # as a share of the long press
_KEY_GESTURES = {Command.DIG: Gesture.DIG_KEY, Command.FLAG: Gesture.FLAG, Command.TAP: Gesture.TAP}
_SPOKEN = {
    **{"#": "covered", "F": "flag", "?": "question mark", ".": "blank"},
    **{"*": "mine", "!": "exploded mine", "X": "wrong flag"},
}


class BoardInput:
    def __init__(self, view: BoardView, act: Callable[[Gesture, Cell | None], None]) -> None:
        self._view, self._act = view, act
        self.touch = Touch()
        self.cursor: Cell | None = None  # shown while the keyboard, not the pointer, moved last
        self._pointer: Point | None = None
        self._last_cursor: Cell | None = None
        self._buttons = MouseButtons()
        self._down: set[Button] = set()
        self._spent: set[Button] = set()
        self._bar: int | None = None  # the axis whose scroll bar is being dragged
        self._cue: tuple[Point, float] | None = None  # where a long press acted, and for how much longer

    @property
    def engaged(self) -> bool:
        """Whether a press that began on the board is still going on."""
        return bool(self._down) or self.touch.active

    @property
    def tense(self) -> bool:
        return self._buttons.pressing or self._buttons.chording or self.touch.press is not None

    def release(self) -> None:
        """Forget every press, so that none acts when it ends."""
        self._buttons, self._down, self._spent = MouseButtons(), set(), set()
        self._bar = self._cue = None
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
        camera, before = self._view.camera, self._pointer
        if event.at != before:
            self._pointer, self.cursor = event.at, None
        if event.button is None:
            if self._bar is not None and before:
                shift = [0.0, 0.0]
                ratio = camera.rect.size[self._bar] / camera.window.size[self._bar]
                shift[self._bar] = (before[self._bar] - event.at[self._bar]) * ratio
                camera.pan((shift[0], shift[1]))
        elif event.phase is Phase.DOWN:
            bars = camera.scroll_bars(self._view.rim).items()
            on_bar = next((axis for axis, (track, _) in bars if track.collidepoint(event.at)), None)
            if on_bar is not None and not self._down:
                self._bar = on_bar
            if self._spent or self._bar is not None:
                self._spent.add(event.button)
            else:
                self._press(event.button, event)
            self._down.add(event.button)
        else:
            if event.button in self._down - self._spent:
                self._press(event.button, event)
            self._down.discard(event.button)
            self._spent.discard(event.button)
            self._bar = self._bar if self._down else None

    def _press(self, button: Button, event: Mouse) -> None:
        if gesture := self._buttons.feed(button, event.phase):
            self._act(gesture, self._view.camera.cell_at(event.at))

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
            if cell := self.cursor or self.hovered():
                self._act(_KEY_GESTURES[command], cell)
            else:
                self._move_cursor((0, 0), 0)
        else:
            return False
        return True

    def _move_cursor(self, direction: Cell, squares: int) -> None:
        camera, game = self._view.camera, self._view.game
        start = self.cursor or self.hovered()
        if start is None:  # the first press only shows where the cursor is
            start, squares = self._last_cursor or camera.cell_at(camera.window.center) or (0, 0), 0
        x, y = camera.place_of((min(start[0], game.width - 1), min(start[1], game.height - 1)))
        x = min(max(x + direction[0] * squares, 0), camera.places[0] - 1)
        y = min(max(y + direction[1] * squares, 0), camera.places[1] - 1)
        self.put_cursor(camera.cell_of((x, y)))

    def put_cursor(self, cell: Cell) -> None:
        self.cursor = self._last_cursor = cell
        self._view.camera.show(cell)

    def describe_cursor(self) -> str:
        if not self.cursor:
            return ""
        (column, row), symbol = self._view.camera.place_of(self.cursor), self._view.game.symbol(*self.cursor)
        return f"Row {row + 1}, column {column + 1}: {_SPOKEN.get(symbol, symbol)}"

    def hovered(self) -> Cell | None:
        return self._view.camera.cell_at(self._pointer) if self._pointer else None

    def step(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        dots = self.cue_dots
        if self._cue:
            self._cue = (self._cue[0], self._cue[1] - seconds) if self._cue[1] > seconds else None
        return self._follow(self.touch.step(seconds)) or self.cue_dots != dots

    @property
    def cue_dots(self) -> int:
        """Zero for the length of an ordinary tap, whose result must not wait behind frames of the ring."""
        share = 1.0 if self._cue else (self.touch.progress - _CUE_DELAY) / (1 - _CUE_DELAY)
        return max(round(_CUE_DOTS * share), 0)

    def _follow(self, result: Tap | Drag | None) -> bool:
        camera = self._view.camera
        if isinstance(result, Drag):
            before = camera.rect
            camera.zoom(result.factor, result.centre, result.shift)
            if camera.rect == before and max(map(abs, result.shift)) >= 1:
                self.touch.stop_glide()
            return camera.rect != before
        if result and (cell := camera.cell_at(result.at)):
            if result.long:
                self._cue = (result.at, _CUE_LINGER)
            self._act(Gesture.LONG_PRESS if result.long else Gesture.TAP, cell)
        return result is not None

    def pressed(self, click_chords: bool) -> list[Cell]:
        """The covered squares that sink under the press."""
        game, press = self._view.game, self.touch.press
        cell = self._view.camera.cell_at(press) if press else self.hovered()
        if cell is None or not self.tense or game.over:
            return []
        chords = self._buttons.chording or (
            game.symbol(*cell).isdigit() and (click_chords or press is not None)
        )
        around = block(cell, game.width, game.height) if chords else [cell]
        return [near for near in around if game.symbol(*near) in "#?"]

    def draw_cue(self, paint: Paint, icon: str, colour: str, on_colour: str) -> None:
        """A ring wider than a fingertip fills up; then the action's icon shows above the finger."""
        at = self._cue[0] if self._cue else self.touch.press
        if at is None or self._view.camera.cell_at(at) is None:
            return
        radius = paint.px(_CUE_RADIUS)
        for dot in range(self.cue_dots):
            centre = (
                at[0] + radius * sin(tau * dot / _CUE_DOTS),
                at[1] - radius * cos(tau * dot / _CUE_DOTS),
            )
            paint.centred(sprites.disc(paint.px(6), on_colour), centre)
            paint.centred(sprites.disc(paint.px(4.5), colour), centre)
        if self._cue:
            above = (at[0], max(at[1] - radius - paint.px(32), paint.px(24)))
            paint.centred(sprites.disc(paint.px(23), on_colour), above)
            paint.centred(sprites.disc(paint.px(21), colour), above)
            paint.icon(icon, above, 26, on_colour)
