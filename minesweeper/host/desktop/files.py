"""These functions find and read the files that a desktop player opens, and write those that they save."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task
from minesweeper.host import errors
from minesweeper.host.desktop.disk import write_whole
from minesweeper.host.incoming import Incoming, IncomingFiles, SavedFile, read_incoming

_REPLAYS = (".avf", ".rmv", ".evf", ".evfs", ".mvf", ".rawvf")
_PATTERNS = (
    *(f"*{suffix}" for suffix in _REPLAYS),
    "*.mbf",
    "*.mine",
    "*.png",
    "*.jpg",
    "*.jpeg",
    "minesweeper*.json",
)
_MOST_LISTED = 30


def exchange_folder() -> Path:
    import platformdirs

    downloads = platformdirs.user_downloads_path()
    return downloads if downloads.is_dir() else Path.home()


def read_file(path: Path) -> Incoming:
    try:
        if path.exists() and not path.is_file():
            return Incoming(b"", path.name, Problem(errors.NOT_A_FILE))
        changed_at = path.stat().st_mtime
        return read_incoming(path.open("rb"), path.name, changed_at)
    except OSError as error:
        return Incoming(b"", path.name, Problem(errors.UNREADABLE, reason=error.strerror))


def files_in(folder: Path, suffixes: Collection[str] = _REPLAYS) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in suffixes and path.is_file())


def read_all(paths: list[Path]) -> Incoming | IncomingFiles:
    """What was dropped at once. Each file is read only when its turn comes."""
    if len(paths) == 1 and not paths[0].is_dir():
        return read_file(paths[0])
    found = [file for path in paths for file in (files_in(path) if path.is_dir() else [path])]

    def read(index: int) -> Task[Incoming]:
        yield
        return read_file(found[index])

    return IncomingFiles(len(found), read)


def likely_files() -> list[Path]:
    """Files that the game may open, in the exchange folder, newest first."""
    found = []
    folder = exchange_folder()
    for pattern in _PATTERNS:
        for path in folder.glob(pattern):
            with suppress(OSError):
                found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)[:_MOST_LISTED]]


def save(path: Path, pieces: Iterable[bytes], replaces: bool) -> Task[SavedFile]:
    try:
        written = yield from write_whole(path, pieces, replaces)
    except OSError as error:
        return not_saved(path.name, error)
    return SavedFile(written.name, written)


def not_saved(name: str, error: OSError) -> SavedFile:
    return SavedFile(name, None, Problem(errors.NOT_WRITTEN, reason=error.strerror or str(error)))
