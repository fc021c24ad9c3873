"""This module reads and merges the one fact that holds a game: its state, and how far it has got."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.profile.store.fields import Json, decode, encode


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
    """A copy holds the fields of a stored game that merging compares."""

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


def state_of(game: Json) -> GameState:
    return _STATES.get(game.get("state", ""), GameState.GONE)


def merge_games(one: str, other: str) -> str:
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
