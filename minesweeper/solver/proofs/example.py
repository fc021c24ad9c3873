"""An example layout that fits a small position is the plainest proof that a square may be a mine."""

from minesweeper.engine.grid import Cell, Clue
from minesweeper.solver.positions.position import Position


def mines_beside_numbers_with(position: Position, mine: Cell) -> list[Cell]:
    """The square must be one that can be a mine. The mines that only the total counts are left out."""
    clues = position.clues()
    local = sorted((clue for clue in clues if clue.shown_at), key=lambda clue: clue.shown_at or ())
    touched = list(dict.fromkeys([mine, *(cell for clue in local for cell in sorted(clue.squares))]))

    def search(chosen: dict[Cell, bool]) -> dict[Cell, bool] | None:
        if not all(_can_be_met(clue, chosen) for clue in clues):
            return None
        if len(chosen) == len(touched):
            return chosen
        cell = touched[len(chosen)]
        return search(chosen | {cell: False}) or search(chosen | {cell: True})

    return [cell for cell, is_mine in (search({mine: True}) or {}).items() if is_mine]


def _can_be_met(clue: Clue, chosen: dict[Cell, bool]) -> bool:
    known = [chosen[cell] for cell in clue.squares if cell in chosen]
    return sum(known) <= clue.mines <= sum(known) + len(clue.squares) - len(known)
