"""Where the squares lie: their pitch, their lattice, the lines between them, and the board's ends."""

from random import Random

import pygame
import pytest
from pygame import Rect

from minesweeper.base.work import finish
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.picture.edges import Edges
from minesweeper.picture.grid.ends import unseen_ends
from minesweeper.picture.grid.extent import ExtentFinder, cells_in
from minesweeper.picture.grid.lattice import Lattice, LatticeFinder
from minesweeper.picture.grid.squares import Squares
from minesweeper.play.learn.drill_boards import turned
from minesweeper.solver.positions.position import Side
from tests.helpers import marked
from tests.picture.drawing import COVER, OPEN, PAGE, board, sheet, squares_of

GAME = "..1###### ..12#F### ...112### 11...1### #1.112### #211##### #########"
AXES = pytest.mark.parametrize("axis", [0, 1])


def along(axis, surface):
    """What was drawn for axis 0."""
    return pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True) if axis else surface


def edges_of(surface, axis=0):
    return finish(Edges.of(along(axis, surface), axis))


def stripes(pitch, length=400):
    wide = sheet((10 * length, 1), "white", *((round(10 * pitch * n) + 50, 0, 20, 1) for n in range(99)))
    return pygame.transform.scale(pygame.transform.smoothscale(wide, (length, 1)), (length, 4))


@AXES
@pytest.mark.parametrize("channel", range(3))
@pytest.mark.parametrize(("step", "faint", "sharp"), [(4, 0, 0), (5, 1, 0), (35, 1, 0), (36, 1, 1)])
def test_an_edge_is_faint_or_sharp_by_its_step_in_any_channel(axis, channel, step, faint, sharp):
    edges = edges_of(
        sheet((9, 3), "black", (5, 0, 4, 3), ink=[step * (each == channel) for each in range(3)]), axis
    )
    place = Rect(0, 4, 3, 2) if axis else Rect(4, 0, 2, 3)
    assert edges.length == 9
    assert edges.faint.get_bounding_rects() == [place] * faint
    assert edges.sharp.get_bounding_rects() == [place] * sharp


@AXES
@pytest.mark.parametrize("length", [1, 2, 3, 6, 7, 8])
def test_lines_are_edges_that_run_straight_on(axis, length):
    lines = edges_of(sheet((9, 20), "black", (5, 4, 4, 7), ink="white"), axis).lines(length)
    assert lines.count() == 2 * (8 - length)
    assert length == 8 or lines.get_bounding_rects()[0][1 - axis] == 4


@AXES
@pytest.mark.parametrize("pitch", [7, 12.3, 16.5, 29.6, 41.25])
def test_the_strongest_repeat_is_the_pitch_to_a_fraction_of_a_pixel(axis, pitch):
    edges = edges_of(stripes(pitch), axis)
    assert pytest.approx(pitch, abs=0.04) in finish(edges.pitches())
    assert edges.refined(round(pitch)) == pytest.approx(pitch, abs=0.04)
    assert edges.strength(pitch) > edges.strength(pitch * 0.77)


@pytest.mark.parametrize(
    ("pitch", "length", "is_found"), [(20, 60, True), (20, 59, False), (260, 900, True), (261, 900, False)]
)
def test_a_pitch_repeats_three_times_and_is_at_most_260_pixels(pitch, length, is_found):
    assert (pitch in map(round, finish(edges_of(stripes(pitch, length)).pitches()))) is is_found


def test_a_repeat_is_how_much_better_edges_meet_at_a_distance_than_beside_it():
    edges = edges_of(sheet((60, 3), "black", (10, 0, 12, 3), ink="white"))
    assert edges.repeats(12) == edges.repeats(6, 2) == 2 * 2 * 3
    assert edges.repeats(10) == edges.repeats(14) == -2 * 3
    assert edges.strength(12) == pytest.approx(12**0.5)
    assert edges.repeated(12).get_bounding_rects() == [Rect(21, 0, 2, 3)]


def test_a_lattice_places_squares_to_a_fraction_and_rounds_only_for_rectangles():
    lattice = Lattice(10.25, 20.5, 7.5, 9.25)
    assert tuple(lattice.area_of((2, -1))) == (25.25, 11.25, 7.5, 9.25)
    assert lattice.rect_of((2, -1), 4, 3) == Rect(25, 11, 30, 28)
    assert lattice.rect_of((0, 1)) == Rect(10, 30, 8, 9)


def searched(picture):
    finder = LatticeFinder(picture)
    return finder, finish(finder.likely_pitches())


