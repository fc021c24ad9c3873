"""The SQLite file itself: opening it, keeping a good copy, and going back to that copy."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.profile.store import VERSION

FILE = "minesweeper.db"
COPY = "minesweeper-copy.db"
BUSY_SECONDS = 2.0  # then go on in memory: a stuck window must not freeze this one

_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS documents (key TEXT PRIMARY KEY, text TEXT NOT NULL)",
    """CREATE TABLE IF NOT EXISTS games (
        serial INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT UNIQUE NOT NULL,
        position INTEGER NOT NULL, text TEXT NOT NULL)""",
    "CREATE INDEX IF NOT EXISTS games_in_order ON games (position, id)",
    f"PRAGMA user_version = {VERSION}",
)


class NewerVersion(Exception):
    """A later release has changed the file's tables."""


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_file(folder: Path, notices: list[Problem]) -> sqlite3.Connection:
    """A file that is damaged, or emptied as a power cut can leave it, is restored first."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(folder / FILE, timeout=BUSY_SECONDS)) as sql:
            sound = _version(sql) > 0 or not (folder / COPY).exists()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        sound = False
    if not sound:
        notices.append(restore(folder))
    sql = sqlite3.connect(folder / FILE, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        if _version(sql) > VERSION:
            raise NewerVersion
        # No commit then waits for the disk. A power cut can lose the last moves, but cannot damage the file.
        sql.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0"
        )
        if not _version(sql):
            sql.executescript(f"BEGIN IMMEDIATE; {';'.join(_SCHEMA)}; COMMIT")
    except (sqlite3.Error, NewerVersion):
        sql.close()
        raise
    return sql


def clone_in_memory(folder: Path) -> sqlite3.Connection:
    """Empty if the file cannot be read, or is a later release's."""
    clone = sqlite3.connect(":memory:", isolation_level=None)
    for how in ("mode=ro", "immutable=1"):  # the second serves where nothing can be written
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(f"{(folder / FILE).as_uri()}?{how}", uri=True)) as file,
        ):
            if _version(file) == VERSION:
                file.backup(clone)
            break
    clone.executescript(";".join(_SCHEMA))
    return clone


def restore(folder: Path) -> Problem:
    """Set the file aside, and put the good copy in its place if there is one.

    Returns what to tell the player.
    """
    asides = (f"minesweeper-damaged-{number}.db" for number in count(1))
    aside = next(name for name in asides if not (folder / name).exists())
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            (folder / f"{FILE}{ending}").rename(folder / f"{aside}{ending}")
    return Problem(errors.RESTORED if _copy(folder / COPY, folder / FILE) else errors.SET_ASIDE, name=aside)


def tidy(folder: Path, copy: bool) -> None:
    """Move the log into the file, and perhaps renew the good copy. Both wait for the disk."""
    with suppress(sqlite3.Error), closing(_existing(folder / FILE)) as sql:
        sql.execute("PRAGMA wal_checkpoint")
    if copy and not _copy(folder / FILE, folder / COPY) and not _is_sound(folder / COPY):
        with suppress(OSError):
            (folder / COPY).unlink()
            _copy(folder / FILE, folder / COPY)


def _existing(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=rw", timeout=BUSY_SECONDS, uri=True)


def _version(sql: sqlite3.Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def _is_sound(path: Path) -> bool:
    """True too where that cannot be told just now."""
    try:
        with closing(_existing(path)) as sql:
            return _version(sql) > 0 and sql.execute("PRAGMA quick_check").fetchone()[0] == "ok"
    except sqlite3.Error as error:
        return not is_damage(error)


def _copy(source: Path, target: Path) -> bool:
    """One transaction on the target, and only from a source that checks out."""
    if _is_sound(source):
        with (
            suppress(sqlite3.Error),
            closing(_existing(source)) as sql,
            closing(sqlite3.connect(target)) as copy,
        ):
            sql.backup(copy)
            return True
    return False
