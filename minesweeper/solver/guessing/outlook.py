"""The outlook scores guesses by looking one dig ahead, where there are too many layouts to search.

The weights were tuned on classic Expert games. docs/performance.md has what they come to.
"""

from collections.abc import Iterator
from heapq import nlargest, nsmallest
from math import prod
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.solver.budget import Budget
from minesweeper.solver.guessing.fifty_fifty import tellers
from minesweeper.solver.guessing.unsettled import Unsettled
from minesweeper.solver.odds.frontier import BitClue
from minesweeper.solver.odds.sweep import WATCHED

_MARGIN = 0.13  # how much less promising than the best a candidate may look
_MOST_ON_FRONTIER = 16
_MOST_BEYOND = 6
_PAIR_CREDIT = 0.8  # for heading off a 50/50
_BLOCK_CREDIT = 0.8
_RARE = 0.004  # a 50/50 that looks less likely than this is not counted
_NEIGHBOUR_COST = 0.0006
_STILL_STUCK = 0.96
_NEXT_RISKS = (0.72, 0.11, 0.09)  # the weights of the three lowest
_SHORT_PROGRESS = 0.085  # taken off for a few safe squares, which may soon run out
_PROGRESS_FADES = 0.6


class Prospect(NamedTuple):
    """A prospect is a square that could be guessed, scored by its safety and what it may reveal."""

    score: float
    square: int
    heads_off: float  # the part of its score that comes from heading off a 50/50


class Outlook:
    """An outlook scores one position's guesses.

    `best` is the best so far, and stands if the budget runs out.
    """

    def __init__(self, unsettled: Unsettled, budget: Budget) -> None:
        self._unsettled = unsettled
        self._budget = budget
        risk = unsettled.risk
        self._dead = _dead_squares(unsettled)
        self._live = sorted(risk.keys() - self._dead or risk, key=lambda square: (risk[square], square))
        self._credit: dict[int, float] = {}
        self.best = Prospect(0, self._live[0], 0)

    def weigh(self) -> Task[None]:
        yield from self._credit_heading_off()
        for square in (yield from self._candidates()):
            credit = self._credit.get(square, 0)
            factor = (1 + credit) * (1 - _NEIGHBOUR_COST * len(self._unsettled.around(square)))
            if (1 - self._unsettled.risk[square]) * factor > self.best.score:
                score = factor * (yield from self._look_past(square))
                if round(score, 9) > self.best.score:
                    self.best = Prospect(round(score, 9), square, credit)

    def _credit_heading_off(self) -> Task[None]:
        """Layouts that will end in a 50/50 are half lost already, so digging there now risks less."""
        unsettled = self._unsettled
        for one, other, credit in self._possible_fifty_fifties():
            if self._budget.spend(12):
                yield
            mines = [*tellers(unsettled, one, other), *one]
            if prod(unsettled.risk.get(square, 0) for square in mines) < _RARE:
                continue
            clues = [*(BitClue(0, 1, [square]) for square in mines), BitClue(0, 0, other)]
            for case in (yield from unsettled.suppose(clues, self._budget)).cases:
                for square in one + other:
                    self._credit[square] = self._credit.get(square, 0) + credit * case.chance

    def _possible_fifty_fifties(self) -> Iterator[tuple[list[int], list[int], float]]:
        """Pairs, and the diagonals of 2×2 blocks. Amid untouched squares either is too rare to matter."""
        unsettled = self._unsettled
        risk = unsettled.risk
        stride = unsettled.grid.stride
        highest = 1 - 0.75 * (1 - risk[self._live[0]])
        for square in sorted(risk):
            right = square + 1
            below = square + stride
            across = square + stride + 1
            for one, other, credit in (
                ([square], [right], _PAIR_CREDIT),
                ([square], [below], _PAIR_CREDIT),
                ([square, across], [right, below], _BLOCK_CREDIT),
            ):
                squares = one + other
                if (
                    not unsettled.rim.isdisjoint(squares)
                    and all(map(risk.__contains__, squares))
                    and min(map(risk.__getitem__, squares)) < highest
                ):
                    yield one, other, credit

    def _candidates(self) -> Task[list[int]]:
        unsettled = self._unsettled
        risk = unsettled.risk
        promise = {square: (1 - risk[square]) * (1 + self._credit.get(square, 0)) for square in self._live}
        least = max(promise.values()) * (1 - _MARGIN)
        frontier = {}
        beyond = {}
        for square in self._live:
            if promise[square] < least or square not in unsettled.rim:
                continue
            around = unsettled.around(square)
            if square in unsettled.part_of:
                frontier[square] = promise[square] * (1 + 0.02 * prod(1 - risk[near] for near in around))
            else:
                touched = sum(near in unsettled.part_of for near in around)
                opens = (1 - risk[square]) ** (len(around) - touched)
                beyond[square] = promise[square] * (1 + 0.1 * opens + 0.002 * touched)
            if self._budget.spend(8):
                yield
        return [
            *nlargest(_MOST_ON_FRONTIER, frontier, key=frontier.__getitem__),
            *nlargest(_MOST_BEYOND, beyond, key=beyond.__getitem__),
        ]

    def _look_past(self, square: int) -> Task[float]:
        """The chance of each number that the square could show, times what the position is then worth."""
        unsettled = self._unsettled
        clues = [BitClue(0, 0, [square]), BitClue(0, WATCHED, unsettled.around(square))]
        stretch, room, cases = yield from unsettled.suppose(clues, self._budget)
        counted = {member for _, members in stretch.groups for member in members}
        live = [
            sum(
                member != square and member in unsettled.risk and member not in self._dead
                for member in members
            )
            for _, members in stretch.groups
        ]
        # Other stretches feel this dig only through the mine count, so their risks are taken as they stand.
        others = [other for other in self._live if other in unsettled.part_of and other not in counted]
        elsewhere = [unsettled.risk[other] for other in others[:3]]
        score = 0.0
        for chance, worth, risk_beyond in cases:
            whole, tallies = yield from stretch.tally(worth, self._budget)
            risks = elsewhere + [risk_beyond] * min(room, 8)
            for (_, members), count, tally in zip(stretch.groups, live, tallies, strict=True):
                risks += [tally / (whole * len(members))] * count
            score += chance * _worth([risk for risk in risks if risk < 1])
        return score if len(cases) > 1 else score / 2


def _worth(risks: list[float]) -> float:
    """Of a position whose live squares have these risks."""
    if not risks:
        return 1
    if safe := risks.count(0):
        return 1 - _SHORT_PROGRESS * _PROGRESS_FADES**safe
    lowest = nsmallest(len(_NEXT_RISKS), risks)
    lowest += lowest[-1:] * (len(_NEXT_RISKS) - len(lowest))
    return _STILL_STUCK * (1 - sum(weight * risk for weight, risk in zip(_NEXT_RISKS, lowest, strict=True)))


def _dead_squares(unsettled: Unsettled) -> set[int]:
    """Those that can show only one number, since one clue already counts all their neighbours."""
    counted = {frozenset(clue.squares) for clue in unsettled.clues}
    return {
        square
        for square in unsettled.rim
        if not (around := unsettled.around(square))
        or {frozenset(around), frozenset([square, *around])} & counted
    }
