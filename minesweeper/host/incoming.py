"""These records carry files and pasted text into the game, and saved files out of it."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task

MAX_INCOMING_BYTES = 64_000_000  # only an export can be larger, and that is read in pieces


class Incoming(NamedTuple):
    """This is a file that was dropped or picked, or text that was pasted."""

    data: bytes
    name: str = ""  # empty for pasted text
    trouble: Problem | None = None  # why it could not be read
    changed_at: float = 0  # Unix time in seconds, for a file
    export: BinaryIO | None = None  # open, for the receiver to close. `data` is then only its start


def read_incoming(file: BinaryIO, name: str, changed_at: float) -> Incoming:
    """It closes any file but an export."""
    from minesweeper.replay.contents import SIGN_BYTES, Contents, contents_of  # which stays out of start-up

    start = file.read(SIGN_BYTES)
    if contents_of(start) is Contents.EXPORT and len(start) == SIGN_BYTES:
        return Incoming(start, name, None, changed_at, file)
    with file:
        return Incoming(start + file.read(MAX_INCOMING_BYTES + 1 - len(start)), name, None, changed_at)


class IncomingFiles(NamedTuple):
    """These are files that came together, or the replays in a folder. Each is read on demand."""

    total: int
    read: Callable[[int], Task[Incoming]]


class SavedFile(NamedTuple):
    """This says where a file was saved for the player, or why it could not be."""

    name: str
    path: Path | None = None  # None for a download
    trouble: Problem | None = None


class FileBeingWritten(NamedTuple):
    """A file now has somewhere to go. The task writes it, and raises what its pieces raise."""

    task: Task[SavedFile]
