"""This cache holds the reviews of recent games. It can always be worked out again from their replays."""

from functools import partial
from typing import NamedTuple

from minesweeper.profile.store.dated import dated_value, keep_dated
from minesweeper.profile.store.fields import Json, object_in, read, typed, whole
from minesweeper.profile.store.protocol import Store
from minesweeper.replay.pointer import Gap
from minesweeper.replay.summary import Spent, Summary, Waste
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic

_KEY = "cache/reviews"
_FORM = 2


class Reviewed(NamedTuple):
    summary: Summary
    diagrams: list[str]  # of the places where the player lost or stalled, cut down for drills


def cached_reviews(store: Store) -> dict[str, Reviewed]:
    stored = dated_value(store, _KEY) or {}
    games = object_in(stored, "games") if stored.get("form") == _FORM else {}
    return {id: found for id, data in games.items() if (found := read(partial(_from_json, data), None))}


def cache_reviews(store: Store, reviews: dict[str, Reviewed]) -> None:
    keep_dated(store, _KEY, {"form": _FORM, "games": {id: _to_json(one) for id, one in reviews.items()}})


def _to_json(reviewed: Reviewed) -> Json:
    summary = reviewed.summary
    return {
        "ms": summary.ms,
        "spent": {topic: [spent.moves, spent.ms] for topic, spent in summary.spent.items()},
        "clicks": summary.clicks,
        "waste": [summary.waste.flags, summary.waste.chords, summary.waste.digs],
        "luck": float(summary.luck),
        "death": summary.death,
        "death_topic": summary.death_topic,
        "stalls": summary.stalls,
        "gap": summary.gap,
        "jumps": summary.jumps,
        "needless": [summary.needless_guesses, summary.needless_risk],
        "pictures": reviewed.diagrams,
    }


def _from_json(data: Json) -> Reviewed:
    summary = Summary(
        whole(data["ms"]),
        {Topic(name): Spent(whole(moves, 1), whole(ms)) for name, (moves, ms) in data["spent"].items()},
        whole(data["clicks"]),
        Waste(*map(whole, data["waste"])),
        typed(data["luck"], float),
        Judgement(data["death"]) if data["death"] else None,
        Topic(data["death_topic"]) if data["death_topic"] else None,
        {Topic(name): Spent(*stalls) for name, stalls in data["stalls"].items()},
        Gap(*data["gap"]),
        Spent(*data["jumps"]),
        *data["needless"],
    )
    return Reviewed(summary, [typed(diagram, str) for diagram in data["pictures"]])
