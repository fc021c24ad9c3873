"""`minesweeper generate`: boards, uncovered."""

import json
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from random import Random

from minesweeper.cli import values
from minesweeper.cli.terminal import fail, with_progress
from minesweeper.engine.game import Game
from minesweeper.engine.layout import deal
from minesweeper.engine.level import Cell, Level, check_cell
from minesweeper.solver.generator import find_no_guess
from minesweeper.solver.work import Task
from minesweeper.words.language import _

SUMMARY = "print boards"
MAX_COUNT = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    number = values.whole_number
    parser.add_argument("--level", type=values.level, required=True, help=values.LEVEL_HELP)
    parser.add_argument("--no-guess", action="store_true", help="only boards that deduction can finish")
    parser.add_argument(
        "--first", type=values.square, metavar="X,Y", help="the first dig (default: the centre)"
    )
    parser.add_argument(
        "--seed", type=number, default=SUPPRESS, metavar="N", help="of the first board; later ones count up"
    )
    parser.add_argument("--count", type=number, default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument("--json", action="store_true", help="print JSON")


async def run(options: Namespace) -> None:
    level, done = options.level, 0
    first = options.first or (level.width // 2, level.height // 2)
    check_cell(first, level.width, level.height)
    if not 1 <= options.count <= MAX_COUNT:
        fail(_("--count must be from 1 to {limit:,}").format(limit=MAX_COUNT))

    def print_boards() -> Task[None]:
        nonlocal done
        for done in range(options.count):
            seed = None if options.seed is None else options.seed + done
            if options.no_guess:
                mines = yield from find_no_guess(level, first, seed)
            else:
                mines = deal(level, first, Random(seed))
            if done and not options.json:
                print()
            print((_as_json if options.json else _as_text)(level, first, mines))
            yield

    with_progress(
        print_boards(), lambda: _("board {number} of {count}").format(number=done + 1, count=options.count)
    )


def _as_json(level: Level, first: Cell, mines: frozenset[Cell]) -> str:
    return json.dumps({"width": level.width, "height": level.height, "first": first, "mines": sorted(mines)})


def _as_text(level: Level, first: Cell, mines: frozenset[Cell]) -> str:
    heading = _("{level}, first dig at {x},{y}").format(level=level, x=first[0], y=first[1])
    if sys.stdout.isatty():
        heading = heading.ljust(40)  # to cover the line of progress
    return f"{heading}\n{Game.from_mines(level.width, level.height, mines).uncovered()}"
