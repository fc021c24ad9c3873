"""AVF is the replay format of Minesweeper Arbiter. This module reads it."""

import re
from collections.abc import Iterator

from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import video
from minesweeper.replay.formats.video import Bytes, MouseEvent, Video

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_SHIFT_CLICK = 11
_MARKS_ON = 17
_BRACKET = re.compile(rb"\[[0-3]\|[ -\\^-~]{10,200}\]")
_START = re.compile(rb"\|(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_PRESSES = {
    1: None,
    3: video.LEFT_DOWN,
    _SHIFT_CLICK: video.LEFT_DOWN,
    5: video.LEFT_UP,
    21: video.LEFT_UP,
    9: video.RIGHT_DOWN,
    17: video.RIGHT_UP,
    145: video.RIGHT_UP,
    33: video.MIDDLE_DOWN,
    65: video.MIDDLE_UP,
    193: video.MIDDLE_UP,
}


def recognises(data: bytes) -> bool:
    """AVF has no signature: it is known by its level byte and the bracketed summary."""
    return len(data) > 5 and data[5] in (*_LEVELS, _CUSTOM) and bool(_BRACKET.search(data, 0, 150_000))


def read(data: bytes) -> Video:
    reader = Bytes(data, 5)
    level = reader.unsigned()
    width, height, count = _LEVELS.get(level) or (
        reader.unsigned() + 1,
        reader.unsigned() + 1,
        reader.unsigned(2),
    )
    places = reader.take(2 * count)
    mines = [(column - 1, row - 1) for row, column in zip(places[::2], places[1::2], strict=True)]
    bracket = _BRACKET.search(data, reader.offset)
    if not bracket:
        raise ReplayError(errors.BAD_MINE_LIST)
    first = _FIRST_EVENT.search(data, bracket.end())
    if not first or b"cs=" not in data[first.start() :]:
        raise ReplayError(errors.CUT_OFF)
    tail = data[data.rindex(b"cs=") :].split(b"\r")
    player = video.player_name(tail[-2]) if len(tail) > 2 and b"Minesweeper" in tail[-1] else ""
    events = video.with_shift_chords(_events(Bytes(data, first.start())))
    marks = data[bracket.start() - 2] == _MARKS_ON
    date = None
    if start := _START.search(bracket[0]):
        day, month, year, hour, minute, second = map(int, start.groups())
        date = video.local_date(year, month, day, hour, minute, second)
    return Video(width, height, count, mines, 16, marks, player, events, date)


def _events(reader: Bytes) -> Iterator[tuple[MouseEvent, bool]]:
    while True:
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = reader.take(8)
        seconds = seconds_high << 8 | seconds_low
        if not seconds:
            return
        if code not in _PRESSES:
            raise ReplayError(errors.UNKNOWN_EVENT, code=code)
        ms = (seconds - 1) * 1000 + hundredths * 10
        yield MouseEvent(ms, _PRESSES[code], x_high << 8 | x_low, y_high << 8 | y_low), code == _SHIFT_CLICK
