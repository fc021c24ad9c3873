"""A layout that fits a small position: the plainest proof that a square is not certainly safe."""

from minesweeper.engine.level import Cell, block
from minesweeper.solver.positions.position import Position

_Need = tuple[frozenset[Cell], int]


def mines_beside_numbers_with(position: Position, mine: Cell) -> list[Cell]:
    """The square must be one that can be a mine. The mines that no number touches are left out."""
    squares = {(x, y): symbol for y, row in enumerate(position.rows) for x, symbol in enumerate(row)}
    covered = {cell for cell, symbol in squares.items() if symbol in "#F?"}
    needs = [
        (frozenset(covered.intersection(block(cell, position.width, position.height))), position.number(cell))
        for cell in sorted(squares.keys() - covered)
    ]
    touched = list(dict.fromkeys([mine, *(cell for around, _ in needs for cell in sorted(around))]))
    room = len(covered) - len(touched)

    def search(chosen: dict[Cell, bool]) -> dict[Cell, bool] | None:
        count = sum(chosen.values())
        can_add_up = count <= position.mines <= count + len(touched) - len(chosen) + room
        if not (can_add_up and all(_can_be_met(need, chosen) for need in needs)):
            return None
        if len(chosen) == len(touched):
            return chosen
        cell = touched[len(chosen)]
        return search(chosen | {cell: False}) or search(chosen | {cell: True})

    return [cell for cell, is_mine in (search({mine: True}) or {}).items() if is_mine]


def _can_be_met(need: _Need, chosen: dict[Cell, bool]) -> bool:
    around, mines = need
    known = [chosen[cell] for cell in around if cell in chosen]
    return sum(known) <= mines <= sum(known) + len(around) - len(known)
