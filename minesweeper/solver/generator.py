"""Boards that can be finished from the first dig by deduction alone."""

from random import Random

from minesweeper.base.work import Task, finish
from minesweeper.engine.layout import draw
from minesweeper.engine.level import Cell, Level, block, check_cell
from minesweeper.solver.bits import grid_for, indices
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import NO_BOARD_FOUND
from minesweeper.solver.prover import Prover

GENERATOR_BUDGET = 4_000_000
GENERATOR_BUDGET_PER_SQUARE = 600

# Dealing again gives the most natural boards, so it is tried first where it has a fair chance.
_PLAIN_DEALS = 40
_PLAIN_DENSITY = 0.21
_PLAIN_MINES = 120
_PASSES_PER_DEAL = 40


def no_guess_mines(level: Level, first: Cell, seed: int | None = None) -> frozenset[Cell]:
    """The mines of a board that needs no guess from `first`. Raises GaveUp if none is found."""
    return finish(find_no_guess(level, first, seed))


def find_no_guess(level: Level, first: Cell, seed: int | None) -> Task[frozenset[Cell]]:
    check_cell(first, level.width, level.height)
    squares = level.width * level.height
    budget = Budget(
        GENERATOR_BUDGET + GENERATOR_BUDGET_PER_SQUARE * squares,
        NO_BOARD_FOUND,
        width=level.width,
        height=level.height,
        mines=level.mines,
    )
    rng = Random(seed)
    grid = grid_for(level.width, level.height)
    opening = grid.mask(block(first, level.width, level.height))
    allowed = indices(grid.all ^ opening)
    plain_deals = _PLAIN_DEALS if level.mines <= min(_PLAIN_DENSITY * squares, _PLAIN_MINES) else 0
    while True:
        layout = grid.mask_of_indices(draw(allowed, level.mines, rng))
        budget.spend(20 + level.mines // 2)
        yield
        plain_deals -= 1
        # A repair can spoil a clue that an earlier step relied on, so only a clean pass counts.
        for _ in range(_PASSES_PER_DEAL):
            prover = Prover(grid, layout, opening)
            if (yield from prover.run(budget)):
                return frozenset(grid.cells_of(layout))
            if plain_deals >= 0 or not (yield from _repair_to_the_end(prover, opening, rng, budget)):
                break
            layout = prover.layout


def _repair_to_the_end(prover: Prover, opening: int, rng: Random, budget: Budget) -> Task[bool]:
    for _ in range(prover.grid.size):
        if not _repair(prover, opening, rng):
            return False
        if budget.spend(40 + prover.grid.size // 20):
            yield
        if (yield from prover.run(budget)):
            return True
    return False


def _repair(prover: Prover, opening: int, rng: Random) -> bool:
    """Make the unsettled squares by one stuck number all safe or all mines, trading with others."""
    grid = prover.grid
    opened = prover.open
    unknown = prover.mines | prover.safe
    edge = grid.spread(opened) & unknown
    if edge:
        group = grid.spread(_pick(grid.spread(edge) & opened, rng)) & unknown
        mines = group & prover.mines
        safe = group & prover.safe
        flips = mines if rng.random() * group.bit_count() < safe.bit_count() else safe
    else:
        # Mines wall the rest off, so make a door in the wall.
        group = flips = _pick(grid.spread(unknown) & grid.spread(opened) & prover.layout, rng)
    if not flips:
        return False
    opposite = (grid.all ^ prover.layout ^ opening if flips & prover.layout else prover.layout) & ~group
    # Squares that no number touches yet come first: changing them spoils nothing.
    for source in (unknown ^ edge, edge, grid.all):
        if (opposite & source).bit_count() >= flips.bit_count():
            break
    else:
        return False
    pool = opposite & source
    for _ in range(flips.bit_count()):
        partner = _pick(pool, rng)
        pool ^= partner
        flips |= partner
    prover.layout ^= flips
    unknown |= flips
    prover.mines = unknown & prover.layout
    prover.safe = unknown & ~prover.layout
    return True


def _pick(squares: int, rng: Random) -> int:
    """One of the squares at random, found by halving; 0 if there is none."""
    rank = int(rng.random() * squares.bit_count())
    base = 0
    while squares > 1:
        half = squares.bit_length() // 2
        low = squares & (1 << half) - 1
        if rank < low.bit_count():
            squares = low
        else:
            rank = rank - low.bit_count()
            squares = squares >> half
            base = base + half
    return squares << base
