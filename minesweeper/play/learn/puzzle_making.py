"""A puzzle is made by covering the squares of an open board until every open one is needed."""

from enum import IntEnum
from random import Random

from minesweeper.base.work import Task
from minesweeper.engine.game import Game
from minesweeper.engine.layout import draw
from minesweeper.solver.budget import Budget
from minesweeper.solver.generating.grading import can_be_explained, grade
from minesweeper.solver.generating.prover import Prover
from minesweeper.solver.odds.bits import BitGrid, grid_for, indices

_DENSITY = (0.24, 0.36)  # so that few digs spread


class Depth(IntEnum):
    """A puzzle's depth is the most numbers that must be read at once to solve it."""

    ONE_NUMBER = 0
    TWO_NUMBERS = 1
    ANY = 2


def make_puzzle(width: int, height: int, depth: Depth, rng: Random) -> Task[str]:
    """As a diagram, with `*` for a covered mine. It takes that depth, and cannot spare any open square."""
    grid = grid_for(width, height)
    squares = indices(grid.all)
    while True:
        budget = Budget(2**62)
        layout = grid.mask_of_indices(draw(squares, round(len(squares) * rng.uniform(*_DENSITY)), rng))
        clues = grid.all & grid.spread(layout) & ~layout  # an open blank would spread
        yield
        if layout & ~grid.spread(clues) or not (yield from _solves(grid, layout, clues, depth, budget)):
            continue
        for index in draw(indices(clues), clues.bit_count(), rng):
            if (yield from _solves(grid, layout, clues ^ 1 << index, depth, budget)):
                clues ^= 1 << index
        is_tight = yield from _is_tight(grid, layout, clues, depth, budget)
        if is_tight and (yield from can_be_explained(grid, layout, clues, budget)):
            return _diagram(Game.from_mines(width, height, grid.cells_of(layout)), grid, clues)


def _solves(grid: BitGrid, layout: int, clues: int, depth: Depth, budget: Budget) -> Task[bool]:
    if depth is Depth.ONE_NUMBER:
        return (yield from Prover(grid, layout, clues, only_singles=True).run(budget))
    return (yield from grade(grid, layout, clues, budget, goes_deep=depth is Depth.ANY)) is not None


def _is_tight(grid: BitGrid, layout: int, clues: int, depth: Depth, budget: Budget) -> Task[bool]:
    if depth and (yield from _solves(grid, layout, clues, Depth(depth - 1), budget)):
        return False
    for index in indices(clues) if depth is not Depth.ANY else ():
        if (yield from _solves(grid, layout, clues ^ 1 << index, Depth.ANY, budget)):
            return False
    return True


def _diagram(game: Game, grid: BitGrid, clues: int) -> str:
    for cell in grid.cells_of(clues):
        game.dig(*cell)
    rows = (
        "".join("*" if (x, y) in game.mines else game.symbol(x, y) for x in range(game.width))
        for y in range(game.height)
    )
    return " ".join(rows)
