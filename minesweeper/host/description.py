"""These records describe the screen to a screen reader. Their rectangles are in surface pixels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Box = tuple[int, int, int, int]


class Element(NamedTuple):
    """An element is one widget or piece of text, as a screen reader meets it."""

    id: str
    role: str  # as ARIA names it
    name: str
    value: str
    rect: Box
    focused: bool = False
    on: bool = False  # for a switch or an option
    share: float = 0  # how far along a slider or a progress bar is
    copies: str = ""  # what pressing it puts on the clipboard, which a browser must know beforehand
    shares: bool = False  # whether that goes to the share sheet instead
    group: str = ""  # for an option: the name of its choice
    language: str = ""  # the tag, if its name is not in the game's own


class SquaresInView(NamedTuple):
    """This is the visible part of a board. A place is a column and a row as they are shown, from 0."""

    name: str
    shape: tuple[int, int]  # the columns and rows of the whole board
    first: tuple[int, int]  # the place of the top left square in view
    rect: Box  # of the squares in view
    window: Box  # the part of that which is not cut off
    rows: Sequence[Sequence[str]]  # a key in `names` for each square
    names: Mapping[str, str]
    pattern: str  # a square's whole name, from {square}, {row} and {column}
    cursor: tuple[int, int] | None


class Description(NamedTuple):
    """A description lists all that is on a screen in reading order, with the board last."""

    elements: Sequence[Element]
    grid: SquaresInView | None = None
    is_dialog: bool = False
