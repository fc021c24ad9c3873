"""A game applies digs, flags and chords to one board. The rules are written here and nowhere else."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from enum import StrEnum
from random import Random
from types import MappingProxyType
from typing import NamedTuple, Self

from minesweeper.base.errors import Refusal
from minesweeper.engine import errors
from minesweeper.engine.grid import Cell, Grid, Total
from minesweeper.engine.layout import deal
from minesweeper.engine.level import Level

_COVERED, _FLAG, _QUESTION, _BLANK, _MINE, _DUG_MINE, _WRONG_FLAG = b"#F?.*!X"
_SYMBOL_FOR_COUNT = b".12345678".ljust(256, b"*")

OPEN_SYMBOLS = ".12345678"
HOLE = "~"  # only in a puzzle: a place that is no part of the board
SILENT = "+"  # and an open square that shows no number
UNSET = "-"  # only in the editor: a square that has not been entered yet
UNSET_OPEN = "="  # and one that must be open, as it touches a blank


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Change(NamedTuple):
    """A change lists the squares that one move affected. It is false if the move did nothing."""

    opened: tuple[Cell, ...] = ()  # nearest the move first
    exploded: tuple[Cell, ...] = ()  # a chord can hit several
    marked: tuple[Cell, ...] = ()  # a flag or a question mark came or went
    revealed: tuple[Cell, ...] = ()  # mines and wrong flags shown because the game ended

    @property
    def spread(self) -> bool:
        """Whether it opened more than any chord could without a blank."""
        return len(self.opened) > 8

    def __bool__(self) -> bool:
        return any(self)


class Game:
    """A game is a board and the moves made on it. Squares are (column, row), from 0."""

    totals: Mapping[Cell, Total] = MappingProxyType({})  # only in a puzzle, by the hole in which each shows

    def __init__(self, level: Level, seed: int | None = None) -> None:
        self._set_up(level.width, level.height, level.mines, seed)

    @classmethod
    def from_mines(cls, width: int, height: int, mines: Iterable[Cell]) -> Self:
        """A game on a fixed layout, where even the first dig can hit a mine."""
        Grid(width, height).check_size()
        layout = mines if isinstance(mines, frozenset) else frozenset((x, y) for x, y in mines)
        game = cls.__new__(cls)
        game._set_up(width, height, len(layout), None)
        game.lay(layout)
        if len(layout) == width * height:
            raise Refusal(errors.NO_SAFE_SQUARE)
        return game

    @classmethod
    def to_look_at(cls, rows: Sequence[str], mine_count: int) -> Self:
        """A game that shows these rows. Its mines are unknown, so no move may be made on it."""
        game = cls.__new__(cls)
        game._set_up(len(rows[0]), len(rows), mine_count, None)
        for y, row in enumerate(rows):
            start = game._index(0, y)
            game._seen[start : start + game.width] = row.encode()
        game._flags = {index for index, symbol in enumerate(game._seen) if symbol == _FLAG}
        game.status = Status.PLAYING
        return game

    def _set_up(self, width: int, height: int, mine_count: int, seed: int | None) -> None:
        self.grid = Grid(width, height)
        self.width = width
        self.height = height
        self.mine_count = mine_count
        self.status = Status.READY
        self.mines: frozenset[Cell] = frozenset()
        self.safe_left = width * height - mine_count
        self._seed = seed
        self._flags: set[int] = set()
        # The board as text with a rim of line ends, so that no neighbour needs a bounds check.
        stride = self._stride = width + 1
        rim = b"\n" * (stride + 1)
        self._seen = bytearray(rim + (b"#" * width + b"\n") * height + rim)
        self._truth = b""
        self._around = (-1, 1, -stride, stride, -stride - 1, -stride + 1, stride - 1, stride + 1)

    @property
    def mines_left(self) -> int:
        return self.mine_count - len(self._flags)

    @property
    def flags(self) -> frozenset[Cell]:
        return frozenset(self._cells(list(self._flags)))

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def laid(self) -> bool:
        return bool(self._truth)

    def __str__(self) -> str:
        return self._seen.strip().decode()

    def uncovered(self) -> str:
        """As `str` would be with every square open, and `*` for a mine. The mines must be laid."""
        starts = range(self._stride + 1, self._stride * (self.height + 1), self._stride)
        return b"\n".join([self._truth[start : start + self.width] for start in starts]).decode()

    def symbol(self, x: int, y: int) -> str:
        """The character that str(game) shows for a square."""
        return chr(self._seen[self._index(x, y)])

    def copy(self) -> Self:
        twin = copy(self)
        twin._seen = self._seen.copy()
        twin._flags = self._flags.copy()
        return twin

    def lay(self, mines: frozenset[Cell]) -> None:
        """Hand the game its layout before the first dig, in place of a random deal."""
        if self.laid or len(mines) != self.mine_count:
            raise ValueError(f"the layout comes once, and with {self.mine_count} mines")
        self.move_mines(mines)

    def move_mines(self, mines: frozenset[Cell]) -> None:
        """Take another layout, which must have as many mines and fit every number that shows."""
        marks = bytearray(len(self._seen))
        width = self.width
        height = self.height
        stride = self._stride
        for x, y in mines:
            # Only what fails a quick test takes the full check: a large board has thousands.
            if not (type(x) is type(y) is int and 0 <= x < width and 0 <= y < height):
                self.grid.check_cell((x, y))
            marks[(y + 1) * stride + x + 1] = 1
        # With a byte for each square, shifted sums count the neighbours of the whole board at once.
        ones = int.from_bytes(marks)
        row = 8 * stride
        across = ones + (ones << 8) + (ones >> 8)
        counts = across + (across << row) + (across >> row) + (ones << 4)
        self._truth = counts.to_bytes(len(marks)).translate(_SYMBOL_FOR_COUNT)
        self.mines = mines

    def reshape(self, holes: Iterable[Cell], silent: Iterable[Cell]) -> None:
        """For a puzzle, once its mines are laid and before any move. Neither kind may be a mine."""
        truth = bytearray(self._truth)
        for cell in silent:
            truth[self._index(*cell)] = ord(SILENT)
        for cell in holes:
            truth[self._index(*cell)] = self._seen[self._index(*cell)] = ord(HOLE)
            self.safe_left -= 1
        self._truth = bytes(truth)

    def dig(self, x: int, y: int) -> Change:
        index = self._index(x, y)
        if self.over or self._seen[index] not in (_COVERED, _QUESTION):
            return Change()
        if not self.laid:
            level = Level(self.width, self.height, self.mine_count)
            self.lay(deal(level, (x, y), Random(self._seed)))
        return self._open([index])

    def flag(self, x: int, y: int, *, question_marks: bool = False) -> Change:
        """Put a flag on or take it off. With `question_marks`, a flag first turns into one."""
        index = self._index(x, y)
        now = self._seen[index]
        if self.over or now not in (_COVERED, _FLAG, _QUESTION):
            return Change()
        if now == _FLAG:
            self._flags.remove(index)
            self._seen[index] = _QUESTION if question_marks else _COVERED
        elif now == _QUESTION and question_marks:
            self._seen[index] = _COVERED
        else:
            self._flags.add(index)
            self._seen[index] = _FLAG
        return Change(marked=((x, y),))

    def chord(self, x: int, y: int) -> Change:
        """Dig around a number that has exactly that many flags beside it. A blank counts as 0."""
        targets = self._chorded(self._index(x, y))
        return self._open(targets) if targets else Change()

    def would_dig(self, cell: Cell, by_chord: bool) -> tuple[Cell, ...]:
        """The squares that a dig or a chord there would open or set off, before any spread."""
        if by_chord:
            return self._cells(self._chorded(self._index(*cell)))
        return (cell,) if not self.over and self.symbol(*cell) in "#?" else ()

    def _chorded(self, index: int) -> list[int]:
        seen = self._seen
        around = [index + step for step in self._around]
        flags = sum(seen[other] == _FLAG for other in around)
        if self.over or seen[index] != _SYMBOL_FOR_COUNT[flags]:
            return []
        return [other for other in around if seen[other] in (_COVERED, _QUESTION)]

    def _open(self, targets: list[int]) -> Change:
        seen = self._seen
        truth = self._truth
        around = self._around
        exploded = [index for index in targets if truth[index] == _MINE]
        opened = [index for index in targets if truth[index] != _MINE]
        for index in targets:
            seen[index] = _DUG_MINE if truth[index] == _MINE else truth[index]
        for index in opened:  # grows as it is read: a breadth-first spread
            if truth[index] == _BLANK:
                for step in around:
                    other = index + step
                    if seen[other] == _COVERED or seen[other] == _QUESTION:
                        seen[other] = truth[other]
                        opened.append(other)
        self.safe_left -= len(opened)
        if exploded:
            self.status = Status.LOST
        else:
            self.status = Status.PLAYING if self.safe_left else Status.WON
        revealed = self._reveal() if self.over else []
        return Change(self._cells(opened), self._cells(exploded), (), self._cells(revealed))

    def _reveal(self) -> list[int]:
        seen = self._seen
        stride = self._stride
        mines = [(y + 1) * stride + x + 1 for x, y in self.mines]
        hidden = sorted(index for index in mines if seen[index] in (_COVERED, _QUESTION))
        wrong = sorted(self._flags.difference(mines))
        for index in hidden:
            seen[index] = _FLAG if self.status is Status.WON else _MINE
        for index in wrong:
            seen[index] = _WRONG_FLAG
        if self.status is Status.WON:
            self._flags.update(hidden)
        return hidden + wrong

    def _index(self, x: int, y: int) -> int:
        self.grid.check_cell((x, y))
        return (y + 1) * self._stride + x + 1

    def _cells(self, indices: list[int]) -> tuple[Cell, ...]:
        stride = self._stride
        return tuple([(index % stride - 1, index // stride - 1) for index in indices])
