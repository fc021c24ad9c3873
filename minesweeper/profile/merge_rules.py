"""How two copies of one fact become one. Each rule gives the same result in any order, and however often.

A fact is an ASCII text under a key, and the key's first part names its kind. docs/formats.md lists them.
Every rule picks the greater by some rank, with the text last to break ties. None reads a clock.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from minesweeper.profile.history.legacy_totals import Carried
from minesweeper.profile.history.rows import ending_in
from minesweeper.profile.store.fields import Json, count_in, decode, decode_list, encode, object_in


class GameState(StrEnum):
    WAITING = "waiting"
    LEFT = "left"  # Undo can bring it back
    GONE = "gone"  # only a further move, made in another window, can
    REPLAY = "replay"  # as release 1.2 stored it, not packed
    FINISHED = "finished"  # with its replay packed, if it has one

    @property
    def has_ended(self) -> bool:
        return self in (GameState.REPLAY, GameState.FINISHED)


_STATES = {state.value: state for state in GameState}
_JOINED_IN_A_GAME = ("assisted", "ms", "saved_at", "touched")
_JOINT = ',"assisted":'


class GameCopy(NamedTuple):
    """What merging needs of a game's fact."""

    state: GameState
    ending: list[int]
    move_count: int
    revision: int
    assisted: bool
    ms: int
    saved_at: int
    touched: int
    rest: str  # the text before those last four


# Each save is merged with the one before, and parsing both again would be a tenth of a click's cost.
_LATELY_WRITTEN: dict[str, GameCopy] = {}


def game_copy(text: str) -> GameCopy:
    if text in _LATELY_WRITTEN:
        return _LATELY_WRITTEN[text]
    game = decode(text)
    numbers = [game.get(name, 0) for name in ("move_count", "revision", *_JOINED_IN_A_GAME)]
    return GameCopy._make([state_of(game), game.get("ending", []), *numbers, text.rpartition(_JOINT)[0]])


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
    a = game_copy(one)
    b = game_copy(other)
    if a.state.has_ended or b.state.has_ended:
        return max((a.ending, a.revision, one), (b.ending, b.revision, other))[-1]
    further = max(a, b, key=lambda game: (game.move_count, game.revision, game.rest))
    time = max((a.ms, a.saved_at), (b.ms, b.saved_at))
    return further.rest + _joined(a.assisted or b.assisted, *time, max(a.touched, b.touched))


def unfinished_game_text(game: Json) -> str:
    """What both copies have a say in comes last, so that merging need not write the rest again."""
    rest = dict(game)
    assisted = bool(rest.pop("assisted", False))
    ms = rest.pop("ms", 0)
    saved_at = rest.pop("saved_at", 0)
    touched = rest.pop("touched", 0)
    start = encode(rest)[:-1]
    text = start + _joined(assisted, ms, saved_at, touched)
    if len(_LATELY_WRITTEN) > 1:
        del _LATELY_WRITTEN[next(iter(_LATELY_WRITTEN))]
    _LATELY_WRITTEN[text] = GameCopy(
        state_of(game), [], game["move_count"], game["revision"], assisted, ms, saved_at, touched, start
    )
    return text


def _joined(assisted: bool, ms: int, saved_at: int, touched: int) -> str:
    return f'{_JOINT}{"true" if assisted else "false"},"ms":{ms},"saved_at":{saved_at},"touched":{touched}}}'


def _board(one: str, other: str) -> str:
    """The later copy stands, with the lapses of either in the same round."""
    boards = [decode(one), decode(other)]
    last_round = max(board["round"] for board in boards)
    boards = [board for board in boards if board["round"] == last_round]
    lapses = {lapse for board in boards for lapse in board.pop("lapses")}
    later = max(boards, key=lambda board: (board["stamp"], encode(board)))
    return encode(later | {"lapses": sorted(lapses)})


def _baseline(one: str, other: str) -> str:
    """A reset begins a new era, with nothing in it. Within an era it is a union."""
    earlier, later = sorted((decode(one), decode(other)), key=lambda part: part["era"])
    carried = Carried.from_json(later)
    if earlier["era"] == later["era"]:
        carried.merge(Carried.from_json(earlier))
    return encode({"era": later["era"], **carried.to_json()})


_RULES: dict[str, Callable[[str, str], str]] = {
    **dict.fromkeys(
        ("setting", "place", "star", "undo", "reset", "cache", "attachment", "showing"), _by(_stamp)
    ),
    "day": _by(_attempt),
    "drill": _by(_sitting),
    "run": _by(_run),
    "row": _row,
    "game": _game,
    "board": _board,
    "baseline": _baseline,
}
