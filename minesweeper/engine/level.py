"""Board sizes, and the squares of a grid."""

import re
from dataclasses import dataclass

from minesweeper.base.errors import Refusal
from minesweeper.engine import errors

Cell = tuple[int, int]  # (column, row), from 0

MAX_SIDE = 255


def check_size(width: int, height: int) -> None:
    for cause, side in ((errors.BAD_WIDTH, width), (errors.BAD_HEIGHT, height)):
        if not isinstance(side, int) or not 1 <= side <= MAX_SIDE:
            raise Refusal(cause, limit=MAX_SIDE, value=side)


def check_cell(cell: Cell, width: int, height: int) -> None:
    x, y = cell
    if not (isinstance(x, int) and isinstance(y, int) and 0 <= x < width and 0 <= y < height):
        raise Refusal(errors.OFF_THE_BOARD, x=x, y=y, width=width, height=height)


def block(cell: Cell, width: int, height: int) -> list[Cell]:
    """A square and those that touch it, in reading order."""
    x, y = cell
    columns = range(max(x - 1, 0), min(x + 2, width))
    return [(column, row) for row in range(max(y - 1, 0), min(y + 2, height)) for column in columns]


def most_mines(width: int, height: int) -> int:
    """The most that leave room for the opening, wherever the first dig falls."""
    return width * height - min(width, 3) * min(height, 3)


@dataclass(frozen=True)
class Level:
    """A board size and a mine count that can be dealt."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        limit = most_mines(self.width, self.height)
        if not isinstance(self.mines, int) or not 0 <= self.mines <= limit:
            raise Refusal(
                errors.BAD_MINE_COUNT, width=self.width, height=self.height, limit=limit, value=self.mines
            )

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines}"


BEGINNER = Level(9, 9, 10)
INTERMEDIATE = Level(16, 16, 40)
EXPERT = Level(30, 16, 99)
STANDARD = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}


def parse_level(text: str) -> Level:
    name = text.strip().lower()
    if name in STANDARD:
        return STANDARD[name]
    match = re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})[x×]([0-9]{1,9})", name)
    if not match:
        raise Refusal(errors.BAD_LEVEL, text=text[:40])
    return Level(*map(int, match.groups()))
