"""Work that waits for another program or for the player runs on a thread, beside the main loop."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from minesweeper.host.protocol import News


class BackgroundWork:
    """This runs one piece of work at a time. The game can quit while one is under way."""

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._outcomes: SimpleQueue[News | Exception | None] = SimpleQueue()

    @property
    def is_busy(self) -> bool:
        return bool(self._thread and self._thread.is_alive())

    def start(self, work: Callable[[], News | None]) -> None:
        """A second, as from a double click, is dropped."""
        if not self.is_busy:
            self._thread = Thread(target=self._run, args=(work,), daemon=True)
            self._thread.start()

    def take_news(self) -> list[News]:
        outcome = None if self._outcomes.empty() else self._outcomes.get()
        if isinstance(outcome, Exception):
            raise outcome
        return [] if outcome is None else [outcome]

    def _run(self, work: Callable[[], News | None]) -> None:
        try:
            self._outcomes.put(work())
        except Exception as bug:  # which the loop reports like any other
            self._outcomes.put(bug)
