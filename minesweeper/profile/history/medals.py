"""Medals are earned by fast wins on the standard levels.

They follow from the best times, so none is stored.
"""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.engine.level import BEGINNER, EXPERT, INTERMEDIATE
from minesweeper.profile.history.records import Records
from minesweeper.profile.history.rows import BoardSize


class Medal(StrEnum):
    DIAMOND = "diamond"
    PLATINUM = "platinum"
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


class MedalTarget(NamedTuple):
    medal: Medal
    seconds: int  # a win must take less


_SECONDS = {
    BoardSize.of(BEGINNER): (3, 6, 10, 25, 60),
    BoardSize.of(INTERMEDIATE): (15, 28, 45, 90, 180),
    BoardSize.of(EXPERT): (50, 80, 120, 240, 480),
}


def targets(size: BoardSize) -> list[MedalTarget]:
    """The highest comes first. A custom size has none."""
    return list(map(MedalTarget, Medal, _SECONDS.get(size, ())))


def medal_for(size: BoardSize, ms: int | None) -> Medal | None:
    return next(
        (target.medal for target in targets(size) if ms is not None and ms < 1000 * target.seconds), None
    )


def best_of_any_kind(records: Records, size: BoardSize) -> int | None:
    times = (standing.best_ms for category, standing in records.standings.items() if category.size == size)
    return min((ms for ms in times if ms is not None), default=None)


def next_target(records: Records, size: BoardSize) -> MedalTarget | None:
    best = best_of_any_kind(records, size)
    return next(
        (target for target in targets(size)[::-1] if best is None or best >= 1000 * target.seconds), None
    )
