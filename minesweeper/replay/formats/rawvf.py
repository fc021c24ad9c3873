"""RAWVF is the plain-text replay format that several programs share. This module reads it."""

import math
import re
from collections.abc import Iterator
from datetime import datetime

from minesweeper.base.text import as_text
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import video
from minesweeper.replay.formats.video import MouseEvent, Video

_HEADER_LIMIT = 20_000
_CLASSIC_RULES = (b"", b"classic", b"upk", b"density")  # the last two differ only in how mines are dealt
_BOARD = re.compile(rb"^[ \t\r]{0,9}board:[ \t\r]*\n", re.IGNORECASE | re.MULTILINE)
_TIME = rb"(-?\d{1,6}(?:[.,]\d{1,6})?)"
_EVENT = re.compile(
    rb"^[ \t\r]{0,9}" + _TIME + rb"[ \t]{1,9}(?:(mv|[lrm][cr]|sc)\b[ \t\d-]{0,40}"
    rb"\([ \t]{0,9}(-?\d{1,9})[ \t]{1,9}(-?\d{1,9})[ \t]{0,9}\)|mt\b)",
    re.MULTILINE,
)
_PRESSES = {
    b"mv": None,
    b"lc": video.LEFT_DOWN,
    b"sc": video.LEFT_DOWN,
    b"lr": video.LEFT_UP,
    b"rc": video.RIGHT_DOWN,
    b"rr": video.RIGHT_UP,
    b"mc": video.MIDDLE_DOWN,
    b"mr": video.MIDDLE_UP,
}


def recognises(data: bytes) -> bool:
    header = _header(_plain(data[:_HEADER_LIMIT]))
    return "rawvf_version" in header or header.keys() >= {"width", "height", "mines"}


def read(data: bytes) -> Video:
    data = _plain(data)
    board = _BOARD.search(data, 0, _HEADER_LIMIT)
    if not board:
        raise ReplayError(errors.NO_BOARD_SECTION)
    header = _header(data[: board.start()])
    mode = header.get("mode", b"").lower()
    if mode not in _CLASSIC_RULES:
        raise ReplayError(errors.VARIANT, mode=video.player_name(mode))
    width, height, count = (_number(header, key) for key in ("width", "height", "mines"))
    rows = data[board.end() :].split(maxsplit=MAX_SIDE)[:height]
    if len(rows) < height:
        raise ReplayError(errors.CUT_OFF)
    if any(len(row) != width or row.strip(b"*0") for row in rows):
        raise ReplayError(errors.BAD_BOARD_SECTION, width=width, height=height)
    mines = [(x, y) for y, row in enumerate(rows) for x, square in enumerate(row) if square == ord("*")]
    cell_px = _number(header, "squaresize") if "squaresize" in header else 16
    marks = header.get("marks", header.get("questionmarks", b"")).lower() == b"on"
    time = re.match(_TIME, header.get("time", b""))
    events = video.with_shift_chords(_events(data, board.end()))
    player = video.player_name(header.get("player", b""))
    player = "" if "\ufffd" in player else player  # it was in a code page
    if not data.endswith(b"\n"):
        promised_ms = math.inf
    else:
        promised_ms = _ms(time[1]) if time else 0
    return Video(width, height, count, mines, cell_px, marks, player, events, _date(header), 0, promised_ms)


def _plain(data: bytes) -> bytes:
    """As UTF-8 with line feeds, however an editor has saved it."""
    text = as_text(data)
    return (text if "\n" in text else text.replace("\r", "\n")).encode()


def _date(header: dict[str, bytes]) -> datetime | None:
    """Programs differ. Only a Unix time, or a date that starts with its year, can be read without doubt."""
    stamp = header.get("timestamp", b"")
    if parts := re.match(rb"(\d{4})\D(\d\d?)\D(\d\d?)\D(\d\d?):(\d\d):(\d\d)", stamp):
        return video.local_date(*map(int, parts.groups()))
    return video.unix_date(int(stamp)) if re.fullmatch(rb"\d{9,10}", stamp) else None


def _header(text: bytes) -> dict[str, bytes]:
    pairs = (line.partition(b":") for line in text.split(b"\n"))
    return {
        key.strip().lower().decode(errors="replace"): value.strip() for key, colon, value in pairs if colon
    }


def _number(header: dict[str, bytes], key: str) -> int:
    value = header.get(key, b"")
    if not value.isdigit() or len(value) > 9:
        raise ReplayError(errors.BAD_HEADER, key=key.title())
    return int(value)


def _ms(seconds: bytes) -> int:
    return round(float(seconds.replace(b",", b".")) * 1000)


def _events(data: bytes, start: int) -> Iterator[tuple[MouseEvent, bool]]:
    for match in _EVENT.finditer(data, start):
        time, code, x, y = match.groups()
        if code:
            yield MouseEvent(_ms(time), _PRESSES[code], int(x), int(y)), code == b"sc"
        else:
            yield MouseEvent(_ms(time), None, 0, 0, switches_marks=True), False
