"""Which replays matter most, for when there is not room for all."""

from enum import IntEnum

from minesweeper.base.work import Task
from minesweeper.profile.profile import Profile
from minesweeper.profile.rows import LIBRARY, GameRow
from minesweeper.profile.store import with_wholeness

_LONG_MS = 30_000


class Worth(IntEnum):
    HIDDEN = -2  # by a reset
    LIBRARY = -1  # the player has its file
    ORDINARY = 0
    LONG = 1
    WON = 2
    KEPT = 3  # a record, or starred: never dropped


def by_worth(profile: Profile) -> Task[list[tuple[Worth, str]]]:
    """The ids of all games, the least valued first. Among equals, that is the oldest."""
    history = profile.history
    yield from history.recount()
    kept = history.records.record_ids() | history.stars()

    def worth(row: GameRow) -> Worth:
        if row.id in kept:
            return Worth.KEPT
        if row.kind == LIBRARY:
            return Worth.LIBRARY
        if row.won:
            return Worth.WON
        return Worth.LONG if row.figures.ms >= _LONG_MS else Worth.ORDINARY

    ids: dict[Worth, list[str]] = {worth: [] for worth in Worth}
    for row in history.baseline().games().values():
        ids[worth(row)].append(row.id)
    for page in history.entries(newest_first=False):
        for entry in page:
            if isinstance(entry.row, GameRow):
                ids[worth(entry.row) if entry.counts else Worth.HIDDEN].append(entry.row.id)
        yield
    return [(worth, id) for worth in Worth for id in ids[worth]]


def make_room(profile: Profile) -> Task[None]:
    """Drop replays until a tenth of the store is free. No game is dropped."""
    store = profile.store
    to_free = store.used - 0.9 * store.room
    ranked, saw_all = yield from with_wholeness(store, by_worth(profile))
    for worth, id in ranked if saw_all else ():  # or a star might have gone unseen
        if to_free <= 0 or worth is Worth.KEPT:
            return
        to_free -= profile.games.replay_sizes([id]).get(id, 0)
        profile.games.drop_replay(id)
        yield
