"""A hint as a script sees it. docs/reference.md describes it, so its names never change."""

from dataclasses import dataclass

from minesweeper.base.work import finish
from minesweeper.engine.game import Game
from minesweeper.engine.level import Cell
from minesweeper.solver.hints import find_hint
from minesweeper.solver.position import Position
from minesweeper.words.advice import hint_text


@dataclass(frozen=True)
class HintStep:
    text: str
    rule: str | None
    numbers: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    guess: Cell | None


def hint(board: Game | Position, near: Cell = (0, 0)) -> list[HintStep]:
    """The steps to a safe square close to `near`, or to the best guess. Empty once the game is over."""
    if isinstance(board, Game) and board.over:
        return []
    position = Position.of(board) if isinstance(board, Game) else board
    flags = position.flags
    return [
        HintStep(
            hint_text(step, flags),
            str(step.deduction.rule) if step.deduction else None,
            step.pointers.numbers,
            step.pointers.safe,
            step.pointers.mines,
            step.pointers.guess,
        )
        for step in finish(find_hint(position, near))
        if not step.is_working  # which only marks on a board can tell
    ]
