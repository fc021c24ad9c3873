"""Records are the totals, streaks and best results, all worked out from the history of finished games."""

from bisect import insort
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from minesweeper.profile.history.legacy_totals import Baseline
from minesweeper.profile.history.rows import (
    LIBRARY,
    RUSH_RULES,
    BoardSize,
    Category,
    GameRow,
    HistoryRow,
    RunRow,
    parse_size,
)
from minesweeper.profile.store.fields import Json, day, typed, whole

BEST_KEPT = 10


class Measure(StrEnum):
    TIME = "time"
    SPEED = "speed"
    EFFICIENCY = "efficiency"

    def of(self, row: GameRow) -> float | None:
        figures = row.figures
        if self is Measure.TIME:
            return figures.ms
        return (figures.speed if self is Measure.SPEED else figures.efficiency) or None

    def rank(self, value: float) -> float:
        """Lower is better."""
        return value if self is Measure.TIME else -value


class Best(NamedTuple):
    value: float
    id: str
    day: date


class HighScore(NamedTuple):
    score: int
    boards: int
    id: str
    day: date

    def to_json(self) -> list[object]:
        return [self.score, self.boards, self.id, self.day.isoformat()]

    @classmethod
    def from_json(cls, data: list[object]) -> "HighScore":
        score, boards, id, on = data
        return cls(whole(score), whole(boards), typed(id, str), day(on))


@dataclass
class Standing:
    """A standing is the totals and best results for one level and kind of game."""

    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    lists: dict[str, list[Best]] = field(default_factory=dict)

    def best(self, measure: Measure = Measure.TIME, no_flags: bool = False) -> list[Best]:
        return self.lists.setdefault(f"{measure} without flags" if no_flags else measure, [])

    @property
    def best_ms(self) -> int | None:
        return int(self.best()[0].value) if self.best() else None

    def count(self, row: GameRow) -> None:
        self.played += 1
        self.streak = self.streak + 1 if row.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if row.won:
            self.won += 1
            if row.ranked:
                self.rank(row)

    def rank(self, row: GameRow) -> None:
        """Of equal results, the earlier stands first."""
        for measure in Measure:
            fair = measure is not Measure.EFFICIENCY or not row.figures.flagged_by_number
            if fair and (value := measure.of(row)) is not None:
                for no_flags in {False, row.figures.no_flags}:
                    _enter(self.best(measure, no_flags), measure, value, row)


def _enter(best: list[Best], measure: Measure, value: float, row: GameRow) -> None:
    if len(best) < BEST_KEPT or measure.rank(value) < measure.rank(best[-1].value):
        insort(best, Best(value, row.id, row.when.date()), key=lambda entry: measure.rank(entry.value))
        del best[BEST_KEPT:]


@dataclass
class Records:
    """Records sum up the whole history. They start from the baseline, and take every row in order."""

    standings: dict[Category, Standing] = field(default_factory=dict)
    last_ranked: Category | None = None
    runs: int = 0  # of Rush, which is in no category
    high_scores: list[HighScore] = field(default_factory=list)
    earlier_scores: list[HighScore] = field(default_factory=list)  # under the first rules
    daily_runs: dict[str, HighScore] = field(default_factory=dict)  # the first attempt at each date
    library: Counter[BoardSize] = field(default_factory=Counter)  # how many games of other programs

    @classmethod
    def starting_from(cls, baseline: Baseline) -> "Records":
        records = cls()
        for category, legacy in baseline.categories.items():
            totals = legacy.totals
            standing = Standing(totals.played, totals.won, totals.streak, totals.longest_streak)
            records.standings[category] = standing
            for row in sorted(legacy.best.values(), key=lambda row: (row.order, row.id)):
                standing.rank(row)
        ranked = [row for row in baseline.games().values() if row.ranked]
        records.last_ranked = max(ranked, key=lambda row: row.order).category if ranked else None
        return records

    def standing(self, category: Category) -> Standing:
        return self.standings.get(category) or Standing()

    def record_ids(self) -> set[str]:
        lists = (bests for standing in self.standings.values() for bests in standing.lists.values())
        return {best.id for bests in lists for best in bests}

    def add(self, row: HistoryRow) -> None:
        if isinstance(row, RunRow):
            self._add_run(row)
            return
        if row.kind == LIBRARY:
            self.library[row.size] += 1
            return
        category = row.category
        if category not in self.standings:
            self.standings[category] = Standing()
        self.standings[category].count(row)
        if row.ranked:
            self.last_ranked = category

    def _add_run(self, row: RunRow) -> None:
        """A later attempt at a daily run knew its boards, so it is only practice."""
        self.runs += 1
        entry = HighScore(row.score, row.boards, row.id, row.when.date())
        is_practice = row.daily and self.daily_runs.setdefault(row.daily, entry) is not entry
        if (row.score or row.rules < RUSH_RULES) and not is_practice:
            scores = self.high_scores if row.rules >= RUSH_RULES else self.earlier_scores
            insort(scores, entry, key=lambda entry: -entry.score)
            del scores[BEST_KEPT:]

    def to_json(self) -> Json:
        return {
            "last_ranked": self.last_ranked and str(self.last_ranked),
            "runs": self.runs,
            "library": {str(size): count for size, count in self.library.items()},
            "high_scores": [best.to_json() for best in self.high_scores],
            "earlier_scores": [best.to_json() for best in self.earlier_scores],
            "daily_runs": {on: first.to_json() for on, first in self.daily_runs.items()},
            "standings": {
                str(category): {
                    "totals": [standing.played, standing.won, standing.streak, standing.longest_streak],
                    "lists": {
                        name: [[best.value, best.id, best.day.isoformat()] for best in bests]
                        for name, bests in standing.lists.items()
                    },
                }
                for category, standing in self.standings.items()
            },
        }

    @classmethod
    def from_json(cls, data: Json) -> "Records":
        """Raises if anything is wrong: this is only a cache, and the rows can make it again."""
        records = cls(last_ranked=data["last_ranked"] and Category.parse(data["last_ranked"]))
        records.runs = whole(data["runs"])
        records.library = Counter({parse_size(size): whole(count) for size, count in data["library"].items()})
        records.high_scores = list(map(HighScore.from_json, data["high_scores"]))
        records.earlier_scores = list(map(HighScore.from_json, data["earlier_scores"]))
        records.daily_runs = {on: HighScore.from_json(first) for on, first in data["daily_runs"].items()}
        for category, part in data["standings"].items():
            played, won, streak, longest = map(whole, part["totals"])
            lists = {
                name: [Best(float(value), typed(id, str), day(on)) for value, id, on in bests]
                for name, bests in part["lists"].items()
            }
            records.standings[Category.parse(category)] = Standing(played, won, streak, longest, lists)
        return records
