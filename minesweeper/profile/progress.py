"""Lessons finished and daily boards played."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Self

from minesweeper.profile.fields import DAMAGE, Json, day, items_in, object_in, typed, whole


class DayResult(StrEnum):
    """How a day's first attempt went. Where two devices differ, the later member stands."""

    STARTED = "started"
    LOST = "lost"
    HELPED = "helped"
    WON_LATE = "won late"
    WON = "won"


class Attempt(NamedTuple):
    result: DayResult
    ms: int = 0
    for_streak: bool = True  # whether it was begun on its day, and has had no help

    def ended(self, won: bool, assisted: bool, ms: int) -> "Attempt":
        if not won or assisted:
            return Attempt(DayResult.HELPED if won else DayResult.LOST, ms, self.for_streak)
        return Attempt(DayResult.WON if self.for_streak else DayResult.WON_LATE, ms, self.for_streak)

    @property
    def is_open(self) -> bool:
        """Whether it can still add to the streak."""
        return self.result is DayResult.STARTED and self.for_streak


@dataclass
class Progress:
    lessons: set[str] = field(default_factory=set)
    days: dict[date, Attempt] = field(default_factory=dict)

    def streak(self, today: date, waiting: Collection[date] = ()) -> int:
        """Days in a row won on the day. Today breaks it only once it has failed, and so does an earlier day
        whose game is `waiting` to be finished."""
        days = {on.toordinal(): attempt for on, attempt in self.days.items()}
        forgiven = {on.toordinal() for on in (today, *waiting)}
        number = today.toordinal()
        length = 0
        if number + 1 in days and days[number + 1].result is DayResult.WON:  # as after a flight westward
            number += 1
        elif number not in days:
            number -= 1
        while attempt := days.get(number):
            if attempt.result is DayResult.WON:
                length += 1
            elif not (attempt.is_open and number in forgiven):
                break
            number -= 1
        return length

    def merge(self, other: "Progress") -> None:
        def rank(attempt: Attempt) -> tuple[int, bool]:
            return list(DayResult).index(attempt.result), not attempt.for_streak

        self.lessons |= other.lessons
        for on, attempt in other.days.items():
            self.days[on] = max(self.days.get(on, attempt), attempt, key=rank)

    def written_over(self, stored: Json) -> Json:
        """The stored document with this progress in it. Whatever else it holds is kept."""
        days = {
            on.isoformat(): [attempt.result, attempt.ms, attempt.for_streak]
            for on, attempt in self.days.items()
        }
        kept = object_in(stored, "days")
        return {**stored, "lessons": sorted(self.lessons), "days": kept | days}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        progress = cls({name for name in items_in(data, "lessons") if isinstance(name, str)})
        for on, attempt in object_in(data, "days").items():
            with suppress(*DAMAGE):
                progress.days[day(on)] = Attempt(
                    DayResult(attempt[0]), whole(attempt[1]), typed(attempt[2], bool)
                )
        return progress
