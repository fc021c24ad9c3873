"""The daily board is dealt from the date, so it is the same for every player.

It is the first of a seeded series of classic deals that deduction alone can finish. That is a fact
about the deals, so no change to the solver or the generator can move it. Change nothing here.
"""

from dataclasses import replace
from datetime import date
from random import Random

from minesweeper.base.work import Task
from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.layout import deal
from minesweeper.engine.level import INTERMEDIATE
from minesweeper.replay.recording import Kind, Recording
from minesweeper.solver.generating.prover import is_solvable
from minesweeper.solver.odds.counting import odds_budget


def daily_board(day: date) -> Task[FixedBoard]:
    rng = Random(day.year * 10_000 + day.month * 100 + day.day)
    width, height = INTERMEDIATE.width, INTERMEDIATE.height
    while True:
        first = (int(rng.random() * width), int(rng.random() * height))
        mines = deal(INTERMEDIATE, first, rng)
        # No limit: giving up on a deal would make the answer depend on the solver.
        if (yield from is_solvable(width, height, mines, first, odds_budget(2**62))):
            return FixedBoard(width, height, mines, first)


def daily_game(day: date, today: date) -> Task[Recording]:
    board = yield from daily_board(day)
    return replace(Recording.on_board(board, Kind.DAILY), day=day, dealt_on_its_day=day == today)
