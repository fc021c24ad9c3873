"""This module frees space on a full device, by deleting replays that the player picks, and never others."""

from enum import StrEnum

from minesweeper.base.work import Task
from minesweeper.profile.games.saved_games import GAME
from minesweeper.profile.history.rows import LIBRARY, GameRow
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.protocol import with_wholeness

_AT_ONCE = 100


class ReplayGroup(StrEnum):
    LOST = "lost"  # or left
    WON = "won"
    LIBRARY = "library"


def deletable_replays(profile: Profile) -> Task[dict[ReplayGroup, dict[str, int]]]:
    """The size of each in bytes, by its game's id. Those of records and starred games are in no group."""
    groups, saw_all = yield from with_wholeness(profile.store, _groups(profile))
    return groups if saw_all else {}  # or a star might have gone unseen


def delete_replays(profile: Profile, ids: list[str]) -> Task[None]:
    """Their games stay in the history, and in every total."""
    for start in range(0, len(ids), _AT_ONCE):
        with profile.store.transaction():
            for id in ids[start : start + _AT_ONCE]:
                profile.games.drop_replay(id)
        yield
    profile.store.make_room([GAME + id for id in ids])
    while profile.store.saving:
        yield


def _groups(profile: Profile) -> Task[dict[ReplayGroup, dict[str, int]]]:
    history = profile.history
    yield from history.recount()
    kept = history.records.record_ids() | history.stars()
    groups: dict[ReplayGroup, dict[str, int]] = {group: {} for group in ReplayGroup}
    for page in history.entries(newest_first=False):
        rows = {row.id: row for row, _, _ in page if isinstance(row, GameRow) and row.id not in kept}
        for id, size in profile.games.replay_sizes(rows).items():
            groups[_group_of(rows[id])][id] = size
        yield
    return {group: sizes for group, sizes in groups.items() if sizes}


def _group_of(row: GameRow) -> ReplayGroup:
    if row.kind == LIBRARY:
        return ReplayGroup.LIBRARY
    return ReplayGroup.WON if row.won else ReplayGroup.LOST
