"""MVF is the replay format of Minesweeper Clone 0.97. This module reads it."""

import struct
from collections.abc import Iterator
from math import cos, sin, sqrt

from minesweeper.controls.events import MouseButton, Phase
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import video
from minesweeper.replay.formats.video import Bytes, MouseEvent, Video

_RELEASE_AT = 27
_HEADER_AT = 74
_CLASSIC_RULES = (1, 2, 3)  # the others are cheats
_BUTTON_BITS = {MouseButton.LEFT: 4, MouseButton.RIGHT: 1, MouseButton.MIDDLE: 2}


def recognises(data: bytes) -> bool:
    return data.startswith(b"\x11\x4d")


def read(data: bytes) -> Video:
    if Bytes(data, _RELEASE_AT).take(1) != b"5":
        raise ReplayError(errors.OTHER_MVF)
    reader = Bytes(data, _HEADER_AT)
    month, day, year, hour, minute, second, _, mode = struct.unpack(">BBH5B", reader.take(9))
    if mode not in _CLASSIC_RULES:
        raise ReplayError(errors.VARIANT, mode=mode)
    marks, width, height, count = struct.unpack(">13xBBBH", reader.take(18))
    places = reader.take(2 * count)
    mines = [(column - 1, row - 1) for column, row in zip(places[::2], places[1::2], strict=True)]
    player = video.player_name(reader.take(reader.unsigned()))
    order = _bit_order(reader.unsigned(2))
    events = _events(reader.take(5 * reader.unsigned(3)), order)
    date = video.local_date(year, month, day, hour, minute, second)
    return Video(width, height, count, mines, 16, bool(marks), player, events, date)


def _bit_order(key: int) -> list[int]:
    """Where each bit of a sample is stored: the file shuffles them by its key."""
    a = sqrt(key)
    b = sqrt(key + 1000)
    c = sqrt(a + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(sqrt(b + 1000)))
    digits = "".join(f"{round(abs(wave) * 10**8):08}"[:8] for wave in waves)
    return sorted(range(40), key=digits.__getitem__)


def _events(samples: bytes, order: list[int]) -> Iterator[MouseEvent]:
    """A sample is a state. What differs from the one before is a move, then presses, then releases."""
    held = 0
    for start in range(0, len(samples), 5):
        stored = int.from_bytes(samples[start : start + 5], "little")
        bits = sum((stored >> place & 1) << index for index, place in enumerate(order))
        ms = (bits >> 28 & 1023) * 1000 + (bits >> 21 & 127) * 10
        x = bits >> 12 & 511
        y = bits >> 3 & 511
        yield MouseEvent(ms, None, x, y)
        for phase, changed in ((Phase.DOWN, bits & ~held), (Phase.UP, held & ~bits)):
            for button, bit in _BUTTON_BITS.items():
                if changed & bit:
                    yield MouseEvent(ms, (button, phase), x, y)
        held = bits & 7
