"""Board codes: a layout and its first square as a short word. docs/formats.md gives the format."""

import re
import zlib
from typing import NamedTuple
from urllib.parse import unquote

from minesweeper.base.errors import Refusal
from minesweeper.engine import errors
from minesweeper.engine.errors import CodeError
from minesweeper.engine.layout import pack_mines, unpack_mines
from minesweeper.engine.level import Cell, check_cell, check_size

VERSION = 1
MAX_TEXT = 20_000  # the largest board takes about 11,000 characters

# Letters and digits alone, so that a double click selects a code and no chat program cuts it short.
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


class FixedBoard(NamedTuple):
    width: int
    height: int
    mines: frozenset[Cell]
    first: Cell


def write_code(board: FixedBoard) -> str:
    check_size(board.width, board.height)
    for cell in (board.first, *board.mines):
        check_cell(cell, board.width, board.height)
    if board.first in board.mines:
        raise ValueError("the first square must be safe")
    body = bytes([board.width, board.height, *board.first])
    body += pack_mines(board.width, board.height, board.mines)
    number = int.from_bytes(body + zlib.crc32(body).to_bytes(4))
    digits = []
    while number:
        number, part = divmod(number, len(_DIGITS) ** 50)  # dividing the whole of a large board is slow
        for _ in range(50):
            part, digit = divmod(part, len(_DIGITS))
            digits.append(_DIGITS[digit])
    return f"MS{VERSION}x" + "".join(reversed(digits)).lstrip("0")


def read_code(text: str) -> FixedBoard:
    """The board in a code, which may be wrapped over lines or stand inside a link."""
    if len(text) > MAX_TEXT:
        raise CodeError(errors.CODE_TOO_LONG, limit=MAX_TEXT)
    candidate = re.sub(r"[\s\u200b\ufeff]", " ", unquote(text).rpartition("board=")[2])
    match = re.search(r"M *S *([0-9]{1,4}) *x([0-9A-Za-z ]*)", candidate)
    if not match:
        raise CodeError(errors.NOT_A_CODE, prefix=f"MS{VERSION}x")
    if int(match[1]) > VERSION:
        raise CodeError(errors.NEWER_CODE)
    body = _checked_body(match[2].split() if int(match[1]) == VERSION else [])
    try:
        return _board_in(body)
    except Refusal:
        raise CodeError(errors.CODE_IMPOSSIBLE) from None


def _checked_body(words: list[str]) -> bytes:
    """A space may be inside a code or after it, so the check decides where the code ends."""
    number = 0
    for word in words:
        for digit in word:
            number = number * len(_DIGITS) + _DIGITS.index(digit)
        data = number.to_bytes((number.bit_length() + 7) // 8)
        if len(data) > 8 and zlib.crc32(data[:-4]).to_bytes(4) == data[-4:]:
            return data[:-4]
    raise CodeError(errors.CODE_MISTYPED)


def _board_in(body: bytes) -> FixedBoard:
    width, height, x, y = body[:4]
    check_size(width, height)
    check_cell((x, y), width, height)
    mines = unpack_mines(width, height, body[4:])
    if (x, y) in mines:
        raise CodeError(errors.CODE_IMPOSSIBLE)
    return FixedBoard(width, height, mines, (x, y))
