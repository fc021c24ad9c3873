"""A drawn board read whole, to a size or in a frame that the player gives, and what a reading comes to."""

import pygame
import pytest
from pygame import Rect

from minesweeper.base.errors import Refusal
from minesweeper.base.work import finish
from minesweeper.picture import errors
from minesweeper.picture.grid.extent import Extent, cells_in
from minesweeper.picture.grid.lattice import Lattice
from minesweeper.picture.grid.squares import Squares
from minesweeper.picture.reader import PictureReader
from minesweeper.picture.reading import Reading, read_squares
from minesweeper.play.learn.drill_boards import turned
from minesweeper.solver.positions.position import ALL_SIDES, Side
from tests.helpers import marked
from tests.picture.drawing import COVER, board, png, sheet, squares_of
from tests.picture.test_counter import display

GAME = "..1##### ..12F### ...112## 11...1## #1.112## #211F### ########"
ROWS = tuple(GAME.split())
FRAME = Rect(72, 72, 8 * 24, 7 * 24)


def with_counter():
    picture = board(GAME, margin=FRAME.topleft)
    picture.blit(display("24"), (80, 30))
    return png(picture)


def assert_is_the_game(reading, counter=24):
    assert reading.rows == ROWS
    assert reading.doubts == reading.unseen_ends == set()
    assert reading.counter == counter


def test_a_board_is_read_with_its_counter_its_place_and_a_cut_of_its_picture():
    reader = PictureReader(with_counter())
    assert (reader.share_done, reader.picture.get_size(), reader.likely_size(FRAME)) == (0, (0, 0), None)
    shares = [reader.share_done for _ in reader.read()]
    assert shares == sorted(shares)
    assert shares[0] == 0
    assert 0.5 < shares[-1] < 1
    assert_is_the_game(reading := finish(reader.read()))
    assert reading.lattice == pytest.approx((72, 72, 24, 24), abs=0.5)
    assert reading.picture.get_size() == pytest.approx((10 * 24, 9 * 24), abs=1)
    assert reader.likely_size(FRAME.inflate(9, -9)) == (8, 7)


@pytest.mark.parametrize("frame", [FRAME, FRAME.move(7, -7), FRAME.inflate(14, -14)], ids=str)
def test_a_frame_may_be_a_third_of_a_square_out(frame):
    reading = finish(PictureReader(with_counter()).read_framed(frame, (8, 7)))
    assert_is_the_game(reading)
    assert reading.lattice == pytest.approx((72, 72, 24, 24), abs=0.7)


def refusal_of(task):
    with pytest.raises(Refusal) as refusal:
        finish(task)
    return refusal.value.cause, refusal.value.facts


@pytest.mark.parametrize("size", [(28, 7), (8, 25)])
def test_a_frame_with_squares_under_seven_pixels_is_refused(size):
    assert refusal_of(PictureReader(with_counter()).read_framed(FRAME, size)) == (
        errors.TINY_SQUARES,
        {"pixels": 7},
    )


def test_a_frame_on_an_empty_page_gives_squares_that_are_all_in_doubt():
    reading = finish(PictureReader(png(sheet((60, 60)))).read_framed(Rect(0, 0, 21, 14), (3, 2)))
    assert reading.rows == ("###", "###")
    assert len(reading.doubts) == 6


def test_with_no_board_found_a_size_fills_the_picture_and_the_whole_is_in_doubt():
    reader = PictureReader(png(sheet((60, 40))))
    assert refusal_of(reader.read()) == (errors.NO_BOARD, {})
    reading = finish(reader.read_as((3, 2)))
    assert (reading.lattice[2:], len(reading.doubts)) == ((20, 20), 6)


def test_a_board_three_squares_high_is_read():
    picture = "#2###2#### #2#3#2#3## ##########"
    assert finish(PictureReader(png(board(picture))).read()).rows == tuple(picture.split())


def test_the_size_that_is_found_is_read_as_a_whole_board():
    assert_is_the_game(finish(PictureReader(with_counter()).read_as((8, 7))))
    assert_is_the_game(finish(PictureReader(png(board(GAME, margin=(0, 0)))).read_as((8, 7))), None)


@pytest.mark.parametrize("size", [(7, 7), (8, 9)])
def test_another_size_than_that_of_a_board_whose_ends_show_is_refused(size):
    assert refusal_of(PictureReader(with_counter()).read_as(size)) == (
        errors.OTHER_SIZE,
        {"width": 8, "height": 7},
    )


