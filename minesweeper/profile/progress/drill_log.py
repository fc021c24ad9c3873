"""The drill log stores a player's scores in practice drills: one fact for each sitting, which only grows."""

from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from minesweeper.profile.store.fields import DAMAGE, Json, day, decode, encode, object_in, whole
from minesweeper.profile.store.protocol import Store
from minesweeper.solver.topics import Topic

_DRILL = "drill/"


class Skill(StrEnum):
    """A skill is something drilled that is not one of the solver's topics. The values are stored."""

    CLICKS = "fewest-clicks"
    PATH = "shortest-way"


DrillSubject = Topic | Skill
_SUBJECTS: dict[str, DrillSubject] = {each.value: each for kind in (Topic, Skill) for each in kind}


class Tally(NamedTuple):
    tried: int = 0
    right: int = 0
    ms: int = 0  # spent on those that were right

    @property
    def mean_ms(self) -> int | None:
        return self.ms // self.right if self.right else None

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.tried + other.tried, self.right + other.right, self.ms + other.ms)


class DrillLog:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, sitting: str, on: date, topic: DrillSubject, tally: Tally) -> None:
        with self._store.transaction():
            stored = decode(self._store.read(_DRILL + sitting))
            total = _tallies(stored).get(topic, Tally()).plus(tally)
            topics = object_in(stored, "topics") | {topic: [total.tried, total.right, total.ms]}
            self._store.keep(_DRILL + sitting, encode({"day": on.isoformat(), **stored, "topics": topics}))

    def by_day(self) -> dict[DrillSubject, dict[date, Tally]]:
        """Each topic's days, oldest first."""
        found: dict[DrillSubject, dict[date, Tally]] = {}
        for sitting in sorted(self.sittings().values(), key=lambda sitting: str(sitting.get("day"))):
            on = day(sitting["day"])
            for topic, tally in _tallies(sitting).items():
                days = found.setdefault(topic, {})
                days[on] = days.get(on, Tally()).plus(tally)
        return found

    def lately(self, tries: int = 30) -> dict[DrillSubject, Tally]:
        """For each topic, the latest days that come to at least so many tries."""
        found: dict[DrillSubject, Tally] = {}
        for topic, days in self.by_day().items():
            for tally in reversed(days.values()):
                if (so_far := found.get(topic, Tally())).tried < tries:
                    found[topic] = so_far.plus(tally)
        return found

    def sittings(self) -> dict[str, Json]:
        return {key.removeprefix(_DRILL): decode(text) for key, text in self._store.scan(_DRILL).items()}


def sitting_in(data: Json) -> Json:
    """With the topics that can be read. Raises without a day."""
    topics = {str(topic): list(tally) for topic, tally in _tallies(data).items()}
    return {"day": day(data["day"]).isoformat(), "topics": topics}


def _tallies(sitting: Json) -> dict[DrillSubject, Tally]:
    tallies = {}
    for name, counts in object_in(sitting, "topics").items():
        with suppress(*DAMAGE):
            tried = whole(counts[0], 1)
            tallies[_SUBJECTS[name]] = Tally(tried, whole(counts[1], 0, tried), whole(counts[2]))
    return tallies
