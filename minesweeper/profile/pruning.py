"""Which replays matter most, for when there is not room for all."""

from enum import IntEnum

from minesweeper.base.work import Task
from minesweeper.profile.profile import Profile
from minesweeper.profile.rows import GameRow

_LONG_MS = 30_000


class Worth(IntEnum):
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
        if row.won:
            return Worth.WON
        return Worth.LONG if row.figures.ms >= _LONG_MS else Worth.ORDINARY

    ids: dict[Worth, list[str]] = {worth: [] for worth in Worth}
    for row in history.baseline().games().values():
        ids[worth(row)].append(row.id)
    for page in history.game_pages(newest_first=False):
        for row in page:
            ids[worth(row)].append(row.id)
        yield
    return [(worth, id) for worth in Worth for id in ids[worth]]


def make_room(profile: Profile) -> Task[None]:
    """Drop replays, those that a reset hid first, until a tenth of the store is free. No game is dropped."""
    store = profile.store
    games = profile.games
    wanted = 0.9 * (store.room or store.used)
    ranked = yield from by_worth(profile)
    listed = {id for _, id in ranked}
    hidden = [id for id in games.replay_ids() if id not in listed]
    for id in hidden + [id for worth, id in ranked if worth < Worth.KEPT]:
        if store.used <= wanted:
            return
        if games.has_replay(id):
            games.delete(id)
        yield
