"""Legacy totals are statistics from version 1 of the stored data, which kept totals and not every game."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import NamedTuple

from minesweeper.profile.history.rows import Category, GameRow
from minesweeper.profile.store.fields import DAMAGE, Json, encode, items_in, object_in, read, whole

_PLAY_ID = 16  # digits. A game's id in version 1's records begins with the id that it had in play


class Totals(NamedTuple):
    played: int
    won: int
    streak: int
    longest_streak: int
    last_at: int


class LegacyWin(NamedTuple):
    at: int  # Unix time in ms
    ms: int


@dataclass
class LegacyTotals:
    """These are the totals, best times and recent games that version 1 kept for one level and game kind."""

    by_device: dict[str, Totals] = field(default_factory=dict)  # apart, so that none is counted twice
    best: dict[str, GameRow] = field(default_factory=dict)
    recent: dict[str, GameRow] = field(default_factory=dict)
    wins: set[LegacyWin] = field(default_factory=set)

    @property
    def totals(self) -> Totals:
        parts = sorted(self.by_device.values(), key=lambda part: part.last_at)
        streak = 0
        for part in parts:  # a device that has never lost cannot have ended a streak
            streak = part.streak if part.won < part.played else max(streak, part.streak)
        return Totals(
            sum(part.played for part in parts),
            sum(part.won for part in parts),
            streak,
            max((part.longest_streak for part in parts), default=0),
            max((part.last_at for part in parts), default=0),
        )

    def merge(self, other: "LegacyTotals") -> None:
        for device, totals in other.by_device.items():
            self.by_device[device] = max(self.by_device.get(device, totals), totals)
        for ours, theirs in ((self.best, other.best), (self.recent, other.recent)):
            for id, row in theirs.items():
                ours[id] = max(ours.get(id, row), row, key=_fullness)
        self.wins |= other.wins

    def leave_out(self, game: GameRow) -> None:
        """As if it had never been played, as far as the recent games can tell what that does to streaks."""
        played, won, streak, longest, last_at = self.totals
        was_recent = bool(self.recent.pop(game.id, None))
        others = sorted(self.recent.values(), key=lambda row: row.order)
        if was_recent and game.won and streak and all(row.won for row in others if row.order > game.order):
            runs = [len(list(rows)) for is_win, rows in groupby(others, lambda row: row.won) if is_win]
            longest = max([longest - (longest == streak), *runs])
            streak -= 1
        self.by_device = {"": Totals(max(played - 1, 0), max(won - game.won, 0), streak, longest, last_at)}
        self.best.pop(game.id, None)
        self.wins.discard(LegacyWin(game.order, game.ms))

    def to_json(self) -> Json:
        return {
            "by_device": {device: list(self.by_device[device]) for device in sorted(self.by_device)},
            "best": [self.best[id].to_json() for id in sorted(self.best)],
            "recent": [self.recent[id].to_json() for id in sorted(self.recent)],
            "wins": [list(win) for win in sorted(self.wins)],
        }

    @classmethod
    def from_json(cls, data: Json) -> "LegacyTotals":
        """Version 1 wrote its totals and wins in the same way."""
        legacy = cls(best=_rows(items_in(data, "best")), recent=_rows(items_in(data, "recent")))
        for device, totals in object_in(data, "by_device").items():
            with suppress(*DAMAGE):
                legacy.by_device[device] = Totals(*map(whole, totals))
        for win in items_in(data, "wins"):
            with suppress(*DAMAGE):
                legacy.wins.add(LegacyWin(*map(whole, win)))
        return legacy


@dataclass
class Baseline:
    """The baseline is the legacy totals of every category, to which the history's rows are added.

    Its games are in the totals already, so they are never rows of the history.
    """

    categories: dict[Category, LegacyTotals] = field(default_factory=dict)

    def games(self) -> dict[str, GameRow]:
        """Those that it knows one by one."""
        parts = self.categories.values()
        return {id: row for part in parts for id, row in (part.recent | part.best).items()}

    def games_by_play_id(self) -> dict[str, GameRow]:
        return {id[:_PLAY_ID]: row for id, row in self.games().items()}

    def add_recent(self, row: GameRow) -> None:
        self.categories.setdefault(row.category, LegacyTotals()).recent[row.id] = row

    def to_json(self) -> Json:
        """As an export has it, with the recent games of all categories together."""
        categories = {str(category): part.to_json() for category, part in self.categories.items()}
        recent = [row for part in categories.values() for row in part.pop("recent")]
        return {"categories": categories, "recent": recent}

    @classmethod
    def from_json(cls, data: Json) -> "Baseline":
        baseline = cls()
        for name, part in object_in(data, "categories").items():
            if (category := read(partial(Category.parse, name), None)) and isinstance(part, dict):
                baseline.categories[category] = LegacyTotals.from_json(part)
        for row in _rows(items_in(data, "recent")).values():
            baseline.add_recent(row)
        return baseline


def _fullness(row: GameRow) -> tuple[int, str]:
    """Only a copy that came with its replay has figures."""
    return row.figures.bbbv, encode(row.to_json())


def _rows(data: list[Json]) -> dict[str, GameRow]:
    rows = (read(partial(GameRow.from_json, item), None) for item in data)
    return {row.id: row for row in rows if row}
