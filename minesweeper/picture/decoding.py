"""An image file is decoded into pixels here, once its header has shown that it is not too large."""

import struct
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from minesweeper.base.errors import Refusal
from minesweeper.picture import MOST_BYTES, MOST_MEGAPIXELS, errors

_ORIENTATION_TAG = 0x0112
_ORIENTATIONS = {  # whether to mirror it, and then how far to turn it anticlockwise
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def decode(data: bytes) -> pygame.Surface:
    """The way up that an image viewer shows it. What was transparent is white."""
    if len(data) > MOST_BYTES:
        raise Refusal(errors.FILE_TOO_LARGE, megabytes=MOST_BYTES // 1_000_000)
    try:
        width, height = _stated_size(data)
        if abs(width * height) > MOST_MEGAPIXELS * 1_000_000:
            raise Refusal(errors.TOO_LARGE, limit=MOST_MEGAPIXELS)
        with TemporaryDirectory() as folder:  # in a browser, pygame can load an image only by its path
            path = Path(folder, "picture")
            path.write_bytes(data)
            loaded = pygame.image.load(path)
    except (pygame.error, struct.error, OSError):
        raise Refusal(errors.UNREADABLE) from None
    picture = pygame.Surface(loaded.get_size(), 0, 32)
    picture.fill("white")
    picture.blit(loaded, (0, 0))
    is_mirrored, degrees = _ORIENTATIONS.get(_orientation(data), (False, 0))
    if is_mirrored:
        picture = pygame.transform.flip(picture, True, False)
    return pygame.transform.rotate(picture, degrees) if degrees else picture


def _orientation(data: bytes) -> int:
    """As a JPEG's EXIF tag gives it, which SDL ignores. 1 is upright."""
    start = data.find(b"Exif\0\0", 0, 70_000) + 6
    if start < 6 or not data.startswith(b"\xff\xd8"):
        return 1
    order = "<" if data[start : start + 2] == b"II" else ">"
    with suppress(struct.error):
        table = start + struct.unpack_from(order + "I", data, start + 4)[0]
        for index in range(struct.unpack_from(order + "H", data, table)[0]):
            tag, _, _, value = struct.unpack_from(order + "HHIH", data, table + 2 + 12 * index)
            if tag == _ORIENTATION_TAG:
                return int(value)
    return 1


def _stated_size(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(data)
    if data.startswith(b"GIF"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        return struct.unpack_from("<ii", data, 18)
    if data[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    if data[8:16] == b"WEBPVP8L":
        bits = int.from_bytes(data[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if data[8:16] == b"WEBPVP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    raise Refusal(errors.UNREADABLE)


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = 2
    for _ in range(10_000):
        _, marker, length = struct.unpack_from(">BBH", data, at)
        if marker in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if marker == 0xFF else 2 + length
    raise Refusal(errors.UNREADABLE)
