"""Hardening makes a no-guess board harder, by moving a few mines at a time and keeping changes that help."""

from math import ceil, inf
from random import Random

from minesweeper.base.work import Task
from minesweeper.engine.level import BEGINNER, EXPERT, INTERMEDIATE, Level
from minesweeper.solver.budget import Budget
from minesweeper.solver.generating.grading import can_be_explained, grade
from minesweeper.solver.odds.bits import BitGrid, one_of

_POINTS = {BEGINNER: 3, INTERMEDIATE: 6, EXPERT: 12}
_MINES_FOR_A_POINT = 8
_MOST_MOVED = 2
_DEEP_WORTH = 2  # points


def points_wanted(level: Level) -> int:
    return _POINTS.get(level) or max(ceil(level.mines / _MINES_FOR_A_POINT), 1)


def harden(grid: BitGrid, layout: int, opening: int, wanted: int, rng: Random, budget: Budget) -> Task[int]:
    """Only the budget ends a search that cannot succeed."""

    def lack(layout: int) -> Task[float]:
        if not (found := (yield from grade(grid, layout, opening, budget))):
            return inf
        missing = max(wanted - found.points, 0) + (0 if found.deep else _DEEP_WORTH)
        return missing or int(not (yield from can_be_explained(grid, layout, opening, budget)))

    least = yield from lack(layout)
    while least:
        changed = layout
        for _ in range(1 + int(rng.random() * _MOST_MOVED)):
            mine = one_of(changed, rng)
            if place := mine and one_of(grid.all & ~changed & ~opening, rng):
                changed ^= mine | place
        if budget.spend(100):
            yield
        missing = yield from lack(changed)
        if missing <= least:
            layout = changed
            least = missing
    return layout
