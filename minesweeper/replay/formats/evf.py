"""EVF is the replay format of Meta Minesweeper. This module reads versions 0 to 4, and writes version 4."""

import struct
from collections.abc import Iterator
from datetime import UTC
from itertools import chain, pairwise
from operator import attrgetter
from typing import NamedTuple

from minesweeper import __version__
from minesweeper.base.work import Task
from minesweeper.controls.actions import FLAGGING, Verb, perform
from minesweeper.controls.events import MouseButton, Phase
from minesweeper.engine.game import Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.engine.layout import pack_mines, packed_size, unpack_mines
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.figures import play_through
from minesweeper.replay.formats import video
from minesweeper.replay.formats.video import Bytes, MouseEvent, Press, Video
from minesweeper.replay.recording import TRACK_UNITS, Dealing, Move, Recording

_WON = 0x80
_FAIR = 0x20
_NO_FLAGS = 0x10
_CONVERTED = 0x08
_QUESTION_MARKS = 0x80
_MODES = {Dealing.FIXED: 1, Dealing.RANDOM: 4, Dealing.NO_GUESS: 5, Dealing.FAIR: 10}
_EARLY_FLAG = 8
_SECOND_BUTTON = 9
_WAIT = 255
_ABSOLUTE = struct.Struct(">3sHH")
_DIFFERENCE = struct.Struct(">Bhh")
_TOGGLES = {10: MouseButton.LEFT, 11: MouseButton.RIGHT, 12: MouseButton.MIDDLE}
_OUTCOMES = (81, 82, 83, 99)
_BOARD_AND_METRIC_EVENTS = (*range(100, 122), 200, 201)
_CODE_FOR_PRESS = {press: code for code, press in video.PRESS_FOR_CODE.items()}
_CLICKS = {
    Verb.DIG: (video.LEFT_DOWN, video.LEFT_UP),
    Verb.FLAG: (video.RIGHT_DOWN, video.RIGHT_UP),
    Verb.CHORD: (video.LEFT_DOWN, video.RIGHT_DOWN, video.RIGHT_UP, video.LEFT_UP),
}


class _Raw(NamedTuple):
    code: int
    ms: int
    x: int
    y: int


def recognises(data: bytes) -> bool:
    """EVF has no signature but its version, so the header must also make sense."""
    if len(data) < 10 or data[0] > 4:
        return False
    height, width, count, cell_px = struct.unpack_from(">BBHB", data, 3 if data[0] >= 3 else 2)
    return count < width * height and cell_px >= 5 and not data[1] & 0x07


