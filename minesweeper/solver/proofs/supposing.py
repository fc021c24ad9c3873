"""A proof by contradiction supposes the opposite, and follows it, case by case, to a clue that it breaks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import TOO_TANGLED, GaveUp
from minesweeper.solver.odds.frontier import BitClue
from minesweeper.solver.odds.sweep import can_be_met, stretches
from minesweeper.solver.proofs.counts import count_that_fails, fullest_groups, resting_on
from minesweeper.solver.rules import (
    Deduction,
    Line,
    LineKind,
    Number,
    Rule,
    deduction,
    read_alone,
    read_together,
)

_NONE = frozenset[Cell]()
_LINE_COST = 60
_COUNT_COST = 40  # for each number


class _Case(NamedTuple):
    """A case is what follows from the suppositions so far."""

    numbers: dict[Cell, Number]
    supposed: dict[Cell, bool]  # true for a mine
    lines: list[Line]  # since the latest supposition

    @property
    def is_broken(self) -> bool:
        return self.lines[-1].kind is LineKind.BROKEN

    def length(self) -> int:
        """How many lines it takes. For one that has not broken yet, that is a guess."""
        return len(_only_needed(self.lines)) if self.is_broken else 99 - len(self.supposed)


def effort_of(step: Deduction) -> int:
    """About how many numbers a person must look at to check it."""
    if step.working:
        return sum(1 + len(line.step.readings) for line in step.working)
    return 1 + len(step.readings) * (1 if step.bound or len(step.readings) == 1 else 2)


class Supposer:
    """A supposer proves squares of one position. It uses the counter only if it is given one."""

    def __init__(
        self, numbers: Sequence[Number], counter: Number | None, known: Mapping[Cell, bool], budget: Budget
    ) -> None:
        self._numbers = {number.cell: number for number in numbers}
        self._counter = counter
        self._known = known
        self._budget = budget
        self._on: dict[Cell, list[Cell]] = {}
        for number in numbers:
            for cell in number.unknown:
                self._on.setdefault(cell, []).append(number.cell)

    def prove(self, cell: Cell, is_mine: bool, by_cases: bool) -> Task[Deduction | None]:
        """For a square that is certain. With `by_cases` it succeeds, or else raises GaveUp."""
        case = self._follow(_Case(self._numbers, {}, []), _supposing(LineKind.SUPPOSE, cell, not is_mine))
        yield
        if not (case.is_broken or by_cases):
            return None
        lines = yield from self._refute(case)
        steps = [line.step for line in lines]
        cells = {number.cell for step in steps for number in (*step.readings, step.within) if number}
        rule = Rule.COUNT if any(step.bound for step in steps) else Rule.ARRANGEMENTS
        readings = [number for cell, number in self._numbers.items() if cell in cells]
        proved = settling(cell, is_mine, rule, readings)
        given = {square for step in steps for square in step.given if square in self._known}
        return proved._replace(given=tuple(sorted(given.union(proved.given))), working=tuple(lines))

    def _refute(self, case: _Case) -> Task[list[Line]]:
        if case.is_broken:
            return _only_needed(case.lines)
        first, second = yield from self._split(case)
        branches = []
        for branch in (first, second):
            opening, *lines = yield from self._refute(branch)
            if _rests_on(lines).isdisjoint(opening.step.safe + opening.step.mines):
                return _only_needed(case.lines + lines)
            branches += [opening, *lines]
        return _only_needed(case.lines + branches)

    def _split(self, case: _Case) -> Task[tuple[_Case, _Case]]:
        """The two cases for one square. Best are those that break soonest, or else settle most."""
        splits = []
        for cell in sorted((yield from self._squares_to_split(case))):
            pair = [self._follow(case, _supposing(LineKind.CASE, cell, is_mine)) for is_mine in (True, False)]
            splits.append(sorted(pair, key=_Case.length))
            yield
        if not splits:
            raise GaveUp(TOO_TANGLED)
        first, second = min(splits, key=lambda split: sum(map(_Case.length, split)))
        second.lines[0] = second.lines[0]._replace(kind=LineKind.INSTEAD)
        return first, second

    def _squares_to_split(self, case: _Case) -> Task[frozenset[Cell]]:
        """Those of the fewest numbers that cannot be met, or else those that no groups count exactly."""
        numbers = [number for number in case.numbers.values() if number.unknown]
        miscounted = variable = _NONE
        for stretch in stretches(_as_clues(numbers)):
            yield from stretch.count(self._budget)
            own = [numbers[clue.bit] for clue in stretch.own_clues()]
            if not stretch.ends:
                for number in own[::-1]:
                    fewer = [other for other in own if other is not number]
                    own = own if (yield from can_be_met(_as_clues(fewer), self._budget)) else fewer
                return _squares_of(own)
            squares = _squares_of(own)
            sure = [sum(each for *_, each in fullest_groups(own, squares, way)) for way in (True, False)]
            miscounted |= squares if sure != [stretch.fewest, len(squares) - max(stretch.ends)] else _NONE
            variable |= squares if len(stretch.ends) > 1 else _NONE
        return (miscounted or variable) if self._counter else _NONE

    def _follow(self, before: _Case, line: Line) -> _Case:
        """Goes on from a line by the simplest rule each time, until a clue breaks or nothing more follows."""
        case = _Case(dict(before.numbers), dict(before.supposed), [line])
        changed: dict[Cell, None] = {}
        while not case.is_broken:
            step = case.lines[-1].step
            case.supposed.update(dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True))
            for place in self._clues_on(step.safe + step.mines):
                case.numbers[place] = case.numbers[place].settling(set(step.mines), set(step.safe))
                changed[place] = None
            self._budget.spend(_LINE_COST)
            if not (following := self._next_line(case, [case.numbers[place] for place in changed])):
                break
            case.lines.append(following)
        return case

    def _next_line(self, case: _Case, changed: list[Number]) -> Line | None:
        for number in changed:
            if not 0 <= number.need <= len(number.unknown):
                broken = deduction(
                    Rule.SATISFIED if number.need < 0 else Rule.JUST_ENOUGH, [number], _NONE, _NONE
                )
                return Line(LineKind.BROKEN, self._less_what_is_idle(broken, case))
        for number in changed:
            if number.unknown and (step := read_alone(number)):
                return Line(LineKind.THEN, self._less_what_is_idle(step, case))
        pairs = [
            pair
            for number in changed
            for other in map(case.numbers.__getitem__, self._clues_on(sorted(number.unknown)))
            for pair in ((number, other), (other, number))
        ]
        self._budget.spend(4 * len(pairs))
        for low, high in pairs:
            if high.need - low.need > len(high.unknown - low.unknown):
                shared = tuple(sorted(low.unknown & high.unknown))
                return Line(
                    LineKind.BROKEN, deduction(Rule.PAIR, [high, low], _NONE, _NONE)._replace(shared=shared)
                )
        if count := self._failed_count(case):
            return Line(LineKind.BROKEN, count)
        for low, high in pairs:
            if step := read_together(low, high):
                return Line(LineKind.THEN, step._replace(rule=Rule.PAIR, readings=(high, low)))
        return None

    def _failed_count(self, case: _Case) -> Deduction | None:
        numbers = [number for number in case.numbers.values() if number.unknown]
        wholes = [number for number in numbers if number.is_total]
        if self._counter:
            mines = {cell for cell, is_mine in case.supposed.items() if is_mine}
            wholes.append(self._counter.settling(mines, case.supposed.keys() - mines))
        self._budget.spend(_COUNT_COST * len(numbers) * len(wholes))
        count = next(filter(None, (count_that_fails(numbers, whole) for whole in wholes)), None)
        return count and resting_on(count, {**self._known, **case.supposed})

    def _less_what_is_idle(self, step: Deduction, case: _Case) -> Deduction:
        """A number with all its mines rests on no safe square, and one with no room to spare on no mine."""
        needs_mines = step.rule is Rule.SATISFIED
        given = (cell for cell in step.given if case.supposed.get(cell, needs_mines) == needs_mines)
        return step._replace(given=tuple(given))

    def _clues_on(self, cells: Iterable[Cell]) -> Iterable[Cell]:
        return dict.fromkeys(place for cell in cells for place in self._on.get(cell, ()))


def settling(cell: Cell, is_mine: bool, rule: Rule, numbers: Sequence[Number]) -> Deduction:
    one = frozenset([cell])
    return deduction(rule, numbers, _NONE if is_mine else one, one if is_mine else _NONE)


def _supposing(kind: LineKind, cell: Cell, is_mine: bool) -> Line:
    return Line(kind, settling(cell, is_mine, Rule.ARRANGEMENTS, ()))


def _rests_on(lines: Iterable[Line]) -> set[Cell]:
    return {cell for line in lines for cell in line.step.given}


def _only_needed(lines: list[Line]) -> list[Line]:
    wanted: set[Cell] = set()
    kept = []
    for line in reversed(lines):
        if line.kind is not LineKind.THEN or not wanted.isdisjoint(line.step.safe + line.step.mines):
            kept.append(line)
            wanted.update(line.step.given)
    return kept[::-1]


def _squares_of(numbers: Iterable[Number]) -> frozenset[Cell]:
    return _NONE.union(*(number.unknown for number in numbers))


def _as_clues(numbers: Sequence[Number]) -> list[BitClue]:
    names: dict[Cell, int] = {}
    return [
        BitClue(index, number.need, [names.setdefault(cell, len(names)) for cell in sorted(number.unknown)])
        for index, number in enumerate(numbers)
    ]
