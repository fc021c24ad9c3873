"""Replays are compressed for the store here. docs/formats.md gives the format."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from minesweeper.profile.games.game_format import MOVE, POINT, SERIES, GameText
from minesweeper.profile.store.fields import encode

# The words that every replay has, so that none need hold them. Stored replays depend on each byte of it.
_DICTIONARY = (
    b'"kind":"library""kind":"no-guess""level":"16x16x40""level":"30x16x99""assisted":true,"mode":"flag"'
    b'{"id":"0000","level":"9x9x10","kind":"classic","seed":,"first":null,"day":null,"assisted":false,'
    b'"mode":"dig","ms":,"saved_at":17,"player":"","move_count":,"mines":"","verbs":"dd","moves":[[0,],['
    b']],"track":[[],[],[]]}'
)
_OFF_THE_BOARD = -1


def pack(text: GameText) -> str:
    """Times and squares go in columns of differences, which are small and repeat."""
    moves = MOVE.findall(text.moves)
    timed_squares = [(ms, x or _OFF_THE_BOARD, y or _OFF_THE_BOARD) for ms, _verb, x, y in moves]
    body = {key: value for key, value in text.to_json().items() if key not in SERIES}
    body["mines"] = text.mines
    body["verbs"] = "".join([move[1] for move in moves])
    body["moves"] = _columns(timed_squares)
    body["track"] = _columns(POINT.findall(text.track))
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=_DICTIONARY)
    return b64encode(packer.compress(encode(body).encode()) + packer.flush()).decode()


def unpack(packed: str) -> GameText:
    head = json.loads(zlib.decompressobj(-zlib.MAX_WBITS, _DICTIONARY).decompress(b64decode(packed)))
    moves = [
        f"{ms}{verb} " if x == _OFF_THE_BOARD else f"{ms}{verb}{x},{y} "
        for verb, (ms, x, y) in zip(head.pop("verbs"), _rows(head.pop("moves")), strict=True)
    ]
    track = [f"{ms},{x},{y} " for ms, x, y in _rows(head.pop("track"))]
    mines = head.pop("mines")
    return GameText(head, mines, "".join(moves), "".join(track))


def _columns(rows: Sequence[Sequence[str | int]]) -> list[list[int]]:
    columns = ([0, *[int(row[place]) for row in rows]] for place in range(3))
    return [[later - earlier for earlier, later in pairwise(column)] for column in columns]


def _rows(columns: list[list[int]]) -> Iterable[tuple[int, ...]]:
    return zip(*map(accumulate, columns), strict=True)
