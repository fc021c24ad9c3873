"""The reader finds the board in a screenshot and reads it, reporting every square that it is not sure of."""

from pygame import Rect, Surface

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.picture import errors
from minesweeper.picture.counter import read_counter
from minesweeper.picture.decoding import decode
from minesweeper.picture.edges import SMALLEST_PITCH
from minesweeper.picture.grid.ends import WAYS
from minesweeper.picture.grid.extent import Extent, ExtentFinder
from minesweeper.picture.grid.lattice import Lattice, LatticeFinder
from minesweeper.picture.grid.squares import Squares
from minesweeper.picture.reading import Reading, read_squares

Size = tuple[int, int]

_SHORTEST_SIDE = 3
_QUICKLY_READ = 260  # squares
_MOST_CENTRINGS = 2
_MANY_NUMBERS = 10  # with fewer, another pitch may find more of the board


class PictureReader:
    """A reader reads the board in one image file.

    Each of its tasks may raise Refusal. `picture` is there once the file has been decoded.
    """

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._pitches: list[tuple[float, float]] = []
        self.picture = Surface((0, 0))
        self.share_done = 0.0

    def read(self) -> Task[Reading]:
        best = yield from self._search()
        if not best:
            raise Refusal(errors.NO_BOARD)
        return (yield from self._with_counter(best))

    def read_as(self, size: Size) -> Task[Reading]:
        """A whole board of that size: around the one that is found, or else filling the screenshot."""
        found = yield from self._search()
        if found and found.size == size:
            return (yield from self.read_framed(found.lattice.rect_of((0, 0), *size), size))
        if found and (rect := _grown(found, size)):
            extent = Extent(rect, [], is_told=True)
            reading = yield from read_squares(Squares(self.picture, found.lattice), extent)
            return (yield from self._with_counter(reading._replace(unseen_ends=frozenset())))
        reading = yield from self.read_framed(self.picture.get_rect(), size)
        if found and _worth(found) > _worth(reading):
            raise Refusal(errors.OTHER_SIZE, width=found.size[0], height=found.size[1])
        return reading

    def read_framed(self, frame: Rect, size: Size) -> Task[Reading]:
        """The frame may be a third of a square out on any side. It is taken to hold the whole board."""
        yield from self._prepare()
        if min(frame.w / size[0], frame.h / size[1]) < SMALLEST_PITCH:
            raise Refusal(errors.TINY_SQUARES, pixels=SMALLEST_PITCH)
        extent = Extent(Rect((0, 0), size), [], is_told=True)
        drawn = Lattice(frame.x, frame.y, frame.w / size[0], frame.h / size[1])
        fitted = self._finder.fitted(self._finder.fitted(drawn, extent.rect), extent.rect)
        readings: list[Reading] = []
        for lattice in (fitted, drawn):
            if not (readings and _is_good(readings[0])):
                readings.append((yield from read_squares(Squares(self.picture, lattice), extent)))
            self._advance()
        return (yield from self._with_counter(max(readings, key=_worth)._replace(unseen_ends=frozenset())))

    def likely_size(self, frame: Rect) -> Size | None:
        """The columns and rows in that frame, if the screenshot's edges repeat at any pitch."""
        if not self._pitches:
            return None
        across, down = self._finder.full_size(self._pitches[0])
        return round(frame.w / across), round(frame.h / down)

    def _prepare(self) -> Task[None]:
        self.share_done = 0.0
        yield
        if not self.picture.get_width():
            self.picture = decode(self._data)
            self.share_done = 0.15
            yield
            self._finder = LatticeFinder(self.picture)
            self._pitches = yield from self._finder.likely_pitches()

    def _search(self) -> Task[Reading | None]:
        yield from self._prepare()
        best: Reading | None = None
        for pitches in self._pitches:
            self._advance()
            for lattice in (yield from self._finder.lattices(pitches)):
                found = yield from self._read_on(lattice)
                if found and (pitches == self._pitches[0] or not _is_far_fetched(found)):
                    best = _better(best, found)
                if best and _sure_numbers(best) >= _MANY_NUMBERS * (1 if _is_good(best) else 4):
                    return best
        return best or (yield from self._search_aside())

    def _search_aside(self) -> Task[Reading | None]:
        """A column of thin ones can pass for the edge of the squares, which then lie to one side."""
        for pitches in self._pitches[:1]:
            lattice = (yield from self._finder.lattices(pitches))[0]
            for quarters in (1, 2, 3):
                shifted = lattice._replace(x=lattice.x - lattice.pitch_x * quarters / 4)
                found = yield from self._read_on(shifted)
                if found and _sure_numbers(found) >= _MANY_NUMBERS:
                    return found
        return None

    def _read_on(self, lattice: Lattice) -> Task[Reading | None]:
        """Reads on that lattice, and again on a corrected one unless all was well."""
        extent, reading = yield from self._read_all(lattice)
        if not reading:
            return None
        is_large = extent.rect.w * extent.rect.h > _QUICKLY_READ
        is_settled = not extent.unsure and _is_good(reading)
        if not (is_settled and (is_large or not reading.doubts)):
            fitted = self._finder.fitted(lattice, extent.rect)
            if fitted != lattice:
                _, refitted = yield from self._read_all(fitted, extent if is_settled else None)
                reading = _better(reading, refitted) or reading
        for _ in range(_MOST_CENTRINGS):
            centring = reading and reading.centring
            if centring and centring.mends_drift:
                _, reading = yield from self._read_all(centring.lattice)
        if reading and reading.centring and reading.doubts and not (is_large and is_settled):
            _, shifted = yield from self._read_all(reading.centring.lattice)
            reading = _better(reading, shifted)
        return _better(None, reading)

    def _read_all(
        self, lattice: Lattice, extent: Extent | None = None
    ) -> Task[tuple[Extent, Reading | None]]:
        """Finds the extent, if none is given. There is no reading if it is too small for a board."""
        squares = Squares(self.picture, lattice)
        extent = extent or (yield from ExtentFinder(squares).find())
        self._advance()
        if min(extent.rect.size) < _SHORTEST_SIDE:
            return extent, None
        return extent, (yield from read_squares(squares, extent))

    def _with_counter(self, reading: Reading) -> Task[Reading]:
        board = reading.lattice.rect_of((0, 0), *reading.size)
        counter = yield from read_counter(self.picture, board, reading.lattice.pitch_y)
        return reading._replace(counter=counter)

    def _advance(self) -> None:
        self.share_done += (1 - self.share_done) * 0.4


