"""The widgets around a board, and where each goes."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.board.floating import clear_of
from minesweeper.ui.board.layout import Layout, Needs, foot_rects, lay_out
from minesweeper.ui.board.notes import Card
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.widgets import Widget

_FLOATING_WIDTH = 400


class Surround(NamedTuple):
    """Each bar has three slots, and the foot can take a fourth widget."""

    head: Sequence[Widget | None]
    foot: Sequence[Widget | None]
    note: Widget | None
    panel: Widget | None = None  # beside the board or over the note, if there is room


class SurroundPlacer:
    """A still board gives up no room for its note, which floats over it if it must.

    Any other board leaves its note the most room that it has needed at this size.
    """

    def __init__(self, still_board: bool) -> None:
        self._still_board = still_board
        self._size = (0, 0)
        self._note_height = 0
        self.floating: Widget | None = None
        self._put_aside = ""  # the words of a floating note that the player has put out of the way

    def room_for(self, note: Widget | None, paint: Paint, needs: Needs) -> int:
        kept = self._note_height if self._size == paint.size else 0
        width = lay_out(paint.size, paint.density, needs).note.w
        self._size = paint.size
        self._note_height = max(note.height(paint, width) if note else 0, kept)
        return self._note_height

    def bring_note_back(self) -> bool:
        """Returns whether it had been put aside."""
        was_aside = bool(self._put_aside)
        self._put_aside = ""
        return was_aside

    def place(
        self, paint: Paint, surround: Surround, layout: Layout, needs: Needs, board: Rect, squares: list[Rect]
    ) -> list[Widget]:
        """A floating note keeps clear of `squares`."""
        head, foot, note, _panel = surround
        parts = [*zip(foot, foot_rects(layout, len(foot), paint.density), strict=True)] if layout.foot else []
        parts += zip(head, layout.head_slots, strict=True)
        bars = [leaf for part, rect in parts if part for leaf in part.place(paint, rect)]
        panel, room = _place_panel(paint, surround, layout, needs, board)
        return bars + panel + self._place_note(paint, note, layout, room, squares)

    def _place_note(
        self, paint: Paint, note: Widget | None, layout: Layout, room: Rect, squares: list[Rect]
    ) -> list[Widget]:
        self.floating = None
        if not note:
            return []
        if not (self._still_board and isinstance(note, Card)) or note.height(paint, room.w) <= room.h:
            self._put_aside = ""
            most = note.height(paint, room.w) + paint.px(36) if isinstance(note, Card) else room.h
            return note.place(paint, room.inflate(0, min(most - room.h, 0)))
        if note.name + note.value == self._put_aside:
            return []
        self.floating = note
        self._put_aside = ""
        note.float_over(self._put_note_aside)
        middle = layout.middle
        top = middle.y + paint.px(4)
        bottom = room.bottom if room.y == layout.note.y else layout.note.y
        width = min(middle.w, paint.px(_FLOATING_WIDTH))
        area = Rect(middle.x, top, middle.w, bottom - top)
        return note.place(paint, clear_of(squares, (width, note.height(paint, width)), area))

    def _put_note_aside(self) -> None:
        self._put_aside = self.floating.name + self.floating.value if self.floating else ""


def _place_panel(
    paint: Paint, surround: Surround, layout: Layout, needs: Needs, board: Rect
) -> tuple[list[Widget], Rect]:
    """Returns its widgets, and the room that is left for the note."""
    _head, _foot, note, panel = surround
    side = layout.side
    room = layout.note.copy()
    if not panel:
        return [], room
    if side and not board.colliderect(side) and panel.height(paint, side.w) <= side.h:
        return panel.place(paint, side.inflate(0, panel.height(paint, side.w) - side.h)), room
    height = panel.height(paint, room.w) + paint.px(4)
    leaves_enough = room.h - height >= (note.height(paint, room.w) if note else 0)
    if height > room.h or not (leaves_enough or needs.panel):
        return [], room
    if not note:
        height = min(room.h, height + paint.px(30))
    top = room.y if note else room.centery - height // 2
    strip = Rect(room.x + paint.px(6), top, room.w - paint.px(12), height - paint.px(4))
    room.update(room.x, room.y + height, room.w, room.h - height)
    return panel.place(paint, strip), room
