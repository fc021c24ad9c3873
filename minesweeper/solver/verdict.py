"""Judges a dig by what could be known before it."""

from minesweeper.engine.level import Cell
from minesweeper.solver.advice import Judgement, Pointers, Verdict, percent
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.hints import explain
from minesweeper.solver.odds import Odds, find_odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import Task


def judge(odds: Odds, cell: Cell) -> Judgement:
    risk = odds.chance[cell]
    if risk in (0, 1):
        return Judgement.PROVABLE_MINE if risk else Judgement.SAFE
    return Judgement.NEEDLESS_GUESS if 0 in odds.chance.values() else Judgement.FORCED_GUESS


def verdict_on_dig(before: Position, cell: Cell) -> Task[Verdict]:
    """Why digging `cell` lost the game."""
    try:
        odds = yield from find_odds(before)
    except GaveUp:
        return Verdict(Judgement.UNKNOWN)
    judgement, risk = judge(odds, cell), odds.chance[cell]
    if judgement is Judgement.PROVABLE_MINE:
        proof = (yield from explain(before, odds, cell))[-1]
        return Verdict(judgement, proof.pointers._replace(mines=()), proof.deduction, risk)
    lowest = min(odds.chance.values())
    best = min(
        (other for other, chance in odds.chance.items() if chance == lowest),
        key=lambda other: (abs(other[0] - cell[0]) + abs(other[1] - cell[1]), other),
    )
    if judgement is Judgement.NEEDLESS_GUESS:
        proof = (yield from explain(before, odds, best))[-1]
        pointers = Pointers(proof.pointers.numbers, given=proof.pointers.given, safe=(best,))
        return Verdict(judgement, pointers, proof.deduction, risk)
    safer = best if percent(lowest) < percent(risk) else None
    return Verdict(judgement, Pointers(guess=safer), None, risk, lowest)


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
    proof = (yield from explain(before, odds, flag))[-1]
    return verdict._replace(
        pointers=proof.pointers._replace(safe=(flag,), mines=()), proof=proof.deduction, risk=0
    )
