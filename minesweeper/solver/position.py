"""What the player sees, and reading it from text as people type it."""

import re
from dataclasses import dataclass
from typing import Self

from minesweeper.engine.errors import Refusal
from minesweeper.engine.game import Game
from minesweeper.engine.level import MAX_SIDE, Cell
from minesweeper.solver import errors

MAX_TEXT = 1_000_000

# A mine shown after a loss is, to the solver, one more opinion about a covered square.
_PLAIN = str.maketrans("0?fxX*!", ".#FFFFF")
_SEPARATORS = re.compile(r"[\s,;|\"']+")
_SYMBOLS = frozenset("#F.12345678")


@dataclass(frozen=True)
class Position:
    """Rows of `#`, `F`, `.` and `1` to `8`, with the board's total of mines. Make one with `parse`."""

    rows: tuple[str, ...]
    mines: int

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(tuple(str(game).translate(_PLAIN).split()), game.mine_count)

    @classmethod
    def parse(cls, text: str, mines: int) -> Self:
        if not isinstance(mines, int) or mines < 0:
            raise Refusal(errors.BAD_TOTAL, value=mines)
        if len(text) > MAX_TEXT:
            raise Refusal(errors.TEXT_TOO_LONG, limit=MAX_TEXT)
        rows = _grid_rows(text)
        if len(rows) > MAX_SIDE or len(rows[0]) > MAX_SIDE:
            raise Refusal(errors.GRID_TOO_LARGE, width=len(rows[0]), height=len(rows), limit=MAX_SIDE)
        return cls(tuple(rows), mines)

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


def decode(data: bytes) -> str:
    """A file's text, whether an editor saved it as UTF-8, UTF-16 or a code page."""
    if len(data) > MAX_TEXT:
        raise Refusal(errors.FILE_TOO_LARGE, limit=MAX_TEXT)
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", errors="replace")


def _grid_rows(text: str) -> list[str]:
    rows: list[str] = []
    above = (0, "")  # the last line taken for a title
    for line_number, line in enumerate(text.replace("\ufeff", "").splitlines(), 1):
        row = _SEPARATORS.sub("", line).translate(_PLAIN)
        if not row.strip("`"):  # backticks fence a grid that was copied from a chat
            continue
        if not rows and not _SYMBOLS.issuperset(row):
            above = (line_number, row)
            continue
        if not rows and _is_mistyped_row(above[1], len(row)):
            line_number, row = above
        where = {"row": len(rows) + 1, "line": line_number}
        if strange := [symbol for symbol in row if symbol not in _SYMBOLS]:
            raise Refusal(errors.STRANGE_SYMBOL, symbol=strange[0], **where)
        if re.search(r"[^\s,;\"'][\"']? *([,;]) *\1[\s,;\"']*[^\s,;\"']", line):
            raise Refusal(errors.EMPTY_FIELD, **where)
        if rows and len(row) != len(rows[0]):
            raise Refusal(errors.UNEVEN_ROWS, length=len(row), width=len(rows[0]), **where)
        rows.append(row)
    if not rows:
        raise Refusal(errors.NO_GRID)
    return rows


def _is_mistyped_row(line: str, width: int) -> bool:
    """Skipping a first row with a typo as if it were a title would solve the wrong board."""
    return len(line) == width and 2 * sum(symbol in _SYMBOLS for symbol in line) >= width
