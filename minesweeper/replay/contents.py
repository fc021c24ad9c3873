"""`contents_of` guesses a file's type, such as a replay, a screenshot or an export, from its bytes alone."""

import re
from enum import Enum, auto

from minesweeper.base.text import as_text
from minesweeper.replay.formats import evfs, mbf
from minesweeper.replay.importing import reader_for


class Contents(Enum):
    REPLAY = auto()
    REPLAY_SET = auto()
    BOARD_CODE = auto()
    MBF = auto()
    EXPORT = auto()
    TEXT = auto()  # which may be a position
    PICTURE = auto()
    ARCHIVE = auto()
    PDF = auto()
    EMPTY = auto()
    UNKNOWN = auto()


_SIGNATURES = {
    Contents.PICTURE: rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(hei|mif|avif)|BM....\0\0\0\0",
    Contents.ARCHIVE: rb"PK\x03\x04|Rar!|7z\xbc\xaf|\x1f\x8b\x08",
    Contents.PDF: rb"%PDF",
}


SIGN_BYTES = 20_000  # of its start, which is enough to know a text by


def contents_of(data: bytes) -> Contents:
    for contents, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return contents
    if evfs.recognises(data):
        return Contents.REPLAY_SET
    if mbf.recognises(data):
        return Contents.MBF
    if reader_for(data):
        return Contents.REPLAY
    start = as_text(data[:SIGN_BYTES]).strip()
    if not start:
        return Contents.EMPTY
    if start.startswith("{"):
        return Contents.EXPORT
    if re.search(r"[\0-\x08\x0e-\x19]", start):
        return Contents.UNKNOWN
    if re.search(r"[#?&]position=\d", start):
        return Contents.TEXT
    has_code = re.search(
        r"M\s*[SCPR]\s*\d+\s*x|^https?:[^\r\n]*$", start
    )  # a link over more lines is a title
    return Contents.BOARD_CODE if has_code else Contents.TEXT
