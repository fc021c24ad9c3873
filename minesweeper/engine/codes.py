"""A board code is a layout written as one word to share, and a challenge adds a time to beat.

docs/formats.md gives these formats, and the codes of a puzzle and a daily run.
"""

import re
import struct
import zlib
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from minesweeper.engine import errors
from minesweeper.engine.diagrams import is_puzzle
from minesweeper.engine.errors import CodeError
from minesweeper.engine.grid import Cell, Grid
from minesweeper.engine.layout import pack_mines, unpack_mines
from minesweeper.engine.rival import SPLITS, Rival, clean_name

VERSION = 1
CHALLENGE_VERSION = 1
PUZZLE_VERSION = 1
RUN_VERSION = 1
MAX_TEXT = 20_000  # the largest board takes about 11,000 characters

# Letters and digits alone, so that a double click selects a code and no chat program cuts it short.
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
# Flags, the time, the time that it answers, the day, the splits, and the length of the name.
_RIVAL = struct.Struct(f">BIII{SPLITS - 1}HB")
_ALWAYS, _RETRY, _HELPED, _FAIR = 0x80, 1, 2, 4  # a first byte of 0 would be lost in a number
_RUN = struct.Struct(">BII")  # flags, the day and the score
_WHOLE_TIME = 0xFFFF
_LONGEST_DIAGRAM = 500
_LAST_DAY = 3_652_059  # of the year 9999


class FixedBoard(NamedTuple):
    """A fixed board is a layout of mines with the square to dig first, as a board code holds it."""

    width: int
    height: int
    mines: frozenset[Cell]
    first: Cell


class Challenge(NamedTuple):
    board: FixedBoard
    rival: Rival
    day: int = 0  # for a daily board, its date as a count of days from 1 January of year 1
    answers_ms: int = 0  # the time that the rival was racing, if any


class SentPuzzle(NamedTuple):
    diagram: str


class SentRun(NamedTuple):
    """This is the daily Rush run of a date, with a score to beat."""

    day: int  # as in a challenge
    score: int = 0


Shared = FixedBoard | Challenge | SentPuzzle | SentRun


def write_run(run: SentRun) -> str:
    return f"MR{RUN_VERSION}x" + _as_word(_RUN.pack(_ALWAYS, run.day, min(run.score, 0xFFFFFFFF)))


def write_puzzle(diagram: str) -> str:
    return f"MP{PUZZLE_VERSION}x" + _as_word(zlib.compress(diagram.encode(), 9))


def write_code(board: FixedBoard) -> str:
    return f"MS{VERSION}x" + _as_word(_board_bytes(board))


def write_challenge(challenge: Challenge) -> str:
    rival = challenge.rival
    name = rival.name.encode()
    flags = _ALWAYS | _RETRY * rival.is_retry | _HELPED * rival.had_help | _FAIR * rival.had_fair_board
    shares = [round(_WHOLE_TIME * split / (rival.ms or 1)) for split in rival.splits]
    times = [min(ms, 0xFFFFFFFF) for ms in (rival.ms, challenge.answers_ms)]
    head = _RIVAL.pack(flags, *times, challenge.day, *shares, len(name))
    return f"MC{CHALLENGE_VERSION}x" + _as_word(head + name + _board_bytes(challenge.board))


def read_code(text: str) -> FixedBoard:
    """The board in a code or a challenge, which may be wrapped over lines or stand inside a link."""
    shared = read_shared(text)
    if isinstance(shared, SentPuzzle | SentRun):
        raise CodeError(errors.NOT_A_CODE, prefix=f"MS{VERSION}x")
    return shared.board if isinstance(shared, Challenge) else shared


def read_shared(text: str) -> Shared:
    if len(text) > MAX_TEXT:
        raise CodeError(errors.CODE_TOO_LONG, limit=MAX_TEXT)
    candidate = re.sub(r"[\s\u200b\ufeff]", " ", unquote(text).rpartition("board=")[2])
    match = re.search(r"M *([SCPR]) *([0-9]{1,4}) *x([0-9A-Za-z ]*)", candidate)
    if not match:
        raise CodeError(errors.NOT_A_CODE, prefix=f"MS{VERSION}x")
    version, read = _READERS[match[1]]
    if int(match[2]) > version:
        raise CodeError(errors.NEWER_CODE)
    body = _checked_body(match[3].split() if int(match[2]) == version else [])
    try:
        return read(body)
    except (ValueError, struct.error, zlib.error):
        raise CodeError(errors.CODE_IMPOSSIBLE) from None


def _board_bytes(board: FixedBoard) -> bytes:
    grid = Grid(board.width, board.height)
    grid.check_size()
    for cell in (board.first, *board.mines):
        grid.check_cell(cell)
    if board.first in board.mines:
        raise ValueError("the first square must be safe")
    return bytes([*grid, *board.first]) + pack_mines(*grid, board.mines)


def _as_word(body: bytes) -> str:
    number = int.from_bytes(body + zlib.crc32(body).to_bytes(4))
    digits = []
    while number:
        number, part = divmod(number, len(_DIGITS) ** 50)  # dividing the whole of a large board is slow
        for _ in range(50):
            part, digit = divmod(part, len(_DIGITS))
            digits.append(_DIGITS[digit])
    return "".join(reversed(digits)).lstrip("0")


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
    Grid(width, height).check_size()
    Grid(width, height).check_cell((x, y))
    mines = unpack_mines(width, height, body[4:])
    if (x, y) in mines:
        raise CodeError(errors.CODE_IMPOSSIBLE)
    return FixedBoard(width, height, mines, (x, y))


def _challenge_in(body: bytes) -> Challenge:
    flags, ms, answers_ms, day, *shares, length = _RIVAL.unpack_from(body)
    name = clean_name(body[_RIVAL.size :][:length].decode())
    splits = tuple(round(ms * share / _WHOLE_TIME) for share in sorted(shares))
    rival = Rival(ms, splits, name, bool(flags & _RETRY), bool(flags & _HELPED), bool(flags & _FAIR))
    board = _board_in(body[_RIVAL.size + length :])
    return Challenge(board, rival, day, answers_ms)


def _puzzle_in(body: bytes) -> SentPuzzle:
    diagram = zlib.decompressobj().decompress(body, _LONGEST_DIAGRAM).decode()
    if not is_puzzle(diagram):
        raise CodeError(errors.CODE_IMPOSSIBLE)
    return SentPuzzle(diagram)


def _run_in(body: bytes) -> SentRun:
    _flags, day, score = _RUN.unpack(body)
    if not 1 <= day <= _LAST_DAY:
        raise CodeError(errors.CODE_IMPOSSIBLE)
    return SentRun(day, score)


_READERS: dict[str, tuple[int, Callable[[bytes], Shared]]] = {
    "S": (VERSION, _board_in),
    "C": (CHALLENGE_VERSION, _challenge_in),
    "P": (PUZZLE_VERSION, _puzzle_in),
    "R": (RUN_VERSION, _run_in),
}