@pytest.mark.parametrize("way", [0, 1, 2, 5])
def test_a_larger_size_grows_the_board_on_the_one_side_where_it_can_go_on(way):
    whole = turned(GAME, way)
    picture = board(whole)
    cut = {0: (0, 0, -31 - 10, 0), 1: (0, 0, 0, -37 - 10), 2: (41, 0, -41, 0), 5: (0, 47, 0, -47)}[way]
    reader = PictureReader(
        png(picture.subsurface([a + b for a, b in zip(picture.get_rect(), cut, strict=True)]))
    )
    rows = whole.split()
    size = (len(rows[0]), len(rows))
    assert len(finish(reader.read()).unseen_ends) == 1
    reading = finish(reader.read_as(size))
    assert (reading.size, reading.unseen_ends) == (size, set())
    cut_off = marked(turned(" ".join([".......c"] * 7), way), "c")
    assert reading.doubts >= cut_off
    assert all(
        reading.rows[y][x] == rows[y][x] for x, y in set(cells_in(Rect((0, 0), size))) - reading.doubts
    )
    assert len(reading.doubts) < 2 * len(cut_off)


def read_in(squares, rect, unsure=(), is_told=False):
    return finish(read_squares(squares, Extent(Rect(rect), list(unsure), is_told)))


def is_refused(reading):
    return len(reading.doubts) == len("".join(reading.rows)) and reading.unseen_ends == ALL_SIDES


@pytest.mark.parametrize("way", [0, 1, 2, 5])
@pytest.mark.parametrize("is_told", [False, True])
def test_cover_beyond_a_side_puts_the_last_covered_squares_in_doubt_unless_the_size_was_given(way, is_told):
    parts = turned(" ".join(["------u."] * 7), way)
    inside = [Rect(cell, (1, 1)) for cell in marked(parts, "-u")]
    rect = inside[0].unionall(inside)
    reading = read_in(squares_of(turned(GAME, way)), rect, is_told=is_told)
    assert {(x + rect.x, y + rect.y) for x, y in reading.doubts} == (set() if is_told else marked(parts, "u"))


def test_a_page_of_the_covers_colour_is_known_by_its_lack_of_lines():
    assert read_in(squares_of(GAME, page=COVER), (0, 0, 8, 7)).doubts == set()


def test_numbers_beyond_a_side_put_all_of_it_in_doubt():
    reading = read_in(squares_of(GAME), (2, 0, 6, 7))
    assert reading.doubts == {(0, y) for y in range(7)}
    assert reading.unseen_ends == {Side.LEFT}


def test_a_line_that_was_left_unread_beyond_a_side_puts_all_of_it_in_doubt():
    assert read_in(squares_of(GAME), (1, 0, 7, 7)).doubts == {(0, y) for y in range(7)}
    assert read_in(squares_of(GAME), (1, 0, 7, 7), is_told=True).doubts == set()


@pytest.mark.parametrize(("pixels", "is_in_doubt"), [(16, False), (18, True)])
def test_so_does_a_line_that_is_nearly_whole_at_the_edge_of_the_picture(pixels, is_in_doubt):
    picture = board(GAME).subsurface(0, 0, 31 + 7 * 24 + pixels, 240)
    reading = read_in(Squares(picture, Lattice(31, 37, 24, 24)), (0, 0, 7, 7))
    assert reading.unseen_ends == {Side.RIGHT}
    assert reading.doubts == ({(6, y) for y in range(7)} if is_in_doubt else set())


def test_a_side_that_is_in_doubt_is_open_so_that_no_total_is_used():
    reading = read_in(squares_of(GAME), (0, 0, 8, 7), unsure=[(7, y) for y in range(7)])
    assert reading.unseen_ends == {Side.RIGHT}
    assert reading.position(12).total is None


def test_each_side_with_two_numbers_beyond_it_is_in_doubt():
    picture = "__2_2___ _####### 2#2#2#2# _####### 2#2#2#2# _####### _#######"
    doubts = read_in(squares_of(picture), (1, 1, 7, 6)).doubts
    assert doubts == marked("uuuuuuu u u u u u", "u")


@pytest.mark.parametrize(("unsure", "expected"), [(18, False), (19, True)])
def test_a_board_with_more_than_a_third_in_doubt_is_none(unsure, expected):
    cells = sorted(marked(GAME, "#"))[:unsure]
    assert is_refused(read_in(squares_of(GAME), (0, 0, 8, 7), cells)) is expected
    assert read_in(squares_of(GAME), (0, 0, 8, 7), cells, is_told=True).doubts == set(cells)


