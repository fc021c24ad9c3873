"""What can be said of an excerpt. Squares here are those of its position."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.level import Cell
from minesweeper.solver.advice import Advice, BestMove, Finding, Merit, Pointers
from minesweeper.solver.errors import IMPOSSIBLE_NUMBER, Contradiction
from minesweeper.solver.excerpt import Excerpt
from minesweeper.solver.guess import find_best_move
from minesweeper.solver.hints import all_deductions, explain, find_hint
from minesweeper.solver.odds import Odds, find_odds


class Answer(NamedTuple):
    odds: Odds
    chance: dict[Cell, float]  # for the squares that were shown
    best: BestMove | None  # None if nothing that was shown is left to dig

    def certain(self, value: int) -> list[Cell]:
        return [cell for cell in self.odds.certain(value) if cell in self.chance]


def find_answer(excerpt: Excerpt) -> Task[Answer]:
    """Raises what `probabilities` raises. A contradiction names one of the excerpt's own squares."""
    try:
        odds = yield from find_odds(excerpt.position())
    except Contradiction as contradiction:
        if cell := contradiction.square:
            x, y = excerpt.own_square(cell)
            number = contradiction.facts["number"]
            raise Contradiction(IMPOSSIBLE_NUMBER, number=number, row=y + 1, column=x + 1) from None
        raise
    chance = odds.chance
    if excerpt.open_sides:
        chance = {cell: risk for cell, risk in chance.items() if not excerpt.sides_beyond(cell)}
        yield
    if min(chance.values(), default=1) == 1:
        return Answer(odds, chance, None)
    if excerpt.total is None:
        return Answer(odds, chance, (yield from _safest(odds, chance)))
    return Answer(odds, chance, (yield from find_best_move(odds)))


def advice_on(answer: Answer) -> Task[list[Advice]]:
    """The steps to a safe square, or the best guess."""
    position = answer.odds.frontier.position
    best = answer.best
    if not best:
        return []
    if best.risk:
        return [Advice(Finding.GUESS, Pointers(guess=best.square), best=best)]
    if position.has_total:
        return (yield from find_hint(position, best.square))
    return (yield from explain(position, answer.odds, best.square))


def _safest(odds: Odds, chance: dict[Cell, float]) -> Task[BestMove]:
    """Looking ahead needs the whole board, so this goes by risk alone."""
    position = odds.frontier.position
    if 0 in chance.values():
        steps = yield from all_deductions(position, odds)
        proved = [(len(step.given), cell) for step in steps for cell in step.safe if cell in chance]
        _, simplest = min(proved, key=lambda each: each[0])
        return BestMove(simplest, 0.0, None, Merit.SAFE)
    cell = min(chance, key=lambda cell: (chance[cell], position.flagged(cell), cell[::-1]))
    return BestMove(cell, chance[cell], None, Merit.SAFEST)
