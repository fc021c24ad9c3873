"""Questions about the history that take a look at many rows."""

from collections import Counter
from collections.abc import Collection
from datetime import date
from heapq import nsmallest
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.profile.history import History
from minesweeper.profile.records import Measure, Standing
from minesweeper.profile.rows import BoardSize, Category, GameRow


class Filter(NamedTuple):
    """None lets anything through."""

    size: BoardSize | None = None
    won: bool | None = None
    ids: Collection[str] | None = None

    def passes(self, row: GameRow) -> bool:
        return (
            self.size in (None, None if row.run else row.size)
            and self.won in (None, None if row.run else row.won)
            and (self.ids is None or row.id in self.ids)
        )


def select(history: History, wanted: Filter, by: Measure | None, count: int) -> Task[list[GameRow]]:
    """The newest games, or the best by a measure. Wins come before losses, whose times mean less."""
    found: list[GameRow] = []
    for page in history.pages(newest_first=True):
        found += filter(wanted.passes, page)
        if by:
            found = nsmallest(count, found, key=lambda row: (not row.won, by.rank(by.of(row) or 0)))
        elif len(found) >= count:
            break
        yield
    return found[:count]


class DaySummary(NamedTuple):
    played: int
    won: int
    ms: int


def summary_of(history: History, day: date) -> Task[DaySummary]:
    played, ms = Standing(), 0
    for page in history.pages(newest_first=True):
        for row in page:
            if row.when.date() == day and not row.run:
                played.count(row._replace(ranked=False))
                ms += row.figures.ms
        if page and all(row.when.date() < day for row in page):
            break
        yield
    return DaySummary(played.played, played.won, ms)


def winning_values(history: History, category: Category, measure: Measure) -> Task[list[float]]:
    """Oldest first. Of the wins before the history began, only some times are known."""
    carried = history.baseline().categories.get(category)
    values: list[float] = (
        [win.ms for win in sorted(carried.wins)] if carried and measure is Measure.TIME else []
    )
    for page in history.pages(newest_first=False):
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
