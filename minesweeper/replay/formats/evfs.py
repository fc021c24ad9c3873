"""EVFS is the archive in which Meta Minesweeper saves a session's EVF replays. This module reads it."""

import re
from collections.abc import Iterator

from minesweeper.replay.formats import evf
from minesweeper.replay.formats.video import Bytes

_START = re.compile(rb"\x00[\x00-\x01].[^\x00-\x1f]{0,500}\x00\x00", re.DOTALL)


def recognises(data: bytes) -> bool:
    """It has no signature, so its first file must also look like an EVF."""
    start = _START.match(data)
    return evf.recognises(data[start.end() + 3 : start.end() + 20]) if start else False


def read(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes. Raises ReplayError where the set is cut off."""
    reader = Bytes(data, 1)
    checksum_size = reader.unsigned(2)
    while reader.offset < len(data):
        name = reader.text().decode(errors="replace")
        yield name, reader.take(reader.unsigned(4))
        reader.take(checksum_size)
