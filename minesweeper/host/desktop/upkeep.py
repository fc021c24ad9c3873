"""The store's slow chores, done on a thread so that no move waits for the disk."""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper.host.desktop.data_files import FILE, renew_copy
from minesweeper.host.desktop.fact_file import Damaged, FactFile, Unusable

if TYPE_CHECKING:
    from threading import Thread

_FIRST_CHECK_SECONDS = 1  # after the start, so that the first frames have the processor
_COPY_SECONDS = 60
_COMMITS_IN_A_LOG = 300


class Upkeep:
    """Checks both files once, renews the copy after a game, and moves the log into the file now and then."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._thread: Thread | None = None
        self._is_checked = False
        self._copy_is_stale = True
        self._next_copy = time.monotonic() + _FIRST_CHECK_SECONDS
        self._commits = 0
        self._damaged: FactFile | None = None
        self._ahead: dict[str, str] = {}

    def note_commit(self, is_precious: bool) -> None:
        self._commits += 1
        self._copy_is_stale |= is_precious

    def tick(self) -> None:
        copies = self._copy_is_stale and time.monotonic() >= self._next_copy
        if (copies or self._commits >= _COMMITS_IN_A_LOG) and not self._is_busy:
            from threading import Thread

            self._commits = 0
            self._copy_is_stale &= not copies
            self._thread = Thread(target=self._work, args=[copies])
            self._thread.start()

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

    def _work(self, copies: bool) -> None:
        started = time.monotonic()
        with suppress(Unusable, OSError), closing(FactFile(self._path)) as file:
            try:
                file.empty_log()
                if copies and file.is_filled:
                    if not self._is_checked:
                        file.check()
                    self._ahead = renew_copy(file, checks=not self._is_checked)
                    self._is_checked = True
            except Damaged as damage:
                self._damaged = file if damage.path == file.path else None
        if copies:
            self._next_copy = time.monotonic() + max(_COPY_SECONDS, 200 * (time.monotonic() - started))
