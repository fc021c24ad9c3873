"""The store remembers which shared boards a player has seen, since a race on one of them is only a retry."""

import zlib

from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.layout import pack_mines
from minesweeper.profile.store.protocol import Store

_MET = "met/"


def board_id(board: FixedBoard) -> str:
    """The same wherever play starts on it."""
    mines = pack_mines(board.width, board.height, board.mines)
    return f"{board.width:02x}{board.height:02x}{zlib.crc32(mines):08x}"


def has_met(store: Store, board: FixedBoard) -> bool:
    return store.read(_MET + board_id(board)) is not None


def keep_met(store: Store, id: str) -> None:
    store.keep(_MET + id, "1")
