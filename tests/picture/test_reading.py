"""Screenshots: of other programs, and in looks that are made up."""

import json
import struct
from collections import Counter
from io import BytesIO
from random import Random

import pygame
import pytest
from made_up_looks import screenshot
from prove_reader import outcome

from minesweeper import Level, read_picture
from minesweeper.base.work import finish
from minesweeper.picture.decoding import decode
from minesweeper.picture.reader import PictureReader
from tests.helpers import ROOT, marked, shared_files
from tests.picture.drawing import board, png
from tests.picture.own_screens import crop, own_screen


def read(data):
    return finish(PictureReader(data).read())


@pytest.mark.parametrize("index", shared_files("screenshots/index.json"))
def test_nine_in_ten_real_pictures_are_read_exactly_and_none_is_wrong_and_sure(index):
    boards = Counter()
    for entry in json.loads(index.read_text()):
        result = outcome((index.parent / entry["file"]).read_bytes(), entry["rows"])
        assert result != "wrong and sure", entry["file"]
        assert entry["rows"] or result == "refused", entry["file"]
        boards[result] += bool(entry["rows"])
    assert boards["exact"] >= 0.9 * boards.total()


@pytest.mark.parametrize("index", shared_files("harder-screenshots/index.json"))
def test_no_harder_picture_is_wrong_and_sure_nor_is_its_counter(index):
    boards = Counter()
    for entry in json.loads(index.read_text()):
        data = (index.parent / entry["file"]).read_bytes()
        result = "lost" if entry.get("lost") else outcome(data, entry["rows"], "open_edges" in entry)
        boards[result] += 1
        assert result != "wrong and sure", entry["file"]
        if result != "refused":
            reading = read(data)
            assert bool(reading.position().loss) == (result == "lost"), entry["file"]
            assert reading.counter in (None, entry.get("counter")), entry["file"]
    assert boards["exact"] >= 8
    assert boards["refused"] <= 1


@pytest.mark.parametrize("path", shared_files("reported/pictures/five-as-three.jpg"))
def test_the_reported_five_is_no_three(path):
    reading = read(path.read_bytes())
    assert reading.rows[4][3] == "5" or (3, 4) in reading.doubts


@pytest.mark.parametrize("path", shared_files("reported/pictures/upright-by-exif.jpg"))
def test_the_reported_photo_is_read_upright(path):
    assert read(path.read_bytes()).size == (16, 16)


@pytest.mark.parametrize("seed", range(16))
def test_no_crop_of_the_games_own_screen_is_wrong_and_sure(seed):
    shot = own_screen(seed)
    rng = Random(seed)
    for _ in range(4):
        assert outcome(crop(shot.data, rng), shot.rows, is_a_crop=True) != "wrong and sure"


def test_made_up_looks_are_read_though_scaled_blurred_and_compressed():
    results = Counter(outcome(*screenshot(seed)) for seed in range(60))
    assert not results["wrong and sure"]
    assert results["exact"] >= 54


def test_squares_that_look_the_same_are_known_as_such():
    shot = screenshot(2)
    reading = read(shot.data)
    symbols = {}
    for (x, y), kind in reading.alike.items():
        symbols.setdefault(kind, set()).add(shot.rows[y][x])
    assert sorted(map(sorted, symbols.values())) == [
        [symbol] for symbol in sorted(set("".join(shot.rows)) - set("#."))
    ]


def smudged(seed):
    """A screenshot with a pointer over one number; its true rows; and that number's square."""
    shot = screenshot(seed)
    picture = read(shot.data).picture.copy()
    width, height = (
        picture.get_width() / (len(shot.rows[0]) + 2),
        picture.get_height() / (len(shot.rows) + 2),
    )
    numbers = [(x, y) for y, row in enumerate(shot.rows) for x, symbol in enumerate(row) if symbol.isdigit()]
    x, y = Random(seed).choice(numbers)
    arrow = [
        ((x + 1 + across) * width, (y + 1 + down) * height)
        for across, down in ((0.1, 0.2), (0.9, 0.4), (0.4, 0.9))
    ]
    pygame.draw.polygon(picture, "#ff00ff", arrow)
    return png(picture), shot.rows, (x, y)


@pytest.mark.parametrize("seed", range(12))
def test_a_square_that_something_lies_over_is_never_read_wrongly_in_silence(seed):
    data, rows, _ = smudged(seed)
    assert outcome(data, rows) != "wrong and sure"


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (30, 30), (400, 300)])
@pytest.mark.parametrize("noisy", [False, True])
def test_a_picture_with_no_board_gets_a_message(size, noisy):
    pixels = Random(1).randbytes(size[0] * size[1] * 3) if noisy else bytes(size[0] * size[1] * 3)
    with pytest.raises(ValueError, match="no Minesweeper board"):
        read(png(pygame.image.frombytes(pixels, size, "RGB")))


@pytest.mark.parametrize(
    "header",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 6000, 5001),
        b"\xff\xd8\xff\xe0\0\4ab\xff\xff\xc2\0\x11\x08" + struct.pack(">HH", 5001, 6000),
        b"GIF89a" + struct.pack("<HH", 6000, 5001),
        b"BM" + bytes(16) + struct.pack("<ii", 6000, -5001),
        b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + (5999).to_bytes(3, "little") + (5000).to_bytes(3, "little"),
    ],
    ids=["png", "jpeg", "gif", "bmp", "webp"],
)
def test_past_30_megapixels_the_header_is_enough_to_refuse(header):
    with pytest.raises(ValueError, match="more than 30 megapixels"):
        read(header)


@pytest.mark.parametrize("length", [4, 20, 60])
def test_a_file_that_is_cut_off_gets_a_message(length):
    with pytest.raises(ValueError, match="damaged"):
        read((ROOT / "assets" / "icons.png").read_bytes()[:length])


