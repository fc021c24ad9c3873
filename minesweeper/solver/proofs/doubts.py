"""Which of the doubtful squares of a screenshot the player should check first."""

from dataclasses import replace

from minesweeper.base.work import Task
from minesweeper.engine.level import Cell, block
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.excerpt import Excerpt

_MOST_TRIED = 12
_BUDGET = 100_000


def ranked_doubts(excerpt: Excerpt) -> Task[list[Cell]]:
    """First comes the one that proves most squares safe, if it is as it was read."""
    reach = {cell: _covered_around(excerpt, cell) for cell in excerpt.doubts}
    ranked = sorted(reach, key=lambda cell: (-reach[cell], cell[::-1]))
    if len(ranked) < 2:
        return ranked
    gains = {}
    for cell in ranked[:_MOST_TRIED]:
        gains[cell] = yield from _safe_count(replace(excerpt, doubts=excerpt.doubts - {cell}))
    return sorted(ranked, key=lambda cell: -gains.get(cell, 0))


def _covered_around(excerpt: Excerpt, cell: Cell) -> int:
    """How many squares it could tell of. One that was read as covered is unlikely to tell of any."""
    symbols = [excerpt.rows[y][x] for x, y in block(cell, excerpt.width, excerpt.height)]
    return 0 if excerpt.rows[cell[1]][cell[0]] in "#F" else symbols.count("#") + 1


def _safe_count(excerpt: Excerpt) -> Task[int]:
    try:
        odds = yield from find_odds(excerpt.position(), Budget(_BUDGET))
    except (Contradiction, GaveUp):
        return 0
    return len(set(excerpt.own_squares(odds.certain(0))) - excerpt.doubts)
