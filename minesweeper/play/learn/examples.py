"""An example is the moment in one of the player's own games that best shows a weakness."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.play.learn.diagnosis import Fault, Weakness
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Recording
from minesweeper.replay.review import Review
from minesweeper.replay.summary import Summary
from minesweeper.solver.advice import Judgement, Pointers
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.hints import explain

MISTAKES = {
    Fault.DUG_MINES: Judgement.PROVABLE_MINE,
    Fault.NEEDLESS_GUESSES: Judgement.NEEDLESS_GUESS,
    Fault.WRONG_FLAGS: Judgement.WRONG_FLAG,
}


class Example(NamedTuple):
    recording: Recording
    step: int  # how many moves had changed the board
    ms: int
    game: Game  # as it stood before the move
    cell: Cell  # where the player moved
    pointers: Pointers  # to what was certain there


def shows(summary: Summary, weakness: Weakness) -> bool:
    """Whether a game has a moment of it. A habit such as wasted clicks has no one moment."""
    if weakness.fault is Fault.NEEDLESS_GUESSES:
        return summary.needless_guesses > 0
    if weakness.fault is Fault.SLOW:
        return weakness.topic in summary.stalls
    return weakness.fault in MISTAKES and summary.death is MISTAKES[weakness.fault]


def example_in(playback: Playback, review: Review, weakness: Weakness) -> Task[Example | None]:
    """It is the longest pause at the topic, or the last such mistake."""
    moves = review.steps
    if weakness.fault is Fault.SLOW:
        slow = [step for step, move in enumerate(moves) if move.topic is weakness.topic]
        step = max(slow, key=lambda step: moves[step].before_ms, default=None)
        cell = None if step is None else moves[step].move.cell
    else:
        marks = [mark for mark in review.marks if mark.kind == MISTAKES.get(weakness.fault)]
        standing = [mark for mark in marks if playback.game_at(len(moves)).symbol(*mark.cell) == "X"]
        step, cell = next(((mark.step, mark.cell) for mark in reversed(standing or marks)), (None, None))
    if step is None or not cell:
        return None
    game = playback.game_at(step)
    return Example(
        playback.recording, step, moves[step].move.ms, game, cell, (yield from _certain(game, cell))
    )


def _certain(game: Game, cell: Cell) -> Task[Pointers]:
    """The last step of the proof of that square, or else of the nearest safe one."""
    position = Position.of(game)
    try:
        odds = yield from find_odds(position)
    except GaveUp:
        return Pointers()
    targets = [cell] if odds.chance.get(cell) in (0, 1) else odds.certain(0)
    if not targets:
        return Pointers()
    nearest = min(targets, key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]))
    return (yield from explain(position, odds, nearest))[-1].pointers