@pytest.mark.parametrize(("across", "down"), [(1, 1), (0.8, 0.8), (1.3, 1), (1, 1.3), (5.5, 5.5)])
def test_the_lattice_is_found_at_any_scale_with_its_first_square_on_the_board(across, down):
    finder, pitches = searched(pygame.transform.smoothscale_by(board(GAME, margin=(45, 37)), (across, down)))
    assert finder.full_size(pitches[0]) == pytest.approx((24 * across, 24 * down), rel=0.01)
    assert len(pitches) <= 4
    (lattice,) = finish(finder.lattices(pitches[0]))
    column = (lattice.x / across - 45) / 24
    row = (lattice.y / down - 37) / 24
    assert (column, row) == pytest.approx((round(column), round(row)), abs=0.04)
    assert Rect(1, 1, 7, 5).collidepoint(round(column), round(row))
    assert lattice[2:] == pytest.approx((24 * across, 24 * down), rel=0.01)


@pytest.mark.parametrize("size", [(20, 200), (200, 20)])
def test_a_sliver_has_no_pitch_and_leaves_a_lattice_as_it_is(size):
    finder, pitches = searched(board(GAME).subsurface((40, 30), size))
    assert pitches == []
    assert finder.fitted(lattice := Lattice(1, 2, 24, 24), Rect(0, 0, 8, 8)) == lattice


@pytest.mark.parametrize("start", [(0, 0), (-3, -2), (2, 1)])
def test_fitting_takes_out_an_error_that_adds_up_across_the_board(start):
    finder, _ = searched(board(GAME))
    true = Lattice(31 - 24 * start[0], 37 - 24 * start[1], 24, 24)
    fitted = finder.fitted(Lattice(true.x + 2, true.y - 2, 23.6, 24.5), Rect(start, (9, 7)))
    assert fitted[:2] == pytest.approx(true[:2], abs=0.8)
    assert fitted[2:] == pytest.approx(true[2:], abs=0.2)


def test_a_large_picture_is_searched_at_1_4_megapixels_and_fitted_in_its_own_pixels():
    finder, pitches = searched(pygame.transform.scale_by(board(GAME, margin=(32, 41)), 5))
    assert pitches[0] == pytest.approx([120 * (1.4 / 1.75) ** 0.5] * 2, rel=0.01)
    fitted = finder.fitted(Lattice(170, 195, 119, 121), Rect(0, 0, 9, 7))
    assert fitted == pytest.approx((160, 205, 120, 120), abs=3)


@AXES
def test_a_board_is_found_among_irregular_edges_wherever_it_stands(axis):
    rng = Random(1)
    for left, top in ((0, 0), (380, 0), (0, 230), (380, 230)):
        strokes = [(rng.randrange(600), rng.randrange(400), 2, rng.randrange(5, 12)) for _ in range(900)]
        picture = sheet((600, 400), PAGE, *strokes)
        place = picture.blit(board(GAME, margin=(0, 0)), (left, top))
        finder, pitches = searched(along(axis, picture))
        corner = finish(finder.lattices(pitches[0]))[0][:2]
        assert place.inflate(-40, -40).collidepoint(corner[::-1] if axis else corner)


def test_fitting_needs_four_squares_on_an_axis():
    finder, _ = searched(board(GAME))
    fitted = finder.fitted(Lattice(33, 39, 24, 24), Rect(0, 0, 3, 4))
    assert (fitted.x, fitted.pitch_x) == (33, 24)
    assert fitted.y == pytest.approx(37, abs=0.6)


@AXES
@pytest.mark.parametrize(
    ("shown", "shows", "is_cut_off"),
    [(81, False, True), (82, True, True), (90, True, True), (91, True, False)],
)
def test_a_square_at_the_edge_is_shown_or_cut_off_by_its_share(axis, shown, shows, is_cut_off):
    squares = Squares(along(axis, sheet((shown, 100))), Lattice(0, 0, 100, 100))
    assert (squares.shows((0, 0)), squares.is_cut_off((0, 0))) == (shows, is_cut_off)


def test_a_cut_is_black_past_the_picture_and_never_more_than_a_megapixel():
    squares = Squares(sheet((20, 10)), Lattice(0, 0, 10, 10))
    cut = pygame.image.tobytes(squares.cut_out(Rect(-1, 0, 3, 2)), "RGB")
    assert cut == pygame.image.tobytes(sheet((30, 20), "black", (10, 0, 20, 10), ink=OPEN), "RGB")
    assert squares.cut_out(Rect(0, 0, 400, 100)).get_size() == (2000, 500)


