"""`minesweeper solve`: a position's certain squares and odds."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from minesweeper.cli import values
from minesweeper.cli.terminal import fail, read_file, with_progress
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.solver.advice import BestMove, percent
from minesweeper.solver.guess import find_best_move
from minesweeper.solver.hints import all_deductions
from minesweeper.solver.odds import Odds, find_odds
from minesweeper.solver.position import MAX_TEXT, Position, decode
from minesweeper.solver.rules import Deduction
from minesweeper.words.advice import win_chance_text
from minesweeper.words.files import not_a_position
from minesweeper.words.language import _, ngettext, sentences
from minesweeper.words.reasons import reason

SUMMARY = "print a position's certain squares, with reasons, and its odds"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="rows of # F . and 1 to 8; - reads standard input")
    parser.add_argument(
        "--mines",
        type=values.whole_number,
        metavar="N",
        help="the board's total, flagged or not; needed unless the file has a size line",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


async def run(options: Namespace) -> None:
    data = read_file(options.file, MAX_TEXT)
    if (contents := contents_of(data)) not in (Contents.TEXT, Contents.EMPTY):
        fail(not_a_position(contents))
    position = Position.parse(decode(data), options.mines)
    odds = with_progress(find_odds(position), lambda: _("counting layouts"))
    deductions = with_progress(all_deductions(position, odds), lambda: _("finding reasons"))
    is_over = min(odds.chance.values(), default=1) == 1
    best = None if is_over else with_progress(find_best_move(odds), lambda: _("finding the best move"))
    if options.json:
        print(json.dumps(_as_data(position, odds, deductions, best)))
    else:
        read = ngettext(
            "Read {width} columns and {height} rows, with {mines} mine in all.",
            "Read {width} columns and {height} rows, with {mines} mines in all.",
            position.mines,
        )
        print(read.format(width=position.width, height=position.height, mines=position.mines))
        print(*_reasons(deductions, position), *_best_guess(best), "", *_odds_table(position, odds), sep="\n")


def _as_data(
    position: Position, odds: Odds, deductions: list[Deduction], best: BestMove | None
) -> dict[str, Any]:
    flags = position.flags
    columns = range(position.width)
    rows = range(position.height)
    return {
        "safe": odds.certain(0),
        "mines": odds.certain(1),
        "probabilities": [[odds.chance.get((x, y)) for x in columns] for y in rows],
        "reasons": [
            {
                "rule": step.rule,
                "numbers": step.numbers,
                "safe": step.safe,
                "mines": step.mines,
                "text": reason(step, flags),
            }
            for step in deductions
        ],
        "best": best and {"square": best.square, "risk": best.risk, "win_chance": best.win_chance},
    }


def _reasons(deductions: list[Deduction], position: Position) -> list[str]:
    flags = position.flags
    lines = [_("Certain squares, as (column,row) from 0:") if deductions else _("No square is certain.")]
    for step in deductions:
        lists = {
            _("safe {squares}"): step.safe,
            _("mine {squares}"): step.mines,
            _("from {squares}"): step.numbers,
        }
        parts = (
            label.format(squares=" ".join(f"({x},{y})" for x, y in cells))
            for label, cells in lists.items()
            if cells
        )
        lines += ["  " + "; ".join(parts), f"    {reason(step, flags)}"]
    return lines


def _best_guess(best: BestMove | None) -> list[str]:
    if not (best and best.risk):
        return []
    guess = _("Best guess: ({x},{y}), at {risk}% risk.").format(
        x=best.square[0], y=best.square[1], risk=percent(best.risk)
    )
    return [sentences(guess, win_chance_text(best.win_chance))]


def _odds_table(position: Position, odds: Odds) -> list[str]:
    lines = [_("Chance of a mine (open squares are as given):")]
    for y, row in enumerate(position.rows):
        shown = (
            f"{percent(odds.chance[x, y])}%" if (x, y) in odds.chance else f"{symbol} "
            for x, symbol in enumerate(row)
        )
        lines.append("".join(f"{square:>5}" for square in shown).rstrip())
    return lines
