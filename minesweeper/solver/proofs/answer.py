"""An answer is a position's odds with its best move or verdict. Its squares are the padded position's."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Advice, AdviceKind, BestMove, Judgement, Merit, Pointers, Verdict
from minesweeper.solver.errors import IMPOSSIBLE_NUMBER, Contradiction
from minesweeper.solver.guessing.guess import find_best_move
from minesweeper.solver.odds.counting import Odds, find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.hints import all_deductions, explain, find_hint
from minesweeper.solver.proofs.verdict import verdict_on_dig


class Answer(NamedTuple):
    odds: Odds
    chance: dict[Cell, float]  # for the squares that were shown. Of those in doubt, only for certain mines
    best: BestMove | None  # None if the game is lost, or nothing that was shown is left to dig
    verdict: Verdict | None = None  # on the mine that a lost game shows as dug

    def certain(self, value: int) -> list[Cell]:
        return self.odds._replace(chance=self.chance).certain(value)


def find_answer(position: Position) -> Task[Answer]:
    """Raises what `probabilities` raises. A contradiction names one of the position's own squares."""
    try:
        odds = yield from find_odds(position.padded())
    except Contradiction as contradiction:
        if cell := contradiction.square:
            x, y = position.own_square(cell)
            number = contradiction.facts["number"]
            raise Contradiction(IMPOSSIBLE_NUMBER, number=number, row=y + 1, column=x + 1) from None
        raise
    chance = odds.chance
    if position.open_edges or position.doubts:
        doubts = set(map(position.padded_square, position.doubts))
        shown = ((cell, risk) for cell, risk in chance.items() if not position.sides_beyond(cell))
        chance = {cell: risk for cell, risk in shown if risk == 1 or cell not in doubts}
        yield
    is_all_known = position.total is not None and not position.doubts
    if loss := position.loss:
        mines = dict.fromkeys(map(position.padded_square, loss.mines), 1.0)
        dug = loss.dug and position.padded_square(loss.dug)
        verdict = (yield from _verdict(odds, chance, dug, is_all_known)) if dug else None
        return Answer(odds, mines, None, verdict)
    if min(chance.values(), default=1) == 1:
        return Answer(odds, chance, None)
    return Answer(odds, chance, (yield from find_best_move(odds) if is_all_known else _safest(odds, chance)))


def advice_on(answer: Answer) -> Task[list[Advice]]:
    """The steps to a safe square, or the best guess."""
    padded = answer.odds.frontier.position
    best = answer.best
    if not best:
        return []
    if best.risk:
        return [Advice(AdviceKind.GUESS, Pointers(guess=best.square), best=best)]
    if padded.total is not None and len(answer.chance) == len(answer.odds.chance):
        return (yield from find_hint(padded, best.square))
    return (yield from explain(padded, answer.odds, best.square))


def _verdict(odds: Odds, chance: dict[Cell, float], dug: Cell, is_all_known: bool) -> Task[Verdict]:
    """A guess can be called forced only if all of the board is known: a safe square may lie out of sight."""
    padded = odds.frontier.position
    risk = odds.chance[dug]
    if not risk:  # the total or a side that the player gave must be wrong
        return Verdict(Judgement.UNKNOWN, risk=risk)
    if is_all_known:
        return (yield from verdict_on_dig(padded, dug))
    if risk == 1:
        return Verdict(Judgement.PROVABLE_MINE, proof=(yield from explain(padded, odds, dug)), risk=risk)
    if 0 not in chance.values():
        return Verdict(Judgement.UNKNOWN, risk=risk)
    safe = (yield from _safest(odds, chance)).square
    proof = yield from explain(padded, odds, safe)
    return Verdict(Judgement.NEEDLESS_GUESS, Pointers(safe=(safe,)), proof, risk)


def _safest(odds: Odds, chance: dict[Cell, float]) -> Task[BestMove]:
    """Looking ahead needs the whole board, so this goes by risk alone."""
    padded = odds.frontier.position
    if 0 in chance.values():
        steps = yield from all_deductions(padded, odds)
        proved = [(len(step.given), cell) for step in steps for cell in step.safe if cell in chance]
        _, simplest = min(proved, key=lambda each: each[0])
        return BestMove(simplest, 0.0, None, Merit.SAFE)
    cell = min(chance, key=lambda cell: (chance[cell], padded.flagged(cell), cell[::-1]))
    return BestMove(cell, chance[cell], None, Merit.SAFEST)
