"""The extent is the rectangle that a board fills in a screenshot, grown a row or a column at a time."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from math import dist
from typing import NamedTuple

from pygame import Rect

from minesweeper.base.work import Task
from minesweeper.engine.grid import MAX_SIDE, Cell
from minesweeper.picture.grid.squares import Squares
from minesweeper.picture.symbols.looks import Look, Square
from minesweeper.picture.symbols.shapes import Shape, unlikeness

_WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_ALIKE = 14  # in levels of 255
_FEW_FLAGS = 2  # which may be met before any number is


class Extent(NamedTuple):
    rect: Rect  # in squares of the lattice
    unsure: list[Cell]  # those along a side where the board may go on, unseen
    is_told: bool = False  # by the player


def cells_in(rect: Rect) -> list[Cell]:
    return [(x, y) for y in range(rect.top, rect.bottom) for x in range(rect.left, rect.right)]


def _beside(rect: Rect, way: Cell) -> Rect:
    """The line of squares just outside one side."""
    if way[0]:
        return Rect(rect.right if way[0] > 0 else rect.left - 1, rect.top, 1, rect.h)
    return Rect(rect.left, rect.bottom if way[1] > 0 else rect.top - 1, rect.w, 1)


def _back(way: Cell) -> Cell:
    return -way[0], -way[1]


class ExtentFinder:
    def __init__(self, squares: Squares) -> None:
        self._squares = squares
        self._rect = Rect(0, 0, 0, 0)
        self._looks: list[Look] = []  # one of each kind that is on the board so far
        self._ornaments: list[tuple[Look, Shape]] = []  # likewise, of the figures that are no digits
        self._seen: set[Cell] = set()

    def find(self) -> Task[Extent]:
        starts = [Rect(x, y, 2, 2) for x in (-1, 0, -2, 1) for y in (-1, 0, -2, 1)]
        shown = [start for start in starts if self._is_shown(start)]
        if not shown:
            return Extent(self._rect, [])
        self._rect = max(shown, key=self._signs_in)
        start = self._rect
        yield from self._grow(_WAYS)
        start = self._among_figures(start)
        # While the board was small, a line could pass by chance. So each way is tried again at full breadth.
        self._rect = Rect(start.x, self._rect.y, start.w, self._rect.h)
        yield from self._grow_anew(_WAYS[0::2])
        self._rect = Rect(self._rect.x, start.y, self._rect.w, start.h)
        yield from self._grow_anew(_WAYS[1::2])
        yield from self._grow(_WAYS)
        for way in _WAYS:
            self._drop_frame(way)
        return Extent(self._rect, [cell for way in _WAYS for cell in self._unsure_side(way)])

    def _among_figures(self, start: Rect) -> Rect:
        """A start that has no figure in its rows or in its columns may lie partly on the page."""
        figures = [
            cell for cell in cells_in(self._rect) if (figure := self._squares[cell].figure) and figure.is_tidy
        ]
        if not figures:
            return start
        boxes = [Rect(cell, (1, 1)) for cell in figures]
        bounds = boxes[0].unionall(boxes)
        return start.clamp(bounds) if min(bounds.size) > 1 else start

    def _grow(self, ways: Sequence[Cell]) -> Task[None]:
        yield from self._learn_looks(self._rect)
        has_grown = True
        while has_grown:
            has_grown = False
            for way in ways:
                if self._rect.size[abs(way[1])] < MAX_SIDE and (more := self._more_board(way)):
                    self._rect = self._rect.union(more)
                    yield from self._learn_looks(more)
                    has_grown = True
                yield

    def _grow_anew(self, ways: Sequence[Cell]) -> Task[None]:
        self._looks = []
        self._ornaments = []
        self._seen = set()
        yield from self._grow(ways)

    def _drop_frame(self, way: Cell) -> None:
        """A frame can be one square wide. Its look is a third, beside those of open and covered squares."""
        squares = self._squares
        last = _beside(self._rect, way).move(_back(way))
        rest = self._rect.clip(self._rect.move(_back(way)))
        line = [squares[cell] for cell in cells_in(last)]
        if self._is_ruled(last, way) or any(each.figure and each.figure.is_tidy for each in line):
            return
        if not any(squares[cell].figure for cell in cells_in(last.move(_back(way)))):
            return
        others = [squares[cell] for cell in cells_in(rest)]
        grounds = [each.look for each in others if each.figure][:20]
        plain = {each.look for each in others if not each.figure}
        has_cover = any(all(dist(look, ground) > _ALIKE for ground in grounds) for look in plain)
        known = sum(any(dist(each.look, look) < _ALIKE for look in plain) for each in line)
        if has_cover and known <= len(line) // 4:
            self._rect = rest

    def _is_shown(self, rect: Rect) -> bool:
        return self._squares.shows(rect.topleft) and self._squares.shows((rect.right - 1, rect.bottom - 1))

    def _signs_in(self, rect: Rect) -> int:
        """Of being part of a board."""
        squares = self._squares
        signs = 0
        for x, y in cells_in(rect):
            sides = (((x, y), 0), ((x + 1, y), 0), ((x, y), 1), ((x, y + 1), 1))
            signs += sum(squares.has_line_before(*side) for side in sides)
            if figure := squares[x, y].figure:
                signs += 3 if figure.is_tidy else -3
        return signs

    def _learn_looks(self, part: Rect) -> Task[None]:
        for cell in cells_in(part):
            if cell not in self._seen:
                self._seen.add(cell)
                look, figure, _ = square = self._squares[cell]
                if not self._is_known(look, _ALIKE / 2):
                    self._looks.append(look)
                if figure and not (figure.is_tidy or figure.is_stripe or self._is_decorated(square)):
                    self._ornaments.append((look, figure.shape))
                yield

    def _is_known(self, look: Look, within: float = _ALIKE) -> bool:
        return min(map(dist, repeat(look), self._looks), default=within) < within

    def _more_board(self, way: Cell) -> Rect | None:
        line = _beside(self._rect, way)
        if not self._is_shown(line):
            return None
        strangers = self._strangers_in(line, way) / (line.w * line.h)
        if strangers < 1 and self._is_ruled(line, way, boldness=2 if strangers > 0.5 else 1):
            return line
        if not self._goes_on(line, way):
            return None
        return line if self._has_content(line, way) else self._run_to_an_edge(line, way)

    def _rules_in(self, line: Rect, way: Cell, boldness: int = 1) -> list[bool]:
        """Whether a line parts each pair of its squares."""
        return [
            self._squares.has_line_before(cell, abs(way[0]), boldness=boldness) for cell in cells_in(line)[1:]
        ]

    def _is_ruled(self, line: Rect, way: Cell, boldness: int = 1) -> bool:
        rules = self._rules_in(line, way, boldness)
        figures = [self._squares[cell].figure for cell in cells_in(line)]
        messy = sum(not figure.is_tidy for figure in figures if figure)
        return sum(rules) > 0.6 * len(rules) and messy <= len(figures) / 2

    def _goes_on(self, line: Rect, way: Cell) -> bool:
        """Whether it could be more of the board, though no lines show it."""
        return self._strangers_in(line, way) <= line.w * line.h // 8

    def _strangers_in(self, line: Rect, way: Cell) -> int:
        return sum(not self._could_follow((x, y), (x - way[0], y - way[1])) for x, y in cells_in(line))

    def _could_follow(self, cell: Cell, inner: Cell) -> bool:
        """A blank never touches a covered square, so two plain squares side by side look alike."""
        square = self._squares[cell]
        before = self._squares[inner]
        if square.figure:
            return square.figure.is_tidy or self._is_decorated(square)
        return bool(before.figure) or dist(square.look[:3], before.look[:3]) < 1.5 * _ALIKE

    def _is_decorated(self, square: Square) -> bool:
        """Whether the board has another square with just such an ornament on it."""
        figure = square.figure
        return figure is not None and any(
            dist(look, square.look) < _ALIKE and unlikeness(shape, figure.shape) < 0.1
            for look, shape in self._ornaments
        )

    def _has_content(self, line: Rect, way: Cell) -> bool:
        """A digit or a flag on a ground that the board has, or a change of ground between two squares."""
        squares = [self._squares[cell] for cell in cells_in(line)]
        is_first = sum(bool(self._squares[cell].figure) for cell in self._seen) <= _FEW_FLAGS
        if any(square.figure and (is_first or self._is_known(square.look)) for square in squares):
            return True
        rules = sum(self._rules_in(line, way))
        # Where plain squares have lines between them, one line in a long row is chance.
        has_rules = rules > len(squares) // 10 or (rules > 0 and self._may_lack_lines(line, way))
        return has_rules and all(self._is_known(square.look) for square in squares)

    def _run_to_an_edge(self, line: Rect, way: Cell) -> Rect | None:
        """Plain lines are part of the board if their ground stops where a square would."""
        if self._is_fenced_off(line, way) or not self._may_lack_lines(line, way):
            return None
        run = line
        for following in self._lines_after(line, way):
            if self._ends_before(following, way):
                return run
            if not self._is_shown(following):
                return run if not self._is_ground_of_digits(line) else None
            if not self._goes_on(following, way):
                return None
            if self._has_content(following, way) and self._has_many_figures(following):
                return run
            run = run.union(following)
        return None

    def _ends_before(self, line: Rect, way: Cell) -> bool:
        """Whether an edge runs along its inner side."""
        after_edge = line if sum(way) > 0 else line.move(_back(way))
        ends = [self._squares.has_line_before(cell, abs(way[1]), 0.22) for cell in cells_in(after_edge)]
        return sum(ends) > 0.6 * len(ends)

    def _lines_after(self, line: Rect, way: Cell) -> Iterator[Rect]:
        room = MAX_SIDE - self._rect.size[abs(way[1])]
        return (line.move(way[0] * step, way[1] * step) for step in range(1, room))

    def _is_fenced_off(self, line: Rect, way: Cell) -> bool:
        """Whether a frame parts it from the board, though its ground is the same."""
        squares = self._squares
        pairs = zip(cells_in(line), cells_in(line.move(_back(way))), strict=True)
        fences = [
            dist(squares[cell].look[:3], squares[inner].look[:3]) < 2 * _ALIKE
            and squares.has_line_before(max(cell, inner), abs(way[1]))
            for cell, inner in pairs
        ]
        return 2 * sum(fences) > len(fences)

    def _may_lack_lines(self, line: Rect, way: Cell) -> bool:
        """A board that has lines between its plain squares of some look has them between all such."""
        squares = self._squares
        ground = squares[line.center].look[:3]
        alike = {
            cell
            for cell in self._seen
            if not squares[cell].figure and dist(squares[cell].look[:3], ground) < 2 * _ALIKE
        }
        pairs = [(x, y) for x, y in alike if (x - abs(way[1]), y - abs(way[0])) in alike]
        if pairs:
            sample = pairs[:40]
            return 2 * sum(squares.has_line_before(cell, abs(way[0])) for cell in sample) < len(sample)
        return bool(alike) or all(squares[cell].figure for cell in cells_in(line.move(_back(way))))

    def _is_ground_of_digits(self, line: Rect) -> bool:
        look = self._squares[line.center].look
        grounds = [square.look[:3] for cell in self._seen if (square := self._squares[cell]).figure]
        return 2 * sum(dist(look[:3], ground) < _ALIKE / 2 for ground in grounds) > len(grounds)

    def _unsure_side(self, way: Cell) -> list[Cell]:
        line = _beside(self._rect, way)
        last = line.move(_back(way))
        if not self._is_shown(line):
            return [] if self._ends_before(line, way) else self._bare_lines(last, way)
        if self._has_many_figures(line):
            return cells_in(last)
        if not self._goes_on(line, way) or self._is_fenced_off(line, way):
            return []
        has_figure = any(self._squares[cell].figure for cell in cells_in(line))
        return cells_in(last) if has_figure or not self._is_ruled(last, way) else []

    def _bare_lines(self, last: Rect, way: Cell) -> list[Cell]:
        """Plain ground that runs off the screenshot may be the page, as far back as it has no lines."""
        squares = self._squares
        bare = []
        figures = [Rect(cell, (1, 1)) for cell in cells_in(self._rect) if squares[cell].figure] or [last]
        inner = {squares[cell].look[:3] for cell in cells_in(figures[0].unionall(figures))}
        while self._rect.contains(last) and not any(squares[cell].figure for cell in cells_in(last)):
            is_the_boards = any(dist(squares[last.center].look[:3], look) < _ALIKE / 3 for look in inner)
            rules = self._rules_in(last, way, boldness=1 if is_the_boards else 2)
            if 3 * sum(rules) > len(rules):
                break
            bare += cells_in(last)
            last = last.move(_back(way))
        return bare

    def _has_many_figures(self, line: Rect) -> bool:
        """On the board's own grounds, as where the lattice has drifted off the squares."""
        squares = [self._squares[cell] for cell in cells_in(line)]
        grounds = [square.look[:3] for square in squares if square.figure and not square.figure.is_stripe]
        known = sum(any(dist(ground, look[:3]) < _ALIKE / 2 for look in self._looks) for ground in grounds)
        return known >= max(3, len(squares) / 4)
