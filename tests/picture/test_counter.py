"""The mine counter above a board, in segments and in print."""

import pygame
import pytest
from pygame import Rect

from minesweeper.base.work import finish
from minesweeper.picture.counter import read_counter
from tests.picture.drawing import lettering, sheet

BOARD = Rect(100, 150, 204, 100)
PITCH = 20
SEGMENTS = {
    "a": (2, 0, 10, 2),
    "b": (11, 3, 3, 8),
    "c": (11, 15, 3, 7),
    "d": (2, 23, 10, 2),
    "e": (0, 15, 3, 7),
    "f": (0, 3, 3, 8),
    "g": (2, 12, 10, 2),
}
DIGITS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
GREY = (128, 128, 128)


def display(digits, ink="red", gap=0):
    """Its segments touch, or stand a `gap` short of each other."""
    surface = sheet((18 * len(digits), 25), GREY)
    for place, digit in enumerate(digits):
        for name in DIGITS[int(digit)]:
            segment = Rect(SEGMENTS[name]).move(18 * place, 0)
            surface.fill(ink, segment if name in "adg" else segment.inflate(0, 2 - 2 * gap))
    return surface


def counter(*shown, board=BOARD, pitch=PITCH):
    picture = sheet((400, 260), GREY)
    picture.blits(shown)
    return finish(read_counter(picture, board, pitch))


@pytest.mark.parametrize("digits", ["012", "345", "678", "090", "10", "00"])
@pytest.mark.parametrize(("ink", "gap"), [("red", 0), ("red", 1), ((255, 175, 20), 0), ("white", 1)])
def test_segments_are_read_in_red_amber_and_white(digits, ink, gap):
    assert counter((display(digits, ink, gap), (110, 110))) == int(digits)


@pytest.mark.parametrize("digits", ["10", "23", "56", "67", "120", "5", "0"])
@pytest.mark.parametrize("ink", ["black", "white"])
@pytest.mark.parametrize("size", [24, 40])
def test_print_is_read_dark_or_light(digits, ink, size):
    assert counter((lettering(" ".join(digits), size, ink), (110, 110))) == int(digits)


@pytest.mark.parametrize("size", [20, 30, 44])
def test_print_that_is_unclear_is_left_unread_and_never_misread(size):
    for digit in range(10):
        assert counter((lettering(f"2 {digit}", size, "black"), (110, 110))) in (20 + digit, None)


def test_a_small_letter_is_no_zero():
    assert counter((lettering("5", 40, "black"), (110, 110)), (lettering("0", 26, "black"), (126, 118))) != 50


@pytest.mark.parametrize(("height", "expected"), [(9, 20), (8, None)])
def test_digits_are_at_least_nine_pixels_high(height, expected):
    two = [(0, 0, 6, 1), (4, 0, 2, 4), (0, 3, 6, 2), (0, 4, 2, height - 4), (0, height - 2, 6, 2)]
    zero = [(8, 0, 6, 1), (8, 0, 2, height), (12, 0, 2, height), (8, height - 2, 6, 2)]
    assert counter((sheet((14, height), GREY, *two, *zero, ink="red"), (110, 110))) == expected


def test_print_is_read_above_a_board_of_any_width():
    shown = (lettering("2 3", 30, "black"), (110, 110))
    assert {counter(shown, board=BOARD.move_to(w=width)) for width in range(200, 208)} == {23}


@pytest.mark.parametrize(
    "shown",
    [
        pytest.param(display("8"), id="one digit of segments"),
        pytest.param(display("1111"), id="four digits"),
        pytest.param(lettering("1", 30, "black"), id="a lone stroke"),
        pytest.param(lettering("2:05", 30, "black"), id="a clock"),
        pytest.param(lettering("-25", 30, "black"), id="a negative number"),
        pytest.param(lettering("HK", 30, "black"), id="capitals"),
        pytest.param(lettering("2 5", 12, "black"), id="too small"),
        pytest.param(sheet((14, 20), "black"), id="a blot"),
    ],
)
def test_what_is_no_count_of_mines_is_passed_over(shown):
    assert counter((shown, (110, 110))) is None


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ((40, 110), 25),
        ((5, 110), None),
        ((226, 110), 25),
        ((227, 110), None),
        ((110, 50), 25),
        ((110, 36), None),
        ((110, 125), 25),
        ((110, 140), None),
    ],
)
def test_it_stands_within_five_squares_above_the_board_and_left_of_the_timer(place, expected):
    assert counter((display("25"), place)) == expected


def test_above_a_tall_board_it_may_stand_further_off():
    assert counter((display("25"), (110, 30)), board=Rect(100, 150, 200, 400)) == 25


def test_a_board_at_the_top_of_the_picture_has_none():
    assert counter((display("25"), (110, 0)), board=Rect(100, 0, 200, 100)) is None


@pytest.mark.parametrize(("pitch", "expected"), [(11, 25), (10, None)])
def test_it_is_less_than_two_and_a_half_squares_high(pitch, expected):
    assert counter((display("25"), (110, 120)), pitch=pitch) == expected


@pytest.mark.parametrize(("top", "expected"), [(110, 25), (86, 25), (85, 40)])
def test_the_leftmost_number_of_the_nearest_line_is_taken(top, expected):
    assert counter((display("25"), (60, top)), (display("40"), (150, 110))) == expected


@pytest.mark.parametrize(("gap", "expected"), [(16, 255), (20, 25)])
def test_digits_belong_together_within_three_quarters_of_their_height(gap, expected):
    assert counter((display("25"), (110, 110)), (display("5"), (142 + gap, 110))) == expected


@pytest.mark.parametrize(
    ("size", "gap", "expected"),
    [((8, 3), 8, None), ((8, 3), 12, 25), ((12, 12), 4, 25), ((12, 17), 4, 25), ((1, 1), 4, 25)],
)
def test_a_minus_belongs_to_the_digits_and_an_icon_or_a_speck_does_not(size, gap, expected):
    mark = sheet(size, "red")
    assert counter((display("25"), (110, 110)), (mark, mark.get_rect(midright=(110 - gap, 122)))) == expected


@pytest.mark.parametrize(("height", "expected"), [(20, 20), (16, None)])
def test_printed_digits_are_of_one_height_as_a_capital_and_a_small_letter_are_not(height, expected):
    two, zero = (
        pygame.transform.smoothscale(lettering(digit, 60, "black"), (12, tall))
        for digit, tall in (("2", 20), ("0", height))
    )
    assert counter((two, (110, 110)), (zero, (126, 130 - height))) == expected
