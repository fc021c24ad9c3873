"""The placer puts the HUD's widgets into a layout, and floats a card that does not fit."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.board.cards.floating import KeepVisible, clear_spot
from minesweeper.ui.board.cards.notes import Card, FoldedCard
from minesweeper.ui.board.view.layout import Layout, LayoutNeeds, foot_rects, lay_out
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.widgets import Widget

_FLOATING_WIDTH = 400
_WIDE_FLOATING_WIDTH = 600  # at which it is lower
_LINE_HEIGHT = 44
_LEAST_TIP_HEIGHT = 44


class Hud(NamedTuple):
    """The HUD is the widgets around a board. Each bar has three slots, and the foot can take a fourth."""

    head: Sequence[Widget | None]
    foot: Sequence[Widget | None]
    note: Widget | None
    panel: Widget | None = None  # beside the board or over the note, if there is room
    gauge: Widget | None = None
    tip: Widget | None = None  # in the place of a caption if that has room, and otherwise over the marquee


class HudPlacer:
    """This places a HUD. A still board gives up no room for its note, which floats over it or shrinks.
    Any other board leaves its note the most room that it has needed at this size.
    """

    def __init__(self, still_board: bool) -> None:
        self._still_board = still_board
        self._size = (0, 0)
        self._note_height = 0
        self.floating: Widget | None = None
        self._unfolded = False  # whether the player has asked for the whole note, whatever it covers
        self._put_aside = ""  # the words of a floating note that the player has put out of the way

    def room_for(self, hud: Hud, paint: Paint, needs: LayoutNeeds) -> int:
        """The height that the note needs, with the panel if that cannot stand beside the board."""
        height = self._note_height if self._size == paint.size else 0
        # A note that takes room shrinks the board, and is then as narrow as that, and perhaps taller again.
        while (needed := _note_height(hud, paint, needs, height)) > height:
            height = needed
        self._size = paint.size
        self._note_height = height
        return height

    def bring_note_back(self) -> bool:
        """Returns whether it had been put aside."""
        was_aside = bool(self._put_aside)
        self._unfolded = False
        self._put_aside = ""
        return was_aside

    def place(
        self, paint: Paint, hud: Hud, layout: Layout, needs: LayoutNeeds, keep_visible: KeepVisible
    ) -> list[Widget]:
        head, foot, note, _panel, gauge, tip = hud
        parts = [*zip(foot, foot_rects(layout, len(foot), paint.density), strict=True)] if layout.foot else []
        parts += zip(head, layout.head_slots, strict=True)
        parts.append((gauge, layout.gauge))
        bars = [leaf for part, rect in parts if part for leaf in part.place(paint, rect)]
        panel, room = _place_panel(paint, hud, layout, needs, keep_visible.board)
        line = Rect(
            0, 0, min(room.w - paint.px(12), paint.px(_FLOATING_WIDTH + 40)), min(room.h, paint.px(56))
        )
        if tip and not isinstance(note, Card) and line.h >= paint.px(_LEAST_TIP_HEIGHT):
            return bars + panel + tip.place(paint, line.move_to(center=room.center))
        notes = self._place_note(paint, note, layout, room, keep_visible)
        return bars + panel + notes + (tip.place(paint, layout.marquee) if tip else [])

    def _place_note(
        self, paint: Paint, note: Widget | None, layout: Layout, room: Rect, keep_visible: KeepVisible
    ) -> list[Widget]:
        self.floating = None
        if not note:
            return []
        if isinstance(note, Card):
            note.is_upright = layout.note_is_beside
        if not (self._still_board and isinstance(note, Card)) or note.height(paint, room.w) <= room.h:
            self.bring_note_back()
            most = note.height(paint, room.w) + paint.px(36) if isinstance(note, Card) else room.h
            return note.place(paint, room.inflate(0, min(most - room.h, 0)))
        if note.name + note.value == self._put_aside:
            return []
        self.floating = note
        self._put_aside = ""
        middle = layout.middle
        top = middle.y + layout.gauge.h + paint.px(4)
        bottom = room.bottom if room.y == layout.note.y else layout.note.y
        return self._float(paint, note, Rect(middle.x, top, middle.w, bottom - top), layout, keep_visible)

    def _float(
        self, paint: Paint, card: Card, room: Rect, layout: Layout, keep_visible: KeepVisible
    ) -> list[Widget]:
        """The card floats whole if it can. Otherwise it folds to a line, or to a button in the top bar."""
        card.float_over(self._put_note_aside)
        width = min(room.w, paint.px(_FLOATING_WIDTH))
        wide = min(room.w, paint.px(_WIDE_FLOATING_WIDTH))
        sizes = [(each, card.height(paint, each)) for each in (width, wide)]
        with_head = room if layout.sideways else room.union(room.move_to(top=layout.marquee.top))
        if spot := clear_spot(keep_visible, sizes, room) or clear_spot(keep_visible, sizes, with_head):
            return card.place(paint, spot)
        if self._unfolded:
            lenient = KeepVisible((), keep_visible.needed, keep_visible.board)
            return card.place(paint, clear_spot(lenient, sizes, room) or Rect(room.topleft, sizes[-1]))
        side = paint.px(_LINE_HEIGHT)
        line = clear_spot(keep_visible, [(width - paint.px(12), side)], room)
        key = Rect(0, 0, side, side).move_to(center=layout.gaps_in_head[1])
        return FoldedCard(card, self._unfold).place(paint, line or key)

    def _unfold(self) -> None:
        self._unfolded = True

    def _put_note_aside(self) -> None:
        if self._unfolded:
            self._unfolded = False
            return
        self._put_aside = self.floating.name + self.floating.value if self.floating else ""


def _note_height(hud: Hud, paint: Paint, needs: LayoutNeeds, room: int) -> int:
    """In a layout that has left it so much room."""
    width = lay_out(paint.size, paint.density, needs, room).note.w
    height = hud.note.height(paint, width) if hud.note else 0
    if hud.panel:
        layout = lay_out(paint.size, paint.density, needs, max(height, room))
        if not _fits_beside(paint, hud.panel, layout):
            height += hud.panel.height(paint, width) + paint.px(4)
    return height


def _fits_beside(paint: Paint, panel: Widget, layout: Layout) -> bool:
    return bool(layout.side) and panel.height(paint, layout.side.w) <= layout.side.h


def _place_panel(
    paint: Paint, hud: Hud, layout: Layout, needs: LayoutNeeds, board: Rect
) -> tuple[list[Widget], Rect]:
    """Returns its widgets, and the room that is left for the note."""
    note = hud.note
    panel = hud.panel
    side = layout.side
    room = layout.note.copy()
    if not panel:
        return [], room
    if _fits_beside(paint, panel, layout) and not board.colliderect(side):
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