@AXES
@pytest.mark.parametrize(
    ("rects", "step", "options", "expected"),
    [
        ([(50, 0, 50, 50)], (4, 4, 4), {}, True),
        ([(50, 0, 50, 50)], (2, 2, 2), {}, False),
        ([(50, 0, 50, 50)], (5, 5, 5), {"boldness": 2}, False),
        ([(50, 0, 50, 50)], (8, 8, 8), {"boldness": 2}, True),
        ([(50, 0, 50, 50)], (0, -2, 11), {}, True),
        ([(50, 0, 50, 50)], (11, -5, 0), {}, True),
        ([(50, 0, 50, 50)], (0, -2, 9), {}, False),
        ([(50, 0, 50, 50)], (0, -2, 15), {"boldness": 2}, False),
        pytest.param([(55, 0, 45, 50)], (50, 50, 50), {}, True, id="a little aside"),
        pytest.param([(58, 0, 42, 50)], (50, 50, 50), {}, False, id="far aside"),
        pytest.param([(58, 0, 42, 50)], (50, 50, 50), {"within": 0.22}, True, id="a wider search"),
        pytest.param([(49, 10, 2, 30)], (50, 50, 50), {}, True, id="a short line"),
        pytest.param([(49, 0, 2, 24)], (50, 50, 50), {}, False, id="half a line"),
        pytest.param([(45, 0, 2, 25), (53, 25, 2, 25)], (50, 50, 50), {}, False, id="a broken line"),
    ],
)
def test_a_line_between_squares_shows_the_same_change_in_both_halves(axis, rects, step, options, expected):
    picture = sheet((100, 50), (100, 100, 100), *rects, ink=[100 + level for level in step])
    squares = Squares(along(axis, picture), Lattice(0, 0, 50, 50))
    assert squares.has_line_before((1 - axis, axis), axis, **options) is expected
    assert not squares.has_line_before((0, 0), axis, **options)


def extent_of(picture, start, way=0, **look):
    """The squares found and those that are unsure, by their places in the picture as it is turned."""
    picture = turned(picture, way)
    ((x, y),) = marked(picture, start)
    extent = finish(ExtentFinder(squares_of(picture.replace(start, "2"), start=(x, y), **look)).find())
    return picture, set(cells_in(extent.rect.move(x, y))), {(x + a, y + b) for a, b in extent.unsure}


WAYS = pytest.mark.parametrize("way", [0, 1, 2, 5])
ON_BOARD = "s123#F."


@WAYS
@pytest.mark.parametrize(
    "picture",
    [
        pytest.param("##1... #s1... #1..11 #1..1#", id="on a page"),
        pytest.param("s### #### ####", id="from a corner"),
        pytest.param("_##1._x_ _#s1._x_ _#1..___", id="scribbles further off"),
        pytest.param("_##1.__45 _#s1.__54 _#1..__44", id="another board further off"),
    ],
)
@pytest.mark.parametrize("line", [(60, 60, 60), None])
def test_the_board_is_grown_to_its_last_square_with_or_without_lines(picture, way, line):
    picture, found, unsure = extent_of(picture, "s", way, line=line)
    assert found == marked(picture, ON_BOARD)
    assert not unsure or not line


@WAYS
@pytest.mark.parametrize("page", [COVER, OPEN])
def test_a_page_of_the_boards_own_colours_ends_where_the_lines_do(way, page):
    picture, found, unsure = extent_of("###1.. ##s1.. ##1... ##1...", "s", way, page=page, margin=(60, 60))
    assert found == marked(picture, ON_BOARD)
    assert not unsure


@WAYS
def test_plain_cover_without_lines_that_runs_off_the_picture_is_unsure(way):
    picture, found, unsure = extent_of("111#### 1s1#### 111#### 111####", "s", way, line=None, margin=(0, 0))
    assert found == marked(picture, ON_BOARD)
    assert unsure == marked(picture, "#")


@WAYS
def test_with_lines_it_is_sure_right_up_to_the_edge_of_the_picture(way):
    picture, found, unsure = extent_of("111#### 1s1#### 111#### 111####", "s", way, margin=(0, 0))
    assert found == marked(picture, ON_BOARD)
    assert not unsure


@WAYS
def test_without_lines_the_ground_of_numbers_that_runs_off_the_picture_may_be_the_page(way):
    picture, found, unsure = extent_of("#11.... #s1.... #11.... #11....", "s", way, line=None, margin=(0, 0))
    assert found == marked(picture, "#1s")
    assert unsure >= marked(turned("##x.... ##x.... ##x.... ##x....", way), "x")