def read(data: bytes) -> Video:
    reader = Bytes(data)
    version, summary = reader.take(2)
    settings = reader.unsigned() if version >= 3 else 0
    height, width, count, cell_px, mode, _ = struct.unpack(">BBHBHH", reader.take(9))
    video.check_mode(mode)
    if version < 4:
        ms = reader.unsigned(3)
        texts = [reader.text() for _ in range(8 if version >= 2 else 7)]
        player = texts[1]
        start = int(texts[4]) if texts[4].isdigit() and len(texts[4]) < 20 else 0
    else:
        ms, start = struct.unpack(">I2xQ8x", reader.take(22))
        player = [reader.text() for _ in range(6 if summary & _CONVERTED else 4)][-3]
        reader.take(reader.unsigned(2))
    mines = sorted(unpack_mines(width, height, reader.take(packed_size(width, height))))
    events = _events(_differences(reader) if version == 4 else _absolutes(reader))
    marks = bool(settings & _QUESTION_MARKS)
    date = video.unix_date(start // 10**6)
    return Video(width, height, count, mines, cell_px, marks, video.player_name(player), events, date, ms)


def _absolutes(reader: Bytes) -> Iterator[_Raw]:
    while (code := reader.unsigned()) not in (0, 255):
        ms, x, y = reader.fields(_ABSOLUTE)
        yield _Raw(code, int.from_bytes(ms), x, y)
    reader.take(0 if code else 32)


def _differences(reader: Bytes) -> Iterator[_Raw]:
    for _ in range(reader.unsigned(2)):
        reader.text()
    ms = x = y = 0
    while code := reader.unsigned():
        if code == _WAIT:
            ms += reader.unsigned(2)
        elif code in _OUTCOMES:
            ms += reader.unsigned()
        elif code in _BOARD_AND_METRIC_EVENTS:
            raise ReplayError(errors.BOARD_OR_METRIC_EVENTS)
        else:
            elapsed, dx, dy = reader.fields(_DIFFERENCE)
            ms += elapsed
            x += dx
            y += dy
            yield _Raw(code, ms, x, y)
    reader.take(reader.unsigned(2))


def _events(records: Iterator[_Raw]) -> Iterator[MouseEvent]:
    held: set[MouseButton] = set()
    for code, ms, x, y in records:
        presses: list[Press | None]
        if code in video.PRESS_FOR_CODE:
            presses = [video.PRESS_FOR_CODE[code]]
        elif code == _EARLY_FLAG:
            presses = [video.RIGHT_DOWN, video.RIGHT_UP]
        elif code == _SECOND_BUTTON:
            presses = [video.RIGHT_DOWN if MouseButton.LEFT in held else video.LEFT_DOWN]
        elif code in _TOGGLES:
            presses = [(_TOGGLES[code], Phase.UP if _TOGGLES[code] in held else Phase.DOWN)]
        else:
            raise ReplayError(errors.UNKNOWN_EVENT, code=code)
        for press in presses:
            if press:
                (held.add if press[1] is Phase.DOWN else held.discard)(press[0])
            yield MouseEvent(ms, press, x, y)


def write(recording: Recording, dealing: Dealing = Dealing.FIXED) -> Task[bytes]:
    events = yield from _classic_clicks(recording)
    if recording.mines is None or not events:
        raise ReplayError(errors.NOTHING_TO_SAVE)
    if max(recording.ms, events[-1].ms) > video.MAX_MS or len(events) > video.MAX_EVENTS:
        raise ReplayError(errors.TOO_LONG_TO_SAVE, limit=video.MAX_EVENTS)
    counted = yield from play_through(recording)
    figures = counted.figures(recording.ms)
    won = counted.game.status is Status.WON
    bits = {
        _WON: won,
        _FAIR: won and dealing in (Dealing.RANDOM, Dealing.NO_GUESS),
        _NO_FLAGS: figures.no_flags,
    }
    summary = sum(bit for bit, is_set in bits.items() if is_set)
    end = _end_in_microseconds(recording)
    player = "".join(filter(str.isprintable, recording.player))
    out = bytearray(
        struct.pack(
            ">BBBBBHBHHI2sQQ",
            *(4, summary, 0, recording.height, recording.width, recording.mine_count, TRACK_UNITS),
            *(_MODES[dealing], figures.bbbv, recording.ms, b"XX", max(end - recording.ms * 1000, 0), end),
        )
    )
    out += f"Minesweeper (pygame) {__version__}\0{player}\0\0\0".encode() + bytes(2)
    out += pack_mines(recording.width, recording.height, recording.mines) + bytes(2)
    ms = x = y = 0
    for index, event in enumerate(events):
        if not index % 1000:
            yield
        wait = max(event.ms - ms, 0)
        ms += wait
        while wait > 255:
            out += struct.pack(">BH", _WAIT, min(wait, 65535))
            wait -= min(wait, 65535)
        out += struct.pack(">BBhh", _CODE_FOR_PRESS[event.press], wait, event.x - x, event.y - y)
        x, y = event.x, event.y
    return bytes(out + bytes(3))


def _end_in_microseconds(recording: Recording) -> int:
    """0 where it is unknown. A date with no time zone is taken as UTC."""
    ms = recording.saved_at
    if not ms and (start := recording.played_on):
        ms = round(start.replace(tzinfo=start.tzinfo or UTC).timestamp() * 1000) + recording.ms
    return ms * 1000 if 0 < ms < 2**42 else 0


def _classic_clicks(recording: Recording) -> Task[list[MouseEvent]]:
    """The presses that do what each move did, among the pointer's movements."""
    off_board = (recording.width * TRACK_UNITS, recording.height * TRACK_UNITS)
    clicks = []
    for index, (ms, verb, cell) in enumerate(_classic_moves(recording)):
        if not index % 200:
            yield
        x, y = off_board if cell is None else (side * TRACK_UNITS + TRACK_UNITS // 2 for side in cell)
        clicks += [MouseEvent(ms, press, x, y) for press in _CLICKS[verb]]
    if not clicks:
        return []
    movements = [
        MouseEvent(ms, None, *((x, y) if x < off_board[0] and y < off_board[1] else off_board))
        for ms, x, y in recording.track
        if 0 < ms < clicks[-1].ms
    ]
    return sorted(movements + clicks, key=attrgetter("ms"))


def _classic_moves(recording: Recording) -> Iterator[Move]:
    """The game as plain digs, flags and chords, without question marks: other programs ignore those."""
    game = recording.fresh_game()
    moves = iter(recording.moves)
    yield from _opening_moves(game, moves)
    for (ms, verb, cell), following in pairwise(chain(moves, [Move(0, Verb.DIG, None)])):
        mines_left = game.mines_left
        change = perform(game, verb, cell)
        if verb is Verb.FLAG_AROUND:
            yield from (Move(ms, Verb.FLAG, flag) for flag in change.marked)
        elif verb in FLAGGING:
            wasted = not change and following.verb is not Verb.JOINED_CHORD
            if game.mines_left != mines_left or wasted:
                yield Move(ms, Verb.FLAG, cell)
        elif verb is Verb.DIG:
            yield Move(ms, Verb.DIG, cell)
        elif cell:
            yield Move(ms, Verb.CHORD, cell)


def _opening_moves(game: Game, moves: Iterator[Move]) -> list[Move]:
    """Plays up to the first dig. Other programs time from the first press, so only standing flags go in."""
    flags: dict[Cell, Move] = {}
    for _, verb, cell in moves:
        perform(game, verb, cell)
        if cell and game.symbol(*cell) == "F":
            flags[cell] = Move(0, Verb.FLAG, cell)
        elif cell:
            flags.pop(cell, None)
        if game.status is not Status.READY:
            return [*flags.values(), Move(0, Verb.DIG, cell)]
    return []
