"""Judges a dig by what could be known before it."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.engine.level import Cell
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.hints import Advice, explain
from minesweeper.solver.odds import Odds, find_odds, percent
from minesweeper.solver.position import Position
from minesweeper.solver.work import Task


class Judgement(StrEnum):
    SAFE = "safe"
    PROVABLE_MINE = "provable mine"
    NEEDLESS_GUESS = "needless guess"
    FORCED_GUESS = "forced guess"
    WRONG_FLAG = "wrong flag"
    UNKNOWN = "unknown"


class Verdict(NamedTuple):
    judgement: Judgement
    headline: str
    advice: Advice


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
        text = "This position is too tangled to count exactly, so the solver gave up on it."
        return Verdict(Judgement.UNKNOWN, "No verdict", Advice(text))
    judgement, risk = judge(odds, cell), percent(odds.chance[cell])
    if judgement is Judgement.PROVABLE_MINE:
        proof = (yield from explain(before, odds, cell))[-1]
        return Verdict(judgement, "That was provably a mine", proof._replace(mines=()))
    lowest = min(odds.chance.values())
    best = min(
        (other for other, chance in odds.chance.items() if chance == lowest),
        key=lambda other: (abs(other[0] - cell[0]) + abs(other[1] - cell[1]), other),
    )
    if judgement is Judgement.NEEDLESS_GUESS:
        proof = (yield from explain(before, odds, best))[-1]
        text = f"You took a {risk}% risk, but the ticked square was certainly safe."
        return Verdict(
            judgement,
            "A needless guess",
            proof._replace(text=text, safe=(best,), mines=(), cleared=(), shared=()),
        )
    if best == cell:
        advice = Advice(f"Nothing was safe, and your {risk}% risk was the lowest on offer. Just bad luck.")
    elif percent(lowest) == risk:
        advice = Advice(
            f"Nothing was safe, and your {risk}% risk was within 1% of the lowest. Just bad luck."
        )
    else:
        text = (
            f"Nothing was safe. Your risk was {risk}%; the lowest on offer, marked, was {percent(lowest)}%."
        )
        advice = Advice(text, guess=best)
    return Verdict(judgement, "A forced guess", advice)


def verdict_on_chord(before: Position, number: Cell, wrong_flags: list[Cell]) -> Task[Verdict]:
    """Why a chord lost the game. The wrong flags are on show by then, so naming them gives nothing away."""
    several = len(wrong_flags) > 1
    headline = "Wrong flags" if several else "A wrong flag"
    text = (
        f"The chord on this {before.number(number)} trusted the crossed-out "
        f"{'flags beside it, which were' if several else 'flag beside it, which was'} not on a mine."
    )
    try:
        odds = yield from find_odds(before)
    except GaveUp:
        pass
    else:
        flag = min(wrong_flags, key=odds.chance.__getitem__)
        if not odds.chance[flag]:
            proof = (yield from explain(before, odds, flag))[-1]
            text = f"Your chord trusted the crossed-out flag with a tick, on a safe square. {proof.text}"
            return Verdict(Judgement.WRONG_FLAG, headline, proof._replace(text=text, safe=(flag,), mines=()))
        text += f" That was a guess: {percent(odds.chance[flag])}% for a mine."
    return Verdict(Judgement.WRONG_FLAG, headline, Advice(text, numbers=(number, *wrong_flags)))
