"""As much of a board as a player has shown: any side may be cut off, and the total may be unknown."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from minesweeper.engine.level import STANDARD, Cell
from minesweeper.solver.notation import PLAIN
from minesweeper.solver.position import Position, PositionWithoutTotal


class Side(StrEnum):
    TOP = "top"
    LEFT = "left"
    RIGHT = "right"
    BOTTOM = "bottom"


ALL_SIDES = frozenset(Side)


@dataclass(frozen=True)
class Excerpt:
    """Its squares are those of `rows`. Those of its `position` lie `margin` further on."""

    rows: tuple[str, ...]
    mines: int | None = None
    open_sides: frozenset[Side] = frozenset()

    @classmethod
    def as_pictured(cls, rows: Iterable[str]) -> Self:
        """A picture gives no total, and may be a crop on any side."""
        return cls(tuple(row.translate(PLAIN) for row in rows), None, ALL_SIDES)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def total(self) -> int | None:
        """Any number of mines may lie beyond an open side, so a total says nothing there."""
        return None if self.open_sides else self.mines

    @property
    def usual_total(self) -> int | None:
        """That of the level with this size, either way up."""
        size = sorted((self.width, self.height))
        return next(
            (each.mines for each in STANDARD.values() if sorted((each.width, each.height)) == size), None
        )

    @property
    def margin(self) -> Cell:
        return int(Side.LEFT in self.open_sides), int(Side.TOP in self.open_sides)

    def position(self) -> Position:
        """With a line of covered squares beyond each open side: no number can see further."""
        if self.total is not None:
            return Position(self.rows, self.total)
        left, top = self.margin
        rows = ["#" * left + row + "#" * (Side.RIGHT in self.open_sides) for row in self.rows]
        line = ["#" * len(rows[0])]
        return PositionWithoutTotal((*line * top, *rows, *line * (Side.BOTTOM in self.open_sides)), 0)

    def own_square(self, cell: Cell) -> Cell:
        """For a square of the position."""
        left, top = self.margin
        return cell[0] - left, cell[1] - top

    def position_square(self, cell: Cell) -> Cell:
        left, top = self.margin
        return cell[0] + left, cell[1] + top

    def sides_beyond(self, cell: Cell) -> frozenset[Side]:
        """Those that a square of the position lies beyond: none, for one that was shown."""
        x, y = self.own_square(cell)
        beyond = {
            Side.TOP: y < 0,
            Side.LEFT: x < 0,
            Side.RIGHT: x >= self.width,
            Side.BOTTOM: y >= self.height,
        }
        return frozenset(side for side in Side if beyond[side])

    def with_squares(self, cells: list[Cell], symbol: str) -> Self:
        rows = [list(row) for row in self.rows]
        for x, y in cells:
            rows[y][x] = symbol
        return replace(self, rows=tuple(map("".join, rows)))

    def resized(self, width: int, height: int) -> Self:
        """Covered squares come and go at the right and the bottom."""
        rows = (*self.rows, *[""] * height)[:height]
        return replace(self, rows=tuple(row[:width].ljust(width, "#") for row in rows))
