"""How two copies of one fact become one. Each rule gives the same result in any order, and however often.

A fact is an ASCII text under a key, and the key's first part names its kind. docs/formats.md lists them.
Every rule picks the greater by some rank, with the text last to break ties. None reads a clock.
"""

from collections.abc import Callable
from enum import StrEnum

from minesweeper.profile.baseline import Carried
from minesweeper.profile.fields import Json, count_in, decode, decode_list, encode, object_in
from minesweeper.profile.rows import ending_in


class GameState(StrEnum):
    WAITING = "waiting"
    LEFT = "left"  # Undo can bring it back
    GONE = "gone"  # only a further move, made in another window, can
    REPLAY = "replay"
    FINISHED = "finished"  # with no replay

    @property
    def has_ended(self) -> bool:
        return self in (GameState.REPLAY, GameState.FINISHED)


_STATES = {state.value: state for state in GameState}
_JOINED_IN_A_GAME = ("assisted", "ms", "saved_at", "touched")


def merged(key: str, one: str | None, other: str) -> str:
    if one is None or one == other:
        return other
    return _RULES.get(key.partition("/")[0], max)(one, other)


def state_of(game: Json) -> GameState:
    return _STATES.get(game.get("state", ""), GameState.GONE)


def _by(rank: Callable[[str], tuple[object, ...]]) -> Callable[[str, str], str]:
    return lambda one, other: max(one, other, key=lambda text: (rank(text), text))


def _stamp(text: str) -> tuple[int]:
    """Of a dated fact, which is `[stamp, value]`."""
    return (decode_list(text)[0],)


def _attempt(text: str) -> tuple[int, int, bool]:
    """It goes by the ending that stands for its game. Until there is one, help in either copy counts."""
    _result, ms, for_streak, ending = decode_list(text)
    return ending, ms, not for_streak


def _sitting(text: str) -> tuple[int]:
    return (sum(counts[0] for counts in object_in(decode(text), "topics").values()),)


def _run(text: str) -> tuple[bool, int, int, int]:
    run = decode(text)
    return "over" in run, count_in(run, "clicks"), count_in(run, "ms"), count_in(run, "revision")


def _row(one: str, other: str) -> str:
    """Whichever ending stands, a row that either copy shows again after a reset is shown."""
    rows = [decode(one), decode(other)]
    shown = max(row.pop("shown", 0) for row in rows)
    standing = max(rows, key=lambda row: (ending_in(row), encode(row)))
    return encode(standing | {"shown": shown} if shown else standing)


def _game(one: str, other: str) -> str:
    """The copy that has got further stands. Help taken and time spent in either count."""
    games = [decode(one), decode(other)]
    if ended := [game for game in games if state_of(game).has_ended]:
        return encode(max(ended, key=lambda game: (game["ending"], game["revision"], encode(game))))
    assisted = max(game.pop("assisted") for game in games)
    ms, saved_at = max((game.pop("ms"), game.pop("saved_at")) for game in games)
    touched = max(game.pop("touched") for game in games)
    ranks = [(game["move_count"], game["revision"]) for game in games]
    further = max(games, key=encode) if ranks[0] == ranks[1] else games[ranks[1] > ranks[0]]
    return encode(further | {"assisted": assisted, "ms": ms, "saved_at": saved_at, "touched": touched})


def unfinished_game_text(game: Json) -> str:
    """With its keys in the order that merging leaves them in."""
    rest = {name: value for name, value in game.items() if name not in _JOINED_IN_A_GAME}
    joined = {name: count_in(game, name) for name in _JOINED_IN_A_GAME}
    return encode(rest | joined | {"assisted": bool(game.get("assisted"))})


def _baseline(one: str, other: str) -> str:
    """A reset begins a new era, with nothing in it. Within an era it is a union."""
    earlier, later = sorted((decode(one), decode(other)), key=lambda part: part["era"])
    carried = Carried.from_json(later)
    if earlier["era"] == later["era"]:
        carried.merge(Carried.from_json(earlier))
    return encode({"era": later["era"], **carried.to_json()})


_RULES: dict[str, Callable[[str, str], str]] = {
    **dict.fromkeys(("setting", "place", "star", "undo", "reset", "cache"), _by(_stamp)),
    "day": _by(_attempt),
    "drill": _by(_sitting),
    "run": _by(_run),
    "row": _row,
    "game": _game,
    "baseline": _baseline,
}
