"""Where to dig when nothing is certain."""

from contextlib import suppress
from math import exp

from minesweeper.engine.level import Cell, block
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.odds import Odds, find_odds, odds_budget
from minesweeper.solver.position import Position
from minesweeper.solver.work import Budget, Task

_CANDIDATES = 12
_LOOK_AHEAD_BUDGET = 400_000


def best_guess(position: Position, odds: Odds) -> Task[Cell]:
    """The safest square. Among equals, the one whose number is likeliest to help with the next move."""
    lowest = min(odds.chance.values())

    def promise(cell: Cell) -> tuple[bool, float, Cell]:
        blank = 1.0
        for near in block(cell, position.width, position.height):
            if near != cell and odds.chance.get(near, 1) < 1:
                blank *= 1 - odds.chance[near]
        return position.flagged(cell), -round(blank, 9), cell

    ranked = []
    for index, (cell, chance) in enumerate(odds.chance.items(), 1):
        if chance == lowest:
            ranked.append(promise(cell))
        if not index % 200:
            yield
    ranked.sort()
    tied = [cell for flagged, _, cell in ranked[:_CANDIDATES] if flagged == ranked[0][0]]
    best, best_outlook = tied[0], -1.0
    with suppress(GaveUp):  # the first ranking stands in for any look-ahead that costs too much
        budget = odds_budget(_LOOK_AHEAD_BUDGET)
        for cell in tied if len(tied) > 1 else ():
            outlook = round((yield from _outlook(position, odds, cell, budget)), 6)
            if outlook > best_outlook:
                best, best_outlook = cell, outlook
    return best


def _outlook(position: Position, odds: Odds, cell: Cell, budget: Budget) -> Task[float]:
    """The chance of surviving this dig and the safest one after it, with a little extra for progress."""
    around = [
        odds.chance[near]
        for near in block(cell, position.width, position.height)
        if near != cell and near in odds.chance
    ]
    outlook = 0.0
    for number in range(around.count(1), len(around) + 1):
        yield
        with suppress(Contradiction):
            after = yield from find_odds(position.showing(cell, number), budget)
            risk = min((chance for chance in after.chance.values() if chance < 1), default=0)
            outlook += exp(after.log_layouts - odds.log_layouts) * (1 - risk if risk else 1.05)
    return outlook
