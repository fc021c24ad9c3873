"""A store is a key-value database, on disk or in a browser, that merges each write with what is there."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, TypeVar
from zlib import crc32

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task

T = TypeVar("T")
VERSION = 3  # of stored data. Each version has a file, or a database, of its own
_PAGE = 500

# The lists. Each can be read without looking at any other fact.
ROWS = "rows"
WAITING_GAMES = "games"
WAITING_RUNS = "runs"


class Listed(NamedTuple):
    position: int
    key: str
    text: str


class Version2(Protocol):
    """This is a read-only view of what release 1.1 stored. Any call may raise Problem."""

    row_count: int
    damage: Problem | None  # what the player should be told
    is_whole: bool  # False if it is damaged, and no good copy made up for that

    def keys(self, prefix: str) -> list[str]: ...

    def scan(self, prefix: str) -> dict[str, str]:
        """In the order of their keys."""

    def rows(self) -> Iterator[tuple[int, str]]:
        """Each one's serial and text."""

    def close(self) -> None: ...


class Store(Protocol):
    """A store keeps facts, which are texts under keys. No call fails, and none writes over anything.

    What cannot be saved is held in memory, reads back, and is merged in when it can be. Every text that is
    read has been checked against its checksum.
    """

    @property
    def is_full(self) -> bool:
        """Whether its trouble is that the device has no room."""

    @property
    def saving(self) -> bool:
        """Whether facts are still on their way, so that `trouble` may be about to change."""

    @property
    def trouble(self) -> Problem | None:
        """Why facts are only held in memory."""

    @property
    def unread(self) -> bool:
        """Whether it may hold more than reads back. It turns false only between passes of the loop."""

    def unsaved_keys(self) -> list[str]:
        """Of the facts that are only held in memory."""

    def make_room(self, keys: list[str]) -> None:
        """The player has just emptied these facts on a full device. Saves that, though it too needs room."""

    def tick(self) -> bool:
        """Call it often: it tries again what has failed. Returns whether that brought facts in."""

    def take_notices(self) -> list[Problem]:
        """Damage that the player should be told of, each once."""

    def transaction(self) -> AbstractContextManager[object]:
        """Its facts are kept together or not at all. These may nest."""

    def keep(self, key: str, text: str) -> None:
        """Merge it with the fact that is there, by the rule for its kind."""

    def read(self, key: str) -> str | None: ...

    def read_many(self, keys: Sequence[str]) -> dict[str, str]:
        """Those that exist, of a few hundred at most."""

    def scan(self, prefix: str) -> dict[str, str]:
        """In the order of their keys."""

    def listed(
        self, name: str, count: int, after: Listed | None = None, backward: bool = False
    ) -> list[Listed]:
        """The next facts of a list, by position and then by key. None are left once it comes back empty."""

    def digest(self) -> int:
        """The sum of the rows' checksums, and so the same wherever the rows are."""

    def version_1(self) -> dict[str, bytes]:
        """What release 1.0 stored here, by key. Nothing ever changes it."""

    def version_2(self) -> Version2 | None:
        """Raises Problem if there is something that cannot be read just now."""

    def close(self) -> None: ...


def checksum(key: str, text: str) -> int:
    return crc32(f"{key}\n{text}".encode(errors="replace"))


def whole_list(store: Store, name: str) -> list[Listed]:
    found = page = store.listed(name, _PAGE)
    while len(page) == _PAGE:
        page = store.listed(name, _PAGE, page[-1])
        found = found + page
    return found


def with_wholeness(store: Store, task: Task[T]) -> Task[tuple[T, bool]]:
    """Its result, and whether the store could be read throughout. One can come back between two slices."""
    is_whole = not store.unread
    try:
        while True:
            next(task)
            is_whole &= not store.unread
            yield
    except StopIteration as stop:
        return stop.value, is_whole and not store.unread
