"""A local proof settles a square from the numbers near it, and the mines that the player knew of."""

from collections.abc import Iterator

from minesweeper.engine.game import OPEN_SYMBOLS, Game
from minesweeper.engine.grid import Cell
from minesweeper.solver.rules import Deduction, Number, read_alone, read_in_line, read_together
from minesweeper.solver.topics import Topic, hardest, topic_of

_REACH = 3  # squares: the far end of a 1-2-2-1
# A pattern that has a name is seen whole, before the pairs that it is made of.
_FIRST_SEEN = (
    Topic.SINGLE,
    Topic.ONE_TWO_TWO_ONE,
    Topic.ONE_TWO_ONE,
    Topic.ONE_ONE,
    Topic.ONE_TWO,
    Topic.HIDDEN,
    Topic.PAIR,
)
_Numbers = dict[Cell, Number]


class LocalProver:
    """The prover follows one game's moves in order.

    A player knows their flags, and what their moves rested on.
    """

    def __init__(self) -> None:
        self._mines: set[Cell] = set()
        self._safe: set[Cell] = set()

    def topic_of_move(self, game: Game, cell: Cell) -> Topic | None:
        """For a square that is certain. None if nothing near it shows that in two steps."""
        if cell in self._mines or cell in self._safe:
            return Topic.SINGLE
        steps = self._steps_to(game, cell)
        for step in steps:
            self._mines.update(step.mines)
            self._safe.update(step.safe)
        return hardest(map(topic_of, steps)) if steps else None

    def _steps_to(self, game: Game, cell: Cell) -> list[Deduction]:
        if alone := _by_one_number(self._numbers_near(game, cell, 1), cell):
            return [alone]
        numbers = self._numbers_near(game, cell, _REACH)
        pattern = _by_pattern(numbers, cell)
        if pattern and topic_of(pattern) is not Topic.PAIR:
            return [pattern]
        # One who does not flag still sees a mine that a single number leaves no doubt of.
        evident = [step for number in numbers.values() if (step := read_alone(number)) and step.mines]
        numbers = _with_settled(numbers, evident)
        if last := _by_one_number(numbers, cell) or _by_pattern(numbers, cell) or pattern:
            return [*(step for step in evident if not set(step.mines).isdisjoint(last.given)), last]
        for first in sorted(_deductions(numbers), key=_order_seen):
            if last := _by_one_number(_with_settled(numbers, [first]), cell):
                return [first, last]
        return []

    def _numbers_near(self, game: Game, cell: Cell, reach: int) -> _Numbers:
        numbers = {}
        for y in range(max(cell[1] - reach, 0), min(cell[1] + reach + 1, game.height)):
            for x in range(max(cell[0] - reach, 0), min(cell[0] + reach + 1, game.width)):
                symbol = game.symbol(x, y)
                if symbol.isdigit() and (number := self._number(game, (x, y), int(symbol))):
                    numbers[x, y] = number
        return numbers

    def _number(self, game: Game, cell: Cell, shown: int) -> Number | None:
        symbols = {near: game.symbol(*near) for near in game.grid.block(cell)}
        covered = frozenset(near for near, symbol in symbols.items() if symbol not in OPEN_SYMBOLS)
        mines = {near for near in covered & game.mines if near in self._mines or symbols[near] == "F"}
        unknown = covered - mines - self._safe
        return Number(cell, shown, shown - len(mines), unknown, covered - unknown) if unknown else None


def _by_one_number(numbers: _Numbers, cell: Cell) -> Deduction | None:
    steps = (read_alone(number) for number in numbers.values() if cell in number.unknown)
    return next(filter(None, steps), None)


def _by_pattern(numbers: _Numbers, cell: Cell) -> Deduction | None:
    steps = (step for step in _deductions(numbers) if cell in step.safe or cell in step.mines)
    return min(steps, key=_order_seen, default=None)


def _order_seen(step: Deduction) -> int:
    return _FIRST_SEEN.index(topic_of(step))


def _deductions(numbers: _Numbers) -> Iterator[Deduction]:
    for number in numbers.values():
        yield from filter(None, [read_alone(number)])
        yield from read_in_line(number, numbers)
        for other in numbers.values():
            if other is not number and not other.unknown.isdisjoint(number.unknown):
                yield from filter(None, [read_together(number, other)])


def _with_settled(numbers: _Numbers, steps: list[Deduction]) -> _Numbers:
    mines = {cell for step in steps for cell in step.mines}
    safe = {cell for step in steps for cell in step.safe}
    return {
        cell: after for cell, number in numbers.items() if (after := number.settling(mines, safe)).unknown
    }
