"""This module ranks a screenshot's doubtful squares, so that the player checks the most useful first."""

from dataclasses import replace

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position

_MOST_TRIED = 12
_BUDGET = 100_000


def ranked_doubts(position: Position) -> Task[list[Cell]]:
    """First comes the one that proves most squares safe, if it is as it was read."""
    reach = {cell: _covered_around(position, cell) for cell in position.doubts}
    ranked = sorted(reach, key=lambda cell: (-reach[cell], cell[::-1]))
    if len(ranked) < 2:
        return ranked
    gains = {}
    for cell in ranked[:_MOST_TRIED]:
        gains[cell] = yield from _safe_count(replace(position, doubts=position.doubts - {cell}))
    return sorted(ranked, key=lambda cell: -gains.get(cell, 0))


def _covered_around(position: Position, cell: Cell) -> int:
    """How many squares it could tell of. One that was read as covered is unlikely to tell of any."""
    symbols = [position.rows[y][x] for x, y in position.grid.block(cell)]
    return 0 if position.rows[cell[1]][cell[0]] in "#F" else symbols.count("#") + 1


def _safe_count(position: Position) -> Task[int]:
    try:
        odds = yield from find_odds(position.padded(), Budget(_BUDGET))
    except (Contradiction, GaveUp):
        return 0
    return len(set(position.own_squares(odds.certain(0))) - position.doubts)
