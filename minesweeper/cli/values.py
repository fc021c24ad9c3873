"""These argparse types parse and check the values of command-line options."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import TypeVar

from minesweeper.base.errors import Refusal
from minesweeper.base.text import as_text
from minesweeper.cli.terminal import read_file
from minesweeper.engine.codes import Shared, read_shared
from minesweeper.engine.grid import MAX_SIDE, Cell
from minesweeper.engine.level import Level, parse_level
from minesweeper.engine.rival import LONGEST_NAME, clean_name
from minesweeper.host import ASSETS
from minesweeper.picture.errors import BAD_SIZE
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.replay.formats import mbf
from minesweeper.solver.logic import Logic
from minesweeper.solver.positions.position import Side
from minesweeper.solver.positions.position_text import parse_sides
from minesweeper.words.errors import error_line
from minesweeper.words.files import not_a_board
from minesweeper.words.language import _
from minesweeper.words.languages import LANGUAGES, Language, language_for

S = TypeVar("S")
T = TypeVar("T")

LEVEL_HELP = "beginner, intermediate, expert or WxHxM (width, height, mines)"

_LARGEST_BOARD_FILE = 140_000


def level(text: str) -> Level:
    return _parsed(parse_level, text)


def board(text: str) -> Shared:
    """A code or a link, or the name of a file that holds one or an MBF board."""
    if not os.path.isfile(text):  # noqa: PTH113 (Path refuses a name as long as a code can be)
        return _parsed(read_shared, text)
    data = read_file(text, _LARGEST_BOARD_FILE)
    contents = contents_of(data)
    if contents not in (Contents.MBF, Contents.BOARD_CODE):
        raise ArgumentTypeError(not_a_board(contents))
    return _parsed(mbf.read, data) if contents is Contents.MBF else _parsed(read_shared, as_text(data))


def language(text: str) -> Language:
    if not (found := language_for(text)):
        raise ArgumentTypeError(f"{text[:40]!r} is not one of {', '.join(LANGUAGES)}")
    return found


def name(text: str) -> str:
    if len(text.strip()) > LONGEST_NAME:
        raise ArgumentTypeError(_("a name has at most {count} characters").format(count=LONGEST_NAME))
    return clean_name(text)


def span(text: str) -> range:
    match = re.fullmatch(r"(\d{0,9})(?: ?(-|–|\.\.|:) ?(\d{0,9}))?", text.strip(), re.ASCII)
    if match and (match[1] or match[3]):
        low = int(match[1] or 0)
        if wanted := range(low, (int(match[3] or 10**9) if match[2] else low) + 1):
            return wanted
    raise ArgumentTypeError(
        _("{text!r} is not a range from low to high, such as 120-150").format(text=text[:40])
    )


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


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,9}) ?[x×*] ?(\d{1,9})", text.strip().lower(), re.ASCII)):
        raise ArgumentTypeError(error_line(Refusal(BAD_SIZE, limit=MAX_SIDE)))
    return int(match[1]), int(match[2])


def sides(text: str) -> frozenset[Side]:
    return _parsed(parse_sides, text)


def _parsed(parse: Callable[[S], T], given: S) -> T:
    try:
        return parse(given)
    except Refusal as refusal:
        raise ArgumentTypeError(error_line(refusal)) from None


def puzzle_number(text: str) -> int:
    from minesweeper.play.learn.puzzle_course import read_puzzles  # which start-up does not need

    number = whole_number(text)
    count = len(read_puzzles(ASSETS))
    if not 1 <= number <= count:
        raise ArgumentTypeError(_("the puzzles are numbered from 1 to {count}").format(count=count))
    return number


def add_logic(parser: ArgumentParser, default: object) -> None:
    """--logic says more than --no-guess, so it stands in whichever order they come."""
    parser.add_argument("--no-guess", action="store_true", default=default, help="boards that need no guess")
    parser.add_argument(
        "--logic", choices=list(map(str, Logic)), default=default, help="no-guess boards that are this hard"
    )


def logic_in(options: Namespace) -> Logic | None:
    if options.logic:
        return Logic(options.logic)
    return Logic.NORMAL if options.no_guess else None
