"""Lessons finished and daily boards played."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple, Self

from minesweeper.replay.fields import Json, day, typed, whole

_ONE_DAY = timedelta(days=1)


class Outcome(StrEnum):
    """How a day's first attempt went. Where two devices differ, the later member stands."""

    STARTED = "started"
    LOST = "lost"
    HELPED = "helped"
    WON_LATE = "won late"
    WON = "won"


class Attempt(NamedTuple):
    outcome: Outcome
    ms: int = 0
    on_the_day: bool = True


@dataclass
class Progress:
    lessons: set[str] = field(default_factory=set)
    days: dict[date, Attempt] = field(default_factory=dict)

    def streak(self, today: date) -> int:
        """Days in a row won on the day, which is alive until a whole day has been missed."""
        # After a flight westward, tomorrow's board can already be won.
        ends = (today + _ONE_DAY, today, today - _ONE_DAY)
        end = next((end for end in ends if self._won(end)), None)
        failed_today = today in self.days and self.days[today].outcome in (Outcome.LOST, Outcome.HELPED)
        if end is None or (end < today and failed_today):
            return 0
        length = 0
        while self._won(end - length * _ONE_DAY):
            length += 1
        return length

    def _won(self, on: date) -> bool:
        return on in self.days and self.days[on].outcome is Outcome.WON

    def merge(self, other: "Progress") -> None:
        self.lessons |= other.lessons
        rank = list(Outcome).index
        for on, attempt in other.days.items():
            if on not in self.days or rank(attempt.outcome) > rank(self.days[on].outcome):
                self.days[on] = attempt

    def to_json(self) -> Json:
        days = {on.isoformat(): attempt for on, attempt in sorted(self.days.items())}
        return {"lessons": sorted(self.lessons), "days": days}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        days = {
            day(on): Attempt(Outcome(outcome), whole(ms), typed(on_the_day, bool))
            for on, (outcome, ms, on_the_day) in data["days"].items()
        }
        return cls({typed(name, str) for name in typed(data["lessons"], list)}, days)
