"""The files and pasted text that pass between a player and the game."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task

MAX_OFFERED_BYTES = 64_000_000  # no file that the game can use is larger, so no more is read


class Offered(NamedTuple):
    """A file that was dropped or picked, or text that was pasted."""

    data: bytes
    name: str = ""  # empty for pasted text
    trouble: Problem | None = None  # why it could not be read
    changed_at: float = 0  # Unix time in seconds, for a file


class OfferedFiles(NamedTuple):
    """Several files, or the replays in a folder."""

    total: int
    read: Callable[[int], Task[Offered]]


class Given(NamedTuple):
    """What became of a file that the game handed over."""

    name: str
    path: Path | None = None  # None for a download
    trouble: Problem | None = None


class Writing(NamedTuple):
    """A file that now has somewhere to go. The task writes it, and raises what its pieces raise."""

    task: Task[Given]
