"""A bitboard holds a set of squares as one big integer, so that one operation works on the whole board."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count
from random import Random

from minesweeper.engine.grid import Cell

Planes = tuple[int, int, int, int]  # a count for each square, as its 1s, 2s, 4s and 8s

_BIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def flags_of(squares: int, length: int = 0) -> bytes:
    """A byte of 0 or 1 for each bit, lowest first, padded to `length`."""
    return f"{squares:0{length}b}"[::-1].encode().translate(_BIT_VALUES)


def indices(squares: int) -> list[int]:
    return list(compress(count(), flags_of(squares)))


class BitGrid:
    """A bit grid maps square (x, y) to bit y * stride + x. A spare column keeps the rows from touching."""

    def __init__(self, width: int, height: int) -> None:
        self.stride = stride = width + 1
        self.size = stride * height
        self.all = int(("0" + "1" * width) * height, 2)
        self.cells = [(x, y) for y in range(height) for x in range(stride)]
        self.steps = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)

    def index(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def mask(self, cells: Iterable[Cell]) -> int:
        return self.mask_of_indices(y * self.stride + x for x, y in cells)

    def mask_of_indices(self, chosen: Iterable[int]) -> int:
        digits = bytearray(b"0") * self.size
        for index in chosen:
            digits[index] = 49  # "1"
        return int(digits[::-1], 2)

    def cells_of(self, squares: int) -> list[Cell]:
        return list(compress(self.cells, flags_of(squares)))

    def spread(self, squares: int) -> int:
        """The squares and all that touch them. Spills off the board, so mask the result."""
        across = squares | squares << 1 | squares >> 1
        return across | across << self.stride | across >> self.stride

    def neighbour_counts(self, squares: int) -> Planes:
        """How many of `squares` touch each square, added up as a circuit would."""
        stride = self.stride
        left = squares << 1
        right = squares >> 1
        side_ones = left ^ right
        side_twos = left & right
        row_ones = side_ones ^ squares
        row_twos = side_twos | side_ones & squares
        above = row_ones << stride
        below = row_ones >> stride
        ones = above ^ below ^ side_ones
        carry = above & below | (above ^ below) & side_ones
        above = row_twos << stride
        below = row_twos >> stride
        twos = above ^ below ^ side_twos
        fours = above & below | (above ^ below) & side_twos
        return ones, twos ^ carry, fours ^ twos & carry, fours & twos & carry


def differing(a: Planes, b: Planes) -> int:
    return a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3]


def exceeding(a: Planes, b: Planes) -> int:
    """The squares whose count is greater in `a` than in `b`."""
    greater = 0
    for mine, theirs in zip(a, b, strict=True):
        greater = mine & ~theirs | greater & ~(mine ^ theirs)
    return greater


@lru_cache(maxsize=4)
def grid_for(width: int, height: int) -> BitGrid:
    return BitGrid(width, height)


def one_of(squares: int, rng: Random) -> int:
    """One of the squares at random, found by halving; 0 if there is none."""
    rank = int(rng.random() * squares.bit_count())
    base = 0
    while squares > 1:
        half = squares.bit_length() // 2
        low = squares & (1 << half) - 1
        if rank < low.bit_count():
            squares = low
        else:
            rank -= low.bit_count()
            squares >>= half
            base += half
    return squares << base
