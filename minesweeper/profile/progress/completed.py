"""The store records here which lessons and puzzles are finished, and how each daily board went."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple, Self

from minesweeper.profile.history.rows import Ending, Outcome
from minesweeper.profile.store.fields import (
    DAMAGE,
    Json,
    day,
    decode_list,
    encode,
    identifier,
    is_name,
    items_in,
    object_in,
    typed,
    whole,
)
from minesweeper.profile.store.protocol import Store

_LESSON = "lesson/"
_PUZZLE = "puzzle/"
_DAY = "day/"


class DayResult(StrEnum):
    """A result says how a day's first attempt went. Where two devices differ, the later member stands."""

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
    def rank(self) -> tuple[int, bool, int]:
        """Of two attempts at one day, the greater counts."""
        return list(DayResult).index(self.result), not self.for_streak, self.ms

    @property
    def is_open(self) -> bool:
        """Whether it can still add to the streak."""
        return self.result is DayResult.STARTED and self.for_streak


@dataclass
class Progress:
    lessons: set[str] = field(default_factory=set)
    days: dict[date, Attempt] = field(default_factory=dict)
    puzzles: dict[str, int] = field(default_factory=dict)  # the most stars that each has earned, by its id

    def to_json(self) -> Json:
        days = {on.isoformat(): list(attempt) for on, attempt in sorted(self.days.items())}
        return {"lessons": sorted(self.lessons), "days": days, "puzzles": self.puzzles}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """A value that cannot be read is left out."""
        progress = cls(set(filter(is_name, items_in(data, "lessons"))))
        for on, attempt in object_in(data, "days").items():
            with suppress(*DAMAGE):
                progress.days[day(on)] = attempt_in(attempt)
        for id, stars in object_in(data, "puzzles").items():
            with suppress(*DAMAGE):
                progress.puzzles[identifier(id)] = stars_in(stars)
        return progress


def stars_in(value: object) -> int:
    return whole(value, 1, 3)


def attempt_in(values: list[object]) -> Attempt:
    return Attempt(DayResult(typed(values[0], str)), whole(values[1]), typed(values[2], bool))


def stored_progress(store: Store) -> Progress:
    """Where a day was first attempted on two devices, it goes by the better attempt."""
    progress = Progress({key.removeprefix(_LESSON) for key in store.scan(_LESSON)})
    progress.puzzles = {key.removeprefix(_PUZZLE): int(text) for key, text in store.scan(_PUZZLE).items()}
    for key, text in store.scan(_DAY).items():
        on = day(key.split("/")[1])
        attempt = attempt_in(decode_list(text))
        progress.days[on] = max(progress.days.get(on, attempt), attempt, key=attrgetter("rank"))
    return progress


def keep_lesson(store: Store, name: str) -> None:
    store.keep(_LESSON + name, "true")


def keep_stars(store: Store, puzzle_id: str, stars: int) -> None:
    """The greater stands."""
    store.keep(_PUZZLE + puzzle_id, str(stars))


def keep_attempt(store: Store, on: date, game_id: str, attempt: Attempt, outcome: Outcome | None) -> None:
    """`outcome` is None until the game has one."""
    precedence = Ending.of(outcome, attempt.ms).precedence if outcome else -1
    store.keep(f"{_DAY}{on}/{game_id}", encode([*attempt, precedence]))
