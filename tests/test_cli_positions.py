"""`read`, and `solve` on pictures and on parts of boards."""

import json

import pytest
from made_up_looks import screenshot

from minesweeper import Level
from minesweeper.picture.decoding import decode
from tests.helpers import shared_files
from tests.picture.test_reading import png, smudged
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


def test_read_fails_on_doubtful_squares_and_solve_answers_without_them():
    data, _, (x, y) = smudged(4)
    status, printed, complaint = run("read", "-", given=data)
    assert status == 1
    assert printed
    assert f"({x},{y})" in complaint
    answer = solve(data)
    assert [x, y] in answer["doubts"]
    assert answer["safe"]
    assert [x, y] not in answer["safe"]
    assert f"({x},{y})" in run("solve", "-", given=data)[1].splitlines()[1]


def test_a_size_reads_a_board_that_fills_the_picture():
    shot = screenshot(40_019)
    cropped = png(decode(shot.data).subsurface(232, 92, 371, 522))
    assert run("read", "-", "--size", "10x14", given=cropped)[1].split() == list(shot.rows)


def test_a_size_reads_a_board_that_is_not_found_without_it():
    shot = screenshot(324_885)
    assert "--size" in run("read", "-", given=shot.data)[2]
    cropped = png(decode(shot.data).subsurface(276, 110, 442, 619))
    assert run("read", "-", "--size", "10x14", given=cropped)[1].split() == list(shot.rows)


@pytest.mark.parametrize(
    ("size", "cause"),
    [("0x9", "from 1 to 255"), ("nine", "such as 30x16"), ("200x200", "under 7 pixels"), ("5x5", "9 by 9")],
)
def test_a_size_that_cannot_be_right_is_told_why(size, cause):
    status, printed, complaint = run(
        "read", "-", "--size", size, given=screenshot(4, level=Level(9, 9, 10)).data
    )
    assert status
    assert not printed
    assert cause in complaint


@pytest.mark.parametrize("path", shared_files("reported/pictures/lost-game-crop.png"))
def test_a_lost_game_gets_no_move(path):
    answer = solve(path.read_bytes())
    assert (answer["lost"], answer["safe"], answer["best"]) == (True, [], None)
    assert [1, 1] in answer["mines"]


@pytest.mark.parametrize("path", shared_files("harder-screenshots/lost-04.png"))
def test_the_dug_mine_of_a_lost_game_gets_a_verdict(path):
    verdict = solve(path.read_bytes(), "--mines", 10)["verdict"]
    assert (verdict["square"], verdict["kind"]) == ([4, 7], "needless guess")
    assert "A needless guess" in run("solve", path)[1]


@pytest.mark.parametrize("path", shared_files("reported/pictures/card-over-two-rows.png"))
def test_a_total_is_not_used_while_a_side_is_in_doubt(path):
    assert "top" in solve(path.read_bytes(), "--mines", 50)["open_edges"]
    assert "total was not used" in run("solve", path, "--mines", 50)[1]


@pytest.mark.parametrize("path", shared_files("harder-screenshots/online-02.png"))
def test_the_counter_is_offered_with_the_flags_added(path):
    assert solve(path.read_bytes())["counted_total"] == 80
    assert "--mines 80" in run("solve", path)[1]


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


def test_a_reason_that_settles_only_squares_out_of_sight_says_so():
    _, printed, _ = run("solve", "-", "--open-edges", "top", given=b".11#")
    assert "  beyond the edge or in doubt; from (0,0)\n    A blank touches no mine" in printed
