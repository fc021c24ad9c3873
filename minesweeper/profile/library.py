"""The library holds games imported from other programs. They count only for the chart and the coach."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from itertools import chain

from minesweeper.base.work import Task
from minesweeper.engine.game import Status
from minesweeper.profile.games.game_format import GameText, mines_text
from minesweeper.profile.history.rows import LIBRARY, BoardSize, Category, Ending, GameRow, Outcome
from minesweeper.profile.profile import Profile
from minesweeper.replay.figures import play_through
from minesweeper.replay.recording import Recording

_EPOCH = datetime(1970, 1, 1)
_MOST_ZONE_MS = 14 * 3600 * 1000  # so that a local time, read as UTC, is never in the future


def add_to_library(
    profile: Profile, recording: Recording, fallback_date: datetime, now: datetime
) -> Task[str | None]:
    """Returns its id if it is new. One with no date of its own that can be right gets the fallback."""
    counted = yield from play_through(recording)
    played = recording.played_on and recording.played_on.replace(tzinfo=None)
    if played and _EPOCH < played < now + timedelta(days=1):
        when = played
    else:
        when = min(max(fallback_date, _EPOCH), now)
    figures = counted.figures(recording.ms)
    recording = replace(recording, id=_id_of(recording, str(counted.game)))
    row = GameRow(
        id=recording.id,
        order=max(round(min(when, now).replace(tzinfo=UTC).timestamp() * 1000) - _MOST_ZONE_MS, 1),
        when=when,
        size=BoardSize.of(recording),
        kind=LIBRARY,
        outcome={Status.WON: Outcome.WON, Status.LOST: Outcome.LOST}.get(counted.game.status, Outcome.LEFT),
        figures=figures,
        ranked=False,
    )
    text = yield from GameText.of(recording)
    with profile.store.transaction():
        known = profile.history.get(row.id) if profile.history.has_finished(row.id) else None
        is_new = not profile.history.counts(row.id)
        standing = known or row
        profile.history.take_in([standing.to_json()])
        if not profile.games.has_replay(row.id):
            profile.games.keep_replay(text, Ending.of(standing.outcome, standing.ms))
    return row.id if is_new else None


def hide_doubles(profile: Profile) -> Task[None]:
    """A game of the player's own that has come back as a file is shown once, as their own."""
    history = profile.history
    library: dict[tuple[object, ...], list[GameRow]] = {}
    for page in history.entries(newest_first=False):
        for row, _data, _counts in page:
            if isinstance(row, GameRow) and row.kind == LIBRARY:
                library.setdefault(_figures_of(row), []).append(row)
        yield
    doubles = set()
    own_pages = chain([list(history.baseline().games().values())], history.game_pages(newest_first=False))
    for rows in own_pages if library else ():
        for own in (row for row in rows if row.kind != LIBRARY):
            doubles |= {row.id for row in library.get(_figures_of(own), ()) if _is_same(profile, own, row)}
        yield
    history.keep_doubles(doubles)


def _figures_of(row: GameRow) -> tuple[object, ...]:
    """Those that every format keeps."""
    return row.size, row.won, row.ms // 10, row.figures.bbbv, row.figures.bbbv_solved


def _is_same(profile: Profile, own: GameRow, other: GameRow) -> bool:
    """By their mines or, where a replay has been deleted, by their dates."""
    own_replay = profile.games.replay(own.id)
    other_replay = profile.games.replay(other.id)
    if own_replay and other_replay:
        return own_replay.mines == other_replay.mines
    return abs(own.when - other.when) <= timedelta(milliseconds=_MOST_ZONE_MS + own.ms)


def remove_library(profile: Profile) -> Task[None]:
    profile.history.keep_doubles(set())
    yield from profile.history.recount()
    for size in profile.records.library:
        profile.history.reset(Category(size, LIBRARY))
    for page in profile.history.entries(newest_first=False):
        for entry in page:
            if isinstance(entry.row, GameRow) and entry.row.kind == LIBRARY:
                profile.games.drop_replay(entry.row.id)
                yield
        yield
    yield from profile.history.recount()


def _id_of(recording: Recording, last_board: str) -> str:
    """The same for one game in any format, though formats differ in useless clicks and last digits."""
    board = recording.board()
    facts = f"{mines_text(recording)} {board and board.first} {last_board} {recording.ms // 10}"
    return blake2b(facts.encode(), digest_size=12).hexdigest()
