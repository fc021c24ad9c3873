"""One square: its ground, and the figure on it."""

import pygame
import pytest
from pygame import Rect

from minesweeper.base.work import finish
from minesweeper.picture.symbols.groups import find_groups
from minesweeper.picture.symbols.ink import ZONE, figure_on
from minesweeper.picture.symbols.looks import Glosses, ground_of, look_at, without_rim
from minesweeper.picture.symbols.shapes import (
    is_legible,
    is_symmetric,
    misfit_of_gaps,
    normalised,
    shape_of,
    unlikeness,
    unlikeness_to,
)
from tests.picture.drawing import OPEN, sheet, tile

STROKE = (18, 10, 4, 20)


def square_with(*rects, ink="black", ground=OPEN):
    return sheet((40, 40), ground, *rects, ink=ink)


def figure_of(*rects, ink="black"):
    return figure_on(square_with(*rects, ink=ink), OPEN)


def box_of(figure):
    return figure and tuple(figure.box.move(ZONE.topleft))


def darker(levels):
    return tuple(level - levels for level in OPEN)


def seen(square):
    return look_at(square, Glosses())


@pytest.mark.parametrize("ink", [(0, 0, 255), (255, 0, 0), (0, 128, 0)])
def test_a_figure_has_the_place_and_the_colour_of_its_ink(ink):
    figure = figure_of(STROKE, ink=ink)
    assert box_of(figure) == STROKE
    assert figure.colour == ink
    assert figure[3:] == (False, False, True, False, False, False)


@pytest.mark.parametrize(("levels", "is_faint"), [(10, None), (16, True), (69, True), (70, False)])
def test_ink_may_be_too_faint_to_see_or_just_faint(levels, is_faint):
    figure = figure_of(STROKE, ink=darker(levels))
    assert (figure and figure.is_faint) is is_faint


@pytest.mark.parametrize(
    "rects",
    [
        pytest.param([(10, 18, 20, 4)], id="a dash"),
        pytest.param([(11, 8, 4, 20)], id="off centre"),
        pytest.param([STROKE, (6, 6, 3, 28)], id="on a restless ground"),
        pytest.param([(10, 12, 20, 4), (18, 12, 4, 16), (10, 24, 20, 4)], id="too wide"),
    ],
)
def test_faint_ink_is_a_figure_only_if_it_could_be_a_digit(rects):
    assert figure_of(*rects, ink=darker(40)) is None
    assert figure_of(*rects) is not None


@pytest.mark.parametrize("is_upright", [False, True])
def test_a_soft_gloss_is_no_figure_but_makes_its_square_uneven(is_upright):
    square = square_with()
    for place in range(40):
        square.fill(darker(max(80 - 5 * abs(place - 20), 0)), (place, 0, 1, 40))
    found = seen(square if is_upright else pygame.transform.rotate(square, 90))
    assert found.figure is None
    assert found.unevenness in (40, 45)


@pytest.mark.parametrize(
    ("rect", "is_tidy"),
    [
        ((18, 16, 4, 9), True),
        ((18, 16, 4, 8), False),
        ((23, 10, 4, 20), True),
        ((24, 10, 4, 20), False),
        ((18, 5, 4, 20), True),
        ((18, 4, 4, 20), False),
        ((13, 15, 14, 10), True),
        ((13, 15, 15, 10), False),
        ((18, 4, 4, 33), True),
        ((18, 3, 4, 34), False),
    ],
)
def test_a_tidy_figure_is_central_upright_and_clear_of_the_rim(rect, is_tidy):
    assert figure_of(rect).is_tidy is is_tidy


def test_a_line_that_runs_on_faintly_through_the_whole_square_is_no_one():
    square = square_with((18, 0, 4, 40), ink=darker(90))
    square.fill("black", (18, 6, 4, 28))
    figure = figure_on(square, OPEN)
    assert box_of(figure) == (18, 6, 4, 28)
    assert not figure.is_tidy


@pytest.mark.parametrize(
    ("rect", "is_stripe"), [((0, 18, 40, 4), True), ((18, 0, 4, 40), True), (STROKE, False)]
)
def test_a_stripe_runs_right_across(rect, is_stripe):
    assert figure_of(rect).is_stripe is is_stripe


@pytest.mark.parametrize(
    ("piece", "belongs"),
    [
        ((8, 14, 2, 6), True),
        ((7, 14, 3, 6), False),
        ((30, 14, 2, 6), True),
        ((30, 14, 3, 6), False),
        ((14, 3, 6, 3), True),
        ((14, 34, 6, 3), True),
        ((4, 14, 8, 3), True),
        ((28, 14, 8, 3), True),
        ((14, 4, 3, 1), False),
    ],
)
def test_a_loose_piece_belongs_to_the_figure_if_it_is_near_the_middle_and_no_speck(piece, belongs):
    assert box_of(figure_of(STROKE, piece)) == (tuple(Rect(STROKE).union(piece)) if belongs else STROKE)


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize(
    ("line", "is_erased"), [((0, 0, 8, 40), True), ((0, 6, 8, 34), True), ((0, 7, 8, 33), False)]
)
def test_a_bevel_that_a_figure_touches_is_no_part_of_it(turns, line, is_erased):
    figure = figure_on(pygame.transform.rotate(square_with(line, (8, 18, 20, 4)), 90 * turns), OPEN)
    assert (figure.mask.count() == 80) is is_erased


