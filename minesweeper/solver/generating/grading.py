"""A board is graded by its sticking points: the moments at which no single number settles any square."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.solver.budget import Budget
from minesweeper.solver.generating.prover import Prover
from minesweeper.solver.odds.bits import BitGrid
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs.hints import find_hint

LONGEST_HINT = 12  # steps, for a player who has flagged every mine that is known

_PAIRS_COST = 300
_HINT_COST = 10_000


class Grade(NamedTuple):
    points: int
    deep: int  # those at which no two numbers settle anything either


def grade(
    grid: BitGrid, layout: int, opening: int, budget: Budget, goes_deep: bool = True
) -> Task[Grade | None]:
    """None if it needs a guess or, unless it `goes_deep`, has a deep point."""
    prover = Prover(grid, layout, opening, only_singles=True)
    points = deep = 0
    while not (yield from prover.run(budget)):
        points += 1
        if budget.spend(_PAIRS_COST):
            yield
        settled = prover.by_pairs()
        if not settled and goes_deep:
            deep += 1
            odds = yield from find_odds(prover.position(), budget)
            settled = grid.mask(odds.certain(0) + odds.certain(1)) & (prover.mines | prover.safe)
        if not settled:
            return None
        prover.settle(settled)
    return Grade(points, deep)


def can_be_explained(grid: BitGrid, layout: int, opening: int, budget: Budget) -> Task[bool]:
    """Whether each deep point has a hint that is short enough to follow. The board must need no guess."""
    prover = Prover(grid, layout, opening)
    while not (yield from prover.run(budget)):
        budget.spend(_HINT_COST)
        position = prover.position()
        flagged = position.with_squares(grid.cells_of(layout & ~prover.mines), "F")
        steps = yield from find_hint(flagged, (0, 0))
        if len(steps) > LONGEST_HINT or any(step.deduction and step.deduction.is_bare for step in steps):
            return False
        prover.settle(
            grid.mask([cell for step in steps for cell in step.pointers.safe + step.pointers.mines])
        )
    return True