def test_a_column_of_thin_ones_is_not_taken_for_the_edge_of_the_squares():
    assert outcome(*screenshot(5, level=Level(9, 9, 10))) == "exact"


ONCE_MISREAD = {
    "a faint flag": 10_050,
    "a flag taken for a gloss": 54_957,
    "faint flags on certain mines taken for a gloss": 703_992,
    "one faint flag taken for a gloss": 803_420,
    "a one on open ground taken for a flag": 803_330,
    "a page nearly of the cover's colour taken for rows": 803_489,
    "noise on the page": 20_217,
    "a page of the cover's colour": 50_596,
    "a JPEG's noise as lines": 55_491,
    "flags as question marks": 104_524,
    "ones as flags": 40_583,
    "blanks with the page in their rim": 42_447,
    "blanks as cover": 51_563,
    "a column at the picture's edge": 43_036,
    "a last row with faint lines": 53_029,
}


@pytest.mark.parametrize("seed", ONCE_MISREAD.values(), ids=ONCE_MISREAD)
def test_what_once_misled_it_no_longer_does(seed):
    assert outcome(*screenshot(seed)) != "wrong and sure"


ONCE_MISREAD_CROPS = {
    "a mark for a mine as a loss": (8, 28),
    "a label as the dug mine": (24, 52),
    "blanks as cover among marks": (24, 24),
    "cover as blanks among marks": (26, 2),
    "marks as flags": (24, 42),
    "one mark as a flag": (25, 48),
    "ones on a lattice of another pitch": (4, 37),
    "blanks beside the frame as cover": (11, 44),
    "a last row of blanks as cover": (27, 33),
    "blanks as the page": (15, 39),
    "lines between covered squares as ones": (10, 62),
    "a mark's ground as that of blanks": (9, 72),
    "a mark that is cut off as a flag": (27, 81),
    "ones as flags, where blanks passed for cover": (25, 233),
    "half a row of digits as blanks, on a lattice that is too low": (22, 226),
    "some of many marks as flags": (24, 219),
    "bevels as the only numbers": (0, 402),
    "a row too many, on a second lattice that is oblong": (22, 437),
    "a card of the board's own ground as rows of blanks": (27, 434),
}


@pytest.mark.parametrize(("seed", "part"), ONCE_MISREAD_CROPS.values(), ids=ONCE_MISREAD_CROPS)
def test_a_small_crop_of_our_own_screen_that_once_misled_it_no_longer_does(seed, part):
    shot = own_screen(seed)
    assert (
        outcome(crop(shot.data, Random(f"own{seed}@{part}")), shot.rows, is_a_crop=True) != "wrong and sure"
    )


ONCE_MISREAD_SHARED_CROPS = {
    "bevels as ones": ("screenshots", "classic-07", "classic-07@240"),
    "one more column of blanks, on a narrow lattice": ("screenshots", "kmines-02", "kmines-02@341"),
    "flowers as flags": ("harder-screenshots", "dota-01", "h:dota-01@353"),
}


@pytest.mark.parametrize("shared", shared_files("README.md"))
@pytest.mark.parametrize(
    ("folder", "name", "seed"), ONCE_MISREAD_SHARED_CROPS.values(), ids=ONCE_MISREAD_SHARED_CROPS
)
def test_a_small_crop_of_another_program_that_once_misled_it_no_longer_does(shared, folder, name, seed):
    index = json.loads((shared.parent / folder / "index.json").read_text())
    (entry,) = (each for each in index if each["file"].startswith(name))
    part = crop((shared.parent / folder / entry["file"]).read_bytes(), Random(seed))
    assert outcome(part, entry["rows"], is_a_crop=True) != "wrong and sure"


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_is_turned_as_its_exif_tag_says(orientation):
    upright = pygame.Surface((64, 32))
    upright.fill("white", (0, 0, 16, 16))
    flip = pygame.transform.flip
    turn = pygame.transform.rotate
    stored = {
        1: upright,
        2: flip(upright, True, False),
        3: turn(upright, 180),
        4: flip(upright, False, True),
        5: flip(turn(upright, 270), True, False),
        6: turn(upright, 90),
        7: flip(turn(upright, 90), True, False),
        8: turn(upright, 270),
    }[orientation]
    pygame.image.save(stored, file := BytesIO(), "photo.jpg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, orientation, 0, 0)
    shown = decode(b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + file.getvalue()[2:])
    assert shown.get_size() == (64, 32)
    assert shown.get_at((8, 8)).r > 200


LOST_WITH_WRONG_FLAGS = ".1*##### .12X###* ..1*#*## .122#X## .1*##### 122#X#!# #*######"


@pytest.mark.parametrize("pitch", [16, 24, 40])
def test_a_mine_that_is_crossed_out_is_a_wrong_flag_in_a_lost_game(pitch):
    reading = read_picture(png(board(LOST_WITH_WRONG_FLAGS, pitch)))
    assert (reading.rows, reading.doubts) == (tuple(LOST_WITH_WRONG_FLAGS.split()), ())
    assert reading.lost
    assert reading.counted_total == 7


@pytest.mark.parametrize("path", shared_files("harder-screenshots/lost-02.png"))
def test_a_thin_cross_over_one_of_many_mines_is_seen(path):
    rows = read_picture(path).rows
    assert rows[10][:5] == "#!2X*"
    assert "".join(rows).count("X") == 1


def test_a_cross_is_in_doubt_where_the_game_is_not_lost():
    reading = read_picture(png(board(LOST_WITH_WRONG_FLAGS.replace("*", "#").replace("!", "#"))))
    assert not reading.lost
    assert set(reading.doubts) == marked(LOST_WITH_WRONG_FLAGS, "X")
