"""A clash is a minimal set of numbers that contradict each other, and so make a position impossible."""

from contextlib import suppress
from math import dist

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.odds.sweep import can_be_met
from minesweeper.solver.positions.position import Position

_BUDGET = 1_000_000


def clashing_numbers(position: Position, broken: Cell) -> Task[list[Cell]]:
    """Numbers around `broken` that cannot all be met, though without any one of them the rest can."""
    frontier = Frontier(position)
    cells = frontier.grid.cells
    budget = Budget(_BUDGET)
    with suppress(GaveUp):
        clues = yield from frontier.clues(budget)
        clues.sort(key=lambda clue: dist(cells[clue.bit], broken))
        if not clues or cells[clues[0].bit] != broken:  # it touches no covered square
            return [broken]
        chosen = clues[:1]
        while len(chosen) < len(clues) and (yield from can_be_met(chosen, budget)):
            chosen = clues[: 2 * len(chosen)]
        for clue in chosen[::-1]:
            fewer = [other for other in chosen if other is not clue]
            if not (yield from can_be_met(fewer, budget)):
                chosen = fewer
        return [cells[clue.bit] for clue in chosen]
    return [broken]
