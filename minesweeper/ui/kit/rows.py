"""Rows and columns lay widgets out side by side, or one under another."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.widgets import GAP, Widget


class _Cell(NamedTuple):
    part: Widget
    left: int
    width: int


class Row(Widget):
    """A row takes widths in CSS pixels, and parts given 0 share what is left. None leaves a gap."""

    def __init__(
        self, parts: Sequence[Widget | None], widths: Sequence[float] = (), gap: float = GAP
    ) -> None:
        super().__init__()
        self._parts = parts
        self._widths = widths or [0] * len(parts)
        self._gap = gap

    def _cells(self, paint: Paint, width: int) -> list[_Cell]:
        gap = paint.px(self._gap)
        cells = []
        left = 0.0
        spare = width - gap * (len(self._parts) - 1) - sum(map(paint.px, self._widths))
        for part, css in zip(self._parts, self._widths, strict=True):
            size = paint.px(css) or spare / list(self._widths).count(0)
            if part:
                cells.append(_Cell(part, round(left), round(left + size) - round(left)))
            left += size + gap
        return cells

    def height(self, paint: Paint, width: int) -> int:
        return max((cell.part.height(paint, cell.width) for cell in self._cells(paint, width)), default=0)

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        return [
            leaf
            for cell in self._cells(paint, rect.w)
            for leaf in cell.part.place(paint, Rect(rect.x + cell.left, rect.y, cell.width, rect.h))
        ]


class Column(Widget):
    """A column gives each part the height that it asks for, and leaves any spare room below them or above."""

    def __init__(self, parts: Sequence[Widget], gap: float = GAP, sinks: bool = False) -> None:
        super().__init__()
        self._parts = parts
        self._gap = gap
        self._sinks = sinks

    def height(self, paint: Paint, width: int) -> int:
        gap = paint.px(self._gap)
        return max(sum(part.height(paint, width) + gap for part in self._parts) - gap, 0)

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        placed = []
        y = max(rect.bottom - self.height(paint, rect.w), rect.y) if self._sinks else rect.y
        for part in self._parts:
            height = part.height(paint, rect.w)
            placed += part.place(paint, Rect(rect.x, y, rect.w, height))
            y += height + paint.px(self._gap)
        return placed
