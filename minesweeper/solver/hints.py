"""Advice on a position: the next thing worth seeing, and why."""

from typing import NamedTuple

from minesweeper.engine.level import Cell
from minesweeper.solver.deduce import Reasoner
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.frontier import Frontier
from minesweeper.solver.guess import best_guess
from minesweeper.solver.odds import Odds, find_odds, odds_budget, percent
from minesweeper.solver.position import Position
from minesweeper.solver.rules import Deduction, Rule
from minesweeper.solver.work import Task

# How many squares further away a hint may be for each gain in simplicity.
_EFFORT = {Rule.SATISFIED: 1, Rule.JUST_ENOUGH: 2, Rule.COUNT: 20, Rule.ARRANGEMENTS: 20}
_PAIR_EFFORT = 8
_CANDIDATES = 30
_MOST_STEPS_BEFORE_COUNTING = 3


class Advice(NamedTuple):
    """One thing to say, and the squares to point at while saying it."""

    text: str
    numbers: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None
    rule: Rule | None = None
    given: tuple[Cell, ...] = ()  # covered squares that earlier steps proved to be mines
    cleared: tuple[Cell, ...] = ()  # and those that they proved safe
    shared: tuple[Cell, ...] = ()


def find_hint(position: Position, near: Cell) -> Task[list[Advice]]:
    """Steps that end at a safe square, a wrong flag or the best guess. Never empty."""
    try:
        odds: Odds | None = yield from find_odds(position)
    except GaveUp:
        odds = None
    reasoner = yield from _reason(position, odds)
    safe = odds.certain(0) if odds else [cell for step in reasoner.found for cell in step.safe]

    def distance(cell: Cell) -> int:
        return max(abs(cell[0] - near[0]), abs(cell[1] - near[1]))

    if wrong := [cell for cell in safe if position.flagged(cell)]:
        flag = min(wrong, key=distance)
        *steps, last = _as_advice(position, (yield from reasoner.explain(flag, False)))
        return [*steps, last._replace(text=f"The ticked flag is wrong. {last.text}", safe=(flag,), mines=())]

    ends = [step for step in reasoner.found if step.safe or not safe]
    if ends:
        ends.sort(key=lambda step: distance(step.numbers[0]) + _effort(step))
        chain = min(
            map(reasoner.steps_to, ends[:_CANDIDATES]),
            key=lambda chain: distance(chain[-1].numbers[0]) + sum(map(_effort, chain)),
        )
    elif odds and (left := safe or [cell for cell in odds.certain(1) if not position.flagged(cell)]):
        chain = yield from reasoner.explain(min(left, key=distance), not safe)
    else:
        chain = []
    if safe:
        first_safe = next(step for step in chain if step.safe)
        return _as_advice(position, reasoner.steps_to(first_safe))
    if not odds:
        return [
            *_as_advice(position, chain),
            Advice("No simple rule finds a safe square, and this position is too tangled to count exactly."),
        ]
    guess = yield from best_guess(position, odds)
    text = (
        "No square is certainly safe, so this takes a guess. "
        f"The marked one is the safest: {percent(odds.chance[guess])}% risk of a mine."
    )
    return [*_as_advice(position, chain), Advice(text, guess=guess)]


def explain(position: Position, odds: Odds, cell: Cell) -> Task[list[Advice]]:
    """The steps that settle one certain square."""
    reasoner = yield from _reason(position, odds, but=cell)
    return _as_advice(position, (yield from reasoner.explain(cell, odds.chance[cell] == 1)))


def all_deductions(position: Position, odds: Odds) -> Task[list[Deduction]]:
    """A reason for every certain square, each resting only on those before it."""
    reasoner = Reasoner(position)
    yield from reasoner.start()
    for cell in odds.certain(0) + odds.certain(1):
        if not reasoner.has_settled(cell):
            yield from reasoner.explain(cell, odds.chance[cell] == 1)
    return reasoner.found


def _reason(position: Position, odds: Odds | None, but: Cell | None = None) -> Task[Reasoner]:
    """Reason on from the flags that are provably right: those need no explaining."""
    if odds:
        proved = [cell for cell, chance in odds.chance.items() if chance == 1]
    else:
        frontier = Frontier(position)
        yield from frontier.settle(odds_budget())
        proved = frontier.grid.cells_of(frontier.mines)
    reasoner = Reasoner(position, [cell for cell in proved if position.flagged(cell) and cell != but])
    yield from reasoner.start()
    return reasoner


def _effort(step: Deduction) -> int:
    return _EFFORT.get(step.rule, _PAIR_EFFORT)


def _as_advice(position: Position, chain: list[Deduction]) -> list[Advice]:
    advice: list[Advice] = []
    mines: set[Cell] = set()
    safe: set[Cell] = set()
    for step in chain:
        given = tuple(cell for cell in step.given if cell in mines and not position.flagged(cell))
        cleared = tuple(cell for cell in step.given if cell in safe)
        advice.append(
            Advice(
                step.reason, step.numbers, step.safe, step.mines, None, step.rule, given, cleared, step.shared
            )
        )
        mines.update(step.mines)
        safe.update(step.safe)
    return _folded(position, advice)


def _folded(position: Position, advice: list[Advice]) -> list[Advice]:
    """Counting rests on every known mine: for a player who does not flag, that could be a hundred steps."""
    counts = [place for place, step in enumerate(advice) if step.rule is Rule.COUNT]
    place = counts[0] if counts else 0
    if place <= _MOST_STEPS_BEFORE_COUNTING or any(step.safe for step in advice[:place]):
        return advice
    mines = {cell for step in advice[:place] for cell in step.mines if not position.flagged(cell)}
    text = "The numbers prove that the marked squares are mines. Flag them, then read the counter."
    return [Advice(text, mines=tuple(sorted(mines))), *advice[place:]]
