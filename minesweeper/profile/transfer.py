"""A player's data as one file, to keep or to carry to another device."""

import json
from codecs import BOM_UTF8

from minesweeper.base.work import Task
from minesweeper.profile import errors, version_1
from minesweeper.profile.baseline import Baseline
from minesweeper.profile.errors import TransferError
from minesweeper.profile.fields import DAMAGE, Json, decode, encode, identifier, typed, whole
from minesweeper.profile.game_format import GameText
from minesweeper.profile.merging import Bundle, merge
from minesweeper.profile.profile import PROGRESS, SETTINGS, Profile
from minesweeper.profile.pruning import Worth, by_worth
from minesweeper.profile.rows import row_from_json
from minesweeper.profile.runs import Run, waiting_run
from minesweeper.profile.store import VERSION
from minesweeper.replay.errors import TOO_LARGE

FORMAT = "minesweeper-data"
MAX_EXPORT_BYTES = 64_000_000
REPLAY_ROOM = 8_000_000  # for those that are neither records nor starred, so that a phone can take them all

_THIS_SCREEN_ONLY = ("window_width", "window_height", "view")


def _is_json_object(data: bytes) -> bool:
    return data.removeprefix(BOM_UTF8).lstrip().startswith(b"{")


def export_data(profile: Profile) -> Task[bytes]:
    """Every game, and as many replays as an import can take: the most valued first."""
    store = profile.store
    history = profile.history
    games = profile.games
    # Games in progress are read first: one that ends meanwhile is then in the file twice, rather than never.
    playing = [games.in_progress(game.recording.id) for game in games.waiting()]
    run = waiting_run(store)
    rows = []
    for page in history.pages_with_text(newest_first=False):
        rows += [text for _, text in page]
        yield
    parts = {
        "format": encode(FORMAT),
        "version": encode(VERSION),
        "settings": encode(decode(store.read(SETTINGS))),
        "progress": encode(decode(store.read(PROGRESS))),
        "baseline": encode(history.baseline().to_json()),
        "stars": encode(sorted(history.stars())),
        "in_progress": _list([encode(text.to_json()) for text in playing if text]),
        "games": _list(rows),
        "drills": encode(profile.drills.sittings()),
        "run": encode(run and run.to_json()),
    }
    room = MAX_EXPORT_BYTES - sum(map(len, parts.values())) - 1000
    parts["replays"] = _list((yield from _replays(profile, room)))
    return ("{" + ",\n".join(f'"{key}":{text}' for key, text in parts.items()) + "}\n").encode()


def import_data(profile: Profile, data: bytes) -> Task[list[str]]:
    """Check all of a file, then merge it in. Returns the ids of the games in progress that it brought."""
    bundle = yield from _read(data)
    for key in _THIS_SCREEN_ONLY:
        bundle.settings.pop(key, None)
    for text in bundle.in_progress:
        text.head["touched"] = 0
    added = yield from merge(profile, bundle)
    profile.reload()
    while profile.store.saving:
        yield
    if trouble := profile.store.trouble:
        raise TransferError(errors.IMPORT_NOT_SAVED, **trouble.facts)
    return added


def _list(texts: list[str]) -> str:
    return "[\n" + ",\n".join(texts) + "]"


def _replays(profile: Profile, room: int) -> Task[list[str]]:
    texts = []
    stored = set(profile.games.replay_ids())
    ordinary_room = REPLAY_ROOM
    for worth, id in reversed((yield from by_worth(profile))):
        if id in stored and (replay := profile.games.replay(id)):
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


def _read(data: bytes) -> Task[Bundle]:
    if len(data) > MAX_EXPORT_BYTES:
        raise TransferError(TOO_LARGE, megabytes=MAX_EXPORT_BYTES // 1_000_000)
    try:
        body = json.loads(data)
    except DAMAGE:
        raise TransferError(
            errors.DAMAGED_EXPORT if _is_json_object(data) else errors.NOT_AN_EXPORT
        ) from None
    if not isinstance(body, dict) or body.get("format") != FORMAT:
        raise TransferError(errors.NOT_AN_EXPORT)
    try:
        version = whole(body["version"], 1)
        if version <= VERSION:
            return (yield from (version_1.read_export if version == 1 else _read_version_2)(body))
    except DAMAGE:
        raise TransferError(errors.DAMAGED_EXPORT) from None
    raise TransferError(errors.NEWER_EXPORT)


def _read_version_2(body: Json) -> Task[Bundle]:
    bundle = Bundle(
        typed(body["settings"], dict), typed(body["progress"], dict), Baseline.from_json(body["baseline"])
    )
    bundle.stars = [identifier(id) for id in body["stars"]]
    bundle.drills = {identifier(id): typed(one, dict) for id, one in body.get("drills", {}).items()}
    bundle.run = Run.from_json(body["run"]) if body.get("run") else None
    for index, data in enumerate(typed(body["games"], list)):
        if not index % 200:
            yield
        bundle.rows.append((row_from_json(data), encode(data)))
    for texts, key in ((bundle.in_progress, "in_progress"), (bundle.replays, "replays")):
        for data in typed(body[key], list):
            texts.append(GameText.from_json(data))
            yield
    return bundle
