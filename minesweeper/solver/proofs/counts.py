"""A count adds up the mines that numbers have in separate groups, against the counter or a total."""

from collections.abc import Mapping, Sequence
from heapq import nlargest

from minesweeper.engine.grid import Cell, Clue
from minesweeper.solver.rules import Bound, Deduction, Number, Rule, deduction

_BEAM = 40
_Choice = tuple[Number, frozenset[Cell], int]  # a number, its group, and how much the group is sure to hold


def needs(number: Number, of_mines: bool) -> int:
    """How many mines it still needs, or else how many safe squares."""
    return number.need if of_mines else len(number.unknown) - number.need


def fullest_groups(numbers: Sequence[Number], squares: frozenset[Cell], of_mines: bool) -> list[_Choice]:
    """Separate groups within `squares` that are sure to hold the most mines, or the most safe squares.

    A number that has squares elsewhere still needs the rest in its group. Neighbours should come together.
    """
    ahead = [frozenset[Cell]()]
    for number in reversed(numbers):
        ahead.append(ahead[-1] | number.unknown)
    # Each way is kept under the squares that it has taken from the numbers still to come.
    ways: dict[frozenset[Cell], tuple[float, list[_Choice]]] = {frozenset(): (0, [])}
    for number, later in zip(numbers, ahead[-2::-1], strict=True):
        options = []
        for taken, (worth, chosen) in ways.items():
            options.append((worth, taken & later, chosen))
            group = (number.unknown & squares) - taken
            sure = needs(number, of_mines) - len(number.unknown) + len(group)
            if sure > 0:
                effort = 0.001 if group == number.unknown else 0.003
                options.append(
                    (worth + sure - effort, (taken | group) & later, [*chosen, (number, group, sure)])
                )
        best = nlargest(_BEAM, options, key=lambda option: option[0])
        ways = {taken: (worth, chosen) for worth, taken, chosen in reversed(best)}
    return ways[frozenset()][1]


def count_to(cell: Cell, is_mine: bool, numbers: Sequence[Number], counter: Number) -> Deduction | None:
    """Groups that leave out the square, and take all of the counter's mines or all of its safe squares."""
    count = _count(numbers, counter, counter.unknown - {cell}, not is_mine, needs(counter, not is_mine))
    if not count:
        return None
    rest = tuple(sorted(counter.unknown.difference(*(group.squares for group in count.groups))))
    return count._replace(mines=rest) if is_mine else count._replace(safe=rest)


def count_that_fails(numbers: Sequence[Number], counter: Number) -> Deduction | None:
    """Groups that hold more mines than are left, or leave too little room for them."""
    counts = (
        _count(numbers, counter, counter.unknown, way, needs(counter, way) + 1) for way in (True, False)
    )
    return next(filter(None, counts), None)


def _count(
    numbers: Sequence[Number], counter: Number, squares: frozenset[Cell], of_mines: bool, wanted: int
) -> Deduction | None:
    numbers = [number for number in numbers if number != counter and number.unknown & squares]
    if sum(needs(number, of_mines) for number in numbers) < wanted:
        return None
    chosen = fullest_groups(numbers, squares, of_mines) if wanted > 0 else []
    spare = sum(sure for _, _, sure in chosen) - wanted
    if spare < 0:
        return None
    for choice in sorted(chosen, key=lambda choice: choice[2]):
        if choice[2] <= spare:
            chosen.remove(choice)
            spare -= choice[2]
    groups = [
        Clue(group, sure if of_mines else len(group) - sure, number.cell) for number, group, sure in chosen
    ]
    rest = len(counter.unknown) - sum(len(group.squares) for group in groups)
    count = deduction(Rule.COUNT, [number for number, _, _ in chosen], frozenset(), frozenset())
    bound = Bound(of_mines, sum(group.mines for group in groups), rest)
    if counter.is_total:
        count = count._replace(within=counter, given=tuple(sorted(counter.settled.union(count.given))))
    return count._replace(mines_left=counter.need, groups=tuple(groups), bound=bound)


def resting_on(count: Deduction, is_mine: Mapping[Cell, bool]) -> Deduction:
    """A count rests on every known mine, and one that finds mines rests on the safe squares too."""
    if count.within:
        return count
    counted = frozenset(cell for cell in is_mine if is_mine[cell])
    given = counted.union(count.given) if count.bound and count.bound.is_at_least else is_mine
    return count._replace(given=tuple(sorted(given)), counted=counted)
