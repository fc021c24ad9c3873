"""The bookmark names the board last on this device's screen, so that a restart returns to it."""

from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.games.packing import pack, unpack
from minesweeper.profile.store.dated import dated_value, keep_dated
from minesweeper.profile.store.protocol import Store

_BOARD = "showing/board"
_REPLAY = "showing/replay"


def stored_bookmark(store: Store) -> str:
    return dated_value(store, _BOARD) or ""


def keep_bookmark(store: Store, bookmark: str) -> None:
    if bookmark != stored_bookmark(store):
        keep_dated(store, _BOARD, bookmark)


def watched_replay(store: Store) -> GameText | None:
    packed = dated_value(store, _REPLAY)
    return unpack(packed) if packed else None


def keep_watched_replay(store: Store, replay: GameText) -> None:
    """It may have come from a file, which the game cannot open again by itself."""
    keep_dated(store, _REPLAY, pack(replay))
