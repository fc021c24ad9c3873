"""The prover plays a known layout by deduction alone, applying each rule to the whole board at once.

Knowing the layout makes the rules cheap, not stronger. "This number has all its mines" is true exactly
when no unsettled mine touches it, so the prover can test that without counting anything.
"""

from functools import lru_cache

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.budget import Budget
from minesweeper.solver.odds.bits import BitGrid, flags_of, grid_for
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position

_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
_SYMBOLS = bytes.maketrans(bytes([0, *range(16, 25)]), b"#.12345678")
_Pair = tuple[int, tuple[int, ...], tuple[int, ...]]  # the step from A to B, and each one's own sides


class Prover:
    """A prover tracks the covered squares that a player has yet to settle, split into `mines` and `safe`."""

    def __init__(
        self, grid: BitGrid, layout: int, opening: int, only_singles: bool = False, no_clue: int = 0
    ) -> None:
        """`no_clue` has the holes, which belong to the opening, and the silent squares."""
        self._with_clue = grid.all ^ no_clue
        self._only_singles = only_singles
        self.grid = grid
        self.layout = layout
        self.mines = layout
        self.safe = grid.all & ~layout & ~opening
        self._cost = 10 + grid.size // 100

    @property
    def open(self) -> int:
        return self.grid.all ^ self.layout ^ self.safe

    def run(self, budget: Budget) -> Task[bool]:
        """Use single numbers, pairs and an empty mine counter until stuck. True if that wins."""
        stride = self.grid.stride
        clear = self.grid.all ^ self.layout
        mines = self.mines
        safe = self.safe
        only_singles = self._only_singles
        with_clue = self._with_clue
        while safe and (mines or only_singles):
            # BitGrid.spread is written out four times because this loop is the generator's hot spot.
            opened = (clear ^ safe) & with_clue
            near = mines | mines << 1 | mines >> 1
            satisfied = opened ^ opened & (near | near << stride | near >> stride)
            near = satisfied | satisfied << 1 | satisfied >> 1
            if dug := safe & (near | near << stride | near >> stride):
                safe ^= dug
                opened |= dug & with_clue
            near = safe | safe << 1 | safe >> 1
            full = opened ^ opened & (near | near << stride | near >> stride)
            near = full | full << 1 | full >> 1
            flagged = mines & (near | near << stride | near >> stride)
            mines ^= flagged
            cost = self._cost
            if not (dug or flagged):
                cost *= 6
                settled = 0 if only_singles else self._pairs(opened, mines, safe)
                if not settled:
                    break
                mines &= ~settled
                safe &= ~settled
            if budget.spend(cost):
                yield
        self.mines = mines
        self.safe = safe
        return not (safe and (mines or only_singles))

    def by_pairs(self) -> int:
        """All that any two numbers settle now."""
        return self._pairs(self.open, self.mines, self.safe, wants_all=True)

    def settle(self, squares: int) -> None:
        self.mines &= ~squares
        self.safe &= ~squares

    def _pairs(self, opened: int, mines: int, safe: int, wants_all: bool = False) -> int:
        """Two numbers decide their unshared squares when A's are all mines and B's all safe."""
        grid = self.grid
        unknown = mines | safe
        active = opened & grid.spread(unknown)
        # Shifting up first makes every later shift a right shift by a positive amount.
        lift = 2 * grid.stride + 2
        sides = [lift + step for step in grid.steps]
        high_safe = safe << lift
        high_mines = mines << lift
        high_active = active << lift
        safe_at = [high_safe >> side for side in sides]
        mine_at = [high_mines >> side for side in sides]
        settled = 0
        for pairs in _pair_table(grid.stride):
            for step, only_a, only_b in pairs:
                spoilt_a = spoilt_b = 0
                for side in only_a:
                    spoilt_a |= safe_at[side]
                a = active & ~spoilt_a & high_active >> lift + step
                if not a:
                    continue
                for side in only_b:
                    spoilt_b |= mine_at[side]
                b = a << lift + step >> lift & ~spoilt_b
                if b:
                    a = b << lift >> lift + step
                    for side in only_a:
                        settled |= a << sides[side]
                    for side in only_b:
                        settled |= b << sides[side]
            if not wants_all and settled >> lift & unknown:
                break
        return settled >> lift & unknown

    def position(self) -> Position:
        """What the player sees at this point."""
        grid = self.grid
        opened = self.open
        # Each square gets a byte: its number in the low four bits, and whether it is open in the next.
        codes = sum(
            int.from_bytes(flags_of(plane & opened, grid.size), "little") << bit
            for bit, plane in enumerate((*grid.neighbour_counts(self.layout), opened))
        )
        symbols = codes.to_bytes(grid.size, "little").translate(_SYMBOLS).decode()
        starts = range(0, grid.size, grid.stride)
        rows = (symbols[start : start + grid.stride - 1] for start in starts)
        return Position(tuple(rows), self.layout.bit_count())


@lru_cache(maxsize=4)
def _pair_table(stride: int) -> tuple[list[_Pair], list[_Pair]]:
    """Pairs side by side, which settle most, and then all the others that share a square."""

    def unshared(dx: int, dy: int) -> tuple[int, ...]:
        return tuple(n for n, (x, y) in enumerate(_AROUND) if max(abs(x - dx), abs(y - dy)) > 1)

    close: list[_Pair] = []
    far: list[_Pair] = []
    for dy in range(-2, 3):
        for dx in range(-2, 3):
            # On a narrow board a step of two would wrap past the spare column into another row.
            if (dx or dy) and abs(dx) < stride - 1:
                pair = (dy * stride + dx, unshared(dx, dy), unshared(-dx, -dy))
                (close if abs(dx) + abs(dy) == 1 else far).append(pair)
    return close, far


def is_solvable(width: int, height: int, mines: frozenset[Cell], first: Cell, budget: Budget) -> Task[bool]:
    """Whether digging only certain squares wins: a fact of the board, whatever the solver."""
    grid = grid_for(width, height)
    prover = Prover(grid, grid.mask(mines), grid.mask([first]))
    while not (yield from prover.run(budget)):
        safe = (yield from find_odds(prover.position(), budget)).certain(0)
        if not safe:
            return False
        prover.settle(grid.mask(safe))
    return True
