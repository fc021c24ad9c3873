"""The grid knows a board's squares and which of them touch. A clue counts the mines in some of them."""

from typing import NamedTuple

from minesweeper.base.errors import Refusal
from minesweeper.engine import errors

Cell = tuple[int, int]  # (column, row), from 0

MAX_SIDE = 255


class Grid(NamedTuple):
    """A grid is the squares of one board. A game, a level and a position each have one."""

    width: int
    height: int

    def cells(self) -> list[Cell]:
        """In reading order."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def block(self, cell: Cell) -> list[Cell]:
        """A square and those that touch it, in reading order."""
        x, y = cell
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        return [(column, row) for row in range(max(y - 1, 0), min(y + 2, self.height)) for column in columns]

    def check_size(self) -> None:
        for cause, side in ((errors.BAD_WIDTH, self.width), (errors.BAD_HEIGHT, self.height)):
            if not isinstance(side, int) or not 1 <= side <= MAX_SIDE:
                raise Refusal(cause, limit=MAX_SIDE, value=side)

    def check_cell(self, cell: Cell) -> None:
        x, y = cell
        width, height = self
        if not (isinstance(x, int) and isinstance(y, int) and 0 <= x < width and 0 <= y < height):
            raise Refusal(errors.OFF_THE_BOARD, x=x, y=y, width=width, height=height)


class Clue(NamedTuple):
    """A clue says how many mines a set of squares holds. It is a number, the mine total or a row's total."""

    squares: frozenset[Cell]
    mines: int
    shown_at: Cell | None = None  # a number's square, or a place beside the board. None for the mine total


class Total(NamedTuple):
    """A total is a puzzle's clue on a row, a column or a region. It shows in a hole."""

    clue: Clue
    sign: str  # ">" for the row to its right, "v" for the column below it, or a region's letter

    def left(self, flags: frozenset[Cell]) -> int:
        return self.clue.mines - len(self.clue.squares & flags)
