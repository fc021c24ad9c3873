"""Searches for the mines of each design in puzzle_designs.txt, and writes assets/second-book.txt.

usage: [SEED=N] python tools/assets/make_second_book.py [TITLE ...]

A puzzle that is in the book stays as it is, unless its title is named. Stars go by the id of a board.
"""

import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from math import inf, log
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

from minesweeper.base.work import finish
from minesweeper.engine.diagrams import REGIONS, game_from_diagram, squares_of
from minesweeper.engine.game import HOLE, SILENT, Game
from minesweeper.engine.grid import Cell, Grid
from minesweeper.play.learn.puzzle_course import id_of
from minesweeper.solver import GaveUp, Position
from minesweeper.solver.budget import Budget
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs.deduce import Reasoner
from minesweeper.solver.proofs.supposing import effort_of
from minesweeper.solver.rules import Deduction, LineKind, Number, Rule

DESIGNS = Path(__file__).with_name("puzzle_designs.txt")
TARGET = Path(__file__).resolve().parents[2] / "assets" / "second-book.txt"
SEED = int(os.environ.get("SEED", 0))
TRIES = 9000
COOLING = 3000  # tries, after which the search is warmed again
POLISHING = 1200  # tries, once a puzzle will do
ODDS_BUDGET = 40_000  # so that a phone judges a dig at once
PAIR_IDEAS = ("pair", "overlap", "cross")
LONGEST_EFFORT = 16
SINGLE, PAIR, DEEP = range(3)


class Design(NamedTuple):
    chapter: str
    title: str
    idea: list[str]
    times: int
    shape: str

    @property
    def depth(self) -> int:
        return SINGLE if self.idea[0] == "teach" else PAIR if self.idea[0] in PAIR_IDEAS else DEEP

    def uses(self, element: str) -> bool:
        chapters = {"holes": ("corridors",), "totals": ("lines", "regions"), "silent": ()}[element]
        return element in self.chapter or self.chapter in (*chapters, "all")


class Stop(NamedTuple):
    """A stop is a moment at which no single clue settles a square."""

    depth: int
    step: Deduction
    done: int  # squares that were settled before it
    position: Position


def designs() -> Iterator[Design]:
    for line in DESIGNS.read_text(encoding="utf-8").splitlines():
        if line.startswith("="):
            chapter = line[2:]
        elif line and not line.startswith("#"):
            title, idea, times, shape = line.split(" | ")
            yield Design(chapter, title, idea.split(), int(times), shape)


def diagram_of(design: Design, state: dict[Cell, str]) -> str:
    rows = design.shape.split()
    lines = ["".join(state.get((x, y), symbol) for x, symbol in enumerate(row)) for y, row in enumerate(rows)]
    regions = ["".join(symbol if symbol in "abcd" else "." for symbol in row) for row in rows]
    return " ".join(lines + (["|", *regions] if set(design.shape) & set(REGIONS) else []))


@lru_cache(maxsize=4)
def blocks_of(grid: Grid) -> dict[Cell, list[Cell]]:
    return {cell: grid.block(cell) for cell in grid.cells()}


def play_singles(game: Game) -> None:
    """Makes every move that one number or one total settles, or an empty counter."""
    blocks = blocks_of(game.grid)
    shown = squares_of(str(game))
    covered = {cell for cell in shown if shown[cell] == "#"}
    clues = [blocks[cell] for cell in shown if shown[cell].isdigit()]
    clues += [list(total.clue.squares) for total in game.totals.values()] + [list(covered)]
    before = None
    while before != (before := len(covered)):
        clues = [left for clue in clues if (left := [cell for cell in clue if cell in covered])]
        for clue in [clue for clue in clues if game.mines.isdisjoint(clue) or game.mines.issuperset(clue)]:
            for cell in covered.intersection(clue):
                change = game.flag(*cell) if cell in game.mines else game.dig(*cell)
                covered.difference_update(change.opened, change.marked)
                clues += [blocks[opened] for opened in change.opened if game.symbol(*opened).isdigit()]


