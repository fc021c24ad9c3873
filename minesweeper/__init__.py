"""The classic game. Importing this package loads the rules alone, and nothing here ever loads pygame."""

from importlib import import_module
from typing import TYPE_CHECKING

from minesweeper.engine.codes import FixedBoard, read_code, write_code
from minesweeper.engine.game import Game
from minesweeper.engine.level import Level
from minesweeper.engine.metrics import bbbv

if TYPE_CHECKING:
    from minesweeper.replay.public_replay import Replay, load_replay
    from minesweeper.words.public_hint import HintStep, hint

__all__ = [
    "FixedBoard",
    "Game",
    "HintStep",
    "Level",
    "Replay",
    "bbbv",
    "hint",
    "load_replay",
    "read_code",
    "write_code",
]
__version__ = "1.3.0"

_HOMES = {
    "HintStep": "words.public_hint",
    "hint": "words.public_hint",
    "Replay": "replay.public_replay",
    "load_replay": "replay.public_replay",
}


def __getattr__(name: str) -> object:
    """These load on first use, because no game needs them to start."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
