"""Image files, and the small copy of a screenshot that is kept with its position."""

import json
import struct
from base64 import b64encode
from io import BytesIO

import pygame
import pytest

from minesweeper.base.errors import Refusal
from minesweeper.picture import MOST_BYTES, errors
from minesweeper.picture.decoding import decode
from minesweeper.picture.thumbnail import Screenshot
from minesweeper.profile.store.fields import DAMAGE
from tests.picture.drawing import png, sheet

HEADERS = {
    "png": lambda width, height: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height),
    "jpeg": lambda width, height: (
        b"\xff\xd8\xff\xff\xc4\0\3a\xff\xc0\0\x11\x08" + struct.pack(">HH", height, width)
    ),
    "gif": lambda width, height: b"GIF89a" + struct.pack("<HH", width, height),
    "bmp": lambda width, height: b"BM" + bytes(16) + struct.pack("<ii", width, height),
    "lossy webp": lambda width, height: (
        b"RIFF\0\0\0\0WEBPVP8 " + bytes(10) + struct.pack("<HH", width | 0x4000, height | 0x8000)
    ),
    "lossless webp": lambda width, height: (
        b"RIFF\0\0\0\0WEBPVP8L" + bytes(5) + struct.pack("<I", width - 1 | height - 1 << 14 | 1 << 28) + b"\1"
    ),
    "extended webp": lambda width, height: (
        b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + struct.pack("<HxHxB", width - 1, height - 1, 1)
    ),
}


def refusal_of(data):
    with pytest.raises(Refusal) as refusal:
        decode(data)
    return refusal.value.cause, refusal.value.facts


@pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)
def test_a_header_is_too_large_from_the_first_row_or_column_past_30_megapixels(header):
    assert refusal_of(header(6000, 5000)) == (errors.UNREADABLE, {})
    assert refusal_of(header(6001, 5000)) == (errors.TOO_LARGE, {"limit": 30})
    assert refusal_of(header(6000, 5001)) == (errors.TOO_LARGE, {"limit": 30})


def test_a_file_of_no_known_kind_or_past_the_limit_is_refused():
    assert refusal_of(b"\xff\xd8" + b"\xff" * 20_000) == (errors.UNREADABLE, {})
    assert refusal_of(bytes(MOST_BYTES)) == (errors.UNREADABLE, {})
    assert refusal_of(bytes(MOST_BYTES + 1)) == (errors.FILE_TOO_LARGE, {"megabytes": 64})


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_what_is_transparent_turns_white_and_the_rest_stays_in_place():
    picture = pygame.Surface((3, 2), pygame.SRCALPHA, 32)
    picture.set_at((0, 0), "red")
    assert pixels(decode(png(picture))) == pixels(sheet((3, 2), "white", (0, 0, 1, 1), ink="red"))


def exif(order, *tags):
    entries = b"".join(struct.pack(f"{order}HHIHH", tag, 3, 1, value, 0) for tag, value in tags)
    return (
        b"Exif\0\0"
        + (b"II" if order == "<" else b"MM")
        + struct.pack(f"{order}HIH", 42, 8, len(tags))
        + entries
    )


@pytest.mark.parametrize(
    ("block", "size"),
    [
        (exif("<", (0x10F, 1), (0x110, 1), (0x112, 6)), (8, 16)),
        (exif(">", (0x10F, 1), (0x112, 8)), (8, 16)),
        (exif("<", (0x10F, 6)), (16, 8)),
        (exif("<", (0x112, 9)), (16, 8)),
        (b"Exif\0\0II*\0\xff\xff\xff\0", (16, 8)),
        (b"no tags", (16, 8)),
    ],
)
def test_only_the_orientation_tag_turns_a_jpeg_in_either_byte_order(block, size):
    pygame.image.save(sheet((16, 8), "black", (0, 0, 8, 8), ink="white"), file := BytesIO(), "photo.jpg")
    shown = decode(b"\xff\xd8\xff\xe1" + struct.pack(">H", len(block) + 2) + block + file.getvalue()[2:])
    assert shown.get_size() == size
    assert size == (8, 16) or shown.get_at((2, 2)).r > 200


def test_a_png_is_never_turned():
    assert decode(png(sheet((16, 8))) + exif("<", (0x112, 6))).get_size() == (16, 8)


def kept(picture, size):
    return Screenshot.from_json(json.loads(json.dumps(Screenshot(picture, size).to_json())))


def test_a_small_screenshot_is_kept_at_its_size_in_sixteen_shades():
    copy = kept(sheet((50, 30), (20, 100, 250), (0, 0, 7, 9)), (3, 1))
    assert copy.size == (3, 1)
    assert pixels(copy.picture) == pixels(sheet((50, 30), (17, 102, 255), (0, 0, 7, 9)))


def test_a_large_one_is_kept_at_26_pixels_to_a_square():
    assert kept(sheet((260, 156)), (3, 1)).picture.get_size() == (130, 78)


@pytest.mark.parametrize(
    "damage",
    [
        {"squares": [0, 1]},
        {"squares": [1, 10_000]},
        {"squares": [1.0, 1]},
        {"size": [5, 4]},
        {"rgb": b64encode(b"not packed").decode()},
    ],
    ids=str,
)
def test_a_damaged_one_is_refused(damage):
    with pytest.raises(DAMAGE):
        Screenshot.from_json(Screenshot(sheet((5, 3)), (3, 1)).to_json() | damage)


def test_one_that_would_unpack_to_more_than_any_that_is_kept_is_refused():
    assert kept(sheet((1100, 1000)), (99, 99)).picture.get_size() == (1100, 1000)
    with pytest.raises(DAMAGE):
        kept(sheet((1100, 1001)), (99, 99))


def test_decoding_leaves_no_file_behind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    decode(png(sheet((2, 2))))
    assert list(tmp_path.iterdir()) == []


def test_a_bmp_that_is_stored_from_the_top_down_is_not_too_large_for_that():
    assert refusal_of(HEADERS["bmp"](6000, -5000)) == (errors.UNREADABLE, {})
