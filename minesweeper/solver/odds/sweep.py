"""The sweep counts the layouts that fit one connected stretch of the frontier, in a single pass along it.

Squares that touch the same clues are interchangeable, so they form a group. The sweep takes one
group at a time and keeps a weight for each state: the mines placed so far, and how many of them each
half-finished clue has seen. Layouts with the same state merge, so the cost follows the number of
half-finished clues (the stretch's width) and not its length.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, combinations
from math import comb
from random import Random

from minesweeper.base.work import Task
from minesweeper.engine.layout import draw
from minesweeper.solver.budget import Budget
from minesweeper.solver.odds.frontier import BitClue

# A state is one integer: the mine total in its low bits, the mines that a watched clue has seen, and then a
# field for each half-finished clue.
# A field's top bit catches overflow, so that one addition checks all of a group's clues at once.
TOTAL_BITS = 16
_FIELDS_START = 20
_FIELD_BITS = 5
_GUARD = 16
WATCHED = -1  # as a clue's need: any number will do, and the layouts are counted apart for each
_LARGEST_GROUP = 8
_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(_LARGEST_GROUP + 1)]
_BATCH = 256

Group = tuple[tuple[int, ...], list[int]]  # the clues it touches, by list position, and its squares
_Edge = tuple[int, int, int, int]  # state before, state after, mines in the group, ways to place them


class Stretch:
    """A stretch is a connected part of the frontier: groups of squares that clues join, in sweeping order."""

    def __init__(self, clues: list[BitClue], groups: list[Group]) -> None:
        self.all_clues = clues
        self.groups = groups
        self._steps: list[tuple[dict[int, int], list[_Edge]]] = []
        self.ends: dict[int, int] = {}  # how many layouts end in each state; empty if none fits
        self.stuck_at = -1  # if none fits, a clue that could not be met

    @property
    def fewest(self) -> int:
        return min(self.ends)

    @property
    def layouts(self) -> list[int]:
        """By mine total, from `fewest` up. Not for a stretch with a watched clue."""
        return [self.ends.get(total, 0) for total in range(self.fewest, max(self.ends) + 1)]

    def own_clues(self) -> list[BitClue]:
        return [
            self.all_clues[clue] for clue in sorted({clue for touched, _ in self.groups for clue in touched})
        ]

    def count(self, budget: Budget) -> Task[None]:
        clues = self.all_clues
        states = {0: 1}
        shift: dict[int, int] = {}
        room: dict[int, int] = {}
        free: list[int] = []
        for touched, squares in self.groups:
            size = len(squares)
            unit = 1
            done = 0
            guard = too_many = enough = 0
            for clue in touched:
                _, need, around = clues[clue]
                if need == WATCHED:
                    unit += 1 << TOTAL_BITS
                    continue
                if clue not in shift:
                    shift[clue] = free.pop() if free else _FIELDS_START + _FIELD_BITS * len(shift)
                    room[clue] = len(around)
                at = shift[clue]
                left = room[clue] = room[clue] - size
                unit += 1 << at
                guard += _GUARD << at
                too_many += (_GUARD - 1 - need) << at
                enough += (_GUARD - need + left if need > left else _GUARD) << at
                if not left:
                    done += need << at
            for clue in touched:
                if room.get(clue) == 0:
                    free.append(shift.pop(clue))
            after: dict[int, int] = {}
            edges: list[_Edge] = []
            for seen, (state, weight) in enumerate(states.items(), 1):
                trial = state
                for mines, ways in enumerate(_WAYS[size]):
                    if (trial + too_many) & guard:
                        break
                    if (trial + enough) & guard == guard:
                        key = trial - done
                        after[key] = after.get(key, 0) + weight * ways
                        edges.append((state, key, mines, ways))
                    trial += unit
                if not seen % _BATCH and budget.spend(3 * _BATCH):
                    yield
            if not after:
                self.stuck_at = clues[touched[0]].bit
                return
            self._steps.append((states, edges))
            if budget.spend(8 + 3 * (len(states) % _BATCH)):
                yield
            states = after
        self.ends = states

    def tally(self, worth: dict[int, int], budget: Budget) -> Task[tuple[int, list[int]]]:
        """The weight of all layouts, and of the mines that they put in each group.

        `worth` gives, for each end that is wanted, the ways to lay the rest of the board.
        """
        ahead = worth
        tallies = []
        for states, edges in reversed(self._steps):
            behind: dict[int, int] = {}
            tally = 0
            for start in range(0, len(edges), _BATCH):
                batch = edges[start : start + _BATCH]
                for state, key, mines, ways in batch:
                    if onward := ahead.get(key):
                        onward *= ways
                        behind[state] = behind.get(state, 0) + onward
                        if mines:
                            tally += states[state] * mines * onward
                if budget.spend(len(batch)):
                    yield
            tallies.append(tally)
            ahead = behind
        return ahead[0], tallies[::-1]

    def draw(self, total: int, rng: Random) -> list[int]:
        """The mines of one layout with that total, each such layout as likely as the next."""
        mines = []
        state = total
        for (states, edges), (_, squares) in zip(self._steps[::-1], self.groups[::-1], strict=True):
            leading_here = [edge for edge in edges if edge[1] == state]
            weights = [states[before] * ways for before, _, _, ways in leading_here]
            state, _, count, _ = leading_here[draw_index(weights, rng)]
            mines += draw(list(squares), count, rng)
        return mines

    def spell_out(self, rest: dict[int, list[int]], bit_of: dict[int, int]) -> list[int]:
        """Every layout, as a set of bits. `rest` has those of the rest of the board, for each total here."""
        ahead = rest
        for (_, edges), (_, squares) in zip(self._steps[::-1], self.groups[::-1], strict=True):
            behind: dict[int, list[int]] = {}
            for state, key, mines, _ in edges:
                if later := ahead.get(key):
                    here = placings([bit_of[square] for square in squares], mines)
                    behind.setdefault(state, []).extend([one | other for one in here for other in later])
            ahead = behind
        return ahead[0]


def placings(bits: Iterable[int], mines: int) -> list[int]:
    return list(map(sum, combinations(bits, mines)))


def draw_index(weights: Iterable[int], rng: Random) -> int:
    """Unlike `Random.choices`, it takes weights too large for a float, and is the same on any Python."""
    sums = list(accumulate(weights))
    return bisect_right(sums, int(rng.random() * 2**53) * sums[-1] >> 53)


def as_one_stretch(clues: list[BitClue]) -> Stretch:
    return Stretch(clues, [group for stretch in stretches(clues) for group in stretch.groups])


def can_be_met(clues: list[BitClue], budget: Budget) -> Task[bool]:
    for stretch in stretches(clues):
        yield from stretch.count(budget)
        if not stretch.ends:
            return False
    return True


def stretches(clues: list[BitClue]) -> Iterator[Stretch]:
    touching: dict[int, tuple[int, ...]] = {}
    for number, clue in enumerate(clues):
        for square in clue.squares:
            touching[square] = (*touching[square], number) if square in touching else (number,)
    groups: dict[tuple[int, ...], list[int]] = {}
    for square, touched in touching.items():
        groups.setdefault(touched, []).append(square)
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for touched in groups:
        for number in touched:
            waiting[number].append(touched)

    for start, untaken in enumerate(waiting):
        if not untaken:
            continue
        order: list[Group] = []
        # Next comes the begun clue that brings in the fewest new groups, which keeps the edge narrow.
        begun = {start: len(untaken)}
        while begun:
            for touched in tuple(waiting[min(begun, key=begun.__getitem__)]):
                squares = groups[touched]
                while len(squares) > _LARGEST_GROUP:  # which only a total can have
                    order.append((touched, squares[:_LARGEST_GROUP]))
                    squares = squares[_LARGEST_GROUP:]
                order.append((touched, squares))
                for number in touched:
                    waiting[number].remove(touched)
                    if waiting[number]:
                        begun[number] = len(waiting[number])
                    else:
                        begun.pop(number, None)
        yield Stretch(clues, order)
