"""What the player sees."""

from dataclasses import dataclass
from typing import ClassVar, Self

from minesweeper.base.errors import Refusal
from minesweeper.base.text import as_text
from minesweeper.engine.game import Game
from minesweeper.engine.level import Cell
from minesweeper.solver import errors
from minesweeper.solver.positions.notation import PLAIN, read_position

MAX_TEXT = 1_000_000


@dataclass(frozen=True)
class Position:
    """Rows of `#`, `F`, `.` and `1` to `8`, with the total of mines. Make one with `parse` or `of`."""

    rows: tuple[str, ...]
    mines: int

    has_total: ClassVar[bool] = True

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @classmethod
    def of(cls, game: Game) -> Self:
        """What the player of that game sees."""
        return cls(tuple(str(game).translate(PLAIN).split()), game.mine_count)

    @classmethod
    def parse(cls, text: str, mines: int | None = None) -> Self:
        """`mines` may be left out if the text has a size line."""
        rows, stated = read_rows(text)
        return cls(rows, agreed_total(stated, mines))

    def with_size_line(self) -> str:
        return "\n".join([f"{self.width}x{self.height}x{self.mines}", *self.rows, ""])

    @property
    def flags(self) -> frozenset[Cell]:
        return frozenset(
            (x, y) for y, row in enumerate(self.rows) for x, symbol in enumerate(row) if symbol == "F"
        )

    def number(self, cell: Cell) -> int:
        symbol = self.rows[cell[1]][cell[0]]
        return 0 if symbol == "." else int(symbol)

    def flagged(self, cell: Cell) -> bool:
        return self.rows[cell[1]][cell[0]] == "F"


class PositionWithoutTotal(Position):
    """Its `mines` means nothing. Odds take it to be as dense as Expert, and no proof counts mines."""

    has_total = False


def agreed_total(stated: int | None, given: int | None) -> int:
    """From what a text states, and what was given beside it."""
    if given is not None and (not isinstance(given, int) or given < 0):
        raise Refusal(errors.BAD_TOTAL, value=given)
    if None not in (given, stated) and given != stated:
        raise Refusal(errors.TWO_TOTALS, stated=stated, given=given)
    if (total := stated if given is None else given) is None:
        raise Refusal(errors.NO_TOTAL)
    return total


def read_rows(text: str) -> tuple[tuple[str, ...], int | None]:
    """With the total of mines, if the text states it."""
    if len(text) > MAX_TEXT:
        raise Refusal(errors.TEXT_TOO_LONG, limit=MAX_TEXT)
    rows, mines = read_position(text)
    return tuple(rows), mines


def decode(data: bytes) -> str:
    if len(data) > MAX_TEXT:
        raise Refusal(errors.FILE_TOO_LARGE, limit=MAX_TEXT)
    return as_text(data)
