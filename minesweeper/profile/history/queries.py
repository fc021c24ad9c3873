"""These queries filter, rank and sum the history of finished games, a page of rows at a time."""

from collections import Counter
from collections.abc import Collection
from datetime import date
from functools import partial
from heapq import nsmallest
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.profile.history.history import History
from minesweeper.profile.history.records import Measure, Standing
from minesweeper.profile.history.rows import LIBRARY, BoardSize, Category, GameRow, HistoryRow, RunRow


class Filter(NamedTuple):
    """A filter picks rows of the history. A field that is None lets anything through."""

    size: BoardSize | None = None
    won: bool | None = None
    ids: Collection[str] | None = None

    def passes(self, row: HistoryRow) -> bool:
        if self.ids is not None and row.id not in self.ids:
            return False
        if isinstance(row, RunRow):
            return self.size is None and self.won is None
        return self.size in (None, row.size) and self.won in (None, row.won)


def select(history: History, wanted: Filter, by: Measure | None, count: int) -> Task[list[HistoryRow]]:
    """The newest games, or the best by a measure. Wins come first, then losses, then runs."""
    found: list[HistoryRow] = []
    for page in history.pages(newest_first=True):
        found += filter(wanted.passes, page)
        if by:
            found = nsmallest(count, found, key=partial(_place, by))
        elif len(found) >= count:
            break
        yield
    return found[:count]


def _place(by: Measure, row: HistoryRow) -> tuple[int, float]:
    if isinstance(row, RunRow):
        return 2, -row.score
    return 0 if row.won else 1, by.rank(by.of(row) or 0)


class DaySummary(NamedTuple):
    played: int
    won: int
    ms: int


def summary_of(history: History, day: date) -> Task[DaySummary]:
    played = Standing()
    ms = 0
    for page in history.pages(newest_first=True):
        for row in page:
            if row.when.date() == day and isinstance(row, GameRow) and row.kind != LIBRARY:
                played.count(row._replace(ranked=False))
                ms += row.figures.ms
        if page and all(row.when.date() < day for row in page):
            break
        yield
    return DaySummary(played.played, played.won, ms)


def winning_values(history: History, category: Category, measure: Measure) -> Task[list[float]]:
    """Oldest first. Of the wins before the history began, only some times are known."""
    legacy = history.baseline().categories.get(category)
    values: list[float] = []
    if legacy and measure is Measure.TIME:
        values += [win.ms for win in sorted(legacy.wins)]
    for page in history.game_pages(newest_first=False):
        wins = (measure.of(row) for row in page if row.won and row.category == category)
        values += [value for value in wins if value is not None]
        yield
    return values


class Rank(NamedTuple):
    place: int
    among: int


def rank_of(history: History, row: GameRow) -> Task[Rank]:
    """Of a win's time, among the wins of its category whose times are known."""
    times = Counter((yield from winning_values(history, row.category, Measure.TIME)))
    times |= Counter(best.value for best in history.records.standing(row.category).best())
    return Rank(1 + sum(count for ms, count in times.items() if ms < row.figures.ms), times.total())
