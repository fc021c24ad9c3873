"""These rules set Rush's boards, time and score. tools/measure/tune_rush.py shows what they come to."""

from math import exp
from random import Random

from minesweeper.base.work import Task
from minesweeper.controls.actions import Verb
from minesweeper.engine.level import Level
from minesweeper.engine.metrics import measure
from minesweeper.profile.games.runs import Run
from minesweeper.replay.recording import Kind, Move, Recording
from minesweeper.solver.generating.generator import find_no_guess

LIVES = 3
START_MS = 90_000
MOST_MS = 120_000
POINTS = 10  # for each 3BV, times the multiplier
# Ten times that, so that a blind dig loses on average wherever a tenth of the covered squares are mines.
MINE_POINTS = 100
TOP_MULTIPLIER = 9

_SIDES_AND_MINES = ((6, 5), (7, 7), (7, 8), (8, 10), (8, 11), (9, 14), (9, 15), (10, 18), (10, 20), (11, 24))
_LARGEST = Level(12, 12, 30)  # whose squares are still 22 pixels on the smallest phone
_BBBV_FOR_A_STEP = 6
_FADE_MS = 20_000
_FIRST_ALLOWANCE_MS = 1500
_ALLOWANCE_SHRINKS = 0.83


def level_of(cleared: int) -> Level:
    if cleared >= len(_SIDES_AND_MINES):
        return _LARGEST
    side, mines = _SIDES_AND_MINES[cleared]
    return Level(side, side, mines)


def deal(seed: int, cleared: int) -> Task[Recording]:
    """A board that needs no guess, with its opening dug and a fair share of work left."""
    level = level_of(cleared)
    rng = Random(f"{seed} {cleared}")
    while True:
        first = (int(rng.random() * level.width), int(rng.random() * level.height))
        mines = yield from find_no_guess(level, first, int(rng.random() * 2**32))
        board = Recording(level.width, level.height, level.mines, mines, Kind.NO_GUESS, id="0")
        board.moves.append(Move(0, Verb.DIG, first))
        if level.mines * 0.8 <= measure(board.played_game()).bbbv - 1 <= level.mines * 1.8:
            return board


def time_bonus_ms(cleared: int, bbbv: int) -> int:
    """For clearing a board after `cleared` others. It shrinks, so that every run ends."""
    return 1000 * max(round(bbbv * _FIRST_ALLOWANCE_MS * _ALLOWANCE_SHRINKS**cleared / 1000), 2)


def charged(charge: float, solved: int) -> float:
    return min(charge + solved / _BBBV_FOR_A_STEP, TOP_MULTIPLIER + 0.999)


def faded(charge: float, ms: int) -> float:
    """The higher it is, the faster it falls, so it settles at about three times the 3BV/s."""
    return max(charge * exp(-ms / _FADE_MS), 1)


def pass_time(run: Run, until_ms: int) -> None:
    """Brings a run up to that much playing time, or to the end of its time."""
    ms = min(until_ms - run.ms, run.ms_left)
    run.ms += ms
    run.ms_left -= ms
    run.charge = faded(run.charge, ms)
