"""A frontier holds a position as bit sets, settles what single numbers decide, and lists the clues left."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import IMPOSSIBLE_NUMBER, Contradiction
from minesweeper.solver.odds.bits import BitGrid, Planes, differing, exceeding, flags_of, grid_for, indices
from minesweeper.solver.positions.position import Position


def _selector(symbols: bytes) -> bytes:
    return bytes(b"01"[byte in symbols] for byte in range(256))


_COVERED = _selector(b"#F")
_OPEN = _selector(b".12345678")
_PLANES = [_selector(digits) for digits in (b"1357", b"2367", b"4567", b"8")]


class BitClue(NamedTuple):
    """A bit clue says that exactly `need` of `squares` hold a mine. `bit` says where the clue shows."""

    bit: int
    need: int
    squares: list[int]


class Frontier:
    """A frontier holds a position as bit sets, with the covered squares that are settled so far."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.grid: BitGrid = grid_for(position.width, position.height)
        self._text = "\n".join(position.rows).encode()
        backwards = self._text[::-1]
        self.covered = int(backwards.translate(_COVERED), 2)
        self.open = int(backwards.translate(_OPEN), 2)  # A puzzle's holes and silent squares are neither.
        ones, twos, fours, eights = (int(backwards.translate(plane), 2) for plane in _PLANES)
        self._numbers: Planes = (ones, twos, fours, eights)
        self.mines = self.safe = 0
        self._totals = [self.grid.mask(clue.squares) for clue in position.totals]

    @property
    def mines_left(self) -> int:
        """What the mine total, a clue on every square, still needs. Its layouts are counted by formula."""
        return (self.position.total or 0) - self.mines.bit_count()

    def shown_at(self, bit: int) -> Cell:
        """The totals of rows and regions have the bits from -1 down."""
        return self.grid.cells[bit] if bit >= 0 else self.position.totals[~bit].shown_at or (0, 0)

    @property
    def unknown(self) -> int:
        return self.covered ^ self.mines ^ self.safe

    @property
    def beyond(self) -> int:
        """The covered squares that no clue but the mine total touches."""
        return self.unknown & ~reduce(or_, self._totals, self.grid.spread(self.open))

    def settle(self, budget: Budget) -> Task[None]:
        """Settle all that single numbers decide."""
        grid = self.grid
        numbers = self._numbers
        while True:
            unknown = self.unknown
            at_most = grid.neighbour_counts(self.mines | unknown)
            mines = grid.spread(self.open & ~differing(at_most, numbers)) & unknown
            self.mines |= mines
            at_least = grid.neighbour_counts(self.mines)
            safe = grid.spread(self.open & ~differing(at_least, numbers)) & (unknown ^ mines)
            self.safe |= safe
            if not safe:
                break
            if budget.spend(20 + grid.size // 100):
                yield
        if broken := (exceeding(at_least, numbers) | exceeding(numbers, at_most)) & self.open:
            raise self.contradiction(indices(broken)[0])

    def clues(self, budget: Budget) -> Task[list[BitClue]]:
        """The numbers and totals that touch an unsettled square."""
        grid = self.grid
        text = self._text
        unknown = self.unknown
        # Steps past either end of the board land in this padding, from the back if negative.
        length = grid.size + grid.stride + 1
        is_unknown = flags_of(unknown, length)
        is_mine = flags_of(self.mines, length)
        steps = grid.steps if grid.stride > 2 else (-grid.stride, grid.stride)
        clues = []
        for index in indices(grid.spread(unknown) & self.open):
            need = max(text[index] - 48, 0)
            squares = []
            for step in steps:
                if is_unknown[index + step]:
                    squares.append(index + step)
                elif is_mine[index + step]:
                    need -= 1
            clues.append(BitClue(index, need, squares))
            if budget.spend(6):
                yield
        for index, (total, region) in enumerate(zip(self.position.totals, self._totals, strict=True)):
            need = total.mines - (region & self.mines).bit_count()
            if not 0 <= need <= (region & unknown).bit_count():
                raise self.contradiction(~index)
            clues += [BitClue(~index, need, indices(region & unknown))] if region & unknown else []
        return clues

    def contradiction(self, index: int) -> Contradiction:
        x, y = self.shown_at(index)
        number = self.position.number((x, y)) if index >= 0 else self.position.totals[~index].mines
        return Contradiction(IMPOSSIBLE_NUMBER, number=number, row=y + 1, column=x + 1)
