"""The desktop's store: one SQLite file in the data folder, and a recent good copy of it."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop.database_file import (
    FILE,
    NewerVersion,
    clone_in_memory,
    is_damage,
    open_file,
    restore,
    tidy,
)
from minesweeper.profile.store import StoredRow

if TYPE_CHECKING:
    from threading import Thread

ROOM = 200_000_000

_RETRY_SECONDS = 2
_COPY_SECONDS = 60
_COPY_BYTES_A_SECOND = 200_000
_COMMITS_BETWEEN_TIDYING = 300

_Statement = tuple[str, tuple[object, ...]]


class Database:
    """A Store. While the file cannot be written, it works on a clone in memory and notes each statement,
    to run on the file once it can."""

    saving = False

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: Problem | None = None
        self._notices: list[Problem] = []
        self._told_of_trouble = self._full = self._copy_is_stale = False
        self._unsaved: list[_Statement] = []  # this transaction's writes, or in trouble all since it began
        self._depth = self._commits = 0
        self._next_try = self._next_copy = 0.0
        self._tidier: Thread | None = None
        try:
            self._sql = open_file(self.folder, self._notices)
        except (sqlite3.Error, OSError, NewerVersion) as error:
            self._go_to_memory(error)

    @property
    def room(self) -> int:
        return 0 if self._full else ROOM

    @property
    def used(self) -> int:
        pages, free, size = (
            self._run(f"PRAGMA {name}")[0][0] for name in ("page_count", "freelist_count", "page_size")
        )
        return int((pages - free) * size)

    def take_notices(self) -> list[Problem]:
        notices = self._notices
        self._notices = []
        return notices

    @contextmanager
    def transaction(self) -> Iterator[None]:
        before = len(self._unsaved)
        self._depth = self._depth + 1
        try:
            if self._depth == 1:
                self._run("BEGIN IMMEDIATE")
            yield
            if self._depth == 1:
                self._run("COMMIT")
        except BaseException:
            if self._depth == 1:
                self._sql.rollback()
                del self._unsaved[before:]
            raise
        finally:
            self._depth -= 1
        if not self._depth:
            self._committed()

    def read(self, key: str) -> str | None:
        found = self._run("SELECT text FROM documents WHERE key = ?", key)
        return found[0][0] if found else None

    def scan(self, prefix: str) -> dict[str, str]:
        query = "SELECT key, text FROM documents WHERE key >= ? AND key < ? ORDER BY key"
        return dict(self._run(query, prefix, f"{prefix}\x7f"))

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self._change("DELETE FROM documents WHERE key = ?", key)
        else:
            self._change(
                "INSERT INTO documents VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET text = excluded.text",
                key,
                text,
            )

    def rows_by_id(self, ids: Sequence[str]) -> dict[str, StoredRow]:
        found = self._run(
            f"SELECT id, serial, text FROM games WHERE id IN ({','.join('?' * len(ids))})", *ids
        )
        return {id: StoredRow(serial, text) for id, serial, text in found}

    def rows(self, skip: int, count: int, newest_first: bool) -> list[StoredRow]:
        order = "position DESC, id DESC" if newest_first else "position, id"
        page = f"SELECT serial FROM games ORDER BY {order} LIMIT ? OFFSET ?"  # skips within the index alone
        query = f"SELECT serial, text FROM games WHERE serial IN ({page}) ORDER BY {order}"
        return list(map(StoredRow._make, self._run(query, count, skip)))

    def put_row(self, id: str, order: int, text: str) -> None:
        self._copy_is_stale = True
        self._change("REPLACE INTO games (id, position, text) VALUES (?, ?, ?)", id, order, text)

    def last_serial(self) -> int:
        return self._run("SELECT max(serial) FROM games")[0][0] or 0

    def version_1_documents(self) -> dict[str, bytes]:
        names = ("settings", "progress", "records", "game-*", "replay-*")
        paths = [path for name in names for path in sorted(self.folder.glob(f"{name}.json"))]
        documents = {path.stem: b"" for path in paths if "." not in path.stem}
        for key in documents:
            with suppress(OSError):
                documents[key] = (self.folder / f"{key}.json").read_bytes()
        self._copy_is_stale |= bool(documents)
        return documents

    def close(self) -> None:
        if self.trouble:
            self._return_to_file()
        if self._tidier:
            self._tidier.join()
        if not self.trouble and (self._copy_is_stale or self._sql.total_changes):
            tidy(self.folder, copy=True)
        self._sql.close()

    # Trouble

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._sql.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            if self.trouble or not (isinstance(error, sqlite3.OperationalError) or is_damage(error)):
                raise  # a bug: only the file can fail
            self._recover_from(error, in_transaction=bool(self._depth) and not statement.startswith("BEGIN"))
            return self._sql.execute(statement, values).fetchall()

    def _change(self, statement: str, *values: object) -> None:
        if self._depth:
            self._run(statement, *values)
            self._unsaved.append((statement, values))
        else:
            with self.transaction():
                self._change(statement, *values)

    def _recover_from(self, error: sqlite3.Error, in_transaction: bool) -> None:
        """Leaves a clone in memory, at the point that the file had reached."""
        self._sql.close()
        if is_damage(error):
            with suppress(sqlite3.Error, OSError):
                self._notices.append(restore(self.folder))
        self._go_to_memory(error, tell=not is_damage(error))
        if in_transaction:
            self._sql.execute("BEGIN")
            for statement in self._unsaved:
                self._sql.execute(*statement)

    def _go_to_memory(self, error: Exception, tell: bool = True) -> None:
        self._sql = clone_in_memory(self.folder)
        cause = errors.NEWER_STORE if isinstance(error, NewerVersion) else errors.CANNOT_SAVE
        self.trouble = Problem(cause, reason=getattr(error, "strerror", None) or str(error) or FILE)
        self._full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL
        if tell and not self._told_of_trouble:
            self._told_of_trouble = True
            self._notices.append(self.trouble)
        self._next_try = time.monotonic() + _RETRY_SECONDS if tell else 0

    def _return_to_file(self) -> None:
        started = time.monotonic()
        with (
            suppress(sqlite3.Error, OSError, NewerVersion),
            closing(open_file(self.folder, self._notices)) as trial,
        ):
            trial.execute("BEGIN IMMEDIATE")
            for statement in self._unsaved:
                trial.execute(*statement)
            trial.execute("COMMIT")
            self._unsaved = []
            self._sql = open_file(self.folder, self._notices)
            self.trouble = None
            self._full = False
        self._next_try = time.monotonic() + max(_RETRY_SECONDS, 50 * (time.monotonic() - started))

    def _committed(self) -> None:
        if self.trouble:
            if time.monotonic() >= self._next_try:
                self._return_to_file()
            return
        self._unsaved.clear()
        self._commits += 1
        copy = self._copy_is_stale and time.monotonic() >= self._next_copy
        if (copy or self._commits >= _COMMITS_BETWEEN_TIDYING) and not (
            self._tidier and self._tidier.is_alive()
        ):
            from threading import Thread  # so that no move waits for the disk

            if copy:
                self._copy_is_stale = False
                self._next_copy = time.monotonic() + _COPY_SECONDS + self.used / _COPY_BYTES_A_SECOND
            self._commits = 0
            self._tidier = Thread(target=tidy, args=[self.folder, copy])
            self._tidier.start()
