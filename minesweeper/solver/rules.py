"""These are the rules of deduction that a person uses on one number or a few, such as the 1-2-1 pattern."""

from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from minesweeper.engine.grid import Cell, Clue


class Rule(StrEnum):
    """A rule names the reasoning in a deduction.

    The values are printed by `solve --json`, and used by lessons.
    """

    SATISFIED = "satisfied"
    JUST_ENOUGH = "just-enough"
    PAIR = "pair"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    COUNT = "mine-count"
    ARRANGEMENTS = "arrangements"


class Number(NamedTuple):
    """A number is an open square with `need` more mines in `unknown`, besides its `settled` neighbours."""

    cell: Cell
    shown: int
    need: int
    unknown: frozenset[Cell]
    settled: frozenset[Cell]
    is_total: bool = False  # of a puzzle's row, column or region

    def settling(self, mines: Set[Cell], safe: Set[Cell]) -> "Number":
        """As it reads once those are known."""
        found = self.unknown & mines
        settled = found | self.unknown & safe
        return self._replace(
            need=self.need - len(found), unknown=self.unknown - settled, settled=self.settled | settled
        )


class Deduction(NamedTuple):
    """A deduction is one step of a proof, with every fact that is needed to put it into words."""

    rule: Rule
    readings: tuple[Number, ...]  # the numbers that it uses, as they read at that point
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    given: tuple[Cell, ...]  # covered squares, settled earlier, that it rests on
    shared: tuple[Cell, ...] = ()  # the covered squares that both numbers of a pair touch
    mines_left: int = 0  # for counting: how many are still to be found
    counted: frozenset[Cell] = frozenset()  # for counting: the mines found before it
    groups: tuple[Clue, ...] = ()  # for counting: the squares that each of its numbers has mines in
    bound: "Bound | None" = None  # for counting: how those groups limit the other squares
    within: Number | None = None  # for counting: the total that stands in for the mine counter
    working: tuple["Line", ...] = ()  # the supposition that proves it, if it takes one

    @property
    def numbers(self) -> tuple[Cell, ...]:
        return tuple([number.cell for number in self.readings])

    @property
    def is_bare(self) -> bool:
        """Whether the odds alone vouch for it, because no working was found within the budget."""
        return self.rule is Rule.ARRANGEMENTS and not self.working


class Bound(NamedTuple):
    """A bound is the sum of a count's groups, which hold at least or at most so many mines."""

    is_at_least: bool
    mines: int
    rest: int  # how many of the counted squares are in no group


class LineKind(Enum):
    SUPPOSE = auto()
    CASE = auto()  # a further supposition, inside the first
    INSTEAD = auto()  # that case has failed, so its square is the other thing
    THEN = auto()
    GROUPS = auto()  # some of the groups of a long count, whose bound is the sum so far
    BROKEN = auto()  # a number, a pair or the counter cannot be right


class Line(NamedTuple):
    """A line is one step of the working of a deduction. What it settles holds only while supposing."""

    kind: LineKind
    step: Deduction


def deduction(
    rule: Rule, numbers: Sequence[Number], safe: frozenset[Cell], mines: frozenset[Cell]
) -> Deduction:
    given = {cell for number in numbers for cell in number.settled}
    return Deduction(rule, tuple(numbers), tuple(sorted(safe)), tuple(sorted(mines)), tuple(sorted(given)))


def read_alone(number: Number) -> Deduction | None:
    if number.need == 0:
        return deduction(Rule.SATISFIED, [number], number.unknown, frozenset())
    if number.need == len(number.unknown):
        return deduction(Rule.JUST_ENOUGH, [number], frozenset(), number.unknown)
    return None


def read_in_line(first: Number, numbers: Mapping[Cell, Number]) -> Iterator[Deduction]:
    """1-2-1 and 1-2-2-1, running right or down from `first`."""
    if first.need != 1:
        return
    x, y = first.cell
    for dx, dy in ((1, 0), (0, 1)):
        line = [first]
        while len(line) < 4 and (following := numbers.get((x + dx * len(line), y + dy * len(line)))):
            line.append(following)
            if following.need != 2 or len(following.unknown) != 3:
                break
        if len(line) < 3 or line[-1].need != 1 or any(number.is_total for number in line):
            continue
        past_first = line[1].unknown - first.unknown
        past_last = line[-2].unknown - line[-1].unknown
        mines = past_first | past_last
        if not (len(past_first) == len(past_last) == 1 and len(mines) == 2):
            continue
        if any(len(number.unknown & mines) != number.need for number in line):
            continue
        safe = frozenset().union(*(number.unknown for number in line)) - mines
        yield deduction(Rule.ONE_TWO_ONE if len(line) == 3 else Rule.ONE_TWO_TWO_ONE, line, safe, mines)


def read_together(low: Number, high: Number) -> Deduction | None:
    """`high` needs so many more mines than `low` that they fill the squares it alone touches."""
    mines = high.unknown - low.unknown
    safe = low.unknown - high.unknown
    if high.need - low.need != len(mines) or not (mines or safe):
        return None
    beside = abs(low.cell[0] - high.cell[0]) + abs(low.cell[1] - high.cell[1]) == 1
    beside &= not (low.is_total or high.is_total)
    if beside and (low.need, high.need, len(high.unknown)) == (1, 1, 2):
        rule = Rule.ONE_ONE
        numbers = (high, low)
    elif beside and (low.need, high.need) == (1, 2):
        rule = Rule.ONE_TWO
        numbers = (low, high)
    else:
        rule = Rule.PAIR
        numbers = (high, low)
    return deduction(rule, numbers, safe, mines)._replace(shared=tuple(sorted(low.unknown & high.unknown)))
