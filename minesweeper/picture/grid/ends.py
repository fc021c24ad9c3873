"""This module tells whether a screenshot shows the board's border on each side, or may have cropped it."""

from itertools import pairwise
from math import dist

from pygame import Rect

from minesweeper.engine.grid import Cell
from minesweeper.picture.grid.extent import cells_in
from minesweeper.picture.grid.squares import Squares
from minesweeper.picture.symbols.looks import levels_of
from minesweeper.solver.positions.position import Side

WAYS = {Side.TOP: (0, -1), Side.LEFT: (-1, 0), Side.RIGHT: (1, 0), Side.BOTTOM: (0, 1)}
_DEEPEST = 0.7  # of a square: how far past a side is looked at
_SHALLOWEST = 0.15
_FEWEST_PIXELS = 5
_PARTS = (6, 4)  # of a strip, along the side and away from it
_ALIKE = 11  # in levels of 255
_MOST_SAMPLES = 60


def unseen_ends(squares: Squares, board: Rect, symbols: dict[Cell, str]) -> frozenset[Side]:
    """Past a true end lies a frame or a page, the same all along. `symbols` are by the lattice's squares."""
    return frozenset(side for side, way in WAYS.items() if not _ends(squares, board, symbols, way))


def _ends(squares: Squares, board: Rect, symbols: dict[Cell, str], way: tuple[int, int]) -> bool:
    axis = abs(way[1])
    beyond = [cell for cell in cells_in(board.move(way)) if not board.collidepoint(cell)]
    first = squares.lattice.rect_of(beyond[len(beyond) // 2])
    side = first.size[axis]
    depth = min(first.clip(squares.picture.get_rect()).size[axis], round(_DEEPEST * side))
    if depth < max(_FEWEST_PIXELS, _SHALLOWEST * side):
        return False
    strips = [_strip(squares, cell, way, depth) for cell in beyond]
    reach = _ALIKE * len(strips[0]) ** 0.5
    is_even = sum(dist(one, other) > 2 * reach for one, other in pairwise(strips)) <= len(strips) // 8
    last = [(x - way[0], y - way[1]) for x, y in beyond]
    if "." not in symbols.values() and _could_be_blanks(squares, last, beyond, symbols):
        return False
    sample = last + list(symbols)[:: len(symbols) // _MOST_SAMPLES + 1]
    own = {_strip(squares, cell, way, depth): symbols[cell] for cell in sample}
    could_be = [{own[each] for each in own if dist(strip, each) < reach} for strip in strips]
    if sum(map(bool, could_be)) <= len(strips) // 10:
        return is_even or depth > side / 2
    # A page may look like blanks, but no blank touches a covered square.
    by_cover = [could for could, cell in zip(could_be, last, strict=True) if symbols[cell] in "#F"]
    return is_even and depth > side / 2 and len(by_cover) > 1 and all(could <= {"."} for could in by_cover)


def _could_be_blanks(
    squares: Squares, last: list[Cell], beyond: list[Cell], symbols: dict[Cell, str]
) -> bool:
    """With no blank to compare them with, they are known by having the look of the numbers beside them."""
    return all(
        symbols[cell].isdigit()
        and squares.shows(after, _DEEPEST)
        and dist(squares[cell].look, squares[after].look) < _ALIKE
        for cell, after in zip(last, beyond, strict=True)
    )


def _strip(squares: Squares, cell: Cell, way: tuple[int, int], depth: int) -> tuple[float, ...]:
    """The first pixels of a square that are met when going that way."""
    axis = abs(way[1])
    picture = squares.picture
    square = squares.lattice.rect_of(cell)
    strip = square.copy()
    strip[2 + axis] = depth
    strip[axis] += (square.size[axis] - depth) * (sum(way) < 0)
    pixels = picture.subsurface(strip.clamp(picture.get_rect()).clip(picture.get_rect()))
    return levels_of(pixels, _PARTS if axis else _PARTS[::-1])
