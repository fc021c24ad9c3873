"""The desktop's store is one SQLite file in the data folder, with unsaved writes held in memory."""

import errno
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop.storage import data_files, sqlite
from minesweeper.host.desktop.storage.fact_file import Damaged, FactFile, Unusable
from minesweeper.host.desktop.storage.upkeep import Upkeep
from minesweeper.host.overlay import digest_of, page_with
from minesweeper.profile.fact_kinds import merged
from minesweeper.profile.store.protocol import Listed, Version2

T = TypeVar("T")
RETRY_SECONDS = 2
RETRY_FACTOR = 50  # times what a try took, so that trying never takes much of the time
_EMPTIED_AT_ONCE = 50


class Database:
    """This is a desktop's Store. A write goes to `_unsaved`, and to the file as its transaction ends.

    Unless it `accepts_loss`, a damaged file with no good copy is left where it is, unread.
    """

    saving = False

    def __init__(self, folder: Path, accepts_loss: bool = True) -> None:
        self.folder = folder
        self.is_full = False
        self.trouble: Problem | None = None
        self.unread = False
        self._accepts_loss = accepts_loss
        self._notices: list[Problem] = []
        self._file: FactFile | None = None
        self._unsaved: dict[str, str] = {}
        self._upkeep = Upkeep(folder)
        self._depth = 0
        self._next_try = 0.0
        self._has_news = False
        self._has_changed = False
        self._with_file(lambda _file: None, None, writes=True)

    def unsaved_keys(self) -> list[str]:
        return list(self._unsaved)

    def take_notices(self) -> list[Problem]:
        notices = self._notices
        self._notices = []
        return notices

    def tick(self) -> bool:
        if not self.trouble:
            self._take_findings()
            self._upkeep.tick()
        elif time.monotonic() >= self._next_try:
            self._try_again(wait=0)
        has_news = self._has_news
        self._has_news = False
        return has_news

    def make_room(self, keys: list[str]) -> None:
        """Even a deletion needs room in the log. The good copy gives up its own, and is then made anew."""
        emptied = [(key, self._unsaved[key]) for key in keys if key in self._unsaved]

        def save_in_steps(file: FactFile) -> None:
            for start in range(0, len(emptied), _EMPTIED_AT_ONCE):
                data_files.empty_log(file.path)
                file.keep(emptied[start : start + _EMPTIED_AT_ONCE])

        self._upkeep.wait()
        self._take_findings()
        if not (self.is_full and self._file):
            return
        with suppress(Unusable, OSError):
            self._keep_all(data_files.give_up_copy(self._file))
        self._close_file()  # it may be open only for reading
        self._with_file(save_in_steps, None, writes=True)
        self._try_again(wait=sqlite.BUSY_SECONDS)
        self._upkeep.renew_copy_soon()

    def check(self) -> None:
        """At once, for a command, which cannot wait for the upkeep to find damage."""
        self._ask(FactFile.check, None)
        if not self.trouble:
            self._keep_all(self._renew_copy())

    def close(self) -> None:
        self._upkeep.wait()
        self._take_findings()
        if self.trouble:
            self._try_again(wait=sqlite.BUSY_SECONDS)
        if self._unsaved:
            with suppress(Unusable):
                data_files.keep_in_copy(self.folder, self._unsaved)
        elif self._has_changed:
            self._renew_copy()
        self._close_file()

    # Writing

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Unless there is trouble, no other window writes meanwhile."""
        if self._depth:
            yield
            return
        before = dict(self._unsaved)
        self._depth = 1
        try:
            if not self.trouble:
                self._with_file(FactFile.begin, None, writes=True)
            yield
        except BaseException:
            self._unsaved = before
            if self._file:
                self._file.roll_back()
            raise
        finally:
            self._depth = 0
        if not self.trouble:
            self._with_file(self._save, None, writes=True)

    def keep(self, key: str, text: str) -> None:
        if self._depth:
            self._unsaved[key] = merged(key, self._unsaved.get(key), text)
        else:
            self._keep_all({key: text})

    def _keep_all(self, facts: dict[str, str]) -> None:
        if facts:
            with self.transaction():
                for fact in facts.items():
                    self.keep(*fact)

    def _save(self, file: FactFile) -> None:
        file.keep(self._unsaved.items())
        if file.has_moved:  # another window has set it aside, and may have filled the new one already
            self._open().keep(self._unsaved.items())
        if self._unsaved:
            self._upkeep.note_commit(self._unsaved)
            self._has_changed = True
            self._unsaved = {}

    # Reading

    def read(self, key: str) -> str | None:
        text = self._ask(lambda file: file.read(key), None)
        return self._over(key, text) if key in self._unsaved else text

    def read_many(self, keys: Sequence[str]) -> dict[str, str]:
        facts = self._read_stored(keys)
        return facts | {key: self._over(key, facts.get(key)) for key in keys if key in self._unsaved}

    def scan(self, prefix: str) -> dict[str, str]:
        facts: dict[str, str] = self._ask(lambda file: file.scan(prefix), {})
        newer = {key: self._over(key, facts.get(key)) for key in self._unsaved if key.startswith(prefix)}
        return dict(sorted((facts | newer).items())) if newer else facts

    def listed(
        self, name: str, count: int, after: Listed | None = None, backward: bool = False
    ) -> list[Listed]:
        newer = self.read_many(list(self._unsaved))
        page: list[Listed] = self._ask(
            lambda file: file.listed(name, count + len(newer), after, backward), []
        )
        return page_with(newer, page, name, count, after, backward)

    def digest(self) -> int:
        older = self._read_stored(list(self._unsaved))
        newer = {key: self._over(key, older.get(key)) for key in self._unsaved}
        return self._ask(FactFile.digest, 0) + digest_of(newer) - digest_of(older)

    def version_1(self) -> dict[str, bytes]:
        from minesweeper.host.desktop.storage.earlier_files import read_version_1

        return read_version_1(self.folder)

    def version_2(self) -> Version2 | None:
        from minesweeper.host.desktop.storage.earlier_files import open_version_2

        return open_version_2(self.folder)

    def _read_stored(self, keys: Sequence[str]) -> dict[str, str]:
        return self._ask(lambda file: file.read_many(keys), {}) if keys else {}

    def _over(self, key: str, stored: str | None) -> str:
        return merged(key, stored, self._unsaved[key])

    # Trouble

    def _ask(self, question: Callable[[FactFile], T], otherwise: T) -> T:
        return self._with_file(question, otherwise, writes=False) if self._file else otherwise

    def _with_file(self, act: Callable[[FactFile], T], otherwise: T, writes: bool) -> T:
        """Mends the file if it is damaged. If it cannot be used, notes the trouble and gives `otherwise`."""
        try:
            try:
                return act(self._file or self._open())
            except Damaged:
                self._set_aside()
                return act(self._open())
        except (Unusable, OSError) as error:
            self._note_trouble(error, can_still_read=writes and not isinstance(error, Damaged))
            return otherwise

    def _open(self) -> FactFile:
        self._has_news |= bool(self._file)
        self._close_file()
        self._file = data_files.open_file(self.folder, self._notices, self._accepts_loss)
        return self._file

    def _set_aside(self) -> None:
        is_done = self._file and self._file.has_moved
        if not (is_done or self._accepts_loss or data_files.has_good_copy(self.folder)):
            raise Damaged(self.folder, "it is damaged, and has no good copy")
        self._has_news = True
        self._close_file()
        if not is_done:
            data_files.set_aside(self.folder / data_files.FILE)

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _note_trouble(self, error: Exception, can_still_read: bool) -> None:
        if not can_still_read:
            self._close_file()
        elif not self._file:
            self._file = data_files.open_to_read(self.folder)
        self.unread |= not self._file and data_files.may_hold_data(self.folder)
        reason = getattr(error, "strerror", None) or str(error)
        self.is_full = getattr(error, "is_full", False) or getattr(error, "errno", 0) == errno.ENOSPC
        cause = errors.DISK_FULL if self.is_full else errors.CANNOT_SAVE
        self.trouble = Problem(errors.CANNOT_READ if self.unread else cause, reason=reason)
        self._next_try = time.monotonic() + RETRY_SECONDS

    def _try_again(self, wait: float) -> None:
        def save(file: FactFile) -> bool:
            file.wait_for_locks(wait)
            try:
                file.begin()
            finally:
                file.wait_for_locks(sqlite.BUSY_SECONDS)
            self._save(file)
            return True

        started = time.monotonic()
        if self.is_full:  # the log can then be written over
            data_files.empty_log(self.folder / data_files.FILE)
        if self._file and (self._file.read_only or self._file.has_moved):
            self._close_file()
        if self._with_file(save, False, writes=True):
            self.trouble = None
            self.unread = False
            self.is_full = False
            self._has_news = True
        self._next_try = time.monotonic() + max(RETRY_SECONDS, RETRY_FACTOR * (time.monotonic() - started))

    def _take_findings(self) -> None:
        is_damaged, ahead = self._upkeep.take_findings()
        if is_damaged:
            self._ask(FactFile.check, None)
        self._keep_all(ahead)
        self._has_news |= bool(ahead)

    def _renew_copy(self) -> dict[str, str]:
        """Trouble with the copy is no trouble with saving, so it waits for another time."""

        def renew(file: FactFile) -> dict[str, str]:
            try:
                return data_files.renew_copy(file)
            except (Unusable, OSError) as error:
                if isinstance(error, Damaged) and error.path == file.path:
                    raise
                return {}

        return self._ask(renew, {})
