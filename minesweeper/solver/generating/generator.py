"""The generator deals no-guess boards, which can be finished from the first dig by deduction alone."""

from random import Random

from minesweeper.base.work import Task, finish
from minesweeper.engine.grid import Cell
from minesweeper.engine.layout import draw
from minesweeper.engine.level import Level
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import NO_BOARD_FOUND, NO_GRADED_BOARD_FOUND
from minesweeper.solver.generating.hardening import harden, points_wanted
from minesweeper.solver.generating.prover import Prover
from minesweeper.solver.logic import Logic
from minesweeper.solver.odds.bits import grid_for, indices, one_of

GENERATOR_BUDGET = 4_000_000
GENERATOR_BUDGET_PER_SQUARE = 600

# Dealing again gives the most natural boards, so it is tried first where it has a fair chance.
_PLAIN_DEALS = 40
_PLAIN_DENSITY = 0.21
_PLAIN_MINES = 120
_PASSES_PER_DEAL = 40
_TRIES_AGAINST_CLUMPS = 3
_HARDENING_BUDGET = 12_000_000


def no_guess_mines(
    level: Level, first: Cell, seed: int | None = None, logic: str = "normal"
) -> frozenset[Cell]:
    """The mines of a board that needs no guess from `first`. Raises GaveUp if none is found."""
    if logic not in tuple(Logic):
        raise ValueError(f"logic must be easy, normal or hard, not {logic!r}")
    return finish(find_no_guess(level, first, seed, Logic(logic)))


def find_no_guess(
    level: Level, first: Cell, seed: int | None, logic: Logic = Logic.NORMAL
) -> Task[frozenset[Cell]]:
    level.grid.check_cell(first)
    work = GENERATOR_BUDGET + GENERATOR_BUDGET_PER_SQUARE * level.width * level.height
    budget = Budget(
        work + (_HARDENING_BUDGET if logic is Logic.HARD else 0),
        NO_BOARD_FOUND if logic is Logic.NORMAL else NO_GRADED_BOARD_FOUND,
        width=level.width,
        height=level.height,
        mines=level.mines,
    )
    rng = Random(seed)
    grid = grid_for(level.width, level.height)
    opening = grid.mask(level.grid.block(first))
    layout = yield from _find_layout(level, opening, logic is Logic.EASY, rng, budget)
    if logic is Logic.HARD:
        layout = yield from harden(grid, layout, opening, points_wanted(level), rng, budget)
    return frozenset(grid.cells_of(layout))


def _find_layout(level: Level, opening: int, only_singles: bool, rng: Random, budget: Budget) -> Task[int]:
    grid = grid_for(level.width, level.height)
    allowed = indices(grid.all ^ opening)
    is_dense = level.mines > _PLAIN_DENSITY * level.width * level.height
    plain_deals = 0 if is_dense or level.mines > _PLAIN_MINES else _PLAIN_DEALS
    while True:
        layout = grid.mask_of_indices(draw(allowed, level.mines, rng))
        budget.spend(20 + level.mines // 2)
        yield
        plain_deals -= 1
        # A repair can spoil a clue that an earlier step relied on, so only a clean pass counts.
        for _ in range(_PASSES_PER_DEAL):
            prover = Prover(grid, layout, opening, only_singles)
            if (yield from prover.run(budget)):
                return layout
            tries = _TRIES_AGAINST_CLUMPS if is_dense else 1
            if plain_deals >= 0 or not (yield from _repair_to_the_end(prover, opening, tries, rng, budget)):
                break
            layout = prover.layout


def _repair_to_the_end(prover: Prover, opening: int, tries: int, rng: Random, budget: Budget) -> Task[bool]:
    for _ in range(prover.grid.size):
        if not _repair(prover, opening, tries, rng):
            return False
        if budget.spend(40 + prover.grid.size // 20):
            yield
        if (yield from prover.run(budget)):
            return True
    return False


def _repair(prover: Prover, opening: int, tries: int, rng: Random) -> bool:
    """Takes the first of so many tries that buries no more mines among mines, or else the best."""
    grid = prover.grid

    def buried_after(flips: int) -> int:
        layout = prover.layout ^ flips
        return (layout & ~grid.spread(grid.all ^ layout)).bit_count()

    before = buried_after(0)
    options = []
    for _ in range(tries):
        if flips := _trade(prover, opening, rng):
            options.append((buried_after(flips), flips))
            if options[-1][0] <= before:
                break
    if not options:
        return False
    _, flips = min(options)
    unknown = prover.mines | prover.safe | flips
    prover.layout ^= flips
    prover.mines = unknown & prover.layout
    prover.safe = unknown & ~prover.layout
    return True


def _trade(prover: Prover, opening: int, rng: Random) -> int:
    """The flips that make the unsettled squares by one stuck number all safe or all mines; 0 for none."""
    grid = prover.grid
    opened = prover.open
    unknown = prover.mines | prover.safe
    edge = grid.spread(opened) & unknown
    if edge:
        group = grid.spread(one_of(grid.spread(edge) & opened, rng)) & unknown
        mines = group & prover.mines
        safe = group & prover.safe
        flips = mines if rng.random() * group.bit_count() < safe.bit_count() else safe
    else:
        # Mines wall the rest off, so make a door in the wall.
        group = flips = one_of(grid.spread(unknown) & grid.spread(opened) & prover.layout, rng)
    if not flips:
        return 0
    opposite = (grid.all ^ prover.layout ^ opening if flips & prover.layout else prover.layout) & ~group
    # Squares that no number touches yet come first: changing them spoils nothing.
    for source in (unknown ^ edge, edge, grid.all):
        if (opposite & source).bit_count() >= flips.bit_count():
            break
    else:
        return 0
    pool = opposite & source
    for _ in range(flips.bit_count()):
        partner = one_of(pool, rng)
        pool ^= partner
        flips |= partner
    return flips
