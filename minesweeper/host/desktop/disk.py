"""Where the desktop keeps its data, and writing a whole file or none."""

import os
from contextlib import suppress
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("MINESWEEPER_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("minesweeper", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    temporary = path.absolute().parent / f".minesweeper-{os.getpid()}"
    try:
        temporary.write_bytes(data)
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
