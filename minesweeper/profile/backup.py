"""A player's data as one file, to keep or to carry to another device."""

import json
from collections.abc import Callable
from typing import TypeVar

from minesweeper.profile import errors
from minesweeper.profile.documents import DAMAGE, NewerVersion, checked, encode, stamped
from minesweeper.profile.errors import BackupError
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress import Progress
from minesweeper.profile.records import Records
from minesweeper.profile.settings import Settings
from minesweeper.replay.errors import TOO_LARGE
from minesweeper.replay.fields import Json
from minesweeper.replay.recording import Recording

T = TypeVar("T")

FORMAT = "minesweeper-data"
MAX_BACKUP_BYTES = 30_000_000

_THIS_SCREEN_ONLY = ("window_width", "window_height")


def is_backup(data: bytes) -> bool:
    return data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{")


def export_data(profile: Profile) -> bytes:
    profile.refresh_records()
    profile.refresh_progress()
    results = sorted(profile.records.listed_results())
    body = {
        "format": FORMAT,
        "settings": stamped(profile.settings.to_json()),
        "records": stamped(profile.records.to_json()),
        "progress": stamped(profile.progress.to_json()),
        "games": [stamped(game.to_json()) for game in profile.games_in_progress()],
        "replays": [stamped(game.to_json()) for game in map(profile.replay, results) if game],
    }
    return encode(body).encode()


def import_data(profile: Profile, data: bytes) -> list[Recording]:
    """Merge a file into the profile, checking all of it first. Returns the games in progress that it adds."""
    if len(data) > MAX_BACKUP_BYTES:
        raise BackupError(TOO_LARGE, megabytes=MAX_BACKUP_BYTES // 1_000_000)
    try:
        body = json.loads(data)
        if not isinstance(body, dict) or body.get("format") != FORMAT:
            raise BackupError(errors.NOT_AN_EXPORT)

        def read(parse: Callable[[Json], T], document: object) -> T:
            return parse(checked(document))

        checked(body)
        settings = read(Settings.from_json, body["settings"])
        records = read(Records.from_json, body["records"])
        progress = read(Progress.from_json, body["progress"])
        games = [read(Recording.from_json, game) for game in body["games"]]
        replays = [read(Recording.from_json, game) for game in body["replays"]]
    except BackupError:
        raise
    except NewerVersion:
        raise BackupError(errors.NEWER_EXPORT) from None
    except DAMAGE:
        raise BackupError(errors.DAMAGED_EXPORT) from None

    # A choice already made here stands; the file fills in the rest.
    skipped = {*profile.settings.changes(), *_THIS_SCREEN_ONLY}
    if not skipped.isdisjoint(("dig_key", "flag_key")):
        skipped |= {"dig_key", "flag_key"}
    profile.choose(**{name: value for name, value in settings.changes().items() if name not in skipped})
    profile.advance(progress)
    profile.take_in(records, replays)
    # Of two copies, the one played further stands: merely opening the other would make it the later one.
    known = {game.id: len(game.moves) for game in profile.games_in_progress()}
    added = [
        game for game in games if len(game.moves) > known.get(game.id, -1) and not profile.has_finished(game)
    ]
    for game in added:
        profile.save_game(game)
    return added
