"""A store in a folder: one JSON file for each key."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_LOCK_WAIT = 2.0  # then go on without it: a stuck window must not freeze this one


def data_folder() -> Path:
    if chosen := os.environ.get("MINESWEEPER_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("minesweeper", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        temporary.write_bytes(data)
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


class DiskStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, key: str) -> str | None:
        try:
            data = self._path(key).read_bytes()
        except FileNotFoundError:
            return None
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return ""  # which the profile will find damaged

    def write(self, key: str, text: str) -> None:
        try:
            write_atomically(self._path(key), text.encode())
        except FileNotFoundError:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path(key), text.encode())

    def rename(self, key: str, new_key: str) -> None:
        self._path(key).rename(self._path(new_key))

    def delete(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def find(self, prefix: str) -> list[str]:
        return [path.stem for path in self.folder.glob(f"{prefix}*.json")]

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as stack:
            with suppress(OSError):  # where no lock can be had, no write will work either
                self.folder.mkdir(parents=True, exist_ok=True)
                descriptor = stack.enter_context((self.folder / "lock").open("ab")).fileno()
                deadline = time.monotonic() + _LOCK_WAIT
                while not _try_lock(descriptor) and time.monotonic() < deadline:
                    time.sleep(0.002)
            yield

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"


def _try_lock(descriptor: int) -> bool:
    """Closing the file, or the end of the process, releases the lock."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
