"""Files that a desktop player brings to the game or takes from it."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.protocol import MAX_OFFERED_BYTES, Offered

_PATTERNS = ("*.avf", "*.rmv", "*.evf", "*.mvf", "*.rawvf", "*.mbf", "*.mine", "minesweeper*.json")
_MOST_LISTED = 30


def exchange_folder() -> Path:
    import platformdirs

    downloads = platformdirs.user_downloads_path()
    return downloads if downloads.is_dir() else Path.home()


def offer(path: Path) -> Offered:
    try:
        if path.exists() and not path.is_file():
            return Offered(b"", path.name, Problem(errors.NOT_A_FILE))
        with path.open("rb") as file:
            return Offered(file.read(MAX_OFFERED_BYTES + 1), path.name)
    except OSError as error:
        return Offered(b"", path.name, Problem(errors.UNREADABLE, reason=error.strerror))


def likely_files() -> list[Path]:
    """Files that the game may open, in the exchange folder, newest first."""
    found = []
    folder = exchange_folder()
    for pattern in _PATTERNS:
        for path in folder.glob(pattern):
            with suppress(OSError):
                found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)[:_MOST_LISTED]]


def write_new(name: str, data: bytes) -> Path:
    """Never over an existing file, and never in part."""
    wanted = exchange_folder() / name
    paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    path = next(path for path in paths if not path.exists())
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