@pytest.mark.parametrize(
    ("radius", "stroke", "is_dropped"),
    [(14, (18, 14, 4, 12), True), (14, (18, 16, 4, 8), False), (12, (18, 15, 4, 10), False)],
)
def test_a_wide_ring_around_a_digit_is_no_part_of_it(radius, stroke, is_dropped):
    square = square_with(stroke)
    pygame.draw.circle(square, "black", (20, 20), radius, 2)
    assert (box_of(figure_on(square, OPEN)) == stroke) is is_dropped


@pytest.mark.parametrize(
    ("pieces", "has_dot"),
    [
        ([(18, 26, 4, 4)], True),
        ([(21, 26, 4, 4)], True),
        ([(22, 26, 4, 4)], False),
        ([(14, 26, 4, 4)], False),
        ([(18, 26, 4, 6)], True),
        ([(18, 26, 4, 7)], False),
        ([(17, 26, 7, 4)], True),
        ([(16, 26, 8, 4)], False),
        ([(18, 4, 4, 4)], False),
        ([(18, 26, 4, 2), (18, 30, 4, 2)], False),
    ],
)
def test_a_question_marks_dot_is_small_and_right_under_the_rest(pieces, has_dot):
    assert figure_of((14, 10, 12, 14), *pieces).has_dot is has_dot


@pytest.mark.parametrize(
    ("size", "holes", "is_round"),
    [
        ((22, 22), [], True),
        ((13, 13), [], True),
        ((10, 10), [], False),
        ((20, 24), [], True),
        ((24, 20), [], True),
        ((20, 25), [], False),
        ((25, 20), [], False),
        pytest.param((24, 24), [(15, 15, 4, 4)], True, id="a glint"),
        pytest.param((24, 24), [(21, 21, 4, 4)], True, id="a glint below"),
        pytest.param((24, 24), [(14, 14, 5, 5)], False, id="a hole"),
        pytest.param((24, 24), [(15, 15, 4, 4), (21, 15, 4, 4)], False, id="eyes"),
        pytest.param((24, 24), [(15, 21, 4, 4), (21, 21, 4, 4)], False, id="eyes below"),
        pytest.param((24, 24), [(26, 20, 6, 12), (20, 26, 12, 6)], False, id="a bite"),
        pytest.param((24, 24), [(8, 8, 6, 12), (8, 8, 12, 6)], False, id="a bite above"),
    ],
)
def test_a_mine_is_an_even_disc_that_may_have_one_glint(size, holes, is_round):
    square = square_with()
    pygame.draw.ellipse(square, "black", Rect((0, 0), size).move_to(center=(20, 20)))
    for hole in holes:
        square.fill(OPEN, hole)
    assert figure_on(square, OPEN).is_round is is_round


@pytest.mark.parametrize("corner", [(8, 8), (26, 8), (8, 26), (26, 26)])
def test_a_disc_with_a_corner_is_no_mine(corner):
    square = square_with((*corner, 6, 6))
    pygame.draw.circle(square, "black", (20, 20), 12)
    assert not figure_on(square, OPEN).is_round


@pytest.mark.parametrize(
    ("top", "rows", "expected"),
    [
        ((61, 0, 0), 6, True),
        ((60, 0, 0), 6, False),
        ((0, 0, 61), 6, True),
        ((0, 50, 0), 6, True),
        ((60, 60, 60), 6, False),
        ((100, 0, 0), 3, False),
    ],
)
@pytest.mark.parametrize("is_upside_down", [False, True])
def test_two_colours_are_two_tints_in_the_top_and_bottom_thirds(top, rows, expected, is_upside_down):
    square = square_with((18, 11, 4, 18))
    square.fill(top, (18, 11, 4, rows))
    assert figure_on(pygame.transform.flip(square, False, is_upside_down), OPEN).has_two_colours is expected


@pytest.mark.parametrize("symbol", ".1238F*")
@pytest.mark.parametrize("ground", [(220, 220, 220), (250, 200, 90)])
def test_a_square_has_the_look_of_its_ground_whatever_stands_on_it(symbol, ground):
    found = seen(tile(symbol, ground=ground))
    assert ground_of(found.look) == pytest.approx(ground, abs=2)
    assert found.look[3:] == pytest.approx([0] * 12, abs=0.8)
    assert (found.figure is None, found.unevenness) == (symbol == ".", 0)


