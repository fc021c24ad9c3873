"""The reasoner applies the rules of deduction, simplest first, and remembers why each square is settled."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from math import dist

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.counts import count_to, resting_on
from minesweeper.solver.proofs.supposing import Supposer, effort_of, settling
from minesweeper.solver.rules import (
    Deduction,
    Number,
    Rule,
    read_alone,
    read_in_line,
    read_together,
)
from minesweeper.solver.topics import Topic, topic_of

_NEARBY = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if x or y]
_MOST_NUMBERS = 120  # that a count or a supposition may look at
_MOST_TARGETS = 24
_MOST_TARGETS_BY_CASES = 4
_SUPPOSING_BUDGET = 2_000_000


class Reasoner:
    """A reasoner collects deductions about one position, which must be known to be possible."""

    def __init__(
        self, position: Position, known_mines: Iterable[Cell] = (), topics: Iterable[Topic] = Topic
    ) -> None:
        self._topics = set(topics)
        self._position = position
        self._totals = {clue.shown_at: clue.squares for clue in position.totals if clue.shown_at}
        self._is_mine = dict.fromkeys(known_mines, True)
        self._unknown: set[Cell] = set()
        self._numbers: dict[Cell, Number] = {}
        self._unread: dict[Cell, None] = {}  # changed since they were last read alone
        self._unpaired: dict[Cell, None] = {}  # changed since they were last read with others
        self._pace = Budget(2**62)
        self._source: dict[Cell, int] = {}
        self.found: list[Deduction] = []

    def start(self) -> Task[None]:
        """Find all that single numbers, pairs and patterns settle."""
        frontier = Frontier(self._position)
        grid = frontier.grid
        frontier.mines = grid.mask(self._is_mine)
        self._unknown = set(grid.cells_of(frontier.unknown))
        for index, need, squares in (yield from frontier.clues(self._pace)):
            cell = frontier.shown_at(index)
            total = self._position.totals[~index] if index < 0 else None
            shown = total.mines if total else self._position.number(cell)
            settled = frozenset(
                self._is_mine.keys() & (total.squares if total else self._block(cell)) if need < shown else ()
            )
            unknown = frozenset([grid.cells[at] for at in squares])
            self._note(Number(cell, shown, need, unknown, settled, bool(total)))
            if self._pace.spend(10):
                yield
        yield from self._follow_on()

    def allow(self, topics: Iterable[Topic]) -> Task[None]:
        """Go on, with these too."""
        self._topics.update(topics)
        self._unread = dict.fromkeys(self._numbers)
        self._unpaired = dict.fromkeys(self._numbers)
        yield from self._follow_on()

    def has_settled(self, cell: Cell) -> bool:
        return cell in self._is_mine

    def explain(
        self, cell: Cell, is_mine: bool, certain: Mapping[Cell, bool] | None = None, or_any_safe: bool = False
    ) -> Task[list[Deduction]]:
        """The steps to a square that the odds have shown to be certain, last step last.

        Other `certain` squares are proved on the way, where that is easier. True stands for a mine.
        """
        budget = Budget(_SUPPOSING_BUDGET)
        while not self.has_settled(cell):
            if or_any_safe and (ends := [step for step in self.found if step.safe]):
                return min(map(self.steps_to, ends), key=chain_effort)
            others = [other for other in certain or () if other != cell and not self.has_settled(other)]
            others.sort(key=lambda other: dist(other, cell))
            targets = {cell: is_mine} | {other: (certain or {})[other] for other in others}
            self._accept([(yield from self._hard_step(targets, budget, takes_any=or_any_safe))])
            yield from self._follow_on()
        return self.steps_to(self.found[self._source[cell]])

    def easiest_hard_step(self, certain: dict[Cell, bool]) -> Task[Deduction]:
        """For a position in which no number or pair settles anything."""
        return self._hard_step(certain, Budget(_SUPPOSING_BUDGET // 50), takes_any=True)

    def steps_to(self, last: Deduction) -> list[Deduction]:
        needed = set()
        queue = [last]
        for step in queue:
            for cell in step.given:
                if cell in self._source and self._source[cell] not in needed:
                    needed.add(self._source[cell])
                    queue.append(self.found[self._source[cell]])
        return [*(self.found[index] for index in sorted(needed)), last]

    def _follow_on(self) -> Task[None]:
        while self._unread or self._unpaired:
            alone = bool(self._unread)
            queue = self._unread if alone else self._unpaired
            wanted = self._topics if alone else self._topics - {Topic.SINGLE}
            batch = [self._numbers[cell] for cell in queue if wanted and cell in self._numbers]
            queue.clear()
            found: list[Deduction] = []
            for number in batch:
                found += filter(None, [read_alone(number)]) if alone else self._read_with_others(number)
                if self._pace.spend(5 if alone else 50):
                    yield
            found = [step for step in found if topic_of(step) in self._topics]
            # A named pattern says more than the pairs inside it, so it goes first.
            found.sort(key=lambda step: (step.rule is not Rule.SATISFIED, -len(step.readings), step.rule))
            for start in range(0, len(found), 50):
                self._accept(found[start : start + 50])
                if self._pace.spend(400):
                    yield

    def _read_with_others(self, number: Number) -> list[Deduction]:
        found = list(read_in_line(number, self._numbers))
        x, y = number.cell
        nearby = (
            self._numbers if number.is_total else [*((x + dx, y + dy) for dx, dy in _NEARBY), *self._totals]
        )
        for other in map(self._numbers.get, nearby):
            if other and other is not number and not other.unknown.isdisjoint(number.unknown):
                found += filter(None, (read_together(number, other), read_together(other, number)))
        return found

    def _accept(self, found: list[Deduction]) -> None:
        for step in found:
            fresh = [cell for cell in step.safe + step.mines if cell not in self._is_mine]
            if not fresh:
                continue
            for cell in fresh:
                self._source[cell] = len(self.found)
                self._settle(cell, cell in step.mines)
            self.found.append(step)

    def _settle(self, cell: Cell, is_mine: bool) -> None:
        self._is_mine[cell] = is_mine
        self._unknown.remove(cell)
        for near in self._clues_on(cell):
            if old := self._numbers.pop(near, None):
                unknown = old.unknown - {cell}
                self._note(
                    Number(near, old.shown, old.need - is_mine, unknown, old.settled | {cell}, old.is_total)
                )

    def _note(self, number: Number) -> None:
        if number.unknown:
            self._numbers[number.cell] = number
            self._unread[number.cell] = self._unpaired[number.cell] = None

    def _block(self, cell: Cell) -> list[Cell]:
        return self._position.grid.block(cell)

    def _clues_on(self, cell: Cell) -> list[Cell]:
        """The places at which a clue on that square could show."""
        if not self._totals:
            return self._block(cell)
        around = [near for near in self._block(cell) if near not in self._totals]
        return around + [place for place, squares in self._totals.items() if cell in squares]

    def _hard_step(self, targets: dict[Cell, bool], budget: Budget, takes_any: bool) -> Task[Deduction]:
        """The easiest count or supposition that settles the first target or, failing that, another."""
        goal = next(iter(targets))
        numbers = self._numbers_outward_from(targets)
        counter = None
        if self._position.total is not None and len(self._numbers) <= _MOST_NUMBERS:
            numbers = self._numbers_outward_from([*targets, *sorted(self._unknown)])
            left = self._position.total - sum(self._is_mine.values())
            counter = Number(goal, self._position.total, left, frozenset(self._unknown), frozenset())
        # Squares that touch the same numbers are proved alike.
        unlike = {tuple(self._numbers_on(cell)): cell for cell in reversed(targets)}
        cells = [cell for cell in targets if cell in unlike.values()][:_MOST_TARGETS]
        supposers = [
            Supposer(numbers, each, self._is_mine, budget) for each in dict.fromkeys([None, counter])
        ]
        found: list[Deduction] = []
        with suppress(GaveUp):
            for cell in cells:
                for whole in filter(
                    None, [*(each for each in self._numbers_on(cell) if each.is_total), counter]
                ):
                    if count := count_to(cell, targets[cell], numbers, whole):
                        found.append(resting_on(count, self._is_mine))
                for supposer in supposers:
                    found += filter(None, [(yield from supposer.prove(cell, targets[cell], by_cases=False))])
                if found and cell == goal and not takes_any:
                    break
            for cell in () if found else cells[:_MOST_TARGETS_BY_CASES]:
                found += filter(None, [(yield from supposers[-1].prove(cell, targets[cell], by_cases=True))])
        bare = settling(goal, targets[goal], Rule.ARRANGEMENTS, self._numbers_on(goal)[:4])
        return min(found, key=lambda step: (chain_effort(self.steps_to(step)), not step.safe), default=bare)

    def _numbers_on(self, cell: Cell) -> list[Number]:
        return [self._numbers[near] for near in self._clues_on(cell) if near in self._numbers]

    def _numbers_outward_from(self, cells: Iterable[Cell]) -> list[Number]:
        """Those that are linked to each square in turn, the nearest first."""
        found: dict[Cell, Number] = {}
        seen = set[Cell]()
        for cell in cells:
            queue = [cell]
            for square in queue:
                for number in self._numbers_on(square) if len(found) < _MOST_NUMBERS else ():
                    found[number.cell] = number
                    queue += sorted(number.unknown - seen)
                    seen |= number.unknown
        return list(found.values())


def chain_effort(chain: Iterable[Deduction]) -> int:
    return sum(map(effort_of, chain))
