"""From a position to its clues: what each number still says about the squares around it."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import IMPOSSIBLE_NUMBER, Contradiction
from minesweeper.solver.odds.bits import BitGrid, Planes, differing, exceeding, flags_of, grid_for, indices
from minesweeper.solver.positions.position import Position


def _selector(symbols: bytes) -> bytes:
    return bytes(b"01"[byte in symbols] for byte in range(256))


_COVERED = _selector(b"#F")
_ONES, _TWOS, _FOURS, _EIGHTS = map(_selector, (b"1357", b"2367", b"4567", b"8"))


class Clue(NamedTuple):
    """An open square, by its bit: exactly `need` of `squares` hold a mine."""

    bit: int
    need: int
    squares: list[int]


class Frontier:
    """A position as bit sets, and which of its covered squares are settled so far."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.grid: BitGrid = grid_for(position.width, position.height)
        self._text = "\n".join(position.rows).encode()
        backwards = self._text[::-1]
        self.covered = int(backwards.translate(_COVERED), 2)
        self.open = self.grid.all ^ self.covered
        self._numbers: Planes = (
            int(backwards.translate(_ONES), 2),
            int(backwards.translate(_TWOS), 2),
            int(backwards.translate(_FOURS), 2),
            int(backwards.translate(_EIGHTS), 2),
        )
        self.mines = self.safe = 0

    @property
    def unknown(self) -> int:
        return self.covered ^ self.mines ^ self.safe

    @property
    def beyond(self) -> int:
        """The covered squares that no number touches."""
        return self.unknown & ~self.grid.spread(self.open)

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

    def clues(self, budget: Budget) -> Task[list[Clue]]:
        """The numbers that touch an unsettled square."""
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
            clues.append(Clue(index, need, squares))
            if budget.spend(6):
                yield
        return clues

    def contradiction(self, index: int) -> Contradiction:
        x, y = self.grid.cells[index]
        number = self.position.number((x, y))
        return Contradiction(IMPOSSIBLE_NUMBER, number=number, row=y + 1, column=x + 1)
