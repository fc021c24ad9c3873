"""A level is a board's size and its count of mines. The three standard ones are here."""

import re
from dataclasses import dataclass

from minesweeper.base.errors import Refusal
from minesweeper.engine import errors
from minesweeper.engine.grid import Grid


def most_mines(width: int, height: int) -> int:
    """The most that leave room for the opening, wherever the first dig falls."""
    return width * height - min(width, 3) * min(height, 3)


@dataclass(frozen=True)
class Level:
    """A level is a board size with a mine count that can be dealt on it."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        self.grid.check_size()
        limit = most_mines(self.width, self.height)
        if not isinstance(self.mines, int) or not 0 <= self.mines <= limit:
            raise Refusal(
                errors.BAD_MINE_COUNT, width=self.width, height=self.height, limit=limit, value=self.mines
            )

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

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
