"""A video is what every replay format is parsed into: a layout and raw mouse events."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from struct import Struct
from typing import Any, NamedTuple

from minesweeper.controls.events import MouseButton, Phase
from minesweeper.engine.grid import Cell
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError

MAX_EVENTS = 400_000
MAX_MS = 7 * 24 * 3600 * 1000

Press = tuple[MouseButton, Phase]

LEFT_DOWN = (MouseButton.LEFT, Phase.DOWN)
LEFT_UP = (MouseButton.LEFT, Phase.UP)
RIGHT_DOWN = (MouseButton.RIGHT, Phase.DOWN)
RIGHT_UP = (MouseButton.RIGHT, Phase.UP)
MIDDLE_DOWN = (MouseButton.MIDDLE, Phase.DOWN)
MIDDLE_UP = (MouseButton.MIDDLE, Phase.UP)

# RMV and EVF number their mouse events alike. None is a plain move.
PRESS_FOR_CODE: dict[int, Press | None] = dict(
    enumerate([None, LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP, MIDDLE_DOWN, MIDDLE_UP], 1)
)


class MouseEvent(NamedTuple):
    ms: int
    press: Press | None
    x: int  # pixels from the board's corner
    y: int
    switches_marks: bool = False  # question marks go on or off here; the position means nothing


class Video(NamedTuple):
    width: int
    height: int
    mine_count: int
    mines: list[Cell]
    cell_px: int
    question_marks: bool
    player: str
    events: Iterator[MouseEvent]  # read as they are needed, so it too can raise ReplayError
    date: datetime | None = None
    stated_ms: int = 0  # the header's time, which an unfinished game may have run on to
    promised_ms: float = 0  # where a format has no end mark, an unfinished game shorter than this is cut off


class Bytes:
    """This cursor reads big-endian fields in order, and never past the end."""

    def __init__(self, data: bytes, offset: int = 0) -> None:
        self.data = data
        self.offset = offset

    def take(self, count: int) -> bytes:
        end = self.offset + count
        if end > len(self.data):
            raise ReplayError(errors.CUT_OFF)
        chunk = self.data[self.offset : end]
        self.offset = end
        return chunk

    def unsigned(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def fields(self, layout: Struct) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size))

    def text(self) -> bytes:
        """Up to a zero byte."""
        end = self.data.find(0, self.offset)
        if end < 0:
            raise ReplayError(errors.CUT_OFF)
        return self.take(end - self.offset + 1)[:-1]


def check_mode(mode: int) -> None:
    """RMV and EVF number their modes alike: 2 plays on after a mine, and from 11 up the moves differ."""
    if mode == 2 or mode >= 11:
        raise ReplayError(errors.VARIANT, mode=mode)


def player_name(raw: bytes) -> str:
    """Older files do not record their encoding, so a name that is not UTF-8 is left out."""
    try:
        return "".join(filter(str.isprintable, raw[:400].decode())).strip()[:60]
    except UnicodeDecodeError:
        return ""


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> datetime | None:
    """On the player's own clock. None if it is no date."""
    with suppress(ValueError):
        return datetime(year, month, day, hour, minute, second)
    return None


def unix_date(seconds: int) -> datetime | None:
    return datetime.fromtimestamp(seconds, UTC) if 0 < seconds < 2**32 else None


def with_shift_chords(events: Iterator[tuple[MouseEvent, bool]]) -> Iterator[MouseEvent]:
    """A left press with Shift held is a middle press, and its release a middle release."""
    shifted = False
    for event, shift in events:
        if shift:
            shifted = True
            event = event._replace(press=MIDDLE_DOWN)
        elif shifted and event.press == LEFT_UP:
            shifted = False
            event = event._replace(press=MIDDLE_UP)
        yield event
