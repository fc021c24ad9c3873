"""`hint` gives a script the steps to a safe square. It is in docs/reference.md, so its names never change."""

from dataclasses import dataclass

from minesweeper.api.pictures import PictureReading
from minesweeper.api.solving import Solvable, is_over, position_of
from minesweeper.base.work import finish
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Advice, AdviceKind
from minesweeper.solver.proofs.answer import advice_on, find_answer
from minesweeper.solver.proofs.hints import find_hint
from minesweeper.solver.rules import Rule
from minesweeper.words.advice import hint_text


@dataclass(frozen=True)
class HintStep:
    text: str
    rule: str | None
    numbers: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    guess: Cell | None


def hint(board: Solvable, near: Cell = (0, 0)) -> list[HintStep]:
    """The fewest steps to a safe square, or the best guess. `near` breaks ties. Empty once it is over."""
    if is_over(board):
        return []
    if isinstance(board, PictureReading):
        position = board.position
        steps = finish(advice_on(finish(find_answer(position))))
    else:
        position = position_of(board)
        steps = finish(find_hint(position, near))
    flags = position.padded().flags
    own = position.own_squares
    return [
        HintStep(
            hint_text(step, flags, position.own_square),
            rule,
            own(step.line.step.numbers if step.line else step.pointers.numbers),
            tuple(cell for cell in own(step.pointers.safe) if cell not in position.doubts),
            own(step.pointers.mines),
            step.pointers.guess and position.own_square(step.pointers.guess),
        )
        for step, rule in zip(steps, _rules(steps), strict=True)
    ]


def _rules(steps: list[Advice]) -> list[str | None]:
    """A line of working has the rule of the step that it leads to."""
    rules: list[str | None] = []
    for step in reversed(steps):
        rule = (
            Rule.JUST_ENOUGH
            if step.kind is AdviceKind.KNOWN_MINES
            else step.deduction and step.deduction.rule
        )
        rules.append(rules[-1] if step.line else rule and str(rule))
    return rules[::-1]
