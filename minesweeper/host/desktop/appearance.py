"""The game asks the desktop whether it is in dark mode, since SDL 2 does not report that."""

from minesweeper.profile.store.dated import dated_value, keep_dated
from minesweeper.profile.store.protocol import Store

_KEY = "cache/dark-desktop"


class Appearance:
    """This asks on a thread, as asking can start a process. Until it is answered, the last answer stands."""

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
