"""Squares whose figures look alike, and how well each group would pass for each symbol."""

from colorsys import rgb_to_hsv
from math import dist

from minesweeper.base.work import Task
from minesweeper.engine.level import Cell
from minesweeper.picture.ink import Figure
from minesweeper.picture.looks import Look, Square
from minesweeper.picture.shapes import SYMBOLS, normalised, unlikeness, unlikeness_to

_SAME_SHAPE = 0.07
_SAME_COLOUR = 60
_SAME_LOOK = 30
_RARITY = {"5": 0.01, "6": 0.025, "7": 0.05, "8": 0.07, "?": 0.05, "*": 0.12}
_USUAL_HUES = {"1": (0.53, 0.72), "2": (0.2, 0.45), "3": (0.94, 1.04)}  # blue, green and red, in turns
_HUE_BONUS = 0.06
_DOT_BONUS = 0.2


class Group:
    """`costs` has, for each symbol, how badly the group would pass for it."""

    def __init__(self, look: Look, figure: Figure) -> None:
        self.look = look
        self.figure = figure
        self.cells: list[Cell] = []
        self.costs: dict[str, float] = {}

    @property
    def likeliest(self) -> str:
        return min(self.costs, key=self.costs.__getitem__)

    def is_like(self, look: Look, figure: Figure, slack: float = 1) -> bool:
        return (
            dist(figure.colour, self.figure.colour) < _SAME_COLOUR * slack
            and dist(look, self.look) < _SAME_LOOK * slack
            and unlikeness(figure.shape, self.figure.shape) < _SAME_SHAPE * slack
        )


def find_groups(squares: dict[Cell, Square]) -> Task[list[Group]]:
    groups: list[Group] = []
    figures = {cell: square.figure for cell, square in squares.items() if square.figure}
    for cell, figure in figures.items():
        look = squares[cell].look
        alike = [group for group in groups if group.is_like(look, figure)]
        if not alike:
            alike = [Group(look, figure)]
            groups += alike
        min(alike, key=lambda group: unlikeness(group.figure.shape, figure.shape)).cells.append(cell)
        yield
    for group in groups:
        shapes = [figures[cell].shape for cell in group.cells]
        shape = normalised(list(map(sum, zip(*shapes, strict=True))))
        for symbol in SYMBOLS:
            bonus = _HUE_BONUS * _has_usual_hue(symbol, group.figure)
            group.costs[symbol] = unlikeness_to(symbol, shape) + _RARITY.get(symbol, 0) - bonus
            yield
        group.costs["?"] -= _DOT_BONUS * group.figure.has_dot
    return groups


def _has_usual_hue(symbol: str, figure: Figure) -> bool:
    hue, saturation, _ = rgb_to_hsv(*figure.colour)
    low, high = _USUAL_HUES.get(symbol, (2, 2))
    return saturation > 0.35 and (low <= hue <= high or low <= hue + 1 <= high)