@lru_cache(maxsize=20_000)
def easiest_step(position: Position) -> Deduction | None:
    reasoner = Reasoner(position, position.flags)
    finish(reasoner.start())
    if reasoner.found:
        return reasoner.found[0]
    try:
        odds = finish(find_odds(position, Budget(ODDS_BUDGET)))
    except GaveUp:
        return None
    certain = {
        cell: bool(risk)
        for cell, risk in odds.chance.items()
        if risk in (0, 1) and not position.flagged(cell)
    }
    if not certain:
        return None
    step = finish(reasoner.easiest_hard_step(certain))
    return None if step.is_bare or effort_of(step) > LONGEST_EFFORT else step


def play(game: Game) -> Iterator[Stop]:
    """Plays as far as it can, always by the easiest step."""
    covered = str(game).count("#")
    play_singles(game)
    while not game.over and (step := easiest_step(position := Position.of(game))):
        depth = DEEP if step.rule in (Rule.COUNT, Rule.ARRANGEMENTS) else PAIR
        yield Stop(depth, step, covered - str(game).count("#"), position)
        for cell in set(step.mines) - game.flags:
            game.flag(*cell)
        for cell in step.safe:
            game.dig(*cell)
        play_singles(game)


def clues_in(step: Deduction) -> list[Number]:
    return [*step.readings, *filter(None, [step.within])]


def idea_shown(idea: list[str], step: Deduction) -> float:
    """How well a step shows the idea, from 0 to 1."""
    name, size = idea[0], next((int(word) for word in idea if word.isdigit()), 1)
    totals = sum(number.is_total for number in clues_in(step))
    if name in PAIR_IDEAS:
        return 1 - abs(totals - PAIR_IDEAS.index(name)) / 2
    if name in ("count", "fill", "within", "squeeze", "nest"):
        if not step.bound:
            return 0
        is_kind = bool(step.within) == (name not in ("count", "fill"))
        is_way = name in ("nest", "within") or step.bound.is_at_least == (name == "count")
        whole = sum(
            group.squares == number.unknown for group, number in zip(step.groups, step.readings, strict=True)
        )
        groups = sum(number.is_total for number in step.readings) if name == "nest" else len(step.groups)
        is_plain = bool(step.within) or whole == len(step.groups)
        has_totals = "totals" not in idea or totals >= min(size, 2)
        return (min(groups / size, 1) + is_way + is_plain + has_totals) / 4 * is_kind
    lines = [line.step for line in step.working if line.kind is not LineKind.SUPPOSE]
    if not lines or any(line.kind is LineKind.CASE for line in step.working):
        return 0
    supposed = {*step.safe, *step.mines}
    singles = sum(len(line.readings) == 1 and not line.bound for line in lines)
    starts = sum(not supposed.isdisjoint(line.given) for line in lines)  # from the supposed square itself
    ending = {"parity": bool(lines[-1].bound), "loop": not lines[-1].bound and starts == 2}
    is_kind = ending.get(name, not lines[-1].bound)
    return (2 * min(singles / size, 1) + is_kind + ("totals" not in idea or totals > 0)) / 4


def elements_needed(design: Design, game: Game, stop: Stop) -> float:
    """The share of the design's elements without which the key step would not be there."""
    rows = stop.position.rows
    step = stop.step
    numbers = [number.cell for number in clues_in(step) if not number.is_total]
    beside = {rows[y][x] for cell in numbers for x, y in game.grid.block(cell)}
    counted = {
        rows[y][x]
        for number in clues_in(step)
        if number.is_total
        for x, y in game.totals[number.cell].clue.squares
    }
    needed = {
        "holes": HOLE in beside or len(numbers) < len(clues_in(step)),
        "silent": SILENT in beside | counted,
        "totals": any(number.is_total for number in clues_in(step)),
    }
    wanted = [is_needed for element, is_needed in needed.items() if design.uses(element)]
    return sum(wanted) / len(wanted)


