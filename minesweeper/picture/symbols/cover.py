"""This module tells covered squares from open ones in a screenshot, whatever the game's theme.

Blanks touch only blanks and numbers, so a stretch of plain squares is all blank or all covered.
It is covered if a number beside it has nowhere else for a mine. That shows how covered squares look.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from math import dist, inf

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.picture.symbols.looks import Look, Square

_LEAST_GAP = 3  # in levels of 255: any less, and covered squares cannot be told from open ones
_SAMPLE = 15


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + x, cell[1] + y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]


def median(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[len(ordered) // 2] if ordered else 0


def _one_of_each(looks: Iterable[Look], within: float) -> list[Look]:
    kinds: list[Look] = []
    for look in looks:
        if all(dist(look, kind) > within for kind in kinds):
            kinds.append(look)
    return kinds


class CoverLook:
    """This class learns what the covered squares of one screenshot look like."""

    def __init__(self) -> None:
        self._covered: list[Look] = []
        self.is_proved = False
        self.gap = inf  # between them and a usual number

    def learn(self, squares: dict[Cell, Square], numbers: dict[Cell, int]) -> Task[None]:
        plain = {cell for cell, square in squares.items() if not square.figure}
        sample = [squares[cell].look for cell in sorted(numbers)[:: len(numbers) // _SAMPLE + 1]]
        proved = [stretch for stretch in stretches(plain) if holds_a_mine(stretch, numbers)]
        yield

        def gap_of(look: Look) -> float:
            return sorted(dist(look, number) for number in sample)[len(sample) // 3]

        # A flag that was taken for a number makes a false proof, which its stretch's look gives away.
        chosen = proved or list(stretches(plain))
        gaps = [
            median(gap_of(squares[cell].look) for cell in sorted(each)[:: len(each) // 9 + 1])
            for each in chosen
        ]
        least = max(
            _LEAST_GAP, 1.3 * median(map(gap_of, sample)), (0.3 if proved else 0.55) * max(gaps, default=0)
        )
        cells = sorted(
            cell for stretch, gap in zip(chosen, gaps, strict=True) if gap > least for cell in stretch
        )
        yield
        looks = _one_of_each([squares[cell].look for cell in cells], 1.5)
        self._covered = [look for look in looks if gap_of(look) > 0.65 * least]
        if self._covered:
            self.gap = median(min(dist(look, number) for look in self._covered) for number in sample) or inf
            self.is_proved = bool(proved)

    @property
    def is_known(self) -> bool:
        return bool(self._covered)

    def openness(self, look: Look) -> float:
        """0 for the look of a covered square, and about 1 for one that is as unlike it as a number's is."""
        return min(map(dist, repeat(look), self._covered)) / self.gap if self._covered else 1


def stretches(cells: set[Cell], joins: Callable[[Cell, Cell], bool] | None = None) -> Iterator[set[Cell]]:
    """Each set of them that hangs together. `joins` may part two neighbours."""
    left = set(cells)
    while left:
        queue = [left.pop()]
        for cell in queue:
            found = {near for near in left.intersection(neighbours(cell)) if not joins or joins(cell, near)}
            left -= found
            queue += found
        yield set(queue)


def holds_a_mine(stretch: set[Cell], numbers: dict[Cell, int]) -> bool:
    """Beyond the screenshot there may be mines too. A high number may be a misread low one."""
    beside = {near for cell in stretch for near in neighbours(cell) if near in numbers}
    return any(
        sum(near not in stretch and near not in numbers for near in neighbours(cell)) < min(numbers[cell], 2)
        for cell in beside
    )
