"""All that a profile needs from a disk or a browser: texts by key, and the rows of the history."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from minesweeper.base.errors import Problem

VERSION = 2  # of stored data and of exports


class StoredRow(NamedTuple):
    serial: int  # counts up as rows are put in this store, and means nothing in any other
    text: str


class Store(Protocol):
    """No call fails. What cannot be saved is held in memory, reads back, and is saved when it can be."""

    @property
    def room(self) -> int:
        """How many bytes it should grow to. Zero while the disk or the browser is full."""

    @property
    def used(self) -> int: ...

    @property
    def saving(self) -> bool:
        """Whether writes are still on their way, so that `trouble` may be about to change."""

    @property
    def trouble(self) -> Problem | None:
        """Why some writes are only in memory."""

    def take_notices(self) -> list[Problem]:
        """What the player should be told, each once."""

    def transaction(self) -> AbstractContextManager[object]:
        """Its writes happen together or not at all, with no other window's between them. These may nest."""

    def read(self, key: str) -> str | None: ...

    def scan(self, prefix: str) -> dict[str, str]:
        """In the order of their keys."""

    def write(self, key: str, text: str | None) -> None:
        """None deletes."""

    def rows_by_id(self, ids: Sequence[str]) -> dict[str, StoredRow]:
        """Those that exist, of a few hundred at most."""

    def rows(self, skip: int, count: int, newest_first: bool) -> list[StoredRow]:
        """By order, then by id."""

    def put_row(self, id: str, order: int, text: str) -> None:
        """It replaces any row with that id, and takes a new serial."""

    def last_serial(self) -> int: ...

    def version_1_documents(self) -> dict[str, bytes]:
        """What the first release stored here, by key. Nothing ever changes those."""

    def close(self) -> None: ...
