"""These functions deal the boards of a Rush run. None needs a guess, or more than two numbers at once."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.controls.actions import Verb
from minesweeper.engine.diagrams import COVERED_SILENT, game_from_diagram, squares_of
from minesweeper.engine.game import HOLE
from minesweeper.engine.grid import Cell
from minesweeper.engine.layout import draw
from minesweeper.engine.level import Level
from minesweeper.engine.metrics import measure
from minesweeper.profile.games.runs import Twist
from minesweeper.replay.recording import Kind, Move, Recording
from minesweeper.solver.budget import Budget
from minesweeper.solver.generating.generator import find_no_guess
from minesweeper.solver.generating.prover import Prover
from minesweeper.solver.odds.bits import grid_for

_SIDES_AND_MINES = ((6, 5), (7, 7), (7, 8), (8, 10), (8, 11), (9, 13), (9, 14), (10, 17), (10, 19), (11, 23))
_LARGEST = Level(12, 12, 28)  # whose squares are still 22 pixels on the smallest phone
_FIXED_LEVELS = {Twist.TINY: Level(5, 5, 4), Twist.VAULT: Level(6, 6, 9), Twist.WIDE: Level(10, 10, 10)}
_LONGEST_SHAPED_SIDE = 9
_STAKES_MINES = 1.15
_SILENT_SHARE = 0.16  # of the numbers
_DRAWN = (Twist.HOLES, Twist.TOTALS, Twist.SILENT)  # whose boards need a diagram


class Dealt(NamedTuple):
    board: Recording  # with its opening dug
    diagram: str = ""


def level_of(cleared: int, twists: Collection[Twist] = (), has_high_stakes: bool = False) -> Level:
    level = _LARGEST
    if cleared < len(_SIDES_AND_MINES):
        side, mines = _SIDES_AND_MINES[cleared]
        level = Level(side, side, mines)
    if level.width > _LONGEST_SHAPED_SIDE and {*_DRAWN, Twist.MIRROR} & set(twists):
        level = Level(_LONGEST_SHAPED_SIDE, _LONGEST_SHAPED_SIDE, 15)
    level = next((_FIXED_LEVELS[twist] for twist in twists if twist in _FIXED_LEVELS), level)
    return Level(level.width, level.height, round(level.mines * (_STAKES_MINES if has_high_stakes else 1)))


def deal(
    seed: int, cleared: int, twists: Collection[Twist] = (), has_high_stakes: bool = False
) -> Task[Dealt]:
    """The board has a fair share of work left after its opening."""
    level = level_of(cleared, twists, has_high_stakes)
    rng = Random(f"{seed} {cleared}")
    is_plain = {*_DRAWN, Twist.MIRROR, Twist.VAULT}.isdisjoint(twists)
    while True:
        yield
        first = (int(rng.random() * level.width), int(rng.random() * level.height))
        symbols = _bare_board(level, twists, rng)
        if is_plain:
            mines = yield from find_no_guess(level, first, int(rng.random() * 2**32))
            symbols |= dict.fromkeys(mines, "*")
        elif symbols[first] == "#":
            _lay_mines(symbols, level, first, twists, rng)
        if symbols[first] != "#" or not (is_plain or (yield from _suits(symbols, first, twists))):
            continue
        width, height = (last + 1 for last in max(symbols))
        diagram = " ".join("".join(symbols[x, y] for x in range(width)) for y in range(height))
        game = game_from_diagram(diagram)
        if level.mines * 0.8 <= measure(game).bbbv - 1 <= level.mines * 1.8:
            board = Recording(width, height, game.mine_count, game.mines, Kind.NO_GUESS, id="0")
            board.moves.append(Move(0, Verb.DIG, first))
            return Dealt(board, diagram if set(_DRAWN) & set(twists) else "")


def _bare_board(level: Level, twists: Collection[Twist], rng: Random) -> dict[Cell, str]:
    side = level.width
    margin = int(Twist.TOTALS in twists)
    symbols = squares_of(" ".join([">" * margin + "#" * side] * side))
    for _ in range((1 if side < 7 else 2) * (Twist.HOLES in twists)):
        left, top = (int(rng.random() * (side // 2)) for _ in range(2))
        block = [(left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)]
        for x, y in block[: 2 + int(rng.random() * 3)]:
            symbols[margin + x, y] = symbols[margin + side - 1 - x, side - 1 - y] = HOLE
    return symbols


def _lay_mines(
    symbols: dict[Cell, str], level: Level, first: Cell, twists: Collection[Twist], rng: Random
) -> None:
    def is_free(x: int, y: int) -> bool:
        return symbols[x, y] == "#" and max(abs(x - first[0]), abs(y - first[1])) > 1

    last = level.width - 1
    free = [cell for cell in symbols if is_free(*cell)]
    if Twist.MIRROR in twists:
        half = [(x, y) for x, y in free if 2 * x < last and is_free(last - x, y)]
        mines = [cell for x, y in draw(half, (level.mines + 1) // 2, rng) for cell in ((x, y), (last - x, y))]
    else:
        share = sum(symbol == "#" for symbol in symbols.values()) / level.width**2
        mines = draw(free, round(level.mines * share) + 3 * (Twist.TOTALS in twists), rng)
    symbols |= dict.fromkeys(mines, "*")
    if Twist.SILENT in twists:
        numbers = [cell for cell in free if cell not in mines and set(level.grid.block(cell)) & set(mines)]
        symbols |= dict.fromkeys(draw(numbers, round(len(numbers) * _SILENT_SHARE), rng), COVERED_SILENT)


def _suits(symbols: dict[Cell, str], first: Cell, twists: Collection[Twist]) -> Task[bool]:
    """Whether it needs no guess. A vault must need a pair of numbers, and a board with totals a total."""
    grid = grid_for(*(last + 1 for last in max(symbols)))

    def those(wanted: str) -> int:
        return grid.mask([cell for cell, symbol in symbols.items() if symbol in wanted])

    holes = those(HOLE + ">")
    start = (grid, those("*"), holes | grid.mask([first]))
    budget = Budget(2**62)
    if Twist.VAULT in twists and (yield from Prover(*start, only_singles=True).run(budget)):
        return False
    prover = Prover(*start, no_clue=holes | those(COVERED_SILENT))
    if Twist.TOTALS not in twists:
        return (yield from prover.run(budget))
    rows = [grid.mask([cell for cell in symbols if cell[1] == y]) for y in range(max(symbols)[1] + 1)]
    uses = 0
    while not (yield from prover.run(budget)):
        settled = sum(row for row in rows if bool(row & prover.mines) != bool(row & prover.safe))
        if not settled:
            return False
        prover.settle(settled)
        uses += 1
    return uses > 0
