"""`minesweeper solve` prints a position's certain squares, with reasons, and the odds of the rest."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import Any, NamedTuple

from minesweeper.base.work import finish
from minesweeper.cli import values
from minesweeper.cli.read import add_size, listed, read_with_progress
from minesweeper.cli.terminal import fail, read_file, with_progress
from minesweeper.engine.grid import Cell
from minesweeper.picture import MOST_BYTES
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.solver.advice import BestMove, Verdict, percent
from minesweeper.solver.odds.counting import ASSUMED_DENSITY
from minesweeper.solver.positions.notation import agreed_total, decode
from minesweeper.solver.positions.position import ALL_SIDES, Position, Side
from minesweeper.solver.positions.position_text import read_position
from minesweeper.solver.proofs.answer import find_answer
from minesweeper.solver.proofs.doubts import ranked_doubts
from minesweeper.solver.proofs.hints import all_deductions
from minesweeper.solver.proofs.showing import as_advice
from minesweeper.solver.rules import Deduction, Rule
from minesweeper.words.advice import hint_text, verdict_headline, win_chance_text
from minesweeper.words.files import not_a_position
from minesweeper.words.language import _, ngettext, sentences
from minesweeper.words.positions import density_text, lost_text, picture_verdict_text

SUMMARY = "print a position's certain squares, with reasons, and its odds"

_UNKNOWN = "unknown"
Squares = tuple[Cell, ...]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="rows of # F . and 1 to 8, or a screenshot; - reads standard input"
    )
    parser.add_argument(
        "--mines",
        type=_total,
        metavar="N",
        help="the board's total, flagged or not, or 'unknown'; needed unless the file has a size line",
    )
    parser.add_argument(
        "--open-edges",
        type=values.sides,
        metavar="SIDES",
        help="where the board goes on: any of top,left,right,bottom, all or none; without a total, all",
    )
    add_size(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


async def run(options: Namespace) -> None:
    read, counted_total = _read(options)
    position = _as_told(read, options.mines, options.open_edges)
    answer = with_progress(find_answer(position), lambda: _("counting layouts"))
    padded = answer.odds.frontier.position
    steps = []
    if not position.loss:
        deductions = with_progress(all_deductions(padded, answer.odds), lambda: _("finding reasons"))
        steps = _own_steps(position, deductions, padded.flags)
    doubts = finish(ranked_doubts(position))
    best = answer.best and answer.best._replace(square=position.own_square(answer.best.square))
    chance = {position.own_square(cell): risk for cell, risk in answer.chance.items()}
    if options.json:
        data = _as_data(position, chance, steps, best) | {"doubts": doubts}
        if position.loss:
            data |= {"lost": True, "verdict": _verdict_data(position.loss.dug, answer.verdict)}
        if counted_total is not None:
            data["counted_total"] = counted_total
        print(json.dumps(data))
        return
    print(_what_was_read(position), *_remarks(position, doubts, counted_total), sep="\n")
    if position.loss:
        print(*_loss_lines(position, answer.verdict), sep="\n")
    else:
        print(*_reasons(steps), *_best_guess(best), "", *_odds_table(position, chance), sep="\n")


def _total(text: str) -> int | str:
    return _UNKNOWN if text.strip().lower() == _UNKNOWN else values.whole_number(text)


def _read(options: Namespace) -> tuple[Position, int | None]:
    """Also gives the total by a screenshot's counter, unless one was given.

    Without a total, a screenshot or a diagram may be a crop. A diagram must be told that it has none.
    """
    data = read_file(options.file, MOST_BYTES)
    contents = contents_of(data)
    total = options.mines if isinstance(options.mines, int) else None
    if contents is Contents.PICTURE:
        reading = read_with_progress(data, total, options.size)
        return reading.position, reading.counted_total if total is None else None
    if contents not in (Contents.TEXT, Contents.EMPTY):
        fail(not_a_position(contents))
    if options.size:
        fail(_("--size is for a screenshot, and this is a text"))
    is_told = options.mines is not None or options.open_edges is not None
    sides = ALL_SIDES if total is None else frozenset()
    return read_position(decode(data), sides if is_told else None), None


def _as_told(position: Position, mines: int | str | None, open_edges: frozenset[Side] | None) -> Position:
    if isinstance(mines, int):
        position = replace(position, mines=agreed_total(position.mines, mines))
    elif mines == _UNKNOWN and position.total is not None:
        position = Position(position.rows, None, ALL_SIDES)
    return position if open_edges is None else replace(position, open_edges=open_edges)


class _Step(NamedTuple):
    """A step is a deduction as it is printed, without any square beyond an open edge."""

    rule: Rule
    numbers: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    text: str


def _own_steps(position: Position, deductions: list[Deduction], flags: frozenset[Cell]) -> list[_Step]:
    """A step that settles only squares beyond the edge or in doubt is kept if a later one rests on it."""
    own = position.own_squares
    steps = []
    needed: set[Cell] = set()
    for step in reversed(deductions):
        safe = tuple(cell for cell in own(step.safe) if cell not in position.doubts)
        if safe or own(step.mines) or needed.intersection(step.safe + step.mines):
            needed.update(step.given)
            steps.append(
                _Step(step.rule, own(step.numbers), safe, own(step.mines), _text(position, step, flags))
            )
    return steps[::-1]


def _text(position: Position, step: Deduction, flags: frozenset[Cell]) -> str:
    """With all of its working."""
    advice = as_advice(flags, [step])
    return sentences(*(hint_text(line, flags, position.own_square) for line in advice))


def _what_was_read(position: Position) -> str:
    if position.total is None:
        if position.open_edges:
            read = _("Read {width} columns and {height} rows, as part of a board.")
        else:
            read = _("Read {width} columns and {height} rows, with no total of mines.")
        return sentences(read.format(width=position.width, height=position.height), density_text())
    read = ngettext(
        "Read {width} columns and {height} rows, with {mines} mine in all.",
        "Read {width} columns and {height} rows, with {mines} mines in all.",
        position.total,
    )
    return read.format(width=position.width, height=position.height, mines=position.total)


def _remarks(position: Position, doubts: list[Cell], counted_total: int | None) -> list[str]:
    lines = []
    if doubts:
        lines.append(_("In doubt, and taken as covered: {squares}").format(squares=listed(doubts)))
    if counted_total is not None:
        text = _("The picture suggests a total of {mines}. If it shows the whole board, add --mines {mines}.")
        lines.append(text.format(mines=counted_total))
    elif position.mines is not None and position.open_edges:
        lines.append(
            _("The total was not used, as the board may go on. If it does not, add --open-edges none.")
        )
    return lines


def _loss_lines(position: Position, verdict: Verdict | None) -> list[str]:
    if not (verdict and position.loss and position.loss.dug):
        return [lost_text()]
    lines = [lost_text(), f"{listed([position.loss.dug])} {verdict_headline(verdict)}"]
    if safe := position.own_squares(verdict.pointers.safe):
        lines.append(_("safe {squares}").format(squares=listed(safe)))
    lines += filter(None, [picture_verdict_text(verdict)])
    return lines + _proof_lines(position, verdict)


def _proof_lines(position: Position, verdict: Verdict) -> list[str]:
    flags = position.padded().flags
    own = position.own_squares
    lines = []
    for step in verdict.proof:
        marks = step.pointers
        text = hint_text(step, flags, position.own_square)
        lines += _reason_lines(own(marks.numbers), own(marks.safe), own(marks.mines), text)
    return lines


def _verdict_data(dug: Cell | None, verdict: Verdict | None) -> dict[str, Any] | None:
    return verdict and {"square": dug, "kind": verdict.judgement, "risk": verdict.risk}


def _as_data(
    position: Position, chance: dict[Cell, float], steps: list[_Step], best: BestMove | None
) -> dict[str, Any]:
    rows = [[(x, y) for x in range(position.width)] for y in range(position.height)]
    data = {
        "width": position.width,
        "height": position.height,
        "open_edges": [side for side in Side if side in position.open_edges],
        "safe": [cell for row in rows for cell in row if chance.get(cell) == 0],
        "mines": [cell for row in rows for cell in row if chance.get(cell) == 1],
        "probabilities": [[chance.get(cell) for cell in row] for row in rows],
        "reasons": [step._asdict() for step in steps],
        "best": best and {"square": best.square, "risk": best.risk, "win_chance": best.win_chance},
    }
    return data | ({"assumed_density": ASSUMED_DENSITY} if position.total is None else {})


def _reasons(steps: list[_Step]) -> list[str]:
    lines = [_("Certain squares, as (column,row) from 0:") if steps else _("No square is certain.")]
    for step in steps:
        lead = "" if step.safe or step.mines else _("beyond the edge or in doubt")
        lines += _reason_lines(step.numbers, step.safe, step.mines, step.text, lead)
    return lines


def _reason_lines(numbers: Squares, safe: Squares, mines: Squares, text: str, lead: str = "") -> list[str]:
    lists = {_("safe {squares}"): safe, _("mine {squares}"): mines, _("from {squares}"): numbers}
    parts = (label.format(squares=listed(cells)) for label, cells in lists.items() if cells)
    return ["  " + "; ".join(filter(None, [lead, *parts])), f"    {text}"]


def _best_guess(best: BestMove | None) -> list[str]:
    if not (best and best.risk):
        return []
    x, y = best.square
    guess = _("Best guess: ({x},{y}), at {risk}% risk.").format(x=x, y=y, risk=percent(best.risk))
    return [sentences(guess, win_chance_text(best.win_chance))]


def _odds_table(position: Position, chance: dict[Cell, float]) -> list[str]:
    lines = [_("Chance of a mine (open squares are as given):")]
    for y, row in enumerate(position.rows):
        shown = (
            f"{percent(chance[x, y])}%" if (x, y) in chance else f"{symbol} " for x, symbol in enumerate(row)
        )
        lines.append("".join(f"{square:>5}" for square in shown).rstrip())
    return lines
