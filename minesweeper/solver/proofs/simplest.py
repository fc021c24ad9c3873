"""The simplest proof of a square is found by allowing harder rules only when the easier ones fail."""

from collections.abc import Iterable

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.odds.counting import Odds
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.deduce import Reasoner
from minesweeper.solver.rules import Deduction
from minesweeper.solver.topics import Topic

# The longer patterns are made of 1-2s, so they count as no harder.
_TIERS = (
    {Topic.SINGLE},
    {Topic.ONE_ONE},
    {Topic.ONE_TWO, Topic.ONE_TWO_ONE, Topic.ONE_TWO_TWO_ONE},
    {Topic.HIDDEN},
    {Topic.PAIR},
)


def simplest_proof(odds: Odds, known_mines: Iterable[Cell], cell: Cell) -> Task[list[Deduction]]:
    """Of a certain square that is not one of the known mines."""
    reasoner = yield from _reason_until(odds.frontier.position, known_mines, [cell])
    return (yield from reasoner.explain(cell, odds.chance[cell] == 1))


def simplest_openings(odds: Odds, known_mines: Iterable[Cell]) -> Task[list[Deduction]]:
    """The steps that can be taken at once, by the simplest rules that give any. Empty if none is certain."""
    known = set(known_mines)
    certain = [cell for cell in odds.certain(0) + odds.certain(1) if cell not in known]
    if not certain:
        return []
    reasoner = yield from _reason_until(odds.frontier.position, known, certain)
    if not reasoner.found:
        yield from reasoner.explain(certain[0], odds.chance[certain[0]] == 1)
    return [step for step in reasoner.found if known.issuperset(step.given)]


def _reason_until(position: Position, known_mines: Iterable[Cell], any_of: list[Cell]) -> Task[Reasoner]:
    reasoner = Reasoner(position, known_mines, topics=())
    yield from reasoner.start()
    for tier in _TIERS:
        yield from reasoner.allow(tier)
        if any(map(reasoner.has_settled, any_of)):
            break
    return reasoner
