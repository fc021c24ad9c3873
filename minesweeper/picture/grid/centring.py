"""This module corrects a lattice by the digits on it, which stand in the middles of their squares.

A board with few lines gives its edges little to go by, so its first lattice can be a fifth of a square out.
"""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.engine.grid import Cell
from minesweeper.picture.grid.lattice import Lattice
from minesweeper.picture.grid.squares import Squares
from minesweeper.picture.symbols.cover import median
from minesweeper.picture.symbols.ink import SIDE, ZONE

_FEWEST_DIGITS = 4
_MOST_DRIFT = 0.08  # of a square, from the first digit to the last
_MOST_OFFSET = 0.06
_MOST_SCATTER = 0.12


class Centring(NamedTuple):
    """A centring is a corrected lattice, on which each digit stands in the middle of its square."""

    lattice: Lattice
    mends_drift: bool  # Otherwise it only shifts, and the game may simply draw its digits off centre.


def centre_on(digits: Iterable[Cell], squares: Squares) -> Centring | None:
    """None if they are in the middles already."""
    cells, offsets_by_axis = _offsets(digits, squares)
    if len(cells) < _FEWEST_DIGITS:
        return None
    measures = list(squares.lattice)
    for axis, offsets in enumerate(offsets_by_axis):
        lines = [cell[axis] for cell in cells]
        drift, offset = _best_line(lines, offsets)
        pitch = measures[axis + 2]
        if abs(drift) * (max(lines) - min(lines)) > _MOST_DRIFT:
            measures[axis] += (offset - drift / 2) * pitch
            measures[axis + 2] += drift * pitch
        elif abs(mean := sum(offsets) / len(offsets)) > _MOST_OFFSET:
            measures[axis] += mean * pitch
    centred = Lattice(*measures)
    return None if centred == squares.lattice else Centring(centred, centred[2:] != squares.lattice[2:])


def are_scattered(digits: Iterable[Cell], squares: Squares) -> bool:
    """On a lattice of the wrong pitch, many digits stand far from where the others do."""
    _, offsets_by_axis = _offsets(digits, squares)
    for offsets in offsets_by_axis:
        usual = median(offsets)
        if 5 * sum(abs(offset - usual) > _MOST_SCATTER for offset in offsets) > len(offsets):
            return True
    return False


def _offsets(digits: Iterable[Cell], squares: Squares) -> tuple[list[Cell], list[list[float]]]:
    """Those that have a figure, and how far across and down each stands from its square's middle."""
    boxes = {cell: figure.box for cell in digits if (figure := squares[cell].figure) and not figure.is_stripe}
    offsets = [
        [(box[axis] + (box.size[axis] - ZONE.w) / 2) / SIDE for box in boxes.values()] for axis in (0, 1)
    ]
    return list(boxes), offsets


def _best_line(xs: list[int], ys: list[float]) -> tuple[float, float]:
    """The slope and the intercept, by least squares. The browser's Python has no `statistics`."""
    mean_x = sum(xs) / len(xs)
    mean_y = sum(ys) / len(ys)
    spread = sum((x - mean_x) ** 2 for x in xs)
    slope = sum((x - mean_x) * y for x, y in zip(xs, ys, strict=True)) / (spread or 1)
    return slope, mean_y - slope * mean_x
