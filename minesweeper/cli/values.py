"""The kinds of value that flags take, as argparse types."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

from minesweeper.engine.codes import FixedBoard, read_code
from minesweeper.engine.errors import Refusal
from minesweeper.engine.level import Cell, Level, parse_level
from minesweeper.words.errors import error_line
from minesweeper.words.language import _

T = TypeVar("T")

LEVEL_HELP = "beginner, intermediate, expert or WxHxM (width, height, mines)"


def level(text: str) -> Level:
    return _parsed(parse_level, text)


def board(text: str) -> FixedBoard:
    return _parsed(read_code, text)


def whole_number(text: str) -> int:
    try:
        return int(text if len(text) <= 200 else "")
    except ValueError:
        message = _("{text!r} is not a whole number of up to 200 digits")
        raise ArgumentTypeError(message.format(text=text[:40])) from None


def square(text: str) -> Cell:
    parts = text.strip("() ").split(",")
    if len(parts) != 2:
        raise ArgumentTypeError(_("{text!r} is not X,Y, such as 3,3").format(text=text[:40]))
    return whole_number(parts[0]), whole_number(parts[1])


def _parsed(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except Refusal as refusal:
        raise ArgumentTypeError(error_line(refusal)) from None
