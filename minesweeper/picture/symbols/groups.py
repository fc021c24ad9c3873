"""A group is the squares of a screenshot that show the same figure, scored against each possible symbol."""

from colorsys import rgb_to_hsv
from math import dist

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.picture.symbols.ink import Figure
from minesweeper.picture.symbols.looks import Look, Square
from minesweeper.picture.symbols.shapes import (
    ROUND_DIGITS,
    SYMBOLS,
    is_symmetric,
    misfit_of_gaps,
    normalised,
    unlikeness,
    unlikeness_to,
)

_SAME_SHAPE = 0.07
_SAME_COLOUR = 60
_SAME_LOOK = 30
_RARITY = {"5": 0.01, "6": 0.025, "7": 0.05, "8": 0.07, "?": 0.05, "*": 0.12}
_USUAL_HUES = {"1": (0.53, 0.72), "2": (0.2, 0.45), "3": (0.94, 1.04)}  # blue, green and red, in turns
_HUE_BONUS = 0.06
_CLASSIC_COLOURS = {"4": (0, 0, 128), "5": (128, 0, 0), "6": (0, 128, 128)}
_CLASSIC_BONUS = 0.1
_DOT_BONUS = 0.2
_ROUND_COST = 0.05
_TRAIT_COST = 0.2


class Group:
    """A group is squares whose figures look alike. `costs` says how badly it would pass for each symbol."""

    def __init__(self, look: Look, figure: Figure) -> None:
        self.look = look
        self.figure = figure
        self.cells: list[Cell] = []
        self.shape = figure.shape  # the mean of them all, once all are known
        self.costs: dict[str, float] = {}
        self.likenesses: dict[str, float] = {}  # the costs that its figure gives, wherever it stands

    @property
    def likeliest(self) -> str:
        return min(self.costs, key=self.costs.__getitem__)

    @property
    def is_ornament(self) -> bool:
        """The same from every side, as no flag is. A bare pole does not count."""
        box = self.figure.box
        return box.w > 0.75 * box.h and is_symmetric(self.shape)

    def is_like(self, look: Look, figure: Figure, slack: float = 1) -> bool:
        return (
            dist(figure.colour, self.figure.colour) < _SAME_COLOUR * slack
            and figure.is_round == self.figure.is_round
            and figure.is_crossed_out == self.figure.is_crossed_out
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
        group.shape = shape = normalised(list(map(sum, zip(*shapes, strict=True))))
        for symbol in SYMBOLS:
            bonus = _HUE_BONUS * has_usual_hue(symbol, group.figure)
            group.costs[symbol] = unlikeness_to(symbol, shape) + _RARITY.get(symbol, 0) - bonus
            yield
    rounds = [group for group in groups if group.figure.is_round]
    for group in groups:
        is_round = any(
            dist(group.figure.colour, each.figure.colour) < _SAME_COLOUR / 2
            and unlikeness(group.shape, each.shape) < 2 * _SAME_SHAPE
            for each in rounds
        )
        _weigh_traits(group, [figures[cell] for cell in group.cells], is_round)
    _weigh_classic_colours(groups)
    for group in groups:
        group.likenesses = group.costs.copy()
    return groups


def _weigh_traits(group: Group, figures: list[Figure], is_round: bool) -> None:
    group.costs["?"] -= _DOT_BONUS * group.figure.has_dot
    has_two_colours = 2 * sum(figure.has_two_colours for figure in figures) > len(figures)
    if is_round:
        group.costs["*"] = min(group.costs["*"], _ROUND_COST)
    else:
        group.costs["*"] += _TRAIT_COST
    group.costs["F"] += _TRAIT_COST * group.is_ornament - _HUE_BONUS * has_two_colours
    for digit in "12345678":
        group.costs[digit] += _TRAIT_COST * (has_two_colours or is_round)
    for digit in ROUND_DIGITS:
        group.costs[digit] += _TRAIT_COST * misfit_of_gaps(digit, group.shape)
    if group.figure.is_crossed_out:
        group.costs = dict.fromkeys(group.costs, 1.0) | {"F": 0.0}


def _weigh_classic_colours(groups: list[Group]) -> None:
    """Where the low numbers have their classic colours, the high ones are likely to have theirs."""
    low = {group.likeliest for group in groups if has_usual_hue(group.likeliest, group.figure)}
    if len(low) < 2:
        return
    for group in groups:
        for digit, colour in _CLASSIC_COLOURS.items():
            group.costs[digit] -= _CLASSIC_BONUS * (dist(group.figure.colour, colour) < 50)


def has_usual_hue(symbol: str, figure: Figure) -> bool:
    hue, saturation, _ = rgb_to_hsv(*figure.colour)
    low, high = _USUAL_HUES.get(symbol, (2, 2))
    return saturation > 0.35 and (low <= hue <= high or low <= hue + 1 <= high)
