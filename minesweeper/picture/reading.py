"""A reading is the rows of symbols found in a screenshot, with the squares that are in doubt."""

from dataclasses import replace
from math import dist
from typing import NamedTuple

from pygame import Rect, Surface

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.picture.grid.centring import Centring, are_scattered, centre_on
from minesweeper.picture.grid.ends import WAYS, unseen_ends
from minesweeper.picture.grid.extent import Extent, cells_in
from minesweeper.picture.grid.lattice import Lattice
from minesweeper.picture.grid.squares import Squares
from minesweeper.picture.symbols.corroboration import Corroboration
from minesweeper.picture.symbols.ink import ZONE
from minesweeper.picture.symbols.looks import Square
from minesweeper.picture.symbols.loss import name_mines
from minesweeper.picture.symbols.naming import Naming
from minesweeper.solver.positions.position import Position, Side

_FEWEST_SURE = 3  # numbers, where anything is in doubt
_SAME_INK = 40  # in levels of 255, as are the next two
_SAME_COLOUR = 3
_CLEAR_GAP = 12
_FEW_NUMBERS = 5
_MOST_WITHOUT_A_ONE = 12  # numbers
_LEAST_SURE = 0.6  # of the numbers
_MOST_IN_DOUBT = 1 / 3  # of all squares
_CLEAR_LIKENESS = 0.13
_MOST_OF_A_SQUARE = 0.72


class Reading(NamedTuple):
    rows: tuple[str, ...]  # of # F ? . and 1 to 8. A lost game has * ! X too, as the text form does
    doubts: frozenset[Cell]
    alike: dict[Cell, int]  # figures that look the same have the same number
    picture: Surface  # of the board, and of one square's width all around it
    unseen_ends: frozenset[Side]  # the sides at which the board may go on
    lattice: Lattice  # whose square (0, 0) is the first of `rows`
    counter: int | None = None  # of the mines that are not flagged
    centring: Centring | None = None  # if the digits stand off the middles of `lattice`

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def sure_symbols(self) -> str:
        return "".join(
            self.rows[y][x] for x, y in cells_in(Rect((0, 0), self.size)) if (x, y) not in self.doubts
        )

    @property
    def counted_total(self) -> int | None:
        """The counter with the flags added, or all the mines that a lost game shows."""
        read = "".join(self.rows)
        others = read.count("*") + read.count("!") or self.counter
        if others is None:
            return None
        sure = others + self.sure_symbols.count("F")
        usual = Position(self.rows).usual_total
        return usual if usual and sure <= usual <= sure + len(self.doubts) else sure

    def position(self, total: int | None = None) -> Position:
        """With a total it is a whole board, if its ends are seen or its size goes with that total."""
        part = replace(Position.as_pictured(self.rows, self.doubts), mines=total)
        is_whole = total is not None and (not self.unseen_ends or total == part.usual_total)
        return replace(part, open_edges=frozenset()) if is_whole else part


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
    sure_digits = [places[cell] for cell in naming.numbers() if cell not in checked.doubts]
    if is_named and _is_a_board(naming, checked, squares.lattice) and not are_scattered(sure_digits, squares):
        symbols = {place: naming.symbols[cell] for cell, place in places.items()}
        unseen = unseen_ends(squares, rect, symbols)
        yield
        unsure = set(extent.unsure)
        if not extent.is_told:
            unsure.update(_covered_on(squares, naming, symbols))
            unsure.update(_numbered_on(squares, naming, symbols))
        found = frozenset(cell for cell in board if cell in checked.doubts or places[cell] in unsure)
        if extent.is_told or _is_sure_enough(naming, found, bool(unseen)):
            unread = () if extent.is_told else _unread_on(squares, symbols, unseen)
            doubts = found.union((x - rect.x, y - rect.y) for x, y in unread)
            ends = unseen | _sides_among(unsure, symbols)
    lattice = Lattice(*squares.lattice.area_of(rect.topleft))
    picture = squares.cut_out(rect.inflate(2, 2))
    centring = centre_on((places[cell] for cell in naming.numbers()), squares)
    return Reading(naming.rows(), doubts, naming.alike(), picture, ends, lattice, centring=centring)


