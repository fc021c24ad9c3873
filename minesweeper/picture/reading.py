"""Reads a screenshot. Whatever it is not sure of, it says."""

from typing import NamedTuple

from pygame import Surface

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.engine.level import Cell
from minesweeper.picture import errors
from minesweeper.picture.decoding import decode
from minesweeper.picture.extent import Extent, ExtentFinder, cells_in
from minesweeper.picture.lattice import Lattice, LatticeFinder
from minesweeper.picture.naming import Naming
from minesweeper.picture.squares import Squares

_SHORTEST_SIDE = 3
_MANY_NUMBERS = 10  # with fewer, another pitch may find more of the board
_FEWEST_SURE = 3  # numbers, where anything is in doubt
_LEAST_SURE = 0.6  # of the numbers, and of all squares


class Reading(NamedTuple):
    rows: tuple[str, ...]  # of # F ? . and 1 to 8
    doubts: frozenset[Cell]
    alike: dict[Cell, int]  # figures that look the same have the same number
    picture: Surface  # of the board, and of one square's width all around it


class PictureReader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self.share_done = 0.0

    def read(self) -> Task[Reading]:
        """Raises Refusal."""
        yield
        picture = decode(self._data)
        self.share_done = 0.15
        yield
        finder = LatticeFinder(picture)
        best: Reading | None = None
        for pitches in (yield from finder.likely_pitches()):
            self._advance()
            for lattice in (yield from finder.lattices(pitches)):
                best = _better(best, (yield from self._read_on(picture, finder, lattice)))
                if best and _sure_numbers(best) >= _MANY_NUMBERS * (4 if best.doubts else 1):
                    return best
        if not best:
            raise Refusal(errors.NO_BOARD)
        return best

    def _read_on(self, picture: Surface, finder: LatticeFinder, lattice: Lattice) -> Task[Reading | None]:
        squares = Squares(picture, lattice)
        extent = yield from ExtentFinder(squares).find()
        self._advance()
        if min(extent.rect.size) < _SHORTEST_SIDE:
            return None
        reading = yield from _read_squares(squares, extent)
        if reading and not reading.doubts:
            return reading
        self._advance()
        fitted = finder.fitted(lattice, extent.rect)
        if fitted == lattice:
            return reading
        squares = Squares(picture, fitted)
        if extent.unsure:
            extent = yield from ExtentFinder(squares).find()
        return _better(reading, (yield from _read_squares(squares, extent)))

    def _advance(self) -> None:
        self.share_done += (1 - self.share_done) * 0.4


def _read_squares(squares: Squares, extent: Extent) -> Task[Reading | None]:
    rect = extent.rect
    board = {}
    for x, y in cells_in(rect):
        board[x - rect.x, y - rect.y] = squares[x, y]
        yield
    naming = Naming(board, rect.w, rect.h)
    yield from naming.name_squares()
    if not _is_a_board(naming, bool(extent.unsure)):
        return None
    rows = tuple(row.replace("*", "F") for row in naming.rows())
    doubts = naming.doubts.union((x - rect.x, y - rect.y) for x, y in extent.unsure)
    return Reading(rows, frozenset(doubts), naming.alike(), squares.cut_out(rect.inflate(2, 2)))


def _is_a_board(naming: Naming, has_unsure_side: bool) -> bool:
    symbols = naming.symbols
    numbers = naming.numbers()
    sure = set(numbers) - naming.doubts
    has_cover = any(symbol in "#F?*" for symbol in symbols.values())
    is_sudoku = 4 * sum(symbols[cell] >= "6" for cell in numbers) > len(numbers)
    has_few_doubts = len(naming.doubts) <= (1 - _LEAST_SURE) * len(symbols)
    is_mostly_sure = has_few_doubts and len(sure) > _LEAST_SURE * len(numbers)
    has_enough = len(sure) >= _FEWEST_SURE or not (naming.doubts or has_unsure_side)
    return has_cover and is_mostly_sure and has_enough and not is_sudoku


def _better(one: Reading | None, other: Reading | None) -> Reading | None:
    if not (one and other):
        return one or other
    best, second = sorted((one, other), key=lambda reading: len(reading.doubts) / 10 - _sure_numbers(reading))
    return best._replace(doubts=best.doubts | _flags_missed(best, second))


def _flags_missed(best: Reading, second: Reading) -> set[Cell]:
    """A faint flag may show on only one of two lattices."""
    if list(map(len, best.rows)) != list(map(len, second.rows)):
        return set()
    return {(x, y) for x, y in second.doubts if (best.rows[y][x], second.rows[y][x]) == ("#", "F")}


def _sure_numbers(reading: Reading) -> int:
    rows = reading.rows
    return sum(symbol.isdigit() for row in rows for symbol in row) - sum(
        rows[y][x].isdigit() for x, y in reading.doubts
    )
