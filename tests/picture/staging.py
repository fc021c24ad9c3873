"""Boards whose squares have been looked at already, for the steps of reading that come after that.

A ground is one number, so that two looks are as far apart as their numbers.
"""

from typing import NamedTuple

from pygame import Mask

from minesweeper.base.work import finish
from minesweeper.picture.symbols.cover import CoverLook
from minesweeper.picture.symbols.groups import Group
from minesweeper.picture.symbols.ink import Figure
from minesweeper.picture.symbols.looks import Square
from minesweeper.picture.symbols.naming import Naming
from minesweeper.picture.symbols.shapes import SYMBOLS

OPEN = 0
COVER = -100


def look_of(ground):
    """Or of three numbers, as `Square.look` begins."""
    return (*(ground if isinstance(ground, tuple) else (ground, 0, 0)), *[0] * 12)


class Plain(NamedTuple):
    symbol: str
    ground: float
    unevenness: int = 0


class Seen(NamedTuple):
    """A figure, with how badly it passes for its symbol and for any `rivals`."""

    symbol: str
    cost: float = 0.05
    rivals: dict[str, float] | None = None
    ground: float | None = None  # the usual one for its symbol
    ink: int = 0  # how far from that symbol's usual ink
    unlike: float = 0  # how far from that symbol's usual shape
    width: int = 12
    is_faint: bool = False
    is_tidy: bool = True
    has_two_colours: bool = False

    def square(self):
        place = SYMBOLS.index(self.symbol) if self.symbol in SYMBOLS else len(SYMBOLS)
        shape = [0] * 168
        shape[place] = 1 - self.unlike
        shape[20] = (1 - shape[place] ** 2) ** 0.5
        mask = Mask((self.width, 20), fill=True)
        mask.erase(Mask((self.width, 10), fill=True), (2, 10))
        traits = (self.is_faint, False, self.is_tidy, self.symbol == "*", self.has_two_colours)
        figure = Figure(tuple(shape), (self.ink, 300 * place, 300 * place), mask, *traits)
        if self.symbol == "*":
            figure = figure._replace(colour=(self.ink, 0, 0))
        usual = COVER if self.symbol in "F?#" else OPEN
        return Square(look_of(usual if self.ground is None else self.ground), figure)


def cover_of(ground=COVER, is_proved=True):
    cells = [(x, y) for x in range(3) for y in range(3)] if is_proved else [(0, 1)]
    squares = dict.fromkeys(cells, Square(look_of(ground), None)) | {(1, 1): Seen("1").square()}
    finish((cover := CoverLook()).learn(squares, {(1, 1): 1}))
    return cover


def staged(picture, cover=None, **odd):
    """Each small letter of the picture is a Plain or a Seen, given under that name."""
    rows = picture.split()
    kinds = {"#": Plain("#", COVER), ".": Plain(".", OPEN), **{each: Seen(each) for each in SYMBOLS}, **odd}
    naming = Naming({}, len(rows[0]), len(rows))
    naming.cover = cover or cover_of()
    groups = {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            kind = kinds[letter]
            naming.symbols[x, y] = kind.symbol
            if isinstance(kind, Plain):
                naming.squares[x, y] = Square(look_of(kind.ground), None, kind.unevenness)
                continue
            naming.squares[x, y] = square = kind.square()
            group = groups.setdefault(letter, Group(square.look, square.figure))
            group.cells.append((x, y))
            group.costs = dict.fromkeys(SYMBOLS, 0.9) | {kind.symbol: kind.cost} | (kind.rivals or {})
            group.likenesses = group.costs.copy()
    naming.groups = list(groups.values())
    return naming
