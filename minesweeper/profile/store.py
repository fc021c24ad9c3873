"""Text by key: all that a profile needs from a disk or a browser."""

from contextlib import AbstractContextManager
from typing import Protocol


class Store(Protocol):
    """Any call may raise OSError: with ENOSPC if the store is full."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None:
        """All of the text or none of it."""

    def rename(self, key: str, new_key: str) -> None: ...

    def delete(self, key: str) -> None: ...

    def find(self, prefix: str) -> list[str]: ...

    def locked(self) -> AbstractContextManager[object]:
        """Keeps other windows out between a read and the write that follows from it."""
