"""Where a game's time and luck went: its guesses, wrong flags and longest pauses."""

from heapq import nlargest
from typing import NamedTuple

from minesweeper.controls.actions import Verb, perform
from minesweeper.engine.game import Game, Status
from minesweeper.engine.level import Cell, block
from minesweeper.replay.recording import Recording
from minesweeper.solver.advice import Judgement
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.frontier import Frontier
from minesweeper.solver.odds import find_odds, odds_budget
from minesweeper.solver.position import Position
from minesweeper.solver.verdict import judge
from minesweeper.solver.work import Budget, Task

REVIEW_BUDGET = 20_000_000
PAUSE = "pause"

_PAUSES, _SHORTEST_PAUSE_MS = 3, 1000


class Moment(NamedTuple):
    kind: str  # a Judgement, or PAUSE
    step: int  # how many moves had changed the board before this one
    ms: int
    cell: Cell
    risk: float | None = None
    lowest_risk: float | None = None
    pause_ms: int | None = None


class Review(NamedTuple):
    marks: list[Moment]
    complete: bool  # false if the solver gave up, so that later guesses went unmarked


def review(recording: Recording) -> Task[Review]:
    game, budget = recording.fresh_game(), odds_budget(REVIEW_BUDGET)
    marks: list[Moment] = []
    pauses: list[Moment] = []
    proved_safe: set[Cell] = set()
    step, last_ms, complete = 0, 0, True
    for index, (ms, verb, cell) in enumerate(recording.moves):
        if not index % 20:
            yield
        if cell is None:
            continue
        before = game.copy()
        change = perform(game, verb, cell)
        if not change:
            continue
        if change.marked:
            if game.symbol(*cell) == "F" and cell not in game.mines:
                marks.append(Moment(Judgement.WRONG_FLAG, step, ms, cell))
        elif complete and before.status is Status.PLAYING:
            around = [cell] if verb is Verb.DIG else block(cell, game.width, game.height)
            dug = [near for near in around if before.symbol(*near) in "#?"]
            try:
                if guess := (yield from _guess_among(dug, before, proved_safe, budget)):
                    marks.append(guess._replace(step=step, ms=ms))
            except GaveUp:
                complete = False
        if ms - last_ms >= _SHORTEST_PAUSE_MS:
            pauses.append(Moment(PAUSE, step, last_ms, cell, pause_ms=ms - last_ms))
        step, last_ms = step + 1, ms
    marks += nlargest(_PAUSES, pauses, key=lambda mark: mark.pause_ms or 0)
    return Review(sorted(marks, key=lambda mark: (mark.step, mark.ms)), complete)


def _guess_among(dug: list[Cell], game: Game, proved_safe: set[Cell], budget: Budget) -> Task[Moment | None]:
    """The riskiest of the squares that a move dug, unless all were safe. Adds to `proved_safe`."""
    if proved_safe.issuperset(dug):
        return None
    if budget.spend(game.width * game.height // 4):
        yield
    frontier = Frontier(Position.of(game))
    yield from frontier.settle(budget)
    proved_safe.update(frontier.grid.cells_of(frontier.safe))
    if proved_safe.issuperset(dug):
        return None
    odds = yield from find_odds(frontier.position, budget)
    proved_safe.update(odds.certain(0))
    riskiest = max(dug, key=odds.chance.__getitem__)
    judgement = judge(odds, riskiest)
    if judgement is Judgement.SAFE:
        return None
    return Moment(judgement, 0, 0, riskiest, odds.chance[riskiest], min(odds.chance.values()))
