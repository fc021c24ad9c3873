"""The classic game. Importing this package loads the rules alone, not pygame."""

from minesweeper.engine.game import Game
from minesweeper.engine.level import Level

__all__ = ["Game", "Level"]
__version__ = "1.0.0"
