"""`read`, and `solve` on pictures and on parts of boards."""

import json

import pytest
from made_up_looks import screenshot

from minesweeper import Level
from tests.helpers import shared_files
from tests.picture.test_reading import smudged
from tests.test_cli import run


def solve(text, *flags):
    status, printed, complaint = run("solve", "-", "--json", *flags, given=text)
    assert (status, complaint) == (0, "")
    return json.loads(printed)


def test_read_prints_the_text_form_and_solve_takes_the_picture_as_it_takes_that():
    shot = screenshot(4, level=Level(9, 9, 10))
    status, printed, complaint = run("read", "-", given=shot.data)
    assert (status, printed.split(), complaint) == (0, list(shot.rows), "")
    assert solve(shot.data, "--mines", 10) == solve(printed.encode(), "--mines", 10)
    assert (
        solve(shot.data)
        == solve(shot.data, "--mines", "unknown")
        == solve(printed.encode(), "--open-edges", "all")
    )


def test_doubtful_squares_are_named_and_nothing_is_solved():
    data, _, (x, y) = smudged(4)
    for command in ("read", "solve"):
        status, printed, complaint = run(command, "-", given=data)
        assert status == 1
        assert f"({x},{y})" in complaint
        assert bool(printed) == (command == "read")


def test_open_edges_take_away_what_leans_on_them():
    wall = b"####\n111#"
    assert [2, 0] in solve(wall, "--open-edges", "none")["safe"]
    assert [2, 0] in solve(wall, "--open-edges", "Top, right")["safe"]
    cut = solve(wall, "--open-edges", "left", "--mines", 1)
    assert [2, 0] not in cut["safe"]
    assert [len(row) for row in cut["probabilities"]] == [4, 4]
    assert cut["assumed_density"] == 99 / 480
    assert "Expert's density" in run("solve", "-", "--open-edges", "all", given=wall)[1]
    assert "total of mines is needed" in run("solve", "-", given=wall)[2]


@pytest.mark.parametrize("path", shared_files("reported/pasted/part-of-a-board.txt"))
def test_the_reported_crop_has_no_mine_ticked_as_safe(path):
    assert [4, 0] in solve(path.read_bytes(), "--mines", 6)["safe"]
    assert [4, 0] not in solve(path.read_bytes(), "--open-edges", "all")["safe"]


@pytest.mark.parametrize("text", [b"###\n111", b"3x2x1\n###\n111"])
def test_with_no_total_a_text_is_a_crop_unless_its_sides_are_closed(text):
    crop = solve(text, "--mines", "unknown")
    assert crop["safe"] == []
    assert (crop["width"], crop["height"]) == (3, 2)
    assert crop["open_edges"] == ["top", "left", "right", "bottom"]
    whole = solve(text, "--mines", "unknown", "--open-edges", "none")
    assert whole["safe"] == [[0, 0], [2, 0]]
    assert whole["open_edges"] == []


def test_a_text_that_names_its_own_sides_keeps_them():
    assert solve(b"open edges: left\n###\n111", "--mines", "unknown")["open_edges"] == ["left"]


@pytest.mark.parametrize("text", ["11,2,11\n1,2,1", "11 2 11\n1 2 1", "11\t2\t11\r\n1\t2\t1\r\n"])
def test_an_array_whose_covered_squares_are_all_flagged_is_read(text):
    assert solve(text.encode(), "--mines", 2)["mines"] == [[0, 0], [2, 0]]


@pytest.mark.parametrize(
    ("text", "total", "cause"),
    [
        ("11,2,11\n#,#,#", 2, "'11' for one square"),
        ("...\n121", 2, "write # for covered squares"),
        ("....\n1210", "unknown", "write # for covered squares"),
        ("3x2x2\nF..\n121", 2, "write # for covered squares"),
        ("#\n" * 490_000, 2, "too many rows"),
        ("[" + "[1]," * 240_000 + "]", 2, "too many rows"),
    ],
    ids=range(6),
)
def test_a_text_that_cannot_be_read_is_told_the_real_cause(text, total, cause):
    status, printed, complaint = run("solve", "-", "--mines", total, given=text.encode())
    assert (status, printed) == (1, "")
    assert cause in complaint


def test_a_finished_board_needs_no_covered_square():
    assert solve(b"F1.\n11.", "--mines", 1)["best"] is None
