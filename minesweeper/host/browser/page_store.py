"""The browser's store. assets/web/store.js holds it in memory, and in IndexedDB behind that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.profile.store import StoredRow

ROOM = 25_000_000  # every start reads all of it


class PageStore:
    """A Store. The page saves all that one frame writes in one transaction, and tells its other tabs."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call
        self._depth = 0
        self._writes: dict[str, str | None] = {}  # held back, as each call to the page is slow
        self._rows: list[list[object]] = []
        self._notices: list[Problem] = []
        self._told_of_trouble = False

    @property
    def room(self) -> int:
        return 0 if self._ask("status")["trouble"] == "full" else ROOM

    @property
    def used(self) -> int:
        return int(self._ask("status")["used"])

    @property
    def saving(self) -> bool:
        return bool(self._ask("status")["saving"])

    @property
    def trouble(self) -> Problem | None:
        trouble = self._ask("status")["trouble"]
        causes = {"full": errors.BROWSER_FULL, "blocked": errors.BROWSER_BLOCKS, "newer": errors.NEWER_STORE}
        return Problem(causes.get(trouble, errors.CANNOT_SAVE), reason=trouble) if trouble else None

    def hear_of_trouble(self) -> None:
        if not self._told_of_trouble and (trouble := self.trouble):
            self._told_of_trouble = True
            self._notices.append(trouble)

    def take_notices(self) -> list[Problem]:
        notices = self._notices
        self._notices = []
        return notices

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
        if not self._depth:
            self._send()

    def read(self, key: str) -> str | None:
        text: str | None = self._writes[key] if key in self._writes else self._call("store", "read", key)
        return text

    def scan(self, prefix: str) -> dict[str, str]:
        return dict(self._ask("scan", prefix))

    def write(self, key: str, text: str | None) -> None:
        self._writes[key] = text
        if not self._depth:
            self._send()

    def rows_by_id(self, ids: Sequence[str]) -> dict[str, StoredRow]:
        return {id: StoredRow(serial, text) for id, serial, text in self._ask("rowsById", ids)}

    def rows(self, skip: int, count: int, newest_first: bool) -> list[StoredRow]:
        return [StoredRow(*found) for found in self._ask("rows", skip, count, newest_first)]

    def put_row(self, id: str, order: int, text: str) -> None:
        with self.transaction():
            self._rows.append([id, order, text])

    def last_serial(self) -> int:
        return int(self._ask("lastSerial"))

    def version_1_documents(self) -> dict[str, bytes]:
        return {key: text.encode(errors="replace") for key, text in self._call("store", "version1")}

    def close(self) -> None:
        """The page outlives the game."""

    def _ask(self, name: str, *arguments: object) -> Any:
        self._send()
        return self._call("store", name, *arguments)

    def _send(self) -> None:
        if self._writes or self._rows:
            self._call("store", "write", list(self._writes.items()), self._rows)
            self._writes = {}
            self._rows = []
