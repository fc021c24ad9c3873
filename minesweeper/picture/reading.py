"""What was read from a screenshot, and how the squares of one lattice are read."""

from typing import NamedTuple

from pygame import Rect, Surface

from minesweeper.base.work import Task
from minesweeper.engine.level import Cell
from minesweeper.picture.corroboration import Corroboration
from minesweeper.picture.ends import WAYS, unseen_ends
from minesweeper.picture.extent import Extent, cells_in
from minesweeper.picture.lattice import Lattice
from minesweeper.picture.loss import name_mines
from minesweeper.picture.naming import Naming
from minesweeper.picture.squares import Squares
from minesweeper.solver.excerpt import Side

_FEWEST_SURE = 3  # numbers, where anything is in doubt
_MOST_WITHOUT_A_ONE = 12  # numbers
_LEAST_SURE = 0.6  # of the numbers, and of all squares


class Reading(NamedTuple):
    rows: tuple[str, ...]  # of # F ? . and 1 to 8. A lost game has * for a mine, and ! for the one dug
    doubts: frozenset[Cell]
    alike: dict[Cell, int]  # figures that look the same have the same number
    picture: Surface  # of the board, and of one square's width all around it
    unseen_ends: frozenset[Side]  # the sides at which the board may go on
    lattice: Lattice  # whose square (0, 0) is the first of `rows`
    counter: int | None = None  # of the mines that are not flagged

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def sure_symbols(self) -> str:
        return "".join(
            self.rows[y][x] for x, y in cells_in(Rect((0, 0), self.size)) if (x, y) not in self.doubts
        )


def read_squares(squares: Squares, extent: Extent) -> Task[Reading]:
    """If they make no board, then every square is in doubt."""
    rect = extent.rect
    places = {(x - rect.x, y - rect.y): (x, y) for x, y in cells_in(rect)}
    board = {}
    for cell, place in places.items():
        board[cell] = squares[place]
        yield
    naming = Naming(board, rect.w, rect.h)
    checked = Corroboration(naming, {cell for cell in board if squares.is_cut_off(places[cell])})
    is_named = yield from naming.name_squares()
    if is_named:
        yield from checked.run()
        name_mines(naming, checked)
    doubts = frozenset(board)
    ends = frozenset(Side)
    if is_named and _is_a_board(naming, checked, bool(extent.unsure)):
        symbols = {place: naming.symbols[cell] for cell, place in places.items()}
        unsure = {*extent.unsure, *(() if extent.is_told else _covered_on(squares, naming, symbols))}
        doubts = frozenset(cell for cell in board if cell in checked.doubts or places[cell] in unsure)
        yield
        ends = unseen_ends(squares, rect, symbols)
    alike = dict.fromkeys(doubts, -1) | naming.alike()
    lattice = Lattice(*squares.lattice.area_of(rect.topleft))
    return Reading(naming.rows(), doubts, alike, squares.cut_out(rect.inflate(2, 2)), ends, lattice)


def _covered_on(squares: Squares, naming: Naming, symbols: dict[Cell, str]) -> list[Cell]:
    """The covered squares along any side that has more of their look beyond it."""
    found = []
    for across, down in WAYS.values():
        last = [(x, y) for x, y in symbols if symbols[x, y] == "#" and (x + across, y + down) not in symbols]
        beyond = [(x + across, y + down) for x, y in last if squares.shows((x + across, y + down))]
        plain = [squares[cell] for cell in beyond if not squares[cell].figure]
        covered = sum(naming.cover.openness(square.look) < 0.2 for square in plain)
        if covered > max(len(last) // 10, 1) and not _lines_stop(squares, last, beyond, abs(across)):
            found += last
    return found


def _lines_stop(squares: Squares, last: list[Cell], beyond: list[Cell], axis: int) -> bool:
    """A page of the cover's colour still lacks the lines between its squares."""
    is_ruled = sum(squares.has_line_before(cell, axis) for cell in last) > 0.8 * len(last)
    return is_ruled and not any(squares.has_line_before(cell, axis) for cell in beyond[1:])


def _is_a_board(naming: Naming, checked: Corroboration, has_unsure_side: bool) -> bool:
    symbols = naming.symbols
    doubts = checked.doubts
    numbers = naming.numbers()
    sure = set(numbers) - doubts
    has_cover = any(symbol in "#F?*!" for symbol in symbols.values())
    is_sudoku = 4 * sum(symbols[cell] >= "6" for cell in numbers) > len(numbers)
    is_mostly_sure = len(doubts) <= (1 - _LEAST_SURE) * len(symbols) and len(sure) > _LEAST_SURE * len(
        numbers
    )
    agrees = len(checked.clashing) < max(len(numbers) / 4, 6)
    has_enough = len(sure) >= _FEWEST_SURE or not (doubts or has_unsure_side)
    could_be_strokes = all(symbols[cell] == "1" for cell in sure) and len(doubts) > len(sure) // 4
    has_lost_its_ones = len(numbers) > _MOST_WITHOUT_A_ONE and "1" not in symbols.values() and bool(doubts)
    is_odd = is_sudoku or could_be_strokes or has_lost_its_ones
    return has_cover and is_mostly_sure and agrees and has_enough and not is_odd