@pytest.mark.parametrize("rect", [(18, 4, 4, 32), (4, 8, 32, 24), (6, 6, 28, 28)])
def test_a_huge_figure_is_neither_the_ground_nor_the_rim(rect):
    square = square_with(rect, ink=(0, 0, 255))
    square.fill(OPEN, (11, 11, 5, 18))
    found = seen(square)
    assert found.figure.colour == (0, 0, 255)
    assert found.look == pytest.approx(seen(square_with()).look)


@pytest.mark.parametrize(
    ("way", "rim"),
    [((0, -1), (0, 0, 40, 3)), ((-1, 0), (0, 0, 3, 40)), ((0, 1), (0, 37, 40, 3)), ((1, 0), (37, 0, 3, 40))],
)
@pytest.mark.parametrize("strokes", [[], [STROKE]])
def test_each_side_of_the_rim_has_its_own_part_of_the_look(way, rim, strokes):
    square = square_with(*strokes)
    square.fill(darker(80), rim)
    look = seen(square).look
    assert without_rim(look, way) == without_rim(seen(square_with()).look, way)
    assert sorted(look)[:4] == [-10, -10, -10, 0]


def test_a_digit_on_a_shaded_tile_is_told_from_the_shade():
    square = square_with((6, 6, 28, 28), ink=darker(40))
    square.fill(darker(120), STROKE)
    assert box_of(seen(square).figure) == STROKE


def test_a_gloss_is_known_again_until_many_others_have_come():
    glosses = Glosses()
    glosses.note(square_with(), OPEN, 7)
    assert glosses.like(square_with(ground=darker(3))) == (OPEN, 7)
    assert glosses.like(square_with(ground=darker(4))) is None
    for _ in range(20):
        glosses.note(square_with(ground="black"), (0, 0, 0), 0)
    assert glosses.like(square_with()) == (OPEN, 7)
    glosses.note(square_with(ground="black"), (0, 0, 0), 0)
    assert glosses.like(square_with()) is None


def shape(*rects, box=(0, 0, 20, 24)):
    return shape_of(sheet((40, 48), "black", *rects, ink="white"), Rect(box))


def test_a_shape_is_the_same_at_any_size_and_contrast():
    assert normalised([1, 3, 1, 3]) == (-0.5, 0.5, -0.5, 0.5)
    assert normalised([7, 7]) == (0, 0)
    assert unlikeness((1, 0), (0, 1)) == pytest.approx(1)
    assert unlikeness(shape((0, 0, 10, 12)), shape((0, 0, 20, 24), box=(0, 0, 40, 48))) < 0.01


@pytest.mark.parametrize(("width", "columns"), [(1, 2), (5, 4), (7, 6), (12, 10), (30, 10)])
def test_a_narrow_stroke_is_not_stretched_into_a_block(width, columns):
    found = shape((0, 0, width, 24), box=(0, 0, width, 24))
    assert sum(amount > 0 for amount in found) == 12 * columns
    assert is_symmetric(found)


@pytest.mark.parametrize("rect", [(0, 0, 20, 12), (0, 0, 10, 24)])
def test_half_a_box_is_not_symmetric(rect):
    assert not is_symmetric(shape(rect))


@pytest.mark.parametrize("symbol", "1234567?F*")
def test_each_symbol_is_most_like_its_own_template(symbol):
    square = seen(tile(symbol, ground=OPEN, ink="black"))
    (group,) = finish(find_groups({(0, 0): square}))
    assert group.likeliest == symbol
    assert unlikeness_to(symbol, square.figure.shape) < 0.2
    assert symbol in "?*" or is_legible(square.figure.shape)


def test_a_slash_is_not_legible():
    assert not is_legible(shape((0, 0, 6, 8), (7, 8, 6, 8), (14, 16, 6, 8)))


@pytest.mark.parametrize("drawn", "3568")
def test_the_round_digits_differ_by_their_gaps(drawn):
    figure = seen(tile(drawn)).figure
    misfits = {digit: misfit_of_gaps(digit, figure.shape) for digit in "3568"}
    assert misfits == {digit: digit != drawn for digit in "3568"}


@pytest.mark.parametrize(("level", "open_misfit"), [(40, 0), (110, 0.5), (200, 1)])
def test_a_gap_that_is_half_closed_fits_either_digit_half(level, open_misfit):
    strokes = [(0, 0, 20, 4), (0, 0, 4, 12), (0, 10, 20, 2), (16, 10, 4, 14), (0, 20, 20, 4)]
    ink = sheet((20, 24), "black", *strokes, ink="white")
    ink.fill((level,) * 3, (0, 12, 4, 8))
    five_or_six = shape_of(ink, ink.get_rect())
    assert misfit_of_gaps("5", five_or_six) == pytest.approx(open_misfit, abs=0.05)
    assert misfit_of_gaps("6", five_or_six) == pytest.approx(1 - open_misfit, abs=0.05)