@WAYS
def test_a_line_of_scribbles_is_no_part_of_the_board_and_leaves_its_side_unsure(way):
    picture, found, unsure = extent_of("#11x #s1x #11x #11x", "s", way)
    assert found == marked(picture, ON_BOARD)
    assert unsure == marked(turned("..u. ..u. ..u. ..u.", way), "u")


def found_in(picture, start):
    """Of a picture with no margin."""
    lattice = Lattice(24 * start[0], 24 * start[1], 24, 24)
    extent = finish(ExtentFinder(Squares(picture, lattice)).find())
    return extent.rect.move(start), extent.unsure


@AXES
def test_a_page_of_the_covers_colour_with_no_frame_lacks_the_lines_between_covered_squares(axis):
    picture = board("..1###____ ..2###____ ..2###____ ..1###____", margin=(0, 0), line=None, page=COVER)
    for place in range(24, 144, 24):
        picture.fill("black", (place - 1, 0, 2, 96))
        picture.fill("black", (0, place - 1, 140, 2))
    found, unsure = found_in(along(axis, picture), (2, 2))
    assert (found, unsure) == (Rect(0, 0, 4, 6) if axis else Rect(0, 0, 6, 4), [])


@AXES
def test_without_lines_an_ornament_that_the_board_already_has_is_more_board(axis):
    picture = board(turned(" ".join(["2xxxx__"] * 4), axis), margin=(0, 0), line=None)
    assert found_in(picture, (0, 0))[0] == (Rect(0, 0, 4, 5) if axis else Rect(0, 0, 5, 4))


@pytest.mark.parametrize("start", [(0, 0), (5, 0), (0, 4), (5, 4)])
def test_the_first_square_may_lie_on_the_page_at_a_corner_of_the_board(start):
    assert found_in(board("______ _#21._ _#2.._ _#1.._ ______", margin=(0, 0)), start)[0] == Rect(1, 1, 4, 3)


@AXES
def test_no_board_grows_past_the_largest(axis):
    picture = board(turned(" ".join(["2" + "#" * MAX_SIDE] * 2), axis), margin=(0, 0))
    assert found_in(picture, (0, 0))[0].size[axis] == MAX_SIDE


def test_a_lattice_off_the_picture_has_no_board():
    extent = finish(ExtentFinder(Squares(sheet((30, 30)), Lattice(0, 0, 24, 24))).find())
    assert (extent.rect.size, extent.unsure) == ((0, 0), [])


def ends_of(picture, margins, page=PAGE):
    """`margins` are the pixels that show beyond each side: left, top, right and bottom."""
    rows = picture.split()
    inner = Rect(1, 1, len(rows[0]) - 2, len(rows) - 2)
    left, top, right, bottom = margins
    crop = Rect(40 - left, 40 - top, 40 * inner.w + left + right, 40 * inner.h + top + bottom)
    squares = Squares(
        board(picture, 40, (0, 0), None, page).subsurface(crop), Lattice(left - 40, top - 40, 40, 40)
    )
    return unseen_ends(squares, inner, {(x, y): rows[y][x] for x, y in cells_in(inner)})


FRAMED = "______ _##1._ _##1._ _#21._ _#1.._ ______"
SIDES = [Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("pixels", "is_seen"), [(0, False), (5, False), (6, True), (40, True)])
def test_an_end_is_seen_if_enough_of_the_page_shows_beyond_it(side, pixels, is_seen):
    assert ends_of(FRAMED, [pixels if each is side else 30 for each in SIDES]) == (
        set() if is_seen else {side}
    )


@pytest.mark.parametrize(("way", "side"), [(0, Side.RIGHT), (2, Side.LEFT), (1, Side.BOTTOM), (5, Side.TOP)])
@pytest.mark.parametrize(
    ("last", "beyond", "pixels", "is_seen"),
    [
        pytest.param("####", "####", 30, False, id="more cover"),
        pytest.param("####", "__#_", 30, False, id="one more square"),
        pytest.param("1111", "....", 30, False, id="blanks beside numbers"),
        pytest.param("#F11", "....", 21, True, id="a page like blanks beside cover"),
        pytest.param("#F11", "....", 20, False, id="too little of such a page"),
        pytest.param("#111", "....", 30, False, id="such a page beside one covered square"),
    ],
)
def test_what_looks_like_more_squares_is_no_end(way, side, last, beyond, pixels, is_seen):
    rows = [f"_.{middle}{one}{other}" for middle, one, other in zip("1#1#", last, beyond, strict=True)]
    picture = turned(" ".join(["_____", *rows, "_____"]), way)
    found = ends_of(picture, [pixels if each is side else 30 for each in SIDES])
    assert (side not in found) is is_seen
