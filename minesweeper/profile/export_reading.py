"""Checks all of an exported file, before any of it is used."""

import json
from codecs import BOM_UTF8
from collections.abc import Callable
from functools import partial

from minesweeper.base.work import Task
from minesweeper.profile import errors, version_1
from minesweeper.profile.baseline import Baseline
from minesweeper.profile.errors import TransferError
from minesweeper.profile.fields import (
    DAMAGE,
    MOST,
    Json,
    day,
    identifier,
    is_name,
    object_in,
    read,
    typed,
    whole,
)
from minesweeper.profile.game_format import GameText
from minesweeper.profile.merging import Bundle
from minesweeper.profile.progress import Progress, attempt_in, stars_in
from minesweeper.profile.races import RaceRow
from minesweeper.profile.rows import RUSH, Outcome, moment, parse_size
from minesweeper.profile.runs import Run
from minesweeper.replay.errors import TOO_LARGE

FORMAT = "minesweeper-data"
EXPORT_VERSION = 2
MAX_EXPORT_BYTES = 64_000_000
# Squares and moves to play through. It is several times what an export of ours can hold of Expert games.
_BUDGET = 20_000_000
_MOST_WAITING = 200
_COUNTS = ("order", "ms", "left", "right", "chord", "score", "boards")


def read_export(data: bytes) -> Task[Bundle]:
    """Raises TransferError. Only a game's moves can be wrong without that: the bundle leaves them out."""
    if len(data) > MAX_EXPORT_BYTES:
        raise TransferError(TOO_LARGE, megabytes=MAX_EXPORT_BYTES // 1_000_000)
    try:
        body = json.loads(data)
    except DAMAGE:
        is_object = data.removeprefix(BOM_UTF8).lstrip().startswith(b"{")
        raise TransferError(errors.DAMAGED_EXPORT if is_object else errors.NOT_AN_EXPORT) from None
    if not isinstance(body, dict) or body.get("format") != FORMAT:
        raise TransferError(errors.NOT_AN_EXPORT)
    try:
        version = whole(body["version"], 1)
        if version > EXPORT_VERSION:
            raise TransferError(errors.NEWER_EXPORT)
        _check_progress(typed(body["progress"], dict))
        bundle = yield from (version_1.read_export if version == 1 else _read_version_2)(body)
    except TransferError:
        raise
    except DAMAGE:
        raise TransferError(errors.DAMAGED_EXPORT) from None
    yield from _leave_out_bad_games(bundle)
    return bundle


def _read_version_2(body: Json) -> Task[Bundle]:
    bundle = Bundle(
        typed(body["settings"], dict),
        Progress.from_json(body["progress"]),
        Baseline.from_json(body["baseline"]),
    )
    bundle.stars = {identifier(id): (0, True) for id in body["stars"]}
    for id, (stamp, is_on) in object_in(body, "star_changes").items():
        bundle.stars[identifier(id)] = (whole(stamp, 0, MOST), typed(is_on, bool))
    bundle.met = list(map(identifier, typed(body.get("met", []), list)))
    for id, sitting in body.get("drills", {}).items():
        _check("drills", "day", partial(day, sitting["day"]))
        bundle.drills[identifier(id)] = sitting
    if body.get("run"):
        yield from GameText.from_json(body["run"]["board"]).check()
        bundle.run = Run.from_json(body["run"])
    for number, row in enumerate(typed(body["games"], list), 1):
        if not number % 200:
            yield
        _check_row(f"games {number}", row)
        bundle.rows.append(row)
    for texts, key in ((bundle.in_progress, "in_progress"), (bundle.replays, "replays")):
        for game in typed(body[key], list):
            texts.append(GameText.from_json(game))
            yield
    return bundle


def _check(part: str, key: str, reads: Callable[[], object]) -> None:
    if read(lambda: [reads()], None) is None:
        raise TransferError(errors.WRONG_VALUE, part=part, key=ascii(key[:40])[1:-1])


def _check_progress(progress: Json) -> None:
    for id, stars in object_in(progress, "puzzles").items():
        _check("progress", "puzzles", partial(identifier, id))
        _check("progress", "puzzles", partial(stars_in, stars))
    for on, attempt in object_in(progress, "days").items():
        _check("progress", on, partial(day, on))
        _check("progress", on, partial(attempt_in, attempt))


def _check_row(part: str, row: Json) -> None:
    """A key that is missing is read as nothing. One that is there must be right."""
    identifier(row["id"])
    width, height, _mines = parse_size(row["level"])
    on_board = partial(whole, high=MOST if row.get("kind") == RUSH else width * height)
    readers: dict[str, Callable[[object], object]] = {
        **dict.fromkeys(_COUNTS, partial(whole, high=MOST)),
        **dict.fromkeys(("bbbv", "solved"), on_board),
        "when": moment,
        "daily": day,
        "race": lambda race: RaceRow.from_json(typed(race, dict)),
        "outcome": lambda name: Outcome(typed(name, str)),
        "kind": lambda name: whole(int(is_name(name)), 1),
    }
    for key in readers.keys() & row.keys():
        _check(part, key, partial(readers[key], row[key]))


def _leave_out_bad_games(bundle: Bundle) -> Task[None]:
    """Past the budget, the rest are left out too. An export lists the most valued first."""
    budget = _BUDGET
    for texts, must_wait in ((bundle.in_progress, True), (bundle.replays, False)):
        sound = []
        for text in texts[:_MOST_WAITING] if must_wait else texts:
            width, height, _mines = parse_size(text.head["level"])
            budget -= width * height + text.head["move_count"]
            if budget < 0:
                break
            try:
                game = yield from text.check()
            except ValueError:
                continue
            if not (must_wait and game.over):
                sound.append(text)
        bundle.left_out += len(texts) - len(sound)
        texts[:] = sound
