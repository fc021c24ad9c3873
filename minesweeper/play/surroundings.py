"""The clocks and the randomness that play is handed."""

from datetime import date, datetime
from typing import Protocol


class Surroundings(Protocol):
    def monotonic(self) -> float: ...

    def unix_ms(self) -> int: ...

    def now(self) -> datetime:
        """On the player's own clock and calendar."""

    def today(self) -> date: ...

    def entropy(self) -> int:
        """Bits that differ on every call and every start."""
