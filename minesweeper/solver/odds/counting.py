"""Counting layouts gives each covered square's exact chance of a mine, in integers until the last step."""

from math import lgamma, log, nextafter
from operator import mul
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.engine.level import EXPERT
from minesweeper.solver import errors
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import Contradiction
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.odds.sweep import Stretch, stretches
from minesweeper.solver.positions.position import Position

ODDS_BUDGET = 6_000_000
ASSUMED_DENSITY = EXPERT.mines / (EXPERT.width * EXPERT.height)


class Odds(NamedTuple):
    """The odds are each covered square's chance of a mine, with the counts that gave them."""

    chance: dict[Cell, float]  # exactly 0 or 1 only for certainty
    log_layouts: float  # the logarithm of how many layouts fit, to weigh one position against another
    frontier: Frontier  # this and the next are kept for the search for the best guess
    parts: list[Stretch]

    def certain(self, value: int) -> list[Cell]:
        """The safe squares for 0 and the mines for 1, in reading order."""
        found = [cell for cell, chance in self.chance.items() if chance == value]
        return sorted(found, key=lambda cell: cell[::-1])


def odds_budget(limit: int = ODDS_BUDGET) -> Budget:
    return Budget(limit)


def find_odds(position: Position, budget: Budget | None = None) -> Task[Odds]:
    budget = budget or odds_budget()
    frontier = Frontier(position)
    yield from frontier.settle(budget)
    parts = []
    for stretch in stretches((yield from frontier.clues(budget))):
        yield from stretch.count(budget)
        if not stretch.ends:
            raise frontier.contradiction(stretch.stuck_at)
        parts.append(stretch)

    grid = frontier.grid
    weigh = _weigh_by_total if position.total is not None else _weigh_by_density
    shares, risk_beyond, log_layouts = yield from weigh(frontier, parts, budget)
    chance = dict.fromkeys(grid.cells_of(frontier.beyond), risk_beyond)
    chance.update(dict.fromkeys(grid.cells_of(frontier.mines), 1.0))
    chance.update(dict.fromkeys(grid.cells_of(frontier.safe), 0.0))
    for part, part_worth in shares:
        whole, tallies = yield from part.tally(dict(enumerate(part_worth, part.fewest)), budget)
        for (_, squares), tally in zip(part.groups, tallies, strict=True):
            value = _ratio(tally, whole * len(squares))
            for square in squares:
                chance[grid.cells[square]] = value
    return Odds(chance, log_layouts, frontier, parts)


class _Weights(NamedTuple):
    shares: list[tuple[Stretch, list[int]]]  # what each total of each stretch is worth
    risk_beyond: float
    log_layouts: float


def _weigh_by_total(frontier: Frontier, parts: list[Stretch], budget: Budget) -> Task[_Weights]:
    mines = frontier.position.total or 0
    room = frontier.beyond.bit_count()
    placed = frontier.mines.bit_count() + sum(part.fewest for part in parts)
    spare = mines - placed
    # A stretch with one possible total is independent of the rest of the board.
    fixed = [part for part in parts if len(part.ends) == 1]
    tree = yield from join([part for part in parts if len(part.ends) > 1], budget)
    worth, log_scale = ways_beyond(room, spare, len(tree.layouts))
    weights = list(map(mul, tree.layouts, worth))
    total = sum(weights)
    if not total:
        raise _wrong_total(mines, placed, placed + len(worth) - 1 + room)

    mines_beyond = sum(weight * (spare - extra) for extra, weight in enumerate(weights))
    shares = [(part, [1]) for part in fixed]
    yield from _share_out(tree, worth, shares, budget)
    log_layouts = log(total) + log_scale + sum(log(part.layouts[0]) for part in fixed)
    return _Weights(shares, _ratio(mines_beyond, total * room) if room else 0, log_layouts)


def _weigh_by_density(frontier: Frontier, parts: list[Stretch], budget: Budget) -> Task[_Weights]:
    yield
    return _Weights([(part, worth_by_density(len(part.layouts))) for part in parts], ASSUMED_DENSITY, 0)


def worth_by_density(totals: int) -> list[int]:
    """How likely one layout is with each further mine, where every square has Expert's risk on its own."""
    safe = EXPERT.width * EXPERT.height - EXPERT.mines
    return [EXPERT.mines**extra * safe ** (totals - 1 - extra) for extra in range(totals)]


class Joined(NamedTuple):
    """This tree node joins stretches of frontier: it has their layouts by mine total, and its two halves."""

    layouts: list[int]
    stretch: Stretch | None = None
    halves: tuple["Joined", ...] = ()


def join(parts: list[Stretch], budget: Budget) -> Task[Joined]:
    if len(parts) < 2:
        return Joined(parts[0].layouts, parts[0]) if parts else Joined([1])
    left = yield from join(parts[: len(parts) // 2], budget)
    right = yield from join(parts[len(parts) // 2 :], budget)
    padding = [0] * (len(left.layouts) - 1)
    layouts = yield from slide(left.layouts[::-1], padding + right.layouts + padding, budget)
    return Joined(layouts, None, (left, right))


def _share_out(
    node: Joined, worth: list[int], shares: list[tuple[Stretch, list[int]]], budget: Budget
) -> Task[None]:
    """Give each stretch, for each of its totals, the ways to lay everything else."""
    if node.stretch:
        shares.append((node.stretch, worth))
    for half, other in zip(node.halves, node.halves[::-1], strict=True):
        yield from _share_out(half, (yield from slide(other.layouts, worth, budget)), shares, budget)


def slide(short: list[int], long: list[int], budget: Budget) -> Task[list[int]]:
    """The dot product of `short` with each window of `long`."""
    size = len(short)
    sums = []
    cost = 1 + size * (1 + max(short).bit_length() * max(long).bit_length() // 100_000) // 4
    for start in range(len(long) - size + 1):
        sums.append(sum(map(mul, short, long[start : start + size])))
        if budget.spend(cost):
            yield
    return sums


def ways_beyond(room: int, spare: int, totals: int) -> tuple[list[int], float]:
    """comb(room, spare - extra) for each extra, less a common factor, and that factor's logarithm.

    The factor cancels in every chance, and on a large board it has thousands of digits.
    """
    low, high = max(spare - room, 0), min(spare, totals - 1)
    worth = [0] * totals
    if low > high:
        return worth, 0.0
    ways = 1
    for extra in range(low, high):
        ways *= room - spare + extra + 1
    for extra in range(low, high + 1):
        worth[extra] = ways
        ways = ways * (spare - extra) // (room - spare + extra + 1)
    mines = spare - low
    return worth, lgamma(room + 1) - lgamma(mines + 1) - lgamma(room - mines + 1) - log(worth[low])


def _ratio(part: int, whole: int) -> float:
    value = part / whole
    return nextafter(value, 0.5) if value in (0, 1) and 0 < part < whole else value


def _wrong_total(mines: int, fewest: int, most: int) -> Contradiction:
    if mines < fewest:
        return Contradiction(errors.TOO_FEW_MINES, fewest=fewest, mines=mines)
    if mines > most:
        return Contradiction(errors.TOO_MANY_MINES, most=most, mines=mines)
    return Contradiction(errors.IMPOSSIBLE_TOTAL, mines=mines)