@pytest.mark.parametrize(
    ("picture", "unsure", "expected"),
    [
        ("##### #2### ##### ###3# #####", 0, False),
        ("##### #2### ##### ###3# #####", 1, True),
        ("##### #2#2# ##### ###3# #####", 2, False),
        ("##### #2#2# ##### ###3# #####", 3, True),
        ("##### #2#2# ##2## #2#3# #####", 3, False),
        pytest.param("##### #2#2# ##### #2#6# #####", 0, False, id="one high number in four"),
        pytest.param("##### #2#6# ##### #2#6# #####", 0, True, id="a sudoku"),
        pytest.param("..... .111. .1F1. .111. .....", 0, False, id="nothing covered but a flag"),
        pytest.param("121 2.2 121", 0, True, id="nothing covered"),
        pytest.param("33333 33333 33333 3333#", 0, True, id="numbers that cannot be"),
    ],
)
def test_a_few_numbers_make_a_board_only_if_they_are_beyond_doubt(picture, unsure, expected):
    rows = picture.split()
    reading = read_in(squares_of(picture), (0, 0, len(rows[0]), len(rows)), [(x, 0) for x in range(unsure)])
    assert is_refused(reading) is expected


@pytest.mark.parametrize(
    ("across", "down", "cut", "expected"),
    [(1.2, 1, 4, False), (1.25, 1, 4, True), (1, 1.2, 4, False), (1, 1.25, 4, True), (1.25, 1, 0, False)],
)
def test_stretched_squares_make_a_board_only_if_none_is_in_doubt(across, down, cut, expected):
    picture = pygame.transform.smoothscale_by(board(GAME, 20, (0, 0)), (across, down))
    picture = picture.subsurface(0, 0, picture.get_width() - cut * 3 // 4, picture.get_height())
    assert (
        is_refused(read_in(Squares(picture, Lattice(0, 0, 20 * across, 20 * down)), (0, 0, 8, 7))) is expected
    )


@pytest.mark.parametrize(
    ("numbers", "cut", "expected"),
    [
        ("1" * 12, 3, False),
        ("1" * 11, 3, True),
        ("2" * 12, 3, False),
        ("2" * 13, 3, True),
        ("2" * 13, 0, False),
    ],
)
def test_a_few_ones_alone_or_many_numbers_with_no_one_make_no_board_once_a_square_is_cut_off(
    numbers, cut, expected
):
    row = f"#{'#'.join(numbers)}##"
    picture = board(f"{'#' * len(row)} {row} {'#' * len(row)}", margin=(0, 0))
    squares = Squares(picture.subsurface(0, 0, picture.get_width() - cut, 72), Lattice(0, 0, 24, 24))
    assert is_refused(read_in(squares, (0, 0, len(row), 3))) is expected


def reading_of(first_row, counter=None, doubts=(), ends=(), height=9):
    rows = (first_row.ljust(9, "#"), *["#" * 9] * (height - 1))
    return Reading(rows, frozenset((x, 0) for x in doubts), {}, None, frozenset(ends), None, counter)


@pytest.mark.parametrize(
    ("reading", "total"),
    [
        (reading_of("FF"), None),
        (reading_of("FF", 0), 2),
        (reading_of("FF", 7), 9),
        (reading_of("F**!", 50), 4),
        (reading_of("FF", 8, [1]), 10),
        (reading_of("FF", 7, [1]), 8),
        (reading_of("FF", 10, [1]), 11),
        (reading_of("FF", 8, [1], height=3), 9),
    ],
)
def test_the_total_is_the_counter_and_the_flags_or_the_usual_one_if_doubts_can_make_it_up(reading, total):
    assert reading.counted_total == total


@pytest.mark.parametrize(
    ("total", "ends", "is_whole"),
    [(None, [], False), (12, [], True), (12, [Side.TOP], False), (10, [Side.TOP], True)],
)
def test_with_a_total_it_is_a_whole_board_if_its_ends_show_or_its_size_goes_with_it(total, ends, is_whole):
    position = reading_of("F1", doubts=[1], ends=ends).position(total)
    assert (position.mines, position.doubts) == (total, {(1, 0)})
    assert position.open_edges == (set() if is_whole else ALL_SIDES)
