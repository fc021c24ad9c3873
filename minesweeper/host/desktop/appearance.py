"""Whether the desktop is in dark mode. SDL 2 does not report it."""

from minesweeper.profile.store.dated import dated_value, keep_dated
from minesweeper.profile.store.protocol import Store

_KEY = "cache/dark-desktop"


class Appearance:
    """Asking can start a process, so it is done aside. Until the answer comes, the last one stands."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._answer = self._stored = bool(dated_value(store, _KEY))

    @property
    def is_dark(self) -> bool:
        if self._answer != self._stored:
            self._stored = self._answer
            keep_dated(self._store, _KEY, self._stored)
        return self._stored

    def ask_again(self) -> None:
        import threading

        threading.Thread(target=self._ask, daemon=True).start()

    def _ask(self) -> None:
        import darkdetect

        self._answer = bool(darkdetect.isDark())
