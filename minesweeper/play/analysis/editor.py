"""The changes that a player makes to a position, each of which can be undone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from minesweeper.engine.level import MAX_SIDE, Cell
from minesweeper.solver.excerpt import Excerpt, Side

BRUSHES = "#F.12345678"


class _Version(NamedTuple):
    excerpt: Excerpt
    doubts: frozenset[Cell]


class Editor:
    """Squares are the excerpt's own. `alike` numbers those that looked the same in a picture."""

    def __init__(
        self, excerpt: Excerpt, doubts: frozenset[Cell] = frozenset(), alike: Mapping[Cell, int] | None = None
    ) -> None:
        self._versions = [_Version(excerpt, doubts)]
        self.alike = alike or {}
        self.brush = "1"
        self.mends_alike = bool(alike)

    @property
    def excerpt(self) -> Excerpt:
        return self._versions[-1].excerpt

    @property
    def doubts(self) -> frozenset[Cell]:
        return self._versions[-1].doubts

    @property
    def can_undo(self) -> bool:
        return len(self._versions) > 1

    def undo(self) -> None:
        if self.can_undo:
            self._versions.pop()

    def set_square(self, cell: Cell, symbol: str, alone: bool = False) -> int:
        """Returns how many others changed with it."""
        excerpt = self.excerpt
        was = excerpt.rows[cell[1]][cell[0]]
        cells = [cell]
        if self.mends_alike and not alone and cell in self.alike:
            cells = [
                (x, y)
                for y, row in enumerate(excerpt.rows)
                for x, shown in enumerate(row)
                if shown == was and self.alike.get((x, y)) == self.alike[cell]
            ]
        self.change_to(excerpt.with_squares(cells, symbol), self.doubts.difference(cells))
        return len(cells) - 1 if symbol != was else 0

    def accept_doubts(self) -> None:
        self.change_to(self.excerpt, frozenset())

    def resize(self, width: int, height: int) -> None:
        resized = self.excerpt.resized(min(max(width, 1), MAX_SIDE), min(max(height, 1), MAX_SIDE))
        self.change_to(resized, frozenset((x, y) for x, y in self.doubts if x < width and y < height))

    def set_total(self, mines: int | None) -> None:
        """Only a whole board has a total, so giving one closes every side."""
        sides = self.excerpt.open_sides if mines is None else frozenset()
        self.change_to(replace(self.excerpt, mines=mines, open_sides=sides), self.doubts)

    def set_open_sides(self, sides: frozenset[Side]) -> None:
        self.change_to(replace(self.excerpt, open_sides=sides), self.doubts)

    def change_to(self, excerpt: Excerpt, doubts: frozenset[Cell]) -> None:
        if (excerpt, doubts) != self._versions[-1]:
            self._versions.append(_Version(excerpt, doubts))
