"""What a store knows of facts besides how they merge: their checksums, their lists, and which are spent."""

from typing import NamedTuple
from zlib import crc32

from minesweeper.profile.merge_rules import GameState, game_copy
from minesweeper.profile.store.fields import count_in, decode

# The lists. Each can be read without looking at any other fact.
ROWS = "rows"
WAITING_GAMES = "games"
WAITING_RUNS = "runs"


class Listing(NamedTuple):
    list: str = ""  # empty for a fact that is in none
    position: int = 0
    spends: str = ""  # the prefix of the keys that this fact has made needless, if any


def checksum(key: str, text: str) -> int:
    return crc32(f"{key}\n{text}".encode(errors="replace"))


def listing_of(key: str, text: str) -> Listing:
    kind, _, id = key.partition("/")
    if kind == "row":
        return Listing(ROWS, count_in(decode(text), "order"))
    if kind == "run":
        return Listing() if "over" in decode(text) else Listing(WAITING_RUNS)
    if kind == "game":
        state = game_copy(text).state
        if state is GameState.WAITING:
            return Listing(WAITING_GAMES)
        return Listing() if state is GameState.LEFT else Listing(spends=f"chunk/{id}/")
    return Listing()


def is_play(key: str) -> bool:
    """Whether it is something that the player has done, rather than a setting or the store's own."""
    return not key.startswith(("setting/", "cache/", "migrated", "undo", "showing"))


def is_precious(key: str) -> bool:
    """Whether it is worth a new good copy, and asking a browser to keep its data."""
    return key.startswith(("row/", "lesson/", "puzzle/", "baseline/"))
