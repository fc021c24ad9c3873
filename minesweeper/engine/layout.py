"""A layout is the set of squares that hold mines. These functions deal one at random, and pack it as bits."""

import re
from random import Random
from typing import TypeVar

from minesweeper.base.errors import Refusal
from minesweeper.engine import errors
from minesweeper.engine.grid import Cell, Grid
from minesweeper.engine.level import Level

T = TypeVar("T")


def draw(items: list[T], count: int, rng: Random) -> list[T]:
    """A uniform sample, which reorders `items`.

    A seed must give the same board in every release, and Python promises a stable sequence
    only for random(), not for sample() or shuffle().
    """
    size = len(items)
    random = rng.random
    for index in range(count):
        other = index + int(random() * (size - index))
        items[index], items[other] = items[other], items[index]
    return items[:count]


def deal(level: Level, first: Cell, rng: Random) -> frozenset[Cell]:
    """Mines spread uniformly, none on or beside the first square."""
    width = level.width
    allowed = list(range(width * level.height))
    for x, y in reversed(Grid(width, level.height).block(first)):
        del allowed[y * width + x]
    return frozenset((index % width, index // width) for index in draw(allowed, level.mines, rng))


def packed_size(width: int, height: int) -> int:
    return (width * height + 7) // 8


def pack_mines(width: int, height: int, mines: frozenset[Cell]) -> bytes:
    """One bit a square, row by row, top bit first."""
    packed = bytearray(packed_size(width, height))
    for x, y in mines:
        index = y * width + x
        packed[index >> 3] |= 0x80 >> (index & 7)
    return bytes(packed)


def unpack_mines(width: int, height: int, packed: bytes) -> frozenset[Cell]:
    if len(packed) != packed_size(width, height):
        raise Refusal(errors.BAD_MINE_MAP, width=width, height=height)
    bits = f"{int.from_bytes(packed):0{len(packed) * 8}b}"[: width * height]
    return frozenset([(one.start() % width, one.start() // width) for one in re.finditer("1", bits)])
