"""Judges a dig by what could be known before it."""

from minesweeper.base.work import Task
from minesweeper.engine.level import Cell
from minesweeper.solver.advice import Judgement, Pointers, Verdict, percent
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.guess import excuse_for, find_best_move
from minesweeper.solver.hints import explain
from minesweeper.solver.odds import Odds, find_odds
from minesweeper.solver.position import Position


def judge(odds: Odds, cell: Cell) -> Task[Verdict]:
    """With no proof. A forced guess that points at no other square was as good as any."""
    risk = odds.chance[cell]
    lowest = min(odds.chance.values())
    if risk in (0, 1):
        return Verdict(Judgement.PROVABLE_MINE if risk else Judgement.SAFE, risk=risk)
    if excuse := (yield from excuse_for(odds, cell)):
        return Verdict(Judgement.FORCED_GUESS, risk=risk, merit=excuse)
    if not lowest:
        return Verdict(Judgement.NEEDLESS_GUESS, risk=risk)
    best = yield from find_best_move(odds)
    if best.square == cell:
        return Verdict(Judgement.FORCED_GUESS, risk=risk, merit=best.merit)
    if best.win_chance is None and percent(risk) <= percent(best.risk) and best.risk < 0.5:
        return Verdict(Judgement.FORCED_GUESS, risk=risk)
    return Verdict(Judgement.FORCED_GUESS, Pointers(guess=best.square), risk=risk, better=best)


def verdict_on_dig(before: Position, cell: Cell) -> Task[Verdict]:
    """Why digging `cell` lost the game."""
    try:
        odds = yield from find_odds(before)
    except GaveUp:
        return Verdict(Judgement.UNKNOWN)
    verdict = yield from judge(odds, cell)
    if verdict.judgement is Judgement.PROVABLE_MINE:
        return verdict._replace(proof=(yield from explain(before, odds, cell)))
    if verdict.judgement is Judgement.NEEDLESS_GUESS:
        safe = min(odds.certain(0), key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]))
        return verdict._replace(
            pointers=Pointers(safe=(safe,)), proof=(yield from explain(before, odds, safe))
        )
    return verdict


def verdict_on_chord(before: Position, number: Cell, wrong_flags: list[Cell]) -> Task[Verdict]:
    """Why a chord lost the game. The wrong flags are on show by then, so naming them gives nothing away."""
    verdict = Verdict(
        Judgement.WRONG_FLAG,
        Pointers(numbers=(number, *wrong_flags)),
        chorded=before.number(number),
        wrong_flags=len(wrong_flags),
    )
    try:
        odds = yield from find_odds(before)
    except GaveUp:
        return verdict
    flag = min(wrong_flags, key=odds.chance.__getitem__)
    if odds.chance[flag]:
        return verdict._replace(risk=odds.chance[flag])
    proof = yield from explain(before, odds, flag)
    return verdict._replace(pointers=Pointers(numbers=(number, flag)), proof=proof, risk=0)
