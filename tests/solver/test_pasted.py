"""Positions as people send them."""

import pytest

from minesweeper.replay.contents import Contents, contents_of
from minesweeper.solver import Position
from tests.helpers import shared_files

CLEAN = Position.parse("3x3x1\n##F\n#11\n11.")
KEY = "\ufe0f\u20e3"


@pytest.mark.parametrize(
    "text",
    [
        f"🟦🟦🚩\n🟦1{KEY}1{KEY}\n1{KEY}1{KEY}0{KEY}",
        f"Stuck!\n||💣|| ||2{KEY}|| 🚩\n||⬜|| 1{KEY} 1{KEY}\n1{KEY} 1{KEY} ⬜",
        "||:bomb:||||:one:||:triangular_flag_on_post:\n||:zero:||:one::one:\n:one::one::zero:",
        ">!:bomb:!< >!:one:!< F\n>!:zero:!< :one: :one:\n:one: :one: :zero:",
        "3x3x1 ##F #11 11.",
        "3x3x1##F#1111.",
        "https://example.org/t/1#111\r\n##F\r\n#11\r\n11.",
        "# MINESWEEPER-BOARD v0.1\nrows: 3\ncolumns: 3\nmines: 1\n\n"
        "[view]\nUUF\nU11\n110\n\n[real]\n*10\n110\n000",
    ],
)
def test_each_form_reads_as_the_clean_text(text):
    assert contents_of(text.encode()) is Contents.TEXT
    assert Position.parse(text, 1) == CLEAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"⬜⬛\n1{KEY}1{KEY}", "covered square or a blank"),
        (f"||💣||⬜\n1{KEY}0{KEY}", "covered square or a blank"),
        ("3x3x1 ##F #11", "may stand for squares"),
        ("# MINESWEEPER-BOARD\nrows: 3\ncolumns: 2\nmines: 1\n[view]\nUU\n11", "does not fit"),
    ],
)
def test_what_is_in_doubt_or_cut_off_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text, 1)


@pytest.mark.parametrize("path", shared_files("reported/pasted/[!p]*"))
def test_the_reported_ones(path):
    assert Position.parse(path.read_text(encoding="utf-8"), 2).rows == ("#####", "11211", ".....")