def _grown(found: Reading, size: Size) -> Rect | None:
    """To that size, if there is only one side on each axis at which it can go on."""
    rect = Rect((0, 0), size)
    for axis in (0, 1):
        missing = size[axis] - found.size[axis]
        ways = [WAYS[side][axis] for side in found.unseen_ends if WAYS[side][axis]]
        if missing < 0 or (missing and len(ways) != 1):
            return None
        rect[axis] = -missing if ways == [-1] else 0
    return rect


def _is_far_fetched(reading: Reading) -> bool:
    """On a second-best lattice, oblong squares can fit a few numbers by chance."""
    return reading.lattice.is_oblong and _sure_numbers(reading) < _MANY_NUMBERS


def _is_good(reading: Reading) -> bool:
    """Enough that a second look would not be worth its time."""
    return len(reading.doubts) <= _sure_numbers(reading) // 16


def _better(one: Reading | None, other: Reading | None) -> Reading | None:
    boards = [each for each in (one, other) if each and each.sure_symbols]
    if len(boards) < 2:
        return next(iter(boards), None)
    best, second = sorted(boards, key=_worth, reverse=True)
    return best._replace(doubts=best.doubts | _flags_missed(best, second))


def _worth(reading: Reading) -> float:
    """A wrong lattice finds strokes that pass for a 1, but no other numbers and no mines."""
    sure = reading.sure_symbols
    telling = sum(symbol in "2345678*!" for symbol in sure)
    return telling + sure.count("1") * (0.5 if telling else 0.1) - len(reading.doubts) / 20


def _flags_missed(best: Reading, second: Reading) -> set[Cell]:
    """A faint flag may show on only one of two lattices, and a blot may pass for a flag on only one."""
    if best.size != second.size:
        return set()
    return {(x, y) for x, y in second.doubts if {best.rows[y][x], second.rows[y][x]} == {"#", "F"}}


def _sure_numbers(reading: Reading) -> int:
    return sum(map(str.isdigit, reading.sure_symbols))
