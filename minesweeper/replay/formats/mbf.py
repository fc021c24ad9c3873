"""MBF is a board file with no moves, from Minesweeper X, Arbiter and JSMinesweeper.

It is read and written.
"""

import struct
from math import dist

from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell, Grid
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError


def recognises(data: bytes) -> bool:
    """It has no signature, so it is known by its exact length."""
    count = int.from_bytes(data[2:4])
    return len(data) == 4 + 2 * count and count < data[0] * data[1]


def read(data: bytes) -> FixedBoard:
    """The file names no first square, so that is the blank nearest the middle, or failing that a number."""
    width, height = data[:2]
    mines = frozenset(zip(data[4::2], data[5::2], strict=True))
    if 2 * len(mines) != len(data) - 4 or any(x >= width or y >= height for x, y in mines):
        raise ReplayError(errors.BAD_MINE_LIST)
    rows = Game.from_mines(width, height, mines).uncovered().split()
    first = min(
        (cell for cell in Grid(width, height).cells() if cell not in mines),
        key=lambda cell: (rows[cell[1]][cell[0]] != ".", dist(cell, (width // 2, height // 2))),
    )
    return FixedBoard(width, height, mines, first)


def write(width: int, height: int, mines: frozenset[Cell]) -> bytes:
    places = bytes(side for mine in sorted(mines) for side in mine)
    return struct.pack(">BBH", width, height, len(mines)) + places
