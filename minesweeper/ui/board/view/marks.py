"""Marks are the sprites with which a hint or a verdict points at squares."""

from typing import NamedTuple

from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Pointers
from minesweeper.ui.draw.sheets import GROUP_COLOURS


class SquareMark(NamedTuple):
    sprite: str  # its name in the sheet of marks
    cell: Cell


def marks_for(pointers: Pointers, game: Game) -> list[SquareMark]:
    """What to point at, less what the player has dealt with."""
    lettered = list(zip(GROUP_COLOURS, pointers.groups, strict=False))
    kinds = (
        ("area", pointers.area, ".12345678#?F+"),
        *((f"group-{letter}", sorted(group.squares), "#?F*X") for letter, group in lettered),
        ("group", pointers.exactly_one, "#?F*X"),
        ("if-mine", pointers.if_mines, "#?F*X"),
        ("if-safe", pointers.if_safe, "#?F*X"),
        ("number", pointers.numbers, ".12345678X#?F*~"),
        ("broken", pointers.broken, ".12345678~"),
        ("shared", () if pointers.exactly_one else pointers.shared, ".12345678#?F*X"),
        *((f"counts-{need}", (cell,), "12345678~") for cell, need in pointers.counts_as),
        *((f"letter-{letter}", filter(None, [group.shown_at]), ".12345678~") for letter, group in lettered),
        ("given", pointers.given, "#?"),
        ("mine", pointers.mines, "#?"),
        ("safe", pointers.safe + pointers.cleared, "#?"),
        ("wrong", pointers.safe + pointers.cleared, "F"),
        ("guess", (pointers.guess,) if pointers.guess else (), "#?FX*"),
    )
    return [
        SquareMark(sprite, cell)
        for sprite, cells, shown_on in kinds
        for cell in cells
        if game.symbol(*cell) in shown_on
    ]
