"""This module tracks the squares that are still uncertain, and counts the odds of what-if cases on them."""

from math import exp, log
from operator import mul
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.solver.budget import Budget
from minesweeper.solver.odds.bits import indices
from minesweeper.solver.odds.counting import Odds, join, ways_beyond
from minesweeper.solver.odds.frontier import BitClue
from minesweeper.solver.odds.sweep import TOTAL_BITS, Stretch, as_one_stretch


class Case(NamedTuple):
    """A case is the layouts in which a watched clue sees one particular number of mines."""

    chance: float
    worth: dict[int, int]  # for `Stretch.tally`
    risk_beyond: float


class Supposition(NamedTuple):
    """A supposition is the stretches of frontier that some added clues touch, counted again with them."""

    stretch: Stretch
    room: int  # the squares that still no clue touches
    cases: list[Case]


class Unsettled:
    """These are a position's uncertain squares and the clues on them. Squares are bits of its BitGrid."""

    def __init__(self, odds: Odds) -> None:
        self.odds = odds
        frontier = odds.frontier
        self.grid = grid = frontier.grid
        self._covered = {y * grid.stride + x: chance for (x, y), chance in odds.chance.items()}
        self.risk = {square: risk for square, risk in self._covered.items() if 0 < risk < 1}
        self.part_of = {
            square: part for part in odds.parts for _, squares in part.groups for square in squares
        }
        self.clues = [
            BitClue(bit, need - sum(self._covered[square] == 1 for square in squares), doubtful)
            for part in odds.parts
            for bit, need, squares in part.own_clues()
            if (doubtful := [square for square in squares if square in self.risk])
        ]
        self.mines = frontier.mines_left  # in the stretches and beyond them
        self.beyond = frontier.beyond
        # Deep among untouched squares, one is like another. The rest lie by the frontier or the board's edge.
        deep = grid.neighbour_counts(self.beyond)[3] & self.beyond
        self.rim = self.risk.keys() & indices(frontier.unknown ^ deep)

    def around(self, square: int) -> list[int]:
        """Its neighbours that are in doubt."""
        return [near for step in self.grid.steps if (near := square + step) in self.risk]

    def can_show_a_number(self, square: int) -> bool:
        """Whether it is on the board, and not certainly a mine."""
        grid = self.grid
        on_board = 0 <= square < grid.size and square % grid.stride != grid.stride - 1
        return on_board and self._covered.get(square) != 1

    def suppose(self, clues: list[BitClue], budget: Budget) -> Task[Supposition]:
        """At most one of the clues may be WATCHED."""
        squares = {square for clue in clues for square in clue.squares}
        touched = {self.part_of[square] for square in squares if square in self.part_of}
        room = self.beyond.bit_count() - len(squares - self.part_of.keys())
        parts = self.odds.parts
        stretch = as_one_stretch(
            clues + [clue for part in parts if part in touched for clue in part.own_clues()]
        )
        yield from stretch.count(budget)
        if not stretch.ends:
            return Supposition(stretch, room, [])

        others = [part for part in parts if part not in touched]
        rest = (yield from join([part for part in others if len(part.ends) > 1], budget)).layouts
        totals = {end: end & (1 << TOTAL_BITS) - 1 for end in stretch.ends}
        fewest = min(totals.values())
        spare = self.mines - fewest - sum(part.fewest for part in others)
        ways, log_scale = ways_beyond(room, spare, max(totals.values()) - fewest + len(rest))
        log_scale += sum(log(part.layouts[0]) for part in others if len(part.ends) == 1)
        mines_beyond = [way * (spare - extra) for extra, way in enumerate(ways)]
        budget.spend(len(parts) + len(totals) * len(rest) // 2)

        cases = []
        for number in sorted({end >> TOTAL_BITS for end in totals}):
            worth = {}
            weight = 0
            beyond = 0
            for end, total in totals.items():
                if end >> TOTAL_BITS == number:
                    worth[end] = sum(map(mul, rest, ways[total - fewest :]))
                    weight += stretch.ends[end] * worth[end]
                    beyond += stretch.ends[end] * sum(map(mul, rest, mines_beyond[total - fewest :]))
            if weight:
                chance = exp(log(weight) + log_scale - self.odds.log_layouts)
                cases.append(Case(chance, worth, beyond / (weight * room) if room else 1))
        return Supposition(stretch, room, cases)
