"""A position is what a player sees of a board, or of a part of one. The solver is given nothing more."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from minesweeper.engine.game import OPEN_SYMBOLS, Game
from minesweeper.engine.grid import Cell, Clue, Grid
from minesweeper.engine.level import STANDARD, Level
from minesweeper.solver.positions.notation import PLAIN, agreed_total, read_rows


class Side(StrEnum):
    TOP = "top"
    LEFT = "left"
    RIGHT = "right"
    BOTTOM = "bottom"


ALL_SIDES = frozenset(Side)


# Google's game has levels of its own.
_COMMON_LEVELS = (*STANDARD.values(), Level(10, 8, 10), Level(18, 14, 40), Level(24, 20, 99))


class Loss(NamedTuple):
    """A loss is the mines that a lost game's screenshot shows. `dug` is among them, if it can be told."""

    mines: frozenset[Cell]
    dug: Cell | None


@dataclass(frozen=True)
class Position:
    """A position is rows of `#`, `F`, `.` and `1` to `8`, with the total of mines if that is known.

    The board may go on past an open edge, and `rows` has only the best reading of a square in `doubts`. The
    solver takes the `padded` position, in which all that is unknown is covered squares, `margin` further on.
    """

    rows: tuple[str, ...]
    mines: int | None = None
    open_edges: frozenset[Side] = frozenset()
    doubts: frozenset[Cell] = frozenset()
    loss: Loss | None = None
    totals: tuple[Clue, ...] = ()  # of rows or regions, each of at most 15 mines, where no edge is open

    @classmethod
    def of(cls, game: Game) -> Self:
        """What the player of that game sees."""
        totals = tuple(total.clue for total in game.totals.values())
        return cls(tuple(str(game).translate(PLAIN).split()), game.mine_count, totals=totals)

    @classmethod
    def parse(cls, text: str, mines: int | None = None) -> Self:
        """`mines` may be left out if the text has a size line."""
        rows, stated = read_rows(text)
        return cls(rows, agreed_total(stated, mines))

    @classmethod
    def as_pictured(cls, rows: Sequence[str], doubts: frozenset[Cell] = frozenset()) -> Self:
        """A screenshot gives no total, and may be cropped on any side. It may show a lost game's mines."""
        shown = {
            (x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in "*!"
        }
        dug = next((cell for cell, symbol in shown.items() if symbol == "!"), None)
        plain = with_symbols(rows, dict.fromkeys(shown, "#"))
        loss = Loss(frozenset(shown), dug) if shown else None
        return cls(tuple(row.translate(PLAIN) for row in plain), None, ALL_SIDES, doubts, loss)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @property
    def flags(self) -> frozenset[Cell]:
        return frozenset(
            (flag.start(), y) for y, row in enumerate(self.rows) for flag in re.finditer("F", row)
        )

    def flagged(self, cell: Cell) -> bool:
        return self.rows[cell[1]][cell[0]] == "F"

    def number(self, cell: Cell) -> int:
        symbol = self.rows[cell[1]][cell[0]]
        return 0 if symbol == "." else int(symbol)

    def clues(self) -> list[Clue]:
        """All that a padded position says of its covered squares."""
        grid = self.grid
        covered = frozenset((x, y) for x, y in grid.cells() if self.rows[y][x] in "#F")
        opened = (cell for cell in grid.cells() if self.rows[cell[1]][cell[0]] in OPEN_SYMBOLS)
        numbers = [Clue(covered.intersection(grid.block(cell)), self.number(cell), cell) for cell in opened]
        totals = [clue._replace(squares=clue.squares & covered) for clue in self.totals]
        return numbers + totals + ([] if self.total is None else [Clue(covered, self.total)])

    @property
    def total(self) -> int | None:
        """Any number of mines may lie beyond an open side, so a total says nothing there."""
        return None if self.open_edges else self.mines

    @property
    def usual_total(self) -> int | None:
        """That of the level with this size, either way up."""
        size = sorted((self.width, self.height))
        totals = (level.mines for level in _COMMON_LEVELS if sorted(level.grid) == size)
        return next(totals, None)

    @property
    def margin(self) -> Cell:
        return int(Side.LEFT in self.open_edges), int(Side.TOP in self.open_edges)

    def padded(self) -> "Position":
        """With a line of covered squares beyond each open edge, since no number can see further."""
        known = with_symbols(self.rows, dict.fromkeys(self.doubts, "#"))
        if not self.open_edges:
            return Position(known, self.mines, totals=self.totals)
        left, top = self.margin
        rows = ["#" * left + row + "#" * (Side.RIGHT in self.open_edges) for row in known]
        line = ["#" * len(rows[0])]
        return Position((*line * top, *rows, *line * (Side.BOTTOM in self.open_edges)))

    def own_square(self, cell: Cell) -> Cell:
        """For a square of the padded position."""
        left, top = self.margin
        return cell[0] - left, cell[1] - top

    def own_squares(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        """For squares of the padded position, leaving out those beyond a side."""
        return tuple(self.own_square(cell) for cell in cells if not self.sides_beyond(cell))

    def padded_square(self, cell: Cell) -> Cell:
        left, top = self.margin
        return cell[0] + left, cell[1] + top

    def sides_beyond(self, cell: Cell) -> frozenset[Side]:
        """Those that a square of the padded position lies beyond: none, for one that was shown."""
        x, y = self.own_square(cell)
        beyond = {
            Side.TOP: y < 0,
            Side.LEFT: x < 0,
            Side.RIGHT: x >= self.width,
            Side.BOTTOM: y >= self.height,
        }
        return frozenset(side for side in Side if beyond[side])

    def with_squares(self, cells: Collection[Cell], symbol: str) -> Self:
        """The player has said what they are, so they are no longer in doubt, nor mines on show."""
        rows = with_symbols(self.rows, dict.fromkeys(cells, symbol))
        return replace(self._without(set(cells)), rows=rows)

    def resized(self, width: int, height: int) -> Self:
        """Covered squares come and go at the right and the bottom."""
        rows = (*self.rows, *[""] * height)[:height]
        marked = self.doubts.union(self.loss.mines if self.loss else ())
        gone = {(x, y) for x, y in marked if x >= width or y >= height}
        return replace(self._without(gone), rows=tuple(row[:width].ljust(width, "#") for row in rows))

    def _without(self, cells: set[Cell]) -> Self:
        loss = None
        if self.loss and (mines := self.loss.mines - cells):
            loss = Loss(mines, self.loss.dug if self.loss.dug in mines else None)
        return replace(self, doubts=self.doubts - cells, loss=loss)


def with_symbols(rows: Sequence[str], symbols: Mapping[Cell, str]) -> tuple[str, ...]:
    changed = [list(row) for row in rows]
    for (x, y), symbol in symbols.items():
        changed[y][x] = symbol
    return tuple(map("".join, changed))
