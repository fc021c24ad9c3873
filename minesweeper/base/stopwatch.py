"""The stopwatch measures playing time. Everything that times the player uses this one class."""

from collections.abc import Callable
from typing import NamedTuple


class StampedTime(NamedTuple):
    """A stamped time is a stopwatch's reading, with the moment at which it was taken."""

    ms: int
    at: int  # Unix time in ms
    is_running: bool = False


class Stopwatch:
    """A stopwatch adds up the time between each start and stop, on a monotonic clock in seconds."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._zero: float | None = None
        self._banked_ms = 0

    @property
    def running(self) -> bool:
        return self._zero is not None

    @property
    def ms(self) -> int:
        if self._zero is None:
            return self._banked_ms
        return round((self._clock() - self._zero) * 1000)

    @property
    def zero(self) -> float | None:
        """While it runs, what the clock showed at 0 ms."""
        return self._zero

    def start(self) -> None:
        if self._zero is None:
            self._zero = self._clock() - self._banked_ms / 1000

    def stop(self, seconds_ago: float = 0) -> None:
        """A stop that is heard of late takes back time, but none that was banked."""
        self._banked_ms = max(self.ms - round(seconds_ago * 1000), self._banked_ms)
        self._zero = None

    def bank(self) -> int:
        """Returns the time so far, which no late stop will take back."""
        self._banked_ms = self.ms
        return self._banked_ms

    def set(self, ms: int) -> None:
        """If it is running, it runs on from there."""
        self._banked_ms = ms
        if self._zero is not None:
            self._zero = self._clock() - ms / 1000
