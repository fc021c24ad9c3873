"""A player enters a position quickly by typing square after square, or by painting with a drag."""

from dataclasses import dataclass
from math import dist

from pygame import Vector2

from minesweeper.controls.events import Finger, Key, Mouse, MouseButton, Phase, Point
from minesweeper.controls.touch import SLOP
from minesweeper.engine.grid import Cell
from minesweeper.play.analysis.editor import BRUSHES
from minesweeper.play.analysis.position import Analysis
from minesweeper.solver.positions.notation import PLAIN
from minesweeper.ui.board.input.board_input import BoardInput
from minesweeper.ui.board.view.board_view import BoardView

_MOUSE = -1  # stands for the mouse among finger ids


class Typing:
    """Each symbol goes in at the cursor, which moves on as it would through a text."""

    def __init__(self, analysis: Analysis, input: BoardInput) -> None:
        self._analysis = analysis
        self._cursor = input.cursor
        self._stop: Cell | None = None  # where typing last left the cursor
        self._has_wrapped = False

    def key(self, key: Key) -> bool:
        """Returns whether it took the key. With no cursor, a symbol's key only chooses the brush."""
        cell = self._cursor.cell
        symbol = symbol_of(key)
        if symbol and key.name != "space":
            self._analysis.editor.brush = symbol
        if not cell:
            return bool(symbol) and key.name != "space"
        if symbol:
            self._type(cell, symbol)
        elif key.name == "delete":
            self._analysis.set_square(cell, "#")
        elif key.name == "backspace":
            self._rub_out(cell)
        elif key.name == "return":
            self._end_row(cell)
        else:
            self._stop = None
            return False
        return True

    def undo(self) -> None:
        """The cursor, if it shows, goes back to the first square that changes."""
        editor = self._analysis.editor
        before = editor.sketch
        editor.undo()
        if self._cursor.cell and (changed := editor.sketch.squares_unlike(before)):
            self._stop = None
            self._cursor.put(editor.position.padded_square(changed[0]))

    def _type(self, cell: Cell, symbol: str) -> None:
        position = self._analysis.position
        self._analysis.set_square(cell, symbol)
        x, y = position.own_square(cell)
        self._go_to(y * position.width + x + 1 if not position.sides_beyond(cell) else self._index_of(cell))
        self._has_wrapped = x == position.width - 1

    def _end_row(self, cell: Cell) -> None:
        """The rest of the row is covered. After a full row, Enter has nothing left to do."""
        editor = self._analysis.editor
        width = editor.position.width
        y, x = divmod(self._index_of(cell), width)
        if not (self._has_wrapped and cell == self._stop):
            editor.set_squares(editor.sketch.unset & {(column, y) for column in range(x, width)}, "#")
            self._go_to((y + 1) * width)
        self._has_wrapped = False

    def _rub_out(self, cell: Cell) -> None:
        """Right after typing, it steps back first."""
        editor = self._analysis.editor
        is_last = self._has_wrapped and editor.position.own_square(cell)[0] > 0
        index = self._index_of(cell) - (cell == self._stop and not is_last)
        editor.unset_square(self._go_to(index))
        self._has_wrapped = False

    def _index_of(self, cell: Cell) -> int:
        """Of the nearest square that is not beyond a side."""
        position = self._analysis.position
        x, y = position.own_square(cell)
        return min(max(y, 0), position.height - 1) * position.width + min(max(x, 0), position.width - 1)

    def _go_to(self, index: int) -> Cell:
        """Returns the position's own square."""
        position = self._analysis.position
        y, x = divmod(min(max(index, 0), position.width * position.height - 1), position.width)
        self._stop = position.padded_square((x, y))
        self._cursor.put(self._stop)
        return x, y


def symbol_of(key: Key) -> str:
    """The kind of square that a key types, or nothing."""
    name = key.latin.strip("[]")  # as SDL names the keys of a number pad
    typed = name if name in ("f", *"012345678") and not key.shift else key.text
    symbol = "#" if key.name == "space" else typed.translate(PLAIN)
    return symbol if len(symbol) == 1 and symbol in BRUSHES else ""


@dataclass
class _Stroke:
    pointer: int
    at: Point
    has_begun: bool = False
    has_changed: bool = False


class Painting:
    """A drag puts the brush on every square that it crosses. On a board that scrolls, a finger still pans."""

    def __init__(self, analysis: Analysis, view: BoardView, input: BoardInput) -> None:
        self._analysis = analysis
        self._view = view
        self._input = input
        self._stroke: _Stroke | None = None

    def release(self) -> None:
        self._stroke = None

    def feed(self, event: Mouse | Finger) -> bool:
        """Returns whether the event was part of a drag, and so is no part of a press."""
        pointer = event.id if isinstance(event, Finger) else _MOUSE
        stroke = self._stroke
        if event.phase is Phase.DOWN:
            self._stroke = _Stroke(pointer, event.at) if self._may_begin(event) else None
            return False
        if not stroke or stroke.pointer != pointer:
            return False
        if event.phase is not Phase.MOVE:
            self._stroke = None
            return stroke.has_begun
        if stroke.has_begun or self._has_left_its_square(stroke, event.at):
            self._input.release()
            self._paint(stroke, event.at)
        return stroke.has_begun

    def _may_begin(self, event: Mouse | Finger) -> bool:
        camera = self._view.camera
        cell = camera.cell_at(event.at)
        if not cell or self._input.engaged or self._analysis.position.sides_beyond(cell):
            return False
        return not camera.zoomed if isinstance(event, Finger) else event.button is MouseButton.LEFT

    def _has_left_its_square(self, stroke: _Stroke, at: Point) -> bool:
        """A hasty click slides a little, and must not paint two squares."""
        has_slid = dist(stroke.at, at) >= SLOP * self._input.touch.density
        camera = self._view.camera
        return has_slid and (stroke.pointer != _MOUSE or camera.cell_at(at) != camera.cell_at(stroke.at))

    def _paint(self, stroke: _Stroke, to: Point) -> None:
        camera = self._view.camera
        editor = self._analysis.editor
        steps = round(4 * dist(stroke.at, to) / camera.tile) + 1
        points = [Vector2(stroke.at).lerp(to, step / steps) for step in range(steps + 1)]
        under = [(camera.cell_at((point.x, point.y)), point) for point in points]
        # Only a square's middle counts, so that a slanting stroke leaves its neighbours alone.
        crossed = [
            cell
            for cell, point in under
            if cell and dist(point, camera.rect_of(cell).center) < camera.tile / 2
        ]
        if not stroke.has_begun and (first := camera.cell_at(stroke.at)):
            crossed.append(first)
        before = editor.sketch
        editor.set_squares(editor.position.own_squares(crossed), editor.brush, stroke.has_changed)
        stroke.has_changed |= editor.sketch != before
        stroke.has_begun = True
        stroke.at = to
