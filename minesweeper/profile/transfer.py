"""A player's data as one file, to keep or to carry to another device."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.profile import errors
from minesweeper.profile.errors import TransferError
from minesweeper.profile.export_reading import EXPORT_VERSION, FORMAT, MAX_EXPORT_BYTES, read_export
from minesweeper.profile.fields import Json, encode
from minesweeper.profile.merging import merge
from minesweeper.profile.met_boards import met_ids
from minesweeper.profile.profile import Profile
from minesweeper.profile.pruning import Worth, by_worth
from minesweeper.profile.runs import waiting_run
from minesweeper.profile.store import with_wholeness

REPLAY_ROOM = 8_000_000  # for those that are neither records nor starred, so that a phone can take them all
_THIS_SCREEN_ONLY = ("window_width", "window_height", "view", "size_choices", "gamepad_used")
_NEXT_GAME = ("level", "custom", "no_guess", "logic")
_KEYS = ("dig_key", "flag_key")


class Exported(NamedTuple):
    data: bytes
    is_whole: bool  # False if the store could not be read, so that it holds only the latest play


class Imported(NamedTuple):
    brought: list[str]  # the ids of the games in progress that it added, or took further
    left_out: int  # games whose moves could not be used


def export_data(profile: Profile) -> Task[Exported]:
    """Every game, and as many replays as an import can take: the most valued first."""
    parts, is_whole = yield from with_wholeness(profile.store, _parts(profile))
    is_whole &= not profile.unread
    if not is_whole:
        parts = {
            "partial": encode("The saved data could not be read. This is only the latest play."),
            **parts,
        }
    parts = {"format": encode(FORMAT), "version": encode(EXPORT_VERSION), **parts}
    text = "{" + ",\n".join(f'"{key}":{text}' for key, text in parts.items()) + "}\n"
    return Exported(text.encode(), is_whole)


def import_data(profile: Profile, data: bytes) -> Task[Imported]:
    """Check all of a file, then merge it in. What belongs to this device stays as it is."""
    bundle = yield from read_export(data)
    bundle.settings = _settings_to_take(profile, bundle.settings)
    for text in bundle.in_progress:
        text.head["touched"] = 0
    if bundle.run:
        bundle.run.touched = 0
    brought = yield from merge(profile, bundle)
    yield from profile.history.recount()
    profile.reload()
    while profile.store.saving:
        yield
    if trouble := profile.store.trouble:
        raise TransferError(errors.IMPORT_NOT_SAVED, reason=trouble.facts["reason"])
    return Imported(brought, bundle.left_out)


def _settings_to_take(profile: Profile, theirs: Json) -> Json:
    """A choice already made here stands, and so does the level once anything has been played."""
    kept = {*profile.stored_settings(), *_THIS_SCREEN_ONLY}
    records = profile.history.records
    if records.standings or records.runs or profile.games.waiting():
        kept.update(_NEXT_GAME)
    if not kept.isdisjoint(_KEYS):  # half of another pair could put both actions on one key
        kept.update(_KEYS)
    return {name: value for name, value in theirs.items() if name not in kept}


def _parts(profile: Profile) -> Task[dict[str, str]]:
    history = profile.history
    games = profile.games
    # Games in progress are read first: one that ends meanwhile is then in the file twice, rather than never.
    playing = [games.in_progress(game.recording.id) for game in games.waiting()]
    run = waiting_run(profile.store)
    rows = []
    for page in history.entries(newest_first=False):
        rows += [encode(entry.data) for entry in page if entry.counts]
        yield
    profile.refresh()
    parts = {
        "settings": encode(profile.stored_settings()),
        "progress": encode(profile.progress.to_json()),
        "baseline": encode(history.whole_baseline().to_json()),
        "stars": encode(sorted(history.stars())),
        "star_changes": encode(history.star_changes()),
        "in_progress": _list([encode(text.to_json()) for text in playing if text]),
        "games": _list(rows),
        "drills": encode(profile.drills.sittings()),
        "met": encode(met_ids(profile.store)),
        "run": encode(run and run.to_json()),
    }
    room = MAX_EXPORT_BYTES - sum(map(len, parts.values())) - 1000
    parts["replays"] = _list((yield from _replays(profile, room)))
    return parts


def _list(texts: list[str]) -> str:
    return "[\n" + ",\n".join(texts) + "]"


def _replays(profile: Profile, room: int) -> Task[list[str]]:
    texts = []
    ordinary_room = REPLAY_ROOM
    for worth, id in reversed((yield from by_worth(profile))):
        if worth is Worth.HIDDEN:
            break
        if replay := profile.games.replay(id):
            text = encode(replay.to_json())
            if worth < Worth.KEPT:
                ordinary_room -= len(text)
            if ordinary_room < 0:
                break
            if len(text) + 2 <= room:
                room -= len(text) + 2
                texts.append(text)
        yield
    return texts