def faults(design: Design, state: dict[Cell, str], limit: float = inf) -> tuple[float, float]:
    """What rules a puzzle out, and what only makes it less good. Past the limit it stops counting."""
    game = game_from_diagram(diagram_of(design, state))
    covered = str(game).count("#")
    opened = len(state) - covered
    density = len(game.mines) / len(state)
    silent = sum(symbol in "s+" for symbol in state.values())
    totals = [total.clue for total in game.totals.values()]
    if game.over or any(
        clue.mines > 12 or (design.depth and clue.mines in (0, len(clue.squares))) for clue in totals
    ):
        return 99, 0
    bad = 20 * max(0.2 - density, density - 0.38, 0)
    bad += max(len(state) // 9 - silent, 0) / 2 if design.uses("silent") else 0
    dull = 0.25 * opened + 0.2 * max(silent - len(state) // 5, 0)
    if design.depth == SINGLE:
        bad += opened if design.uses("totals") else 0
    stops: list[Stop] = []
    keys: list[Stop] = []
    for stop in play(game):
        stops.append(stop)
        keys += [stop] if stop.depth >= design.depth else []
        bad += (stop.depth > design.depth) + 0.5 * (not keys) + 0.7 * (stop in keys[design.times + 1 :])
        if keys == [stop]:
            bad += 5 * (1 - idea_shown(design.idea, stop.step)) if design.depth else 0
            bad += 2 * (1 - elements_needed(design, game, stop)) + 0.3 * max(stop.done - covered // 8, 0)
            numbers = sum(not each.is_total for each in clues_in(stop.step))
            dull += 0.4 * (sum(map(str.isdigit, "".join(stop.position.rows))) - numbers)
        elif stop in keys:
            dull += 1 - idea_shown(design.idea[:1], stop.step) if design.depth else 0
        if bad + dull / 5 > limit:
            return inf, 0
    bad += 0 if game.over else 1.5 + 4 * str(game).count("#") / covered
    dull += 0.3 * str(game).count(".") + 0.7 * (len(keys) > design.times) + 0.15 * (len(stops) - len(keys))
    if not keys:
        return bad + 8 * bool(design.depth), dull
    ends = [stop.done for stop in stops if stop.done > keys[0].done] + [covered - str(game).count("#")]
    bad += 0.3 * max(min(covered / (design.times + 1), 12) - (ends[0] - keys[0].done), 0)
    return bad + 0.7 * max(design.times - len(keys), 0), dull


def search(design: Design, seed: int = 0) -> tuple[float, float, str]:
    """It anneals the mines, the open squares and the silent ones. Returns the best that it met."""
    rng = Random(f"{design.title} {seed}")
    cells = [cell for cell, symbol in squares_of(design.shape).items() if symbol in "#abcd"]
    width = len(design.shape.split()[0])
    symbols = "####***11" + "ss+" * design.uses("silent")

    def changed(state: dict[Cell, str], count: int) -> dict[Cell, str]:
        state = dict(state)
        for _ in range(count):
            one, other = rng.choice(cells), rng.choice(cells)
            news = (
                {one: state[other], other: state[one]} if rng.random() < 0.5 else {one: rng.choice(symbols)}
            )
            state |= news
            state |= {(width - 1 - x, y): news[x, y] for x, y in news if "mirror" in design.idea}
        return state

    state = changed(dict.fromkeys(cells, "#"), 4 * len(cells))
    cost = 1000.0
    best = (1000.0, 0.0, state)
    polished = 0
    for turn in range(TRIES):
        trial = changed(state, rng.choice((1, 1, 2)))
        heat = 0.06 if polished else 0.12 + 0.4 * (1 - turn % COOLING / COOLING)
        limit = cost - heat * log(rng.random())
        bad, dull = faults(design, trial, limit)
        best = min(best, (round(bad, 3), dull, trial), key=lambda each: each[:2])
        if bad + dull / 5 <= limit:
            state, cost = trial, bad + dull / 5
        polished += not best[0]
        if polished > POLISHING:
            break
    shown = game_from_diagram(diagram_of(design, best[2]))
    numbers = {cell: shown.symbol(*cell) for cell in cells if shown.symbol(*cell) != "#"}
    return best[0], best[1], diagram_of(design, best[2] | numbers)


def make(design: Design) -> str:
    bad, dull, diagram = search(design, SEED)
    print(f"{design.title}: faults {bad}, dullness {dull:.1f}", flush=True)
    return "" if bad else f"{id_of(diagram)}\t{design.chapter}\t{design.title}\t{diagram}\n"


def main() -> None:
    lines = TARGET.read_text(encoding="utf-8").splitlines(keepends=True)
    book = {line.split("\t")[2]: line for line in lines}
    wanted = [design for design in designs() if design.title not in book or design.title in sys.argv]
    with Pool() as pool:
        for design, line in zip(wanted, pool.imap(make, wanted), strict=True):
            book[design.title] = line
            TARGET.write_text("".join(book.get(design.title, "") for design in designs()), encoding="utf-8")


if __name__ == "__main__":
    main()
