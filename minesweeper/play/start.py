"""A start is what the command line asks the game to open with."""

from typing import NamedTuple

from minesweeper.engine.codes import Shared
from minesweeper.engine.level import Level
from minesweeper.replay.recording import Kind, Recording


class Start(NamedTuple):
    """With nothing asked for, the game returns to the board that the player left."""

    level: Level | None = None
    seed: int | None = None
    kind: Kind | None = None
    board: Shared | None = None
    replay: Recording | None = None
    rush: bool = False
    puzzle: int | None = None
    daily_rush: bool = False


AS_LEFT = Start()
