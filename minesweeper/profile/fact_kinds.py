"""This is the one table of the kinds of fact that a store holds. A new kind of fact is one entry in KINDS.

A fact is an ASCII text under a key, and the key's first part names its kind. docs/formats.md lists them.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from minesweeper.profile import errors
from minesweeper.profile import merge_rules as rules
from minesweeper.profile.games.game_fact import GameState, game_copy, merge_games
from minesweeper.profile.progress.drill_log import sitting_in
from minesweeper.profile.store.fields import count_in, day, decode, identifier, is_name, read
from minesweeper.profile.store.protocol import ROWS, WAITING_GAMES, WAITING_RUNS


class Listing(NamedTuple):
    """A listing says which of the store's ordered lists a fact is in, and its place there."""

    list: str = ""  # empty for a fact that is in none
    position: int = 0
    spends: str = ""  # the prefix of the keys that this fact has made needless, if any


class Form(Enum):
    """A form is the JSON shape that the facts of one kind take in an export."""

    NAMES = auto()  # a list of the keys' second parts
    VALUES = auto()  # an object of their values
    DATED_VALUES = auto()  # the same without their stamps, so that they give way to any change made here
    OWN = auto()  # as profile/transfer writes and checks them, since they depend on other facts


class FactKind(NamedTuple):
    """A kind says how its facts are merged, exported, checked on import, and listed."""

    merge: Callable[[str, str], str] = max
    export: str = ""  # its part of an export. Empty if it stays on this device
    form: Form = Form.OWN
    # `check` gives the value to store for an imported one. None leaves it out, and an error refuses the file.
    check: Callable[[str, Any], Any] = lambda name, value: value
    listing: Callable[[str, str], Listing] = lambda id, text: Listing()
    is_play: bool = True  # whether the player did it, so that quitting without it loses something
    is_precious: bool = False  # whether it is worth a new good copy, and asking a browser to keep its data


def _checked_step(lesson: str, step: object) -> object:
    return step if is_name(lesson) and type(step) is int else None


def _checked_sitting(id: str, sitting: Any) -> object:
    identifier(id)
    if not read(lambda: day(sitting["day"]), None):
        raise errors.TransferError(errors.WRONG_VALUE, part="drills", key="day")
    return sitting_in(sitting)


def _checked_board_id(id: str, _value: object) -> int:
    identifier(id)
    return 1


def _row_listing(id: str, text: str) -> Listing:
    return Listing(ROWS, count_in(decode(text), "order"))


def _run_listing(id: str, text: str) -> Listing:
    return Listing() if "over" in decode(text) else Listing(WAITING_RUNS)


def _game_listing(id: str, text: str) -> Listing:
    state = game_copy(text).state
    if state is GameState.WAITING:
        return Listing(WAITING_GAMES)
    return Listing() if state is GameState.LEFT else Listing(spends=f"chunk/{id}/")


_LATER = rules.by_rank(rules.stamp_of)
KINDS = {
    "row": FactKind(rules.merge_row, "games", listing=_row_listing, is_precious=True),
    "game": FactKind(merge_games, "in_progress", listing=_game_listing),
    "chunk": FactKind(max, "in_progress"),
    "run": FactKind(rules.by_rank(rules.run_rank), "run", listing=_run_listing),
    "board": FactKind(rules.merge_board, "boards"),
    "attachment": FactKind(_LATER, "boards"),
    "day": FactKind(rules.by_rank(rules.attempt_rank), "progress"),
    "lesson": FactKind(max, "progress", is_precious=True),
    "puzzle": FactKind(max, "progress", is_precious=True),
    "baseline": FactKind(rules.merge_legacy_totals, "baseline", is_precious=True),
    "star": FactKind(_LATER, "star_changes"),
    "setting": FactKind(_LATER, "settings", is_play=False),
    "place": FactKind(_LATER, "places", Form.DATED_VALUES, _checked_step),
    "drill": FactKind(rules.by_rank(rules.sitting_rank), "drills", Form.VALUES, _checked_sitting),
    "met": FactKind(max, "met", Form.NAMES, _checked_board_id),
    "reset": FactKind(_LATER),
    "cache": FactKind(_LATER, is_play=False),
    "showing": FactKind(_LATER, is_play=False),
    "undo": FactKind(_LATER, is_play=False),
    "migrated": FactKind(is_play=False),
}
_UNKNOWN = FactKind()  # from a later release


def kind_of(key: str) -> FactKind:
    return KINDS.get(key.partition("/")[0], _UNKNOWN)


def plain_kinds() -> dict[str, FactKind]:
    """Those that are exported and imported by this table alone."""
    return {name: kind for name, kind in KINDS.items() if kind.form is not Form.OWN}


def merged(key: str, one: str | None, other: str) -> str:
    return other if one is None or one == other else kind_of(key).merge(one, other)


def listing_of(key: str, text: str) -> Listing:
    return kind_of(key).listing(key.partition("/")[2], text)
