"""Sampling draws one of the layouts that fit a position, each as often as the odds say."""

from collections.abc import Iterator
from operator import mul
from random import Random

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.engine.layout import draw
from minesweeper.solver.budget import Budget
from minesweeper.solver.odds.bits import indices
from minesweeper.solver.odds.counting import (
    ASSUMED_DENSITY,
    Joined,
    Odds,
    join,
    ways_beyond,
    worth_by_density,
)
from minesweeper.solver.odds.sweep import draw_index


def draw_layout(odds: Odds, rng: Random) -> Task[frozenset[Cell]]:
    frontier = odds.frontier
    beyond = indices(frontier.beyond)
    mines = indices(frontier.mines)
    if frontier.position.total is not None:
        tree = yield from join(odds.parts, Budget(2**62))
        spare = frontier.mines_left - sum(part.fewest for part in odds.parts)
        worth, _ = ways_beyond(len(beyond), spare, len(tree.layouts))
        extra = draw_index(map(mul, tree.layouts, worth), rng)
        mines += _draw_from(tree, extra, rng)
        mines += draw(beyond, spare - extra, rng)
    else:
        for part in odds.parts:
            extra = draw_index(map(mul, part.layouts, worth_by_density(len(part.layouts))), rng)
            mines += part.draw(part.fewest + extra, rng)
            yield
        mines += [square for square in beyond if rng.random() < ASSUMED_DENSITY]
    return frozenset(frontier.grid.cells[square] for square in mines)


def _draw_from(node: Joined, extra: int, rng: Random) -> Iterator[int]:
    if node.stretch:
        yield from node.stretch.draw(node.stretch.fewest + extra, rng)
    elif node.halves:
        left, right = node.halves
        weights = [
            ways * right.layouts[extra - here] if 0 <= extra - here < len(right.layouts) else 0
            for here, ways in enumerate(left.layouts)
        ]
        share = draw_index(weights, rng)
        yield from _draw_from(left, share, rng)
        yield from _draw_from(right, extra - share, rng)
