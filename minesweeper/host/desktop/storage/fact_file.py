"""A fact file is one SQLite file of keys and texts. Every text that it gives out has passed its checksum."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from minesweeper.host.desktop.storage import sqlite
from minesweeper.profile.fact_kinds import listing_of, merged
from minesweeper.profile.store.protocol import ROWS, VERSION, Listed, checksum

Fact = tuple[str, str]
_SCHEMA = (
    "CREATE TABLE facts (key TEXT PRIMARY KEY, checksum INTEGER, list TEXT, position INTEGER, text TEXT)",
    "CREATE INDEX lists ON facts (list, position, key) WHERE list != ''",
    "CREATE TABLE digest (total INTEGER)",
)
_FACTS = "SELECT key, text, checksum FROM facts"
_KEYS_AT_ONCE = 500


class _Stored(NamedTuple):
    text: str
    checksum: int
    list: str
    position: int


class Unusable(Exception):
    """The file could not be read or written just now."""

    def __init__(self, path: Path, reason: str, is_full: bool = False) -> None:
        super().__init__(reason)
        self.path = path
        self.is_full = is_full


class Damaged(Unusable):
    """The file is corrupt, so trying again will not help."""


class FactFile:
    """This is one open file, which `is_filled` once it has its first data. Any call may raise Unusable."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        with self._errors():
            self._sql = sqlite.connect(path, read_only)
        self._seen: dict[str, _Stored | None] = {}  # in this transaction
        self._is_writing = False
        self._identity = self._identify()

    @property
    def is_filled(self) -> bool:
        version = self._run("PRAGMA user_version")[0][0]
        if version not in (0, VERSION):
            raise Damaged(self.path, "its version is wrong")
        return bool(version)

    @property
    def has_moved(self) -> bool:
        """As when another window has set it aside."""
        return self._identify() != self._identity

    def use_log(self, wanted: bool) -> None:
        """With the log no commit waits for the disk. A power cut then costs the last moves, and no more."""
        self._run(f"PRAGMA journal_mode = {'WAL' if wanted else 'DELETE'}")
        self._run("PRAGMA synchronous = NORMAL")
        self._run("PRAGMA wal_autocheckpoint = 0")

    def empty_log(self) -> None:
        self._run("PRAGMA wal_checkpoint")

    def wait_for_locks(self, seconds: float) -> None:
        self._run(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def begin(self) -> None:
        if not self._is_writing:
            self._run("BEGIN IMMEDIATE")
            self._is_writing = True

    def roll_back(self) -> None:
        self._end_transaction()
        with suppress(*sqlite.ERRORS):
            self._sql.rollback()

    def close(self) -> None:
        self._sql.close()

    # Writing

    def fill(self, facts: Iterable[Fact]) -> bool:
        """All or nothing. Returns False if another window was first."""
        self.begin()
        try:
            if self.is_filled:
                return False
            for statement in (*_SCHEMA, "INSERT INTO digest VALUES (0)", f"PRAGMA user_version = {VERSION}"):
                self._run(statement)
            self.keep(facts)
        finally:
            self.roll_back()
        return True

    def keep(self, facts: Iterable[Fact]) -> None:
        """All or nothing. It ends a transaction that has begun."""
        self.begin()
        try:
            self._merge(facts)
            self._run("COMMIT")
        except BaseException:
            self.roll_back()
            raise
        self._end_transaction()

    def _merge(self, facts: Iterable[Fact]) -> None:
        change = 0
        spent: list[str] = []
        for key, offered in facts:
            old = self._stored(key)
            del self._seen[key]
            text = merged(key, old.text if old else None, offered)
            name, position, spends = listing_of(key, text)
            if spends:
                spent.append(spends)
            if len(spent) > _KEYS_AT_ONCE:
                self._delete_under(spent)
            if old and text == old.text:
                continue
            new_sum = checksum(key, text)
            if name == ROWS:
                change += new_sum - (old.checksum if old else 0)
            if old and (old.list, old.position) == (name, position):  # which leaves the indexes alone
                self._run("UPDATE facts SET text = ?, checksum = ? WHERE key = ?", text, new_sum, key)
            else:
                self._run("REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", key, new_sum, name, position, text)
        self._delete_under(spent)
        if change:
            self._run("UPDATE digest SET total = total + ?", change)

    def _delete_under(self, prefixes: list[str]) -> None:
        """It empties the list."""
        while prefixes:
            prefix = prefixes.pop()
            self._run("DELETE FROM facts WHERE key >= ? AND key < ?", prefix, f"{prefix}\x7f")

    # Reading

    def read(self, key: str) -> str | None:
        stored = self._stored(key)
        return stored.text if stored else None

    def read_many(self, keys: Sequence[str]) -> dict[str, str]:
        facts: dict[str, str] = {}
        for start in range(0, len(keys), _KEYS_AT_ONCE):
            some = keys[start : start + _KEYS_AT_ONCE]
            facts |= self._facts(_among(some), *some)
        return facts

    def scan(self, prefix: str) -> dict[str, str]:
        return self._facts("WHERE key >= ? AND key < ? ORDER BY key", prefix, f"{prefix}\x7f")

    def listed(self, name: str, count: int, after: Listed | None, backward: bool) -> list[Listed]:
        beyond = f"AND (position, key) {'<' if backward else '>'} (?, ?)" if after else ""
        order = "position DESC, key DESC" if backward else "position, key"
        query = f"SELECT position, key, text, checksum FROM facts WHERE list != '' AND list = ? {beyond}"
        found = self._run(f"{query} ORDER BY {order} LIMIT ?", name, *(after[:2] if after else ()), count)
        if not all(type(position) is int for position, *_ in found):
            raise Damaged(self.path, "a list is out of order")
        return [
            Listed(position, key, self._checked(key, text, stored)) for position, key, text, stored in found
        ]

    def digest(self) -> int:
        match self._run("SELECT total FROM digest"):
            case [(int(total),)]:
                return total
        raise Damaged(self.path, "its digest is missing")

    def keys_unlike(self, other: "FactFile") -> Iterator[list[str]]:
        """Those of its facts that the other file lacks or has otherwise, a few at a time."""
        page_after = "SELECT rowid, key, checksum FROM facts WHERE rowid > ? ORDER BY rowid LIMIT ?"
        last = 0
        while page := self._run(page_after, last, _KEYS_AT_ONCE):
            last = page[-1][0]
            keys = [key for _, key, _ in page]
            theirs = dict(other._run(f"SELECT key, checksum FROM facts {_among(keys)}", *keys))
            yield [key for _, key, checksum in page if theirs.get(key) != checksum]

    def check(self) -> None:
        """Reads every byte, which finds too the facts that damage would only hide."""
        self._run("BEGIN")
        try:
            schema = [text for (text,) in self._run("SELECT sql FROM sqlite_master") if text]
            is_sound = tuple(schema) == _SCHEMA and self._run("PRAGMA integrity_check(1)") == [("ok",)]
            with self._errors():
                for fact in self._sql.execute(_FACTS) if is_sound else ():
                    self._checked(*fact)
            total = self._run("SELECT sum(checksum) FROM facts WHERE list = ?", ROWS)[0][0] or 0
            if not is_sound or total != self.digest():
                raise Damaged(self.path, "its structure is broken")
        finally:
            self.roll_back()

    def salvage(self) -> Iterator[Fact]:
        """Every sound fact that can be reached, from the front and, past any damage, from the back."""
        for order in ("", "DESC"):
            with suppress(Damaged), self._errors():
                for key, text, stored in self._sql.execute(f"{_FACTS} ORDER BY rowid {order}"):
                    if _is_sound(key, text, stored):
                        yield key, text
                return

    def _stored(self, key: str) -> _Stored | None:
        if key in self._seen:
            return self._seen[key]
        found = self._run("SELECT text, checksum, list, position FROM facts WHERE key = ?", key)
        stored = _Stored(*found[0]) if found else None
        if stored:
            self._checked(key, stored.text, stored.checksum)
        if self._is_writing:
            self._seen[key] = stored
        return stored

    def _facts(self, condition: str, *values: object) -> dict[str, str]:
        return {fact[0]: self._checked(*fact) for fact in self._run(f"{_FACTS} {condition}", *values)}

    def _checked(self, key: str, text: str, stored: int) -> str:
        if not _is_sound(key, text, stored):
            raise Damaged(self.path, "a checksum is wrong")
        return text

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._sql.execute(statement, values).fetchall()
        except sqlite.ERRORS as error:
            raise self._meaning_of(error) from None

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite.ERRORS as error:
            raise self._meaning_of(error) from None

    def _end_transaction(self) -> None:
        self._is_writing = False
        self._seen = {}

    def _meaning_of(self, error: Exception) -> Unusable:
        is_full = getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")
        return (Damaged if sqlite.is_damage(error) else Unusable)(self.path, str(error), is_full)

    def _identify(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None


def _among(keys: Sequence[str]) -> str:
    return f"WHERE key IN ({','.join('?' * len(keys))})"


def _is_sound(key: object, text: object, stored: object) -> bool:
    return isinstance(key, str) and isinstance(text, str) and checksum(key, text) == stored
