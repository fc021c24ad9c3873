"""The reasoner applies the rules of deduction, simplest first, and remembers why each square is settled."""

from collections.abc import Iterable
from contextlib import suppress

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.odds.counting import odds_budget
from minesweeper.solver.odds.frontier import BitClue, Frontier
from minesweeper.solver.odds.sweep import can_be_met
from minesweeper.solver.positions.position import Position
from minesweeper.solver.rules import (
    Deduction,
    Number,
    Rule,
    deduction,
    read_alone,
    read_in_line,
    read_together,
)
from minesweeper.solver.topics import Topic, topic_of

_NEARBY = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if x or y]
_MOST_NUMBERS_SHOWN = 24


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
            self._note(Number(cell, shown, need, frozenset([grid.cells[at] for at in squares]), settled))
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

    def explain(self, cell: Cell, is_mine: bool) -> Task[list[Deduction]]:
        """The steps to a square that the odds have shown to be certain, last step last."""
        if not self.has_settled(cell):
            found = self._by_counting(cell, is_mine) or (yield from self._by_arrangements(cell, is_mine))
            self._accept([found])
            yield from self._follow_on()
        return self.steps_to(self.found[self._source[cell]])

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
        is_a_total = number.cell in self._totals
        nearby = self._numbers if is_a_total else [*((x + dx, y + dy) for dx, dy in _NEARBY), *self._totals]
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
                self._note(
                    Number(near, old.shown, old.need - is_mine, old.unknown - {cell}, old.settled | {cell})
                )

    def _note(self, number: Number) -> None:
        if number.unknown:
            self._numbers[number.cell] = number
            self._unread[number.cell] = self._unpaired[number.cell] = None

    def _block(self, cell: Cell) -> list[Cell]:
        return self._position.grid.block(cell)

    def _clues_on(self, cell: Cell) -> list[Cell]:
        """The places at which a clue on that square could show."""
        return self._block(cell) + [place for place, squares in self._totals.items() if cell in squares]

    def _mines_left(self) -> int:
        return (self._position.total or 0) - sum(self._is_mine.values())

    def _by_counting(self, cell: Cell, is_mine: bool) -> Deduction | None:
        """Numbers with no square in common each claim their own mines; the counter gives the rest."""
        if self._position.total is None:
            return None
        left = self._mines_left()
        none = frozenset[Cell]()
        options = [number for number in self._numbers.values() if cell not in number.unknown]
        for order in (
            [],
            sorted(options, key=lambda number: (-number.need, len(number.unknown))),
            sorted(options, key=lambda number: number.need - len(number.unknown)),
        ):
            chosen: list[Number] = []
            claimed: set[Cell] = set()
            for number in order:
                if claimed.isdisjoint(number.unknown):
                    chosen.append(number)
                    claimed |= number.unknown
            rest = frozenset(self._unknown - claimed)
            spare = left - sum(number.need for number in chosen)
            if spare != (len(rest) if is_mine else 0):
                continue
            found = deduction(Rule.COUNT, chosen, none if is_mine else rest, rest if is_mine else none)
            return found._replace(
                given=self._counted(is_mine), counted=frozenset(self._counted(False)), mines_left=left
            )
        return None

    def _counted(self, safe_too: bool) -> tuple[Cell, ...]:
        return tuple(cell for cell, is_mine in self._is_mine.items() if is_mine or safe_too)

    def _by_arrangements(self, cell: Cell, is_mine: bool) -> Task[Deduction]:
        around = self._numbers_outward_from(cell)
        one = frozenset([cell])
        none = frozenset[Cell]()
        safe, mines = (none, one) if is_mine else (one, none)
        with suppress(GaveUp):
            budget = odds_budget()
            size = 0
            while size < len(around):
                size = 2 * size + 3
                chosen = around[:size]
                if (yield from _allows(chosen, cell, not is_mine, budget)):
                    continue
                for number in chosen[::-1] if size <= _MOST_NUMBERS_SHOWN else ():
                    fewer = [other for other in chosen if other is not number]
                    if not (yield from _allows(fewer, cell, not is_mine, budget)):
                        chosen = fewer
                return deduction(Rule.ARRANGEMENTS, chosen, safe, mines)
        if self._position.total is None:
            return deduction(Rule.ARRANGEMENTS, around, safe, mines)
        found = deduction(Rule.COUNT, around[:_MOST_NUMBERS_SHOWN], safe, mines)
        counted = self._counted(False)
        return found._replace(
            given=counted, counted=frozenset(counted), mines_left=self._mines_left(), by_trial=True
        )

    def _numbers_outward_from(self, cell: Cell) -> list[Number]:
        found: dict[Cell, Number] = {}
        queue = [cell]
        seen = {cell}
        for square in queue:
            for near in self._clues_on(square):
                if near in self._numbers and near not in found:
                    found[near] = self._numbers[near]
                    queue += sorted(found[near].unknown - seen)
                    seen |= found[near].unknown
        return list(found.values())


def _allows(numbers: list[Number], cell: Cell, is_mine: bool, budget: Budget) -> Task[bool]:
    """Whether these numbers alone can be met with `cell` a mine, or safe."""
    names = {cell: 0}
    clues = [
        BitClue(0, number.need, [names.setdefault(square, len(names)) for square in sorted(number.unknown)])
        for number in numbers
    ]
    return (yield from can_be_met([BitClue(0, int(is_mine), [0]), *clues], budget))
