"""The environment supplies a board in play with its clocks and its randomness."""

from datetime import date, datetime
from typing import Protocol


class Environment(Protocol):
    def monotonic(self) -> float: ...

    def unix_ms(self) -> int: ...

    def now(self) -> datetime:
        """On the player's own clock and calendar."""

    def today(self) -> date: ...

    def follow_stopwatch(self, name: str, ms: int | None) -> None:
        """It runs on from there, or has stopped. The host notes where it stands when the store cannot."""

    def ms_when_left(self, name: str) -> int | None:
        """What the host noted of that stopwatch, if anything."""

    def entropy(self) -> int:
        """Bits that differ on every call and every start."""
