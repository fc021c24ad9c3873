"""An example layout that fits a position is the plainest proof that a square may be a mine."""

from dataclasses import replace
from random import Random

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell, Clue
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.odds.sampling import draw_layout
from minesweeper.solver.positions.position import Position


def mines_beside_numbers_with(position: Position, mine: Cell) -> Task[list[Cell]]:
    """The square must be one that can be a mine. The mines that only the counter counts are left out."""
    odds = yield from find_odds(
        replace(position, totals=(*position.totals, Clue(frozenset([mine]), 1, mine)))
    )
    mines = yield from draw_layout(odds, Random(0))
    return sorted(mines.difference(odds.frontier.grid.cells_of(odds.frontier.beyond)))
