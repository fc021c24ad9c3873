"""These functions find the desktop's data folder, and write a file either whole or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from minesweeper.base.work import Task


def data_folder() -> Path:
    if chosen := os.environ.get("MINESWEEPER_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("minesweeper", appauthor=False)


def write_whole(path: Path, pieces: Iterable[bytes], replaces: bool = True) -> Task[Path]:
    """Returns where it went: unless it `replaces`, a name that is taken gets a number."""
    if path.exists() and not (path.is_file() or path.is_dir()):  # a pipe or a device must stay one
        yield from _write(path, "wb", pieces)
        return path
    target = path.resolve() if replaces else path
    temporary = target.parent / f".minesweeper-{os.urandom(8).hex()}"
    try:
        yield from _write(temporary, "xb", pieces)
        if not replaces:
            path = target = _claim_name(path)
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    return path


def _write(path: Path, mode: str, pieces: Iterable[bytes]) -> Task[None]:
    with path.open(mode) as file:
        for piece in pieces:
            file.write(piece)
            yield
        file.flush()
        if path.is_file():  # or a power cut could leave an empty file in place of the old one
            os.fsync(file.fileno())


def _claim_name(wanted: Path) -> Path:
    path = wanted
    number = 1
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            number += 1
            path = wanted.with_stem(f"{wanted.stem}-{number}")
        else:
            return path
