"""The store's slow maintenance runs on a thread, so that no move waits for the disk."""

import time
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper.host.desktop.storage.data_files import FILE, empty_log, renew_copy
from minesweeper.host.desktop.storage.fact_file import Damaged, FactFile, Unusable
from minesweeper.profile.fact_kinds import kind_of

if TYPE_CHECKING:
    from threading import Thread

_FIRST_CHECK_SECONDS = 1  # after the start, so that the first frames have the processor
_COPY_SECONDS = 60
_COMMITS_IN_A_LOG = 300
_FACTS_IN_A_LOG = 5000  # past which an import waits, so that the log stays small


class Upkeep:
    """Upkeep checks both files once, renews the copy after a game, and empties the log now and then."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._thread: Thread | None = None
        self._is_checked = False
        self._copy_is_stale = True
        self._next_copy = time.monotonic() + _FIRST_CHECK_SECONDS
        self._commits = 0
        self._facts = 0
        self._damaged: FactFile | None = None
        self._ahead: dict[str, str] = {}

    def note_commit(self, keys: Collection[str]) -> None:
        self._commits += 1
        self._facts += len(keys)
        self._copy_is_stale |= any(kind_of(key).is_precious for key in keys)
        if self._facts >= _FACTS_IN_A_LOG:
            self._commits = self._facts = 0
            empty_log(self._path)

    def renew_copy_soon(self) -> None:
        self._copy_is_stale = True
        self._next_copy = 0

    def tick(self) -> None:
        if self._is_busy:
            return
        if self._commits >= _COMMITS_IN_A_LOG:
            self._commits = self._facts = 0
            self._start(partial(empty_log, self._path))
        elif self._copy_is_stale and time.monotonic() >= self._next_copy:
            self._copy_is_stale = False
            self._start(self._renew_copy)

    def take_findings(self) -> tuple[bool, dict[str, str]]:
        """Whether the file is damaged, and the facts that only the copy has."""
        if self._is_busy:
            return False, {}
        findings = bool(self._damaged and not self._damaged.has_moved), self._ahead
        self._damaged = None
        self._ahead = {}
        return findings

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    @property
    def _is_busy(self) -> bool:
        return bool(self._thread and self._thread.is_alive())

    def _start(self, chore: Callable[[], None]) -> None:
        from threading import Thread

        self._thread = Thread(target=chore)
        self._thread.start()

    def _renew_copy(self) -> None:
        started = time.monotonic()
        with suppress(Unusable, OSError), closing(FactFile(self._path)) as file:
            try:
                if file.is_filled:
                    if not self._is_checked:
                        file.check()
                    self._ahead = renew_copy(file, checks=not self._is_checked)
                    self._is_checked = True
            except Damaged as damage:
                self._damaged = file if damage.path == file.path else None
        self._next_copy = time.monotonic() + max(_COPY_SECONDS, 200 * (time.monotonic() - started))
