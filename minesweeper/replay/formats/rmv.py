"""RMV is the replay format of Vienna MineSweeper. This module reads versions 1 and 2."""

from collections.abc import Iterator
from struct import Struct

from minesweeper.engine.grid import Cell
from minesweeper.replay import errors
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import video
from minesweeper.replay.formats.video import Bytes, MouseEvent, Video

_V1_CORNER = (12, 56)  # version 1 measures from the window, not the board
_V1_EVENT = Struct(">3sxHH")
_V2_EVENT = Struct(">3sxhh")
_SHORT_MOVE = 28
_ENDS = (15, 16, 17)


def recognises(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def read(data: bytes) -> Video:
    reader = Bytes(data, 4)
    version = reader.unsigned(2)
    if version not in (1, 2):
        raise ReplayError(errors.UNKNOWN_RMV, version=version)
    reader.take(4 if version == 1 else 6)
    names = ["program", "player", "board", "flags", "properties"]
    names = ["result", *names] if version == 1 else [*names, "extensions"]
    sizes = {name: reader.unsigned(2) for name in names}
    sizes |= {"events": reader.unsigned(4), "checksum": reader.unsigned(2)}
    sections = {name: Bytes(reader.take(size)) for name, size in sizes.items()}

    board = sections["board"]
    players = sections["player"]
    date = video.unix_date(board.unsigned(4))
    width, height = board.take(2)
    mines = _squares(board)
    properties = sections["properties"].take(4 if version == 1 else 7)
    video.check_mode(properties[2])
    cell_px = 16 if version == 1 else properties[6]
    player = video.player_name(players.take(players.unsigned())) if players.unsigned(2) else ""
    flags = _squares(sections["flags"]) if sizes["flags"] else []
    events = _events(sections["events"], version, flags, cell_px)
    return Video(width, height, len(mines), mines, cell_px, bool(properties[0]), player, events, date)


def _squares(reader: Bytes) -> list[Cell]:
    places = reader.take(2 * reader.unsigned(2))
    return list(zip(places[::2], places[1::2], strict=True))


def _events(reader: Bytes, version: int, flags: list[Cell], cell_px: int) -> Iterator[MouseEvent]:
    for column, row in flags:
        for press in (video.RIGHT_DOWN, video.RIGHT_UP):
            yield MouseEvent(0, press, column * cell_px, row * cell_px)
    ms = x = y = 0
    started = False
    while (code := reader.unsigned()) not in _ENDS:
        if code in video.PRESS_FOR_CODE:
            time, x, y = reader.fields(_V1_EVENT if version == 1 else _V2_EVENT)
            ms = int.from_bytes(time)
            if version == 1:
                x -= _V1_CORNER[0]
                y -= _V1_CORNER[1]
            if not started:  # the recording opens with the first click's release
                started = True
                yield MouseEvent(ms, video.LEFT_DOWN, x, y)
            yield MouseEvent(ms, video.PRESS_FOR_CODE[code], x, y)
        elif code == _SHORT_MOVE and version == 2:
            elapsed, step = reader.take(2)
            ms += elapsed
            x += ((step >> 4) ^ 8) - 8
            y += ((step & 15) ^ 8) - 8
            yield MouseEvent(ms, None, x, y)
        elif 9 <= code <= 14 or 18 <= code <= 27:
            reader.take(2)  # how a square was drawn: the engine works that out itself
        elif code == 0 and version == 1:
            reader.take(4)
        else:
            raise ReplayError(errors.UNKNOWN_EVENT, code=code)
