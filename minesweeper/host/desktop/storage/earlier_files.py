"""These readers open the data that earlier releases left in the data folder. They never write to it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop.storage import sqlite
from minesweeper.profile.errors import OLD_FILE_UNREAD
from minesweeper.profile.store.fields import decode

FILE_2 = "minesweeper.db"
COPY_2 = "minesweeper-copy.db"
# Version 2 had no checksums. But it never changed a row or a replay in place, nor its baseline without its
# revision, so in those its copy must agree with it.
_DIFFERENCES = """
    SELECT 1 FROM games JOIN copy.games old USING (serial, id) WHERE games.text IS NOT old.text
    UNION ALL
    SELECT 1 FROM documents JOIN copy.documents old USING (key) WHERE documents.text IS NOT old.text AND (
        key LIKE 'replay/%'
        OR key = 'baseline' AND (SELECT text FROM documents WHERE key = 'revision') IN (
            SELECT text FROM copy.documents WHERE key = 'revision')
        OR key LIKE 'parts/%' AND 'replay/' || substr(key, 7, instr(substr(key, 7), '/') - 1) IN (
            SELECT key FROM copy.documents))
    LIMIT 1"""


def read_version_1(folder: Path) -> dict[str, bytes]:
    names = ("settings", "progress", "records", "game-*", "replay-*")
    paths = [path for name in names for path in sorted(folder.glob(f"{name}.json")) if "." not in path.stem]
    try:
        return {path.stem: path.read_bytes() for path in paths}
    except OSError as error:
        raise Problem(errors.CANNOT_READ, reason=error.strerror) from None


def open_version_2(folder: Path) -> "Version2Files | None":
    file, copy = (
        _Version2File(path) if path.exists() else None for path in (folder / FILE_2, folder / COPY_2)
    )
    if file and file.is_sound() and not (copy and file.differs_from(copy) and copy.is_sound()):
        return Version2Files([file], None, is_whole=True)
    if copy and copy.is_sound():
        damage = Problem(errors.RESTORED, name=FILE_2) if file else Problem(errors.BROUGHT_BACK)
        return Version2Files([copy, *filter(None, [file])], damage, is_whole=True)
    files = list(filter(None, [file, copy]))
    return Version2Files(files, Problem(OLD_FILE_UNREAD, name=FILE_2), is_whole=False) if files else None


class _Version2File:
    """This is one version 2 database. A query stops at damage, and raises Problem for passing trouble."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._sql = sqlite.connect(path, read_only=True)
        except sqlite.ERRORS as error:
            raise Problem(errors.CANNOT_READ, reason=str(error)) from None

    def query(self, statement: str, *values: object) -> Iterator[Any]:
        try:
            yield from self._sql.execute(statement, values)
        except sqlite.ERRORS as error:
            if not sqlite.is_damage(error):
                raise Problem(errors.CANNOT_READ, reason=str(error)) from None

    def is_sound(self) -> bool:
        checks = {
            "PRAGMA user_version": 2,
            "PRAGMA integrity_check(1)": "ok",
            "SELECT count(serial || id || text) = count(*) FROM games": 1,
            "SELECT count(key || text) = count(*) FROM documents": 1,
            "SELECT count(*) FROM sqlite_master WHERE name IN ('games', 'documents')": 2,
        }
        texts = self.query("SELECT text FROM documents WHERE key IN ('settings', 'progress', 'baseline')")
        passes = all(list(self.query(check)) == [(answer,)] for check, answer in checks.items())
        return passes and all(text == "{}" or decode(text) for (text,) in texts)

    def differs_from(self, copy: "_Version2File") -> bool:
        address = sqlite.address(copy.path.absolute().as_posix())
        list(self.query("ATTACH ? AS copy", f"{address}?mode=ro&immutable=1"))
        return any(self.query(_DIFFERENCES))

    def close(self) -> None:
        self._sql.close()


class Version2Files:
    """This reads stored data of version 2 from a database file and its copies.

    Documents come from the first file, and a row from the first that has it.
    """

    def __init__(self, files: list[_Version2File], damage: Problem | None, is_whole: bool) -> None:
        self._files = files
        self.damage = damage
        self.is_whole = is_whole
        self.row_count: int = next(files[0].query("SELECT count(*) FROM games"), [0])[0]

    def keys(self, prefix: str) -> list[str]:
        found = self._files[0].query(
            "SELECT key FROM documents WHERE key >= ? AND key < ?", prefix, f"{prefix}\x7f"
        )
        return [key for (key,) in found if isinstance(key, str)]

    def scan(self, prefix: str) -> dict[str, str]:
        query = "SELECT key, CAST(text AS BLOB) FROM documents WHERE key >= ? AND key < ? ORDER BY key"
        found = self._files[0].query(query, prefix, f"{prefix}\x7f")
        return {key: text.decode(errors="replace") for key, text in found if isinstance(key, str) and text}

    def rows(self) -> Iterator[tuple[int, str]]:
        seen = set()
        for file in self._files:
            for serial, id, text in file.query(
                "SELECT serial, CAST(id AS BLOB), CAST(text AS BLOB) FROM games"
            ):
                is_itself = not self.damage or (id and text and b'"%s"' % id in text)
                if is_itself and id not in seen and isinstance(serial, int):
                    seen.add(id)
                    yield serial, text.decode(errors="replace")

    def close(self) -> None:
        for file in self._files:
            file.close()