def _sides_among(unsure: set[Cell], symbols: dict[Cell, str]) -> set[Side]:
    """Those along which more than a corner is unsure."""
    return {side for side, way in WAYS.items() if len(unsure.intersection(_last_line(symbols, way))) > 2}


def _last_line(symbols: dict[Cell, str], way: tuple[int, int]) -> list[Cell]:
    """The squares along the side that lies that way."""
    return [(x, y) for x, y in symbols if (x + way[0], y + way[1]) not in symbols]


def _covered_on(squares: Squares, naming: Naming, symbols: dict[Cell, str]) -> list[Cell]:
    """The covered squares along any side that has more of their look beyond it."""
    found = []
    for across, down in WAYS.values():
        last = [cell for cell in _last_line(symbols, (across, down)) if symbols[cell] == "#"]
        beyond = [(x + across, y + down) for x, y in last if squares.shows((x + across, y + down))]
        covered = sum(
            _could_be_cover(squares[x, y], squares[x - across, y - down], naming) for x, y in beyond
        )
        if covered > max(len(last) // 10, 1) and not _lines_stop(squares, last, beyond, abs(across)):
            found += last
    return found


def _could_be_cover(square: Square, neighbour: Square, naming: Naming) -> bool:
    """On a board's last line, the page may show in its rim. So a cover's own colour is sign enough."""
    has_its_colour = dist(square.look[:3], neighbour.look[:3]) < _SAME_COLOUR
    ones = (group for group in naming.groups if group.likeliest == "1")
    is_its_own = has_its_colour and all(dist(square.look[:3], group.look[:3]) > _CLEAR_GAP for group in ones)
    if square.figure:
        return is_its_own and square.figure.is_stripe
    return is_its_own or naming.cover.openness(square.look) < 0.2


def _numbered_on(squares: Squares, naming: Naming, symbols: dict[Cell, str]) -> list[Cell]:
    """The squares along any side that has numbers beyond it, in the board's own inks and on its grounds."""
    numbers = [group for group in naming.groups if group.likeliest.isdigit()]

    def is_a_number(square: Square) -> bool:
        look, figure, _ = square
        if not figure or figure.is_stripe:
            return False
        inked = (each for each in numbers if dist(figure.colour, each.figure.colour) < _SAME_INK)
        as_tall = (each for each in inked if figure.box.h > 0.8 * each.figure.box.h)
        return any(dist(look[:3], each.look[:3]) < _CLEAR_GAP for each in as_tall)

    found = []
    for across, down in WAYS.values():
        last = _last_line(symbols, (across, down))
        beyond = [squares[x + across, y + down] for x, y in last if squares.shows((x + across, y + down))]
        if sum(map(is_a_number, beyond)) > 1:
            found += last
    return found


def _unread_on(squares: Squares, symbols: dict[Cell, str], ends: frozenset[Side]) -> list[Cell]:
    """The squares along any side that has no end, where the next line may be more of the board."""
    found = []
    for across, down in map(WAYS.__getitem__, ends):
        last = _last_line(symbols, (across, down))
        beyond = [(x + across, y + down) for x, y in last]
        middle = beyond[len(beyond) // 2]
        if not squares.shows(middle, _MOST_OF_A_SQUARE):
            continue
        could_be_blanks = all(symbols[cell] not in "#F" for cell in last)
        steps = [
            dist(squares[cell].look[:3], squares[after].look[:3])
            for cell, after in zip(last, beyond, strict=True)
            if symbols[cell] == "#"
        ]
        could_be_cover = 2 * sum(step < 2 * _SAME_COLOUR for step in steps) > len(steps)
        if could_be_blanks or could_be_cover or not squares.shows(middle):
            found += last
    return found


def _lines_stop(squares: Squares, last: list[Cell], beyond: list[Cell], axis: int) -> bool:
    """A page of the cover's colour still lacks the lines between its squares."""
    is_ruled = sum(squares.has_line_before(cell, axis) for cell in last) > 0.8 * len(last)
    return is_ruled and not any(squares.has_line_before(cell, axis) for cell in beyond[1:])


def _is_sure_enough(naming: Naming, doubts: frozenset[Cell], is_a_part: bool) -> bool:
    """A few strokes anywhere can pass for a few numbers, so those must be beyond all doubt."""
    cover = naming.cover
    sure = set(naming.numbers()) - doubts
    if len(sure) < _FEW_NUMBERS:
        is_plain = cover.is_proved and cover.gap > _CLEAR_GAP and not _has_poor_digits(naming)
        return (not doubts and (is_plain or not is_a_part)) or (
            is_plain and len(sure) >= _FEWEST_SURE and len(doubts) < 3
        )
    return len(doubts) <= (_MOST_IN_DOUBT if cover.is_known else _MOST_IN_DOUBT / 2.5) * len(naming.symbols)


def _has_poor_digits(naming: Naming) -> bool:
    digits = (group for group in naming.groups if group.likeliest.isdigit())
    return any(group.likenesses[group.likeliest] > _CLEAR_LIKENESS for group in digits)


def _is_a_board(naming: Naming, checked: Corroboration, lattice: Lattice) -> bool:
    symbols = naming.symbols
    doubts = checked.doubts
    numbers = naming.numbers()
    sure = set(numbers) - doubts
    has_cover = any(symbol in "#F?*!" for symbol in symbols.values())
    agrees = len(checked.clashing) < max(len(numbers) / 4, 6)
    is_sudoku = 4 * sum(symbols[cell] >= "6" for cell in numbers) > len(numbers)
    tidy = sum(
        len(group.cells) for group in naming.groups if group.likeliest.isdigit() and group.figure.is_tidy
    )
    is_faint = all(group.figure.is_faint for group in naming.groups if group.likeliest == "1")
    is_weak = is_faint or len(doubts) > len(sure) // 4 or 2 * tidy < len(sure)
    could_be_strokes = is_weak and all(symbols[cell] == "1" for cell in sure)
    has_lost_its_ones = len(numbers) > _MOST_WITHOUT_A_ONE and "1" not in symbols.values() and bool(doubts)
    is_stretched = _is_stretched(naming, lattice) and (bool(doubts) or not naming.cover.is_known)
    is_odd = is_sudoku or could_be_strokes or has_lost_its_ones or is_stretched or _is_too_fine(naming)
    return has_cover and agrees and len(sure) > _LEAST_SURE * len(numbers) and not is_odd


def _is_stretched(naming: Naming, lattice: Lattice) -> bool:
    """Squares may be a little oblong, unless that makes digits run out of them."""
    digits = (group.figure for group in naming.groups if group.likeliest.isdigit())
    cuts_digits = lattice.is_oblong and any(ZONE.w in figure.box.size for figure in digits)
    return lattice.stretch >= 1.25 or cuts_digits


def _is_too_fine(naming: Naming) -> bool:
    """A lattice at a part of the true pitch finds pieces of digits, which have nothing open beside them."""
    symbols = naming.symbols
    numbers = naming.numbers()
    has_pieces = _has_poor_digits(naming)
    for across, down in ((1, 0), (0, 1)):
        beside = [
            (symbols.get((x + across, y + down), "#"), symbols.get((x - across, y - down), "#"))
            for x, y in numbers
        ]
        if has_pieces and 3 * sum(not set(pair) <= set("#F*!X?") for pair in beside) < len(numbers):
            return True
    return False
