"""These metrics measure how much work a layout takes to clear: its 3BV, openings and islands."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from minesweeper.engine.game import OPEN_SYMBOLS, SILENT, Game
from minesweeper.engine.grid import Cell


class Work(NamedTuple):
    """Work is a board's 3BV, and how much of it a game has done."""

    bbbv: int  # the fewest digs that clear the board
    solved: int  # how many of those the game has done
    openings: int


def measure(game: Game) -> Work:
    """For a game whose mines are laid."""
    blanks, lone = _blanks_and_lone_numbers(game)
    opened = _squares(str(game), OPEN_SYMBOLS + SILENT)
    openings = _groups(blanks, game.width + 1)
    still_covered = f"{blanks & ~opened:0{blanks.bit_length()}b}"
    solved = sum(not any("1" in still_covered[run] for run in opening) for opening in openings)
    return Work(len(openings) + lone.bit_count(), solved + (lone & opened).bit_count(), len(openings))


class SolvedCounter:
    """The counter follows a game's solved 3BV from its first move, at the same cost on any size of board."""

    def __init__(self, game: Game) -> None:
        blanks, lone = _blanks_and_lone_numbers(game)
        self._stride = game.width + 1
        length = self._stride * game.height - 1
        skipped = length - blanks.bit_length()
        units = [
            [place + skipped for run in opening for place in range(run.start, run.stop)]
            for opening in _groups(blanks, self._stride)
        ]
        units += [[one.start()] for one in re.finditer("1", f"{lone:0{length}b}")]
        self._unit_at = {place: index for index, unit in enumerate(units) for place in unit}
        self._covered = list(map(len, units))
        self.bbbv = len(units)
        self.solved = 0

    def open(self, cells: Iterable[Cell]) -> None:
        for x, y in cells:
            if (unit := self._unit_at.get(y * self._stride + x)) is not None:
                self._covered[unit] -= 1
                self.solved += not self._covered[unit]


class Board(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def mines(self) -> frozenset[Cell]: ...


def bbbv(board: Board) -> int:
    """The fewest digs that clear a board: a FixedBoard, a Replay, or a Game after its first dig."""
    if isinstance(board, Game) and not board.laid:
        raise ValueError("the mines are not laid until the first dig")
    return measure(Game.from_mines(board.width, board.height, board.mines)).bbbv


def count_islands(game: Game) -> int:
    """The groups of numbers that touch no blank."""
    return len(_groups(_blanks_and_lone_numbers(game)[1], game.width + 1))


def _squares(board: str, symbols: str) -> int:
    """A bit for each character of a board's text. Its line ends keep the rows from touching."""
    return int(board.encode().translate(bytes(b"01"[chr(byte) in symbols] for byte in range(256))), 2)


def _blanks_and_lone_numbers(game: Game) -> tuple[int, int]:
    board = game.uncovered()
    stride = game.width + 1
    blanks = _squares(board, ".")
    across = blanks | blanks << 1 | blanks >> 1
    return blanks, _squares(board, "12345678" + SILENT) & ~(across | across << stride | across >> stride)


def _groups(squares: int, stride: int) -> list[list[slice]]:
    """Touching squares, as runs in their binary digits. Joining runs is far quicker than a flood."""
    runs = [slice(*match.span()) for match in re.finditer("1+", f"{squares:b}")]
    leader = list(range(len(runs)))

    def leader_of(index: int) -> int:
        while leader[index] != index:
            leader[index] = index = leader[leader[index]]
        return index

    first = 0
    for index, run in enumerate(runs):
        while runs[first].stop < run.start - stride:
            first += 1
        above = first
        while above < index and runs[above].start <= run.stop - stride:
            leader[leader_of(above)] = leader_of(index)
            above += 1
    groups: dict[int, list[slice]] = {}
    for index, run in enumerate(runs):
        groups.setdefault(leader_of(index), []).append(run)
    return list(groups.values())
