"""A hint is the easiest chain of deductions to a safe square or a wrong flag, or else the best guess."""

from collections.abc import Callable, Iterable

from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Advice, AdviceKind, Pointers
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.guessing.guess import find_best_move
from minesweeper.solver.odds.counting import Odds, find_odds, odds_budget
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.deduce import Reasoner
from minesweeper.solver.proofs.supposing import working_for
from minesweeper.solver.rules import Deduction, Rule
from minesweeper.solver.topics import Topic

# How many squares further away a hint may be for each gain in simplicity.
_EFFORT = {Rule.SATISFIED: 1, Rule.JUST_ENOUGH: 2, Rule.COUNT: 20, Rule.ARRANGEMENTS: 20}
_PAIR_EFFORT = 8
_CANDIDATES = 30
_MOST_STEPS_BEFORE_COUNTING = 3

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
        return (yield from _to_wrong_flag(position, reasoner, min(wrong, key=distance)))
    if safe:
        return (yield from _to_safe_square(position, reasoner, safe, distance))
    return (yield from _to_guess(position, reasoner, odds, distance))


def _to_wrong_flag(position: Position, reasoner: Reasoner, flag: Cell) -> Task[list[Advice]]:
    steps = as_advice(position, (yield from reasoner.explain(flag, False)))
    if len(steps) > 1:
        return [Advice(AdviceKind.WRONG_FLAG, Pointers(safe=(flag,))), *steps]
    return [Advice(AdviceKind.WRONG_FLAG, steps[0].pointers._replace(safe=(flag,)), steps[0].deduction)]


def _to_safe_square(
    position: Position, reasoner: Reasoner, safe: list[Cell], distance: _Distance
) -> Task[list[Advice]]:
    if ends := [step for step in reasoner.found if step.safe]:
        chain = _easiest_chain(reasoner, ends, distance)
    else:
        chain = yield from reasoner.explain(min(safe, key=distance), False)
    return as_advice(position, reasoner.steps_to(next(step for step in chain if step.safe)))


def _to_guess(
    position: Position, reasoner: Reasoner, odds: Odds | None, distance: _Distance
) -> Task[list[Advice]]:
    """A mine that is not flagged yet comes first, if there is one."""
    chain = []
    if reasoner.found:
        chain = _easiest_chain(reasoner, reasoner.found, distance)
    elif odds and (mines := [cell for cell in odds.certain(1) if not position.flagged(cell)]):
        chain = yield from reasoner.explain(min(mines, key=distance), True)
    steps = as_advice(position, chain)
    if not odds:
        return [*steps, Advice(AdviceKind.TOO_TANGLED)]
    if min(odds.chance.values(), default=1) == 1:
        return steps
    best = yield from find_best_move(odds)
    return [*steps, Advice(AdviceKind.GUESS, Pointers(guess=best.square), best=best)]


def _easiest_chain(reasoner: Reasoner, ends: list[Deduction], distance: _Distance) -> list[Deduction]:
    def cost(chain: list[Deduction]) -> int:
        effort = sum(_EFFORT.get(step.rule, _PAIR_EFFORT) for step in chain)
        return distance(chain[-1].readings[0].cell) + effort

    likeliest = sorted(ends, key=lambda step: cost([step]))[:_CANDIDATES]
    return min(map(reasoner.steps_to, likeliest), key=cost)


def explain(
    position: Position, odds: Odds, cell: Cell, topics: Iterable[Topic] = Topic
) -> Task[list[Advice]]:
    """The steps that settle one certain square."""
    reasoner = yield from _reason(position, odds, cell, topics)
    return as_advice(position, (yield from reasoner.explain(cell, odds.chance[cell] == 1)))


def all_deductions(position: Position, odds: Odds) -> Task[list[Deduction]]:
    """A reason for every certain square, each resting only on those before it."""
    reasoner = Reasoner(position)
    yield from reasoner.start()
    for cell in odds.certain(0) + odds.certain(1):
        if not reasoner.has_settled(cell):
            yield from reasoner.explain(cell, odds.chance[cell] == 1)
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


def as_advice(position: Position, chain: list[Deduction]) -> list[Advice]:
    advice: list[Advice] = []
    mines: set[Cell] = set()
    safe: set[Cell] = set()
    for step in chain:
        given = tuple(cell for cell in step.given if cell in mines and not position.flagged(cell))
        cleared = tuple(cell for cell in step.given if cell in safe)
        pointers = Pointers(step.numbers, step.shared, given, cleared, step.safe, step.mines)
        advice.append(Advice(AdviceKind.STEP, _with_readings(pointers, step), step))
        mines.update(step.mines)
        safe.update(step.safe)
    # Counting rests on every known mine: for a player who does not flag, that could be a hundred steps.
    before = next((index for index, step in enumerate(chain) if step.rule is Rule.COUNT), 0)
    if before <= _MOST_STEPS_BEFORE_COUNTING:
        return _with_working(advice)
    earlier = chain[:before]
    pointers = Pointers(
        numbers=tuple(sorted({cell for step in earlier for cell in step.numbers})),
        cleared=tuple(sorted({cell for step in earlier for cell in step.safe})),
        mines=tuple(sorted({cell for step in earlier for cell in step.mines if not position.flagged(cell)})),
    )
    return _with_working(
        [Advice(AdviceKind.KNOWN_MINES, pointers), *advice[before:]] if pointers.mines else advice
    )


def _with_readings(pointers: Pointers, step: Deduction) -> Pointers:
    reduced = [number for number in step.readings if number.need != number.shown and len(step.readings) > 1]
    holds_one = step.shared and min(number.need for number in step.readings) == 1
    return pointers._replace(
        exactly_one=step.shared if holds_one else (),
        counts_as=tuple((number.cell, number.need) for number in reduced),
    )


def _with_working(steps: list[Advice]) -> list[Advice]:
    shown = []
    for step in steps:
        by_arrangements = step.deduction and step.deduction.rule is Rule.ARRANGEMENTS
        working = working_for(step.deduction) if step.deduction and by_arrangements else []
        for line in working:
            pointers = line.pointers._replace(given=step.pointers.given, cleared=step.pointers.cleared)
            shown.append(line._replace(pointers=pointers))
        shown.append(step._replace(follows_working=bool(working)))
    return shown
