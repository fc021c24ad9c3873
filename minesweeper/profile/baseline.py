"""What is carried over from stored data version 1, which kept totals and not every game."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from minesweeper.profile.fields import DAMAGE, Json, items_in, object_in, read, whole
from minesweeper.profile.rows import Category, GameRow


class Totals(NamedTuple):
    played: int
    won: int
    streak: int
    longest_streak: int
    last_at: int

    def to_json(self) -> list[int]:
        return [self.played, self.won, self.streak, self.longest_streak, self.last_at]


class CarriedWin(NamedTuple):
    at: int  # Unix time in ms
    ms: int


@dataclass
class Carried:
    """One category's share."""

    by_device: dict[str, Totals] = field(default_factory=dict)  # apart, so that none is counted twice
    best: dict[str, GameRow] = field(default_factory=dict)
    wins: set[CarriedWin] = field(default_factory=set)

    @property
    def streak(self) -> int:
        """A device that has never lost cannot have ended a streak."""
        streak = 0
        for totals in sorted(self.by_device.values(), key=lambda totals: totals.last_at):
            streak = totals.streak if totals.won < totals.played else max(streak, totals.streak)
        return streak

    @classmethod
    def from_json(cls, data: Json, best: dict[str, GameRow]) -> "Carried":
        """Version 1 wrote its totals and wins in the same way."""
        carried = cls(best=best)
        for device, totals in object_in(data, "by_device").items():
            with suppress(*DAMAGE):
                carried.by_device[device] = Totals(*map(whole, totals))
        for win in items_in(data, "wins"):
            with suppress(*DAMAGE):
                carried.wins.add(CarriedWin(*map(whole, win)))
        return carried


@dataclass
class Baseline:
    """Its games are in the totals already, so they are never rows of the history.

    Merging is safe to repeat.
    """

    categories: dict[Category, Carried] = field(default_factory=dict)
    recent: dict[str, GameRow] = field(default_factory=dict)

    def games(self) -> dict[str, GameRow]:
        """Those that it knows one by one. A game's id there begins with the id that it had in play."""
        return self.recent | {
            id: row for carried in self.categories.values() for id, row in carried.best.items()
        }

    def merge(self, other: "Baseline") -> None:
        self.recent |= other.recent
        for category, theirs in other.categories.items():
            ours = self.categories.setdefault(category, Carried())
            for device, totals in theirs.by_device.items():
                ours.by_device[device] = max(ours.by_device.get(device, totals), totals)
            ours.best = theirs.best | ours.best
            ours.wins |= theirs.wins

    def to_json(self) -> Json:
        return {
            "categories": {
                str(category): {
                    "by_device": {device: totals.to_json() for device, totals in carried.by_device.items()},
                    "best": [row.to_json() for row in carried.best.values()],
                    "wins": [[win.at, win.ms] for win in sorted(carried.wins)],
                }
                for category, carried in self.categories.items()
            },
            "recent": [row.to_json() for row in self.recent.values()],
        }

    @classmethod
    def from_json(cls, data: Json) -> "Baseline":
        baseline = cls(recent=_rows(items_in(data, "recent")))
        for name, part in object_in(data, "categories").items():
            if (category := read(partial(Category.parse, name), None)) and isinstance(part, dict):
                baseline.categories[category] = Carried.from_json(part, _rows(items_in(part, "best")))
        return baseline


def _rows(data: list[Json]) -> dict[str, GameRow]:
    rows = (read(partial(GameRow.from_json, item), None) for item in data)
    return {row.id: row for row in rows if row}
