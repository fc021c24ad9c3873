"""This migration reads version 1's data and exports, which kept totals, ten best times and thirty results."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time
from functools import partial
from typing import Any

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task
from minesweeper.controls.actions import Verb
from minesweeper.engine.game import Status
from minesweeper.profile import errors
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.history.legacy_totals import Baseline, LegacyTotals
from minesweeper.profile.history.rows import ASSISTED, Category, GameRow, Outcome
from minesweeper.profile.merging import Bundle, merge, merge_days
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.completed import Progress
from minesweeper.profile.settings import Settings
from minesweeper.profile.store.fields import (
    DAMAGE,
    Json,
    day,
    identifier,
    read,
    typed,
    what_is_missing,
    whole,
)
from minesweeper.replay.figures import CountedGame, Figures, play_through
from minesweeper.replay.recording import Kind

_RANKED = (Kind.CLASSIC, Kind.NO_GUESS, Kind.DAILY)  # as they were in that release


def migrate(profile: Profile, documents: dict[str, bytes]) -> Task[list[Problem]]:
    """Takes in all that can be read. Returns a notice for each document that cannot."""
    bundle = Bundle()
    notices = []
    records = None
    for key, data in documents.items():
        try:
            document = json.loads(data)
            whole(document["version"], 1, 1)
            if key == "records":
                records = document | {"ledgers": typed(document["ledgers"], dict)}
            else:
                _take(bundle, key.partition("-")[0], document)
        except DAMAGE:
            notices.append(Problem(errors.OLD_FILE_UNREAD, name=key))
    played = yield from _play_replays(bundle)
    bundle.baseline = _baseline(records, played) if records else _salvage(bundle, played)
    for text in bundle.in_progress:
        text.head["touched"] = text.head.get("saved_at", 0)
    with profile.store.transaction():
        merge(profile, bundle)
        merge_days(profile, bundle)
    return notices


def check_part(name: str, piece: Any) -> None:
    """Raises if this piece of an export is wrong."""
    _take_part(Bundle(), name, piece)


def read_export(pieces: Iterable[tuple[str, Any]]) -> Task[Bundle]:
    bundle = Bundle()
    records: Json = {}
    for name, piece in pieces:
        _take_part(bundle, name, piece)
        records = piece if name == "records" else records
        yield
    bundle.baseline = _baseline(records, (yield from _play_replays(bundle)))
    for name, ledger in records["ledgers"].items():
        legacy = read(partial(_legacy_json, bundle.baseline, name), None)
        counts = (
            {key: ledger.get(key, []) for key in ("by_device", "wins")} if isinstance(ledger, dict) else 0
        )
        bundle.not_taken += what_is_missing(f"records/ledgers/{name}", counts, legacy)
    return bundle


def _legacy_json(baseline: Baseline, category: str) -> Json:
    return baseline.categories[Category.parse(category)].to_json()


def _take_part(bundle: Bundle, name: str, piece: Any) -> None:
    if name in ("settings", "progress"):
        _take(bundle, name, piece)
    elif name in ("games", "replays"):
        for document in typed(piece, list):
            _take(bundle, name.removesuffix("s"), document)
    elif name == "records":
        typed(piece["ledgers"], dict)


def _take(bundle: Bundle, kind: str, document: Json) -> None:
    body = {key: value for key, value in document.items() if key != "version"}
    if kind == "settings":  # it wrote every setting, so only those that differ were chosen
        usual = Settings()._asdict()
        bundle.settings = {
            key: value for key, value in body.items() if key not in usual or value != usual[key]
        }
    elif kind == "progress":
        bundle.progress = Progress.from_json(body)
    else:
        (bundle.in_progress if kind == "game" else bundle.replays).append(_game_text(body))


def _game_text(data: Json) -> GameText:
    def joined(items: list[Any], as_text: Callable[..., str]) -> str:
        texts = []
        for item in items:
            with suppress(*DAMAGE):
                texts.append(as_text(*item))
        return "".join(texts)

    def move(ms: int, verb: str, cell: list[int] | None) -> str:
        return f"{ms:d}{Verb(verb)}{cell[0]:d},{cell[1]:d} " if cell else f"{ms:d}{Verb(verb)} "

    size = "x".join(str(data.pop(key)) for key in ("width", "height", "mine_count"))
    moves = joined(data["moves"], move)
    track = joined(data["track"], "{:d},{:d},{:d} ".format)
    return GameText.from_json(
        data | {"level": size, "mines": data["mines"] or "", "moves": moves, "track": track}
    )


def _play_replays(bundle: Bundle) -> Task[dict[str, CountedGame]]:
    """Its results held only a time. The other figures come from their replays."""
    played = {}
    for text in bundle.replays:
        if text.mines:
            played[text.head["id"]] = yield from play_through((yield from text.recording()))
    return played


def _baseline(records: Json, played: dict[str, CountedGame]) -> Baseline:
    def rows(results: object) -> dict[str, GameRow]:
        found = {}
        for result in results if isinstance(results, list) else ():
            with suppress(*DAMAGE):
                at, id, category, on, won, ms, _size = result
                when = datetime.combine(day(on), time())
                found[id] = _row(id, at, when, Category.parse(category), won, ms, played.get(id))
        return found

    baseline = Baseline()
    for name, ledger in records["ledgers"].items():
        with suppress(*DAMAGE):
            legacy = replace(LegacyTotals.from_json(ledger), best=rows(ledger.get("best")))
            baseline.categories[Category.parse(name)] = legacy
    for row in rows(records.get("recent")).values():
        baseline.add_recent(row)
    return baseline


def _salvage(bundle: Bundle, played: dict[str, CountedGame]) -> Baseline:
    """Where the records are lost, as after a power cut, the replays still hold the best times."""
    baseline = Baseline()
    for text in bundle.replays:
        if counted := played.get(text.head["id"]):
            game = text.bare_recording()
            won = counted.game.status is Status.WON
            when = datetime.fromtimestamp(min(game.saved_at // 1000, 2**32))
            row = _row(game.id, game.saved_at, when, Category.of(game), won, game.ms, counted)
            baseline.add_recent(row)
            if row.won and row.ranked:
                baseline.categories[row.category].best[row.id] = row
    return baseline


def _row(
    id: str, at: int, when: datetime, category: Category, won: bool, ms: int, counted: CountedGame | None
) -> GameRow:
    figures = counted.figures(whole(ms)) if counted else Figures(whole(ms), 0, 0, 0, 0, 0, False)
    outcome = Outcome.WON if won else Outcome.LOST
    size, kind = category
    return GameRow(
        identifier(id), whole(at), when, size, kind, outcome, figures, kind == ASSISTED, kind in _RANKED
    )
