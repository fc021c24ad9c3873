"""This package is a Minesweeper game and its Python API.

Importing it loads the rules alone, and only `read_picture` loads pygame.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from minesweeper.engine.codes import FixedBoard, read_code, write_code
from minesweeper.engine.game import Game
from minesweeper.engine.level import Level
from minesweeper.engine.metrics import bbbv

if TYPE_CHECKING:
    from minesweeper.api.hints import HintStep, hint
    from minesweeper.api.pictures import PictureReading, read_picture
    from minesweeper.api.replays import Replay, load_replay
    from minesweeper.solver.generating.fair import FairGame

__all__ = [
    "FairGame",
    "FixedBoard",
    "Game",
    "HintStep",
    "Level",
    "PictureReading",
    "Replay",
    "bbbv",
    "hint",
    "load_replay",
    "read_code",
    "read_picture",
    "write_code",
]
__version__ = "1.3.0"

_HOMES = {
    "FairGame": "solver.generating.fair",
    "HintStep": "api.hints",
    "hint": "api.hints",
    "PictureReading": "api.pictures",
    "read_picture": "api.pictures",
    "Replay": "api.replays",
    "load_replay": "api.replays",
}


def __getattr__(name: str) -> object:
    """These load on first use, because no game needs them to start."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
