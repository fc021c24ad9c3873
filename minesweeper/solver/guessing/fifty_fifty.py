"""This module finds the 50/50s that no later dig can settle.

Two sets of squares, one all mines and the other all safe, can trade places unnoticed if every square around
them touches as many of one as of the other. A square that touches them unequally would tell them apart.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from minesweeper.engine.grid import Cell
from minesweeper.solver.guessing.unsettled import Unsettled
from minesweeper.solver.odds.counting import Odds
from minesweeper.solver.odds.frontier import BitClue


def tellers(unsettled: Unsettled, one: Sequence[int], other: Sequence[int]) -> list[int]:
    """The squares whose numbers would tell which of the two sets has the mines."""
    balance: dict[int, int] = {}
    for squares, sign in ((one, 1), (other, -1)):
        for square in squares:
            for step in unsettled.grid.steps:
                balance[square + step] = balance.get(square + step, 0) + sign
    return [
        square
        for square, tilt in balance.items()
        if tilt and square not in one and square not in other and unsettled.can_show_a_number(square)
    ]


def fifty_fifties(unsettled: Unsettled) -> Iterator[list[int]]:
    """Sets of squares of which one may as well be dug now: waiting can never make it safer.

    They are chains of pairs with one mine in each, and pairs that are either such a pair or both safe.
    Which side of a long chain to try can still matter, as the two show different numbers.
    """
    linked: dict[int, list[int]] = {}
    # The last two squares in doubt share one mine by the counter, even if no number touches them.
    last_two = [BitClue(0, 1, list(unsettled.risk))] if len(unsettled.risk) == 2 else []
    for _, need, squares in unsettled.clues or last_two:
        if need != 1:
            continue
        for one, other in combinations(squares, 2):
            if len(squares) == 2:
                linked.setdefault(one, []).append(other)
                linked.setdefault(other, []).append(one)
            elif unsettled.risk[one] == unsettled.risk[other] and not tellers(unsettled, [one], [other]):
                yield [one, other]
    while linked:
        sides = _two_sides(linked)
        if len(set(Counter(sides.values()).values())) == 1:
            one_side = [square for square in sides if sides[square]]
            other_side = [square for square in sides if not sides[square]]
            if not tellers(unsettled, one_side, other_side):
                yield sorted(sides)


def is_unavoidable(odds: Odds, cell: Cell) -> bool:
    """Whether a square could be safe, and either nothing is certainly safe or it is in a lasting 50/50."""
    risk = odds.chance[cell]
    if risk == 1 or 0 not in odds.chance.values():
        return risk < 1
    if risk != 0.5:
        return False
    unsettled = Unsettled(odds)
    return any(unsettled.grid.index(cell) in squares for squares in fifty_fifties(unsettled))


def _two_sides(linked: dict[int, list[int]]) -> dict[int, bool]:
    """Takes one chain out of `linked`, and says which side each of its squares is on."""
    queue = [next(iter(linked))]
    sides = {queue[0]: True}
    for square in queue:
        for partner in linked.pop(square):
            if partner not in sides:
                sides[partner] = not sides[square]
                queue.append(partner)
    return sides
