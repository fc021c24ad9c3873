"""A race against a friend's time is converted to and from its stored JSON here."""

from typing import NamedTuple

from minesweeper.engine.rival import SPLITS, Rival, clean_name
from minesweeper.profile.store.fields import MOST, Json, typed, whole
from minesweeper.replay.recording import Race


class RaceRow(NamedTuple):
    """This is the part of a race that a row of the history keeps."""

    rival: str
    rival_ms: int
    is_retry: bool

    @classmethod
    def of(cls, race: Race) -> "RaceRow":
        return cls(race.rival.name, race.rival.ms, race.is_retry)

    def to_json(self) -> Json:
        return {"name": self.rival, "ms": self.rival_ms, "retry": self.is_retry}

    @classmethod
    def from_json(cls, data: Json) -> "RaceRow":
        name = clean_name(typed(data["name"], str))
        return cls(name, whole(data["ms"], 0, MOST), data.get("retry") is True)


def race_to_json(race: Race) -> Json:
    rival = race.rival
    marks = {"rival_retry": rival.is_retry, "rival_helped": rival.had_help}
    marks |= {"rival_fair": True} if rival.had_fair_board else {}
    return RaceRow.of(race).to_json() | {"splits": list(rival.splits), **marks}


def race_from_json(data: Json) -> Race:
    name, ms, is_retry = RaceRow.from_json(data)
    splits = tuple(sorted(whole(data["splits"][index], 0, ms) for index in range(SPLITS - 1)))
    rival = Rival(
        ms, splits, name, *(data.get(key) is True for key in ("rival_retry", "rival_helped", "rival_fair"))
    )
    return Race(rival, is_retry)
