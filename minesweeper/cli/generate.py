"""`minesweeper generate` deals boards and prints them uncovered."""

import json
from argparse import SUPPRESS, ArgumentParser, Namespace
from itertools import count
from random import Random

from minesweeper.base.work import Task
from minesweeper.cli import values
from minesweeper.cli.read import listed
from minesweeper.cli.terminal import fail, with_progress
from minesweeper.engine.codes import FixedBoard, write_code
from minesweeper.engine.diagrams import COVERED_SILENT, game_from_diagram, squares_of
from minesweeper.engine.game import HOLE, SILENT, Game
from minesweeper.engine.layout import deal
from minesweeper.engine.level import Level
from minesweeper.engine.metrics import bbbv
from minesweeper.host import ASSETS
from minesweeper.play.learn.puzzle_course import read_puzzles
from minesweeper.solver.generating.generator import find_no_guess
from minesweeper.words.language import _
from minesweeper.words.quantities import whole_number

SUMMARY = "print boards"
MAX_COUNT = 1_000_000

_SQUARES_SEARCHED = 3_000_000  # for each board in a range of 3BV: 6,250 deals of Expert


def add_arguments(parser: ArgumentParser) -> None:
    number = values.whole_number
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--level", type=values.level, help=values.LEVEL_HELP)
    what.add_argument("--puzzle", type=values.puzzle_number, metavar="N", help="one of the puzzles, from 1")
    values.add_logic(parser, default=SUPPRESS)
    parser.add_argument(
        "--first", type=values.square, metavar="X,Y", help="the first dig (default: the centre)"
    )
    parser.add_argument(
        "--seed", type=number, default=SUPPRESS, metavar="N", help="of the first board; later ones count up"
    )
    parser.add_argument("--count", type=number, default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument(
        "--bbbv", "--3bv", type=values.span, metavar="MIN-MAX", help="only boards with a 3BV in this range"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


async def run(options: Namespace) -> None:
    if options.puzzle:
        _print_puzzle(options.puzzle, options.json)
        return
    level = options.level
    logic = values.logic_in(options)
    done = 0
    first = options.first or (level.width // 2, level.height // 2)
    level.grid.check_cell(first)
    if not 1 <= options.count <= MAX_COUNT:
        fail(_("--count must be from 1 to {limit}").format(limit=whole_number(MAX_COUNT)))
    squares = level.width * level.height
    wanted = options.bbbv or range(squares + 1)
    tries = _SQUARES_SEARCHED // max(squares, 81)
    if wanted.start > squares - level.mines or wanted.stop <= 1:
        fail(_("--bbbv must reach into 1 to {limit}").format(limit=squares - level.mines))

    def print_boards() -> Task[None]:
        nonlocal done
        missed = 0
        for step in count():
            seed = None if options.seed is None else options.seed + step
            if logic:
                mines = yield from find_no_guess(level, first, seed, logic)
            else:
                mines = deal(level, first, Random(seed))
            board = FixedBoard(level.width, level.height, mines, first)
            missed += 1
            if bbbv(board) in wanted:
                print(_as_json(board) if options.json else _as_text(level, board, done))
                done += 1
                missed = 0
            if done == options.count:
                return
            if missed == tries:
                message = _("gave up: {tries} boards in a row had a 3BV outside that range")
                fail(message.format(tries=whole_number(tries)))
            yield

    with_progress(
        print_boards(), lambda: _("board {number} of {count}").format(number=done + 1, count=options.count)
    )


def _print_puzzle(number: int, as_json: bool) -> None:
    diagram = read_puzzles(ASSETS)[number - 1].diagram
    game = game_from_diagram(diagram)
    squares = sorted(squares_of(diagram.partition("|")[0]).items())
    data = {
        "width": game.width,
        "height": game.height,
        "mines": sorted(game.mines),
        "open": [cell for cell, _symbol in squares if game.symbol(*cell) not in ("#", HOLE)],
        "holes": [cell for cell, _symbol in squares if game.symbol(*cell) == HOLE],
        "silent": [cell for cell, symbol in squares if symbol in (SILENT, COVERED_SILENT)],
        "totals": [
            {"squares": sorted(clue.squares), "mines": clue.mines} for clue, _sign in game.totals.values()
        ],
    }
    lines = [f"{game.width}x{game.height}x{game.mine_count}", str(game)]
    lines += [f"{clue.mines}: {listed(sorted(clue.squares))}" for clue, _sign in game.totals.values()]
    print(json.dumps(data) if as_json else "\n".join(lines))


def _as_json(board: FixedBoard) -> str:
    data = {"width": board.width, "height": board.height, "first": board.first, "mines": sorted(board.mines)}
    return json.dumps(data | {"bbbv": bbbv(board), "code": write_code(board)})


def _as_text(level: Level, board: FixedBoard, before: int) -> str:
    heading = _("{level}, first dig at {x},{y}, 3BV {bbbv}, code {code}").format(
        level=level, x=board.first[0], y=board.first[1], bbbv=bbbv(board), code=write_code(board)
    )
    gap = "\n" if before else ""
    return f"{gap}{heading}\n{Game.from_mines(board.width, board.height, board.mines).uncovered()}"
