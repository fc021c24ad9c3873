"""Lessons finished and daily boards played."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Self

from minesweeper.profile.fields import (
    DAMAGE,
    Json,
    day,
    decode_list,
    encode,
    is_name,
    items_in,
    object_in,
    typed,
    whole,
)
from minesweeper.profile.rows import Ending, Outcome
from minesweeper.profile.store import Store

_LESSON = "lesson/"
_DAY = "day/"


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

    def ended(self, outcome: Outcome, assisted: bool, ms: int) -> "Attempt":
        if outcome is not Outcome.WON:
            result = DayResult.LOST
        elif assisted:
            result = DayResult.HELPED
        else:
            result = DayResult.WON if self.for_streak else DayResult.WON_LATE
        return Attempt(result, ms, self.for_streak)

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

    def to_json(self) -> Json:
        days = {on.isoformat(): list(attempt) for on, attempt in sorted(self.days.items())}
        return {"lessons": sorted(self.lessons), "days": days}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """A value that cannot be read is left out."""
        progress = cls(set(filter(is_name, items_in(data, "lessons"))))
        for on, attempt in object_in(data, "days").items():
            with suppress(*DAMAGE):
                progress.days[day(on)] = attempt_in(attempt)
        return progress


def attempt_in(values: list[object]) -> Attempt:
    return Attempt(DayResult(typed(values[0], str)), whole(values[1]), typed(values[2], bool))


def stored_progress(store: Store) -> Progress:
    """Where a day was first attempted on two devices, it goes by the better attempt."""

    def rank(attempt: Attempt) -> tuple[int, bool, int]:
        return list(DayResult).index(attempt.result), not attempt.for_streak, attempt.ms

    progress = Progress({key.removeprefix(_LESSON) for key in store.scan(_LESSON)})
    for key, text in store.scan(_DAY).items():
        on = day(key.split("/")[1])
        attempt = attempt_in(decode_list(text))
        progress.days[on] = max(progress.days.get(on, attempt), attempt, key=rank)
    return progress


def keep_lesson(store: Store, name: str) -> None:
    store.keep(_LESSON + name, "true")


def keep_attempt(store: Store, on: date, game_id: str, attempt: Attempt, outcome: Outcome | None) -> None:
    """`outcome` is None until the game has one."""
    precedence = Ending.of(outcome, attempt.ms).precedence if outcome else -1
    store.keep(f"{_DAY}{on}/{game_id}", encode([*attempt, precedence]))
