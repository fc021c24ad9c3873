"""The narrator keeps a screen reader's description of the screen up to date, and sends it announcements."""

from minesweeper.controls.events import Finger, Key, Mouse, Wheel
from minesweeper.host.protocol import Activated, Focused, Host, News
from minesweeper.ui.kit.screen import Screen
from minesweeper.words.language import read_aloud

_LULL_SECONDS = 0.1
_LONGEST_WAIT_SECONDS = 1.5


class Narrator:
    """After pointer input, the narrator waits for a lull in it and in animation, so as to slow neither.

    After a key or a screen reader's own action, it keeps up with the screen.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._unannounced: list[str] = []
        self._described: Screen | None = None
        self._stale = True
        self._due = 0.0
        self._by_pointer = False

    def announce(self, message: str) -> None:
        if self._host.can_speak:
            self._unannounced.append(message)

    def notice(self, news: News) -> None:
        if isinstance(news, Finger | Wheel) or (isinstance(news, Mouse) and news.button):
            self._due = self._host.monotonic() + _LULL_SECONDS
            self._by_pointer = True
        elif isinstance(news, Key | Activated | Focused):
            self._stale = True
            self._due = 0
            self._by_pointer = False

    def end_pass(self, screen: Screen, drew: bool) -> None:
        if not self._host.can_speak:
            return
        self._stale |= drew
        now = self._host.monotonic()
        can_wait = self._by_pointer and drew and screen is self._described
        if self._stale and now >= self._due + (_LONGEST_WAIT_SECONDS if can_wait else 0):
            self._host.describe(screen.description, screen is not self._described)
            self._described = screen
            self._stale = False
            self._due = now + _LULL_SECONDS
        # All of a pass's news goes out together, or one part would cut another short.
        lines = read_aloud(*self._unannounced, screen.take_news() if drew else "").split("\n")
        if words := read_aloud(*dict.fromkeys(lines)):
            self._host.announce(words)
        self._unannounced = []
