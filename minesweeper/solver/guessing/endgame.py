"""The endgame search finds perfect play once few layouts are left, by listing them and trying every line.

A set of layouts is one integer, with a bit for each. Its value is how many of them can be won.
"""

from collections.abc import Sequence
from math import log
from operator import itemgetter
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.solver.budget import Budget
from minesweeper.solver.guessing.unsettled import Unsettled
from minesweeper.solver.odds.bits import indices
from minesweeper.solver.odds.counting import Odds
from minesweeper.solver.odds.sweep import as_one_stretch, placings

MOST_LAYOUTS = 4000
ENDGAME_BUDGET = 300_000
_MOST_SQUARES = 120  # which also bounds how deep the search goes


class _Dig(NamedTuple):
    square: int
    safe: int  # the layouts in which it is safe
    shows: list[int]  # those, split by the number that it shows


def is_endgame(odds: Odds, most_layouts: int = MOST_LAYOUTS) -> bool:
    is_few = odds.log_layouts < log(most_layouts + 0.5)
    return is_few and sum(chance < 1 for chance in odds.chance.values()) <= _MOST_SQUARES


class Endgame:
    """An endgame searches one position. Every answer is exact, and past its budget it raises GaveUp."""

    def __init__(self, unsettled: Unsettled, budget: Budget) -> None:
        self._unsettled = unsettled
        self._budget = budget
        self._digs: dict[int, _Dig] = {}
        self._known: dict[int, tuple[int, bool]] = {}  # a value and True, or a bound on it and False
        self.layouts = self._all = self._cost = 0

    def list_layouts(self) -> Task[None]:
        unsettled = self._unsettled
        odds = unsettled.odds
        bit_of = {square: 1 << place for place, square in enumerate(unsettled.risk)}
        beyond = [bit_of[square] for square in indices(unsettled.beyond) if square in bit_of]
        mines = (odds.frontier.position.total or 0) - len(odds.certain(1))
        stretch = as_one_stretch(unsettled.clues)
        yield from stretch.count(self._budget)
        rest = {total: placings(beyond, mines - total) for total in stretch.ends if total <= mines}
        layouts = stretch.spell_out(rest, bit_of)
        self.layouts = len(layouts)
        self._all = (1 << len(layouts)) - 1
        self._cost = 1 + self.layouts // 2500
        yield

        width = len(bit_of)
        table = "".join([f"{layout:0{width}b}" for layout in layouts])
        mined = {square: int(table[place::width], 2) for place, square in enumerate(reversed(bit_of))}
        for square in [*mined, *map(unsettled.grid.index, odds.certain(0))]:
            safe = self._all ^ mined.get(square, 0)
            shows = [safe]
            for near in unsettled.around(square):
                shows = [
                    same & ~mined[near] | fewer & mined[near]
                    for same, fewer in zip([*shows, 0], [0, *shows], strict=True)
                ]
            self._digs[square] = _Dig(square, safe, list(filter(None, shows)))
            if self._budget.spend(40):
                yield

    def best(self, squares: Sequence[int]) -> Task[tuple[int, int]]:
        """The first of these squares that wins the most layouts, and how many."""
        digs = list(self._digs.values())
        best = squares[0]
        most = 0
        for square in squares:
            wins = yield from self._after(self._digs[square], self._all, most, digs)
            if wins > most:
                best = square
                most = wins
        return best, most

    def loses_nothing(self, square: int) -> Task[bool]:
        _, wins = yield from self.best([square])
        return (yield from self._value(self._all, wins, list(self._digs.values()))) <= wins

    def _value(self, layouts: int, floor: int, digs: list[_Dig]) -> Task[int]:
        """Exact if it is above `floor`. Otherwise it may be too high, but is no higher than `floor`."""
        if known := self._known.get(layouts):
            value, is_exact = known
            if is_exact or value <= floor:
                return value
        if self._budget.spend(12 + len(digs) * self._cost):
            yield
        # A square that can show only one number tells nothing, here or further on.
        live = []
        for dig in digs:
            if safe := layouts & dig.safe:
                for shown in dig.shows:
                    if part := safe & shown:
                        if part != safe:
                            live.append((safe.bit_count(), dig))
                        break
        live.sort(key=itemgetter(0), reverse=True)
        digs = [dig for _, dig in live]
        size = layouts.bit_count()
        best = max(floor, 1)
        for survivors, dig in live:
            if survivors <= best:
                break
            best = max(best, (yield from self._after(dig, layouts, best, digs)))
            if survivors == size:  # no square can be better than a safe one
                break
        self._known[layouts] = best, best > floor
        return best

    def _after(self, dig: _Dig, layouts: int, floor: int, digs: list[_Dig]) -> Task[int]:
        """The value of digging one square, with the same promise about `floor`."""
        parts = [(part.bit_count(), part) for shown in dig.shows if (part := layouts & shown)]
        parts.sort(key=itemgetter(0), reverse=True)
        bound = sum([size for size, _ in parts])
        self._budget.spend(6)
        for size, part in parts:
            if bound <= floor or size == 1:
                break
            bound += (yield from self._value(part, floor - bound + size, digs)) - size
        return bound
