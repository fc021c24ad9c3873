"""The solver finds exact odds, deductions with reasons and no-guess boards, from only what a player sees."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.api.solving import best_move, probabilities
    from minesweeper.solver.errors import Contradiction, GaveUp
    from minesweeper.solver.generating.generator import no_guess_mines
    from minesweeper.solver.positions.position import Position

__all__ = ["Contradiction", "GaveUp", "Position", "best_move", "no_guess_mines", "probabilities"]

_HOMES = {
    "Contradiction": "solver.errors",
    "GaveUp": "solver.errors",
    "Position": "solver.positions.position",
    "best_move": "api.solving",
    "no_guess_mines": "solver.generating.generator",
    "probabilities": "api.solving",
}


def __getattr__(name: str) -> object:
    """The solver loads on first use, here and in play, because no game needs it to start."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"minesweeper.{_HOMES[name]}"), name)
