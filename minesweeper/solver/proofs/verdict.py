"""A verdict judges a dig or a chord by what could be known before it."""

from math import dist

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import BestMove, Judgement, Merit, Pointers, Verdict, percent
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.guessing.fifty_fifty import is_unavoidable
from minesweeper.solver.guessing.guess import excuse_for, find_best_move, win_chance_from
from minesweeper.solver.odds.counting import Odds, find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.hints import explain

_CLEARLY_BETTER = 5  # points of percent


def judge(odds: Odds, cell: Cell, is_fair_board: bool = False) -> Task[Verdict]:
    """With no proof. A forced guess that points at no other square had no clearly better one."""
    risk = odds.chance[cell]
    lowest = min(odds.chance.values())
    if risk in (0, 1):
        return Verdict(Judgement.PROVABLE_MINE if risk else Judgement.SAFE, risk=risk)
    if is_fair_board:  # Waiting costs nothing there, and no forced guess is worse than another.
        return Verdict(
            Judgement.FORCED_GUESS if is_unavoidable(odds, cell) else Judgement.NEEDLESS_GUESS, risk=risk
        )
    if excuse := (yield from excuse_for(odds, cell)):
        return Verdict(Judgement.FORCED_GUESS, risk=risk, merit=excuse)
    if not lowest:
        return Verdict(Judgement.NEEDLESS_GUESS, risk=risk)
    best = yield from find_best_move(odds)
    if best.square == cell:
        return Verdict(Judgement.FORCED_GUESS, risk=risk, merit=best.merit)
    verdict = Verdict(Judgement.FORCED_GUESS, risk=risk)
    own_chance = None if best.win_chance is None else (yield from win_chance_from(odds, cell))
    if best.win_chance is not None and own_chance is not None:
        if percent(best.win_chance) - percent(own_chance) < _CLEARLY_BETTER:
            return verdict
        return verdict._replace(pointers=Pointers(guess=best.square), better=best, win_chance=own_chance)
    if percent(risk) - percent(best.risk) < _CLEARLY_BETTER:  # nothing but a lower risk can be shown
        best = BestMove(min(odds.chance, key=odds.chance.__getitem__), lowest, None, Merit.SAFEST)
    if percent(risk) - percent(best.risk) < _CLEARLY_BETTER:
        return verdict
    return verdict._replace(pointers=Pointers(guess=best.square), better=best._replace(win_chance=None))


def verdict_on_dig(before: Position, cell: Cell, is_fair_board: bool = False) -> Task[Verdict]:
    """Why digging `cell` lost the game."""
    try:
        odds = yield from find_odds(before)
    except GaveUp:
        return Verdict(Judgement.UNKNOWN)
    verdict = yield from judge(odds, cell, is_fair_board)
    if verdict.judgement is Judgement.PROVABLE_MINE:
        return verdict._replace(proof=(yield from explain(before, odds, cell)))
    if verdict.judgement is Judgement.NEEDLESS_GUESS:
        safe = min(odds.certain(0), key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]))
        proof = yield from explain(before, odds, safe)
        return verdict._replace(pointers=Pointers(safe=(safe,)), proof=proof)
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
    if odds.chance[flag] and (safe := odds.certain(0)):  # The flag was a guess that could have waited.
        nearest = min(safe, key=lambda other: dist(other, number))
        proof = yield from explain(before, odds, nearest)
        return verdict._replace(
            pointers=verdict.pointers._replace(safe=(nearest,)), proof=proof, risk=odds.chance[flag]
        )
    if odds.chance[flag]:
        return verdict._replace(risk=odds.chance[flag])
    proof = yield from explain(before, odds, flag)
    return verdict._replace(pointers=Pointers(numbers=(number, flag)), proof=proof, risk=0)
