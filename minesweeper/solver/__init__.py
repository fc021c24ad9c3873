"""Exact odds, deductions with reasons and no-guess boards, from what the player sees alone."""

from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.generator import no_guess_mines
from minesweeper.solver.odds import probabilities
from minesweeper.solver.position import Position

__all__ = ["Contradiction", "GaveUp", "Position", "no_guess_mines", "probabilities"]
