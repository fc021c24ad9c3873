"""A hint is the shortest chain of deductions to a safe square or a wrong flag, or else the best guess."""

from collections.abc import Callable, Iterable

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Advice, AdviceKind, Pointers
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.guessing.guess import find_best_move
from minesweeper.solver.odds.counting import Odds, find_odds, odds_budget
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.deduce import Reasoner, chain_effort
from minesweeper.solver.proofs.showing import as_advice
from minesweeper.solver.proofs.supposing import effort_of
from minesweeper.solver.rules import Deduction
from minesweeper.solver.topics import Topic

_CANDIDATES = 30

_Distance = Callable[[Cell], int]


def find_hint(position: Position, near: Cell) -> Task[list[Advice]]:
    """Steps that end at a safe square, a wrong flag or the best guess. Empty only if no move is left."""

    def distance(cell: Cell) -> int:
        return max(abs(cell[0] - near[0]), abs(cell[1] - near[1]))

    try:
        odds: Odds | None = yield from find_odds(position)
    except GaveUp:
        odds = None
    reasoner = yield from _reason(position, odds)
    safe = odds.certain(0) if odds else [cell for step in reasoner.found for cell in step.safe]
    if wrong := [cell for cell in safe if position.flagged(cell)]:
        return (yield from _to_wrong_flag(position, reasoner, odds, min(wrong, key=distance)))
    if safe:
        return (yield from _to_safe_square(position, reasoner, odds, min(safe, key=distance), distance))
    return (yield from _to_guess(position, reasoner, odds, distance))


def _to_wrong_flag(
    position: Position, reasoner: Reasoner, odds: Odds | None, flag: Cell
) -> Task[list[Advice]]:
    steps = as_advice(position.flags, (yield from reasoner.explain(flag, False, _certain(odds))))
    if len(steps) > 1:
        return [Advice(AdviceKind.WRONG_FLAG, Pointers(safe=(flag,))), *steps]
    return [Advice(AdviceKind.WRONG_FLAG, steps[0].pointers._replace(safe=(flag,)), steps[0].deduction)]


def _to_safe_square(
    position: Position, reasoner: Reasoner, odds: Odds | None, nearest: Cell, distance: _Distance
) -> Task[list[Advice]]:
    if ends := [step for step in reasoner.found if step.safe]:
        chain = _easiest_chain(reasoner, ends, distance)
    else:
        chain = yield from reasoner.explain(nearest, False, _certain(odds), or_any_safe=True)
    return as_advice(position.flags, reasoner.steps_to(next(step for step in chain if step.safe)))


def _to_guess(
    position: Position, reasoner: Reasoner, odds: Odds | None, distance: _Distance
) -> Task[list[Advice]]:
    """A mine that is not flagged yet comes first, if there is one."""
    chain = []
    if reasoner.found:
        chain = _easiest_chain(reasoner, reasoner.found, distance)
    elif odds and (mines := [cell for cell in odds.certain(1) if not position.flagged(cell)]):
        chain = yield from reasoner.explain(min(mines, key=distance), True, _certain(odds))
    steps = as_advice(position.flags, chain)
    if not odds:
        return [*steps, Advice(AdviceKind.TOO_TANGLED)]
    if min(odds.chance.values(), default=1) == 1:
        return steps
    best = yield from find_best_move(odds)
    return [*steps, Advice(AdviceKind.GUESS, Pointers(guess=best.square), best=best)]


def _easiest_chain(reasoner: Reasoner, ends: list[Deduction], distance: _Distance) -> list[Deduction]:
    """The shortest argument comes first, and of those the nearest."""
    efforts: dict[Cell, int] = {}

    def estimate(step: Deduction) -> int:
        return effort_of(step) + sum({efforts.get(cell, 0) for cell in step.given})

    for step in reasoner.found:
        efforts.update({cell: estimate(step) for cell in step.safe + step.mines if cell not in efforts})
    likeliest = sorted(ends, key=lambda step: (estimate(step), distance(step.numbers[0])))[:_CANDIDATES]
    chains = map(reasoner.steps_to, likeliest)
    return min(chains, key=lambda chain: (chain_effort(chain), distance(chain[-1].numbers[0])))


def _certain(odds: Odds | None) -> dict[Cell, bool]:
    return {cell: bool(risk) for cell, risk in odds.chance.items() if risk in (0, 1)} if odds else {}


def explain(
    position: Position, odds: Odds, cell: Cell, topics: Iterable[Topic] = Topic
) -> Task[list[Advice]]:
    """The steps that settle one certain square."""
    reasoner = yield from _reason(position, odds, cell, topics)
    return as_advice(
        position.flags, (yield from reasoner.explain(cell, odds.chance[cell] == 1, _certain(odds)))
    )


def all_deductions(position: Position, odds: Odds) -> Task[list[Deduction]]:
    """A reason for every certain square, each resting only on those before it."""
    reasoner = Reasoner(position)
    yield from reasoner.start()
    certain = _certain(odds)
    for cell in odds.certain(0) + odds.certain(1):
        if not reasoner.has_settled(cell):
            yield from reasoner.explain(cell, certain[cell], certain)
    return reasoner.found


def _reason(
    position: Position, odds: Odds | None, but: Cell | None = None, topics: Iterable[Topic] = Topic
) -> Task[Reasoner]:
    """Reason on from the flags that are provably right: those need no explaining."""
    if odds:
        proved = [cell for cell, chance in odds.chance.items() if chance == 1]
    else:
        frontier = Frontier(position)
        yield from frontier.settle(odds_budget())
        proved = frontier.grid.cells_of(frontier.mines)
    reasoner = Reasoner(position, [cell for cell in proved if position.flagged(cell) and cell != but], topics)
    yield from reasoner.start()
    return reasoner
