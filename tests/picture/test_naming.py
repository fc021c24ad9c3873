"""How a figure's colour, traits, ground and neighbours weigh on its name."""

from colorsys import hsv_to_rgb

import pytest
from pygame import Mask

from minesweeper.base.work import finish
from minesweeper.picture.symbols.groups import Group, find_groups
from minesweeper.picture.symbols.looks import Glosses, Square, look_at
from minesweeper.picture.symbols.naming import Naming
from tests.picture.drawing import INKS, OPEN, sheet, tile
from tests.picture.staging import COVER, Seen, look_of, staged

DIGITS = "12345678"
STROKES = {"o": [(10, 18, 20, 4), (18, 10, 4, 20)], "J": [(26, 10, 4, 20), (10, 26, 20, 4), (10, 18, 4, 10)]}


def square_of(symbol, ground=0, **traits):
    """In black, on a ground as `staging` gives them."""
    if symbol in "#.":
        return Square(look_of(COVER if symbol == "#" else ground), None)
    drawn = (
        sheet((40, 40), OPEN, *STROKES[symbol])
        if symbol in STROKES
        else tile(symbol, ground=OPEN, ink="black")
    )
    return Square(look_of(ground), look_at(drawn, Glosses()).figure._replace(**traits))


def groups_of(*squares):
    return finish(find_groups({(x, 0): square for x, square in enumerate(squares)}))


def changes(costs, usual):
    return pytest.approx(
        {name: cost - usual[name] for name, cost in costs.items() if abs(cost - usual[name]) > 1e-9}
    )


@pytest.mark.parametrize(
    ("alike", "unlike"),
    [
        (Seen("1", ink=59), Seen("1", ink=60)),
        (Seen("1", ground=29), Seen("1", ground=30)),
        (Seen("1", unlike=0.069), Seen("1", unlike=0.071)),
    ],
)
def test_figures_are_of_one_group_within_a_limit_and_of_one_kind_within_twice_that(alike, unlike):
    usual = Seen("1").square()
    groups = groups_of(usual, unlike.square(), usual)
    assert [group.cells for group in groups] == [[(0, 0), (2, 0)], [(1, 0)]]
    assert len(groups_of(usual, alike.square())) == 1
    for figure, kinds in ((alike, 1), (unlike, 2)):
        doubled = figure._replace(
            ink=2 * figure.ink, ground=2 * (figure.ground or 0), unlike=2 * figure.unlike
        )
        assert len(set(staged("11a", a=doubled).alike().values())) == kinds


def test_all_flags_are_of_one_kind_and_the_commonest_kind_comes_first():
    found = staged("2Fa111#", a=Seen("F", ink=200)).alike()
    assert found == {(0, 0): 1, (1, 0): 2, (2, 0): 2, (3, 0): 0, (4, 0): 0, (5, 0): 0}


def test_a_figure_joins_the_group_that_it_is_most_like():
    groups = groups_of(*(Seen("1", unlike=unlike).square() for unlike in (0, 0.1, 0.05)))
    assert [group.cells for group in groups] == [[(0, 0)], [(1, 0), (2, 0)]]


@pytest.mark.parametrize(
    ("hue", "saturation", "favoured"),
    [
        (0.6, 1, "1"),
        (0.3, 0.4, "2"),
        (0.3, 0.3, ""),
        (0.96, 1, "3"),
        (0.02, 1, "3"),
        (0.1, 1, ""),
        (0.8, 1, ""),
    ],
)
def test_blue_green_and_red_speak_for_one_two_and_three(hue, saturation, favoured):
    (group,) = groups_of(square_of("4", colour=hsv_to_rgb(hue, saturation, 200)))
    assert changes(group.costs, groups_of(square_of("4"))[0].costs) == dict.fromkeys(favoured, -0.06)


@pytest.mark.parametrize(
    ("lows", "red", "expected"), [("12", 177, {"5": -0.1}), ("12", 178, {}), ("1", 128, {})]
)
def test_classic_colours_count_for_high_numbers_once_two_low_ones_have_theirs(lows, red, expected):
    five = square_of("5", colour=(red, 0, 0))
    group = groups_of(five, *(square_of(low, colour=INKS[low]) for low in lows))[0]
    assert changes(group.costs, groups_of(five)[0].costs) == expected


@pytest.mark.parametrize(
    ("trait", "expected"),
    [("has_dot", {"?": -0.2}), ("has_two_colours", dict.fromkeys(DIGITS, 0.2) | {"F": -0.06})],
)
def test_a_dot_speaks_for_a_question_mark_and_two_colours_for_a_flag(trait, expected):
    plain = square_of("2")
    odd = square_of("2", **{trait: True})
    assert changes(groups_of(odd, odd, plain)[0].costs, groups_of(plain)[0].costs) == expected
    assert changes(groups_of(plain, odd)[0].costs, groups_of(plain)[0].costs) == {}


@pytest.mark.parametrize(("symbol", "red", "is_a_mine"), [("2", 29, True), ("2", 30, False), ("4", 0, False)])
def test_what_is_just_like_a_round_figure_is_a_mine_too(symbol, red, is_a_mine):
    round_one, other = groups_of(
        square_of("2", is_round=True, colour=(0, 0, 0)), square_of(symbol, colour=(red, 0, 0))
    )
    assert (round_one.likeliest, round_one.costs["*"]) == ("*", 0.05)
    assert other.likeliest == ("*" if is_a_mine else symbol)


@pytest.mark.parametrize(
    ("symbol", "width", "expected"), [("o", 16, True), ("o", 15, False), ("F", 20, False)]
)
def test_an_ornament_is_wide_and_the_same_from_every_side(symbol, width, expected):
    square = square_of(symbol, mask=Mask((width, 20), fill=True))
    assert Group(square.look, square.figure).is_ornament is expected


def named(picture, **odd):
    rows = picture.split()
    squares = {
        (x, y): odd.get(each) or square_of(each) for y, row in enumerate(rows) for x, each in enumerate(row)
    }
    naming = Naming(squares, len(rows[0]), len(rows))
    return naming, finish(naming.name_squares())


def weighed(picture, **odd):
    """The group of the square marked a."""
    naming, _ = named(picture, **odd)
    return next(group for group in naming.groups if group.figure is odd["a"].figure)


def test_with_no_clear_number_nothing_is_named():
    naming, is_named = named("#F .*")
    assert not is_named
    assert naming.rows() == ("##", "##")


PROVED = "#2#2#2# #2#2#2# #2#2#2# #######"


@pytest.mark.parametrize(("ground", "cover"), [(0, 0), (-30, 0), (-45, 0.5), (-51, 0.7)])
def test_the_more_its_ground_is_the_covers_the_less_a_figure_is_a_number(ground, cover):
    group = weighed(f"{PROVED} ###a### #######", a=square_of("?", ground))
    added = dict.fromkeys(DIGITS, 0.4 * cover) | {
        "*": 0.1 * cover,
        "F": 0.05 * (1 - cover),
        "?": 0.15 * (1 - cover),
    }
    assert changes(group.costs, group.likenesses) == {name: cost for name, cost in added.items() if cost}


@pytest.mark.parametrize(
    ("row", "symbol", "is_faint", "name", "cost"),
    [
        ("###a###", "J", False, "F", 0.4),
        ("##a#a##", "J", False, "F", 0.25),
        ("###a###", "o", False, "#", 0.25),
        ("###a###", "J", True, "#", 0.08),
    ],
)
def test_on_the_cover_a_figure_is_a_flag_unless_it_is_an_ornament_or_a_gloss(
    row, symbol, is_faint, name, cost
):
    group = weighed(
        f"{PROVED} {row} #######",
        a=square_of(symbol, COVER, is_faint=is_faint),
    )
    assert (group.likeliest, group.costs[name]) == (name, cost)


def test_a_faint_figure_with_just_a_flags_shape_is_a_flag_by_a_hair():
    group = weighed(f"{PROVED} ###a### #######", a=square_of("F", COVER, is_faint=True, has_two_colours=True))
    assert group.likeliest == "F"
    assert group.costs["#"] == pytest.approx(group.costs["F"] + 0.01)


@pytest.mark.parametrize(
    ("around", "room", "flags"),
    [
        ("2222222 22#2222 222a222 2222222", 1, 0),
        ("2222222 22fff22 222a222 22#2222", 4, 3),
        ("2222222 222a222", 3, 0),
    ],
)
def test_a_number_needs_room_for_its_mines_and_seldom_has_more_flags(around, room, flags):
    group = weighed(f"{PROVED} {around}", a=square_of("4"), f=square_of("F", COVER))
    broken = {str(number): 0.5 * (number > room) + 0.5 / 3 * (number < flags) for number in range(1, 9)}
    added = {name: cost for name, cost in broken.items() if cost} | {"F": 0.05, "?": 0.15}
    assert changes(group.costs, group.likenesses) == added


def test_no_mark_stands_beside_a_blank():
    group = weighed(f"{PROVED} 2222222 ...a... ...a222 2222a22", a=square_of("4"))
    added = {name: group.costs[name] - group.likenesses[name] for name in "F?*"}
    assert added == pytest.approx({"F": 0.05 + 1 / 3, "?": 0.15 + 1 / 3, "*": 1 / 3})


@pytest.mark.parametrize(("bottom", "added"), [("aaa####", 0), ("aaa#2a2", 1 / 3)])
def test_more_than_eight_flags_lose_by_the_share_of_their_numbers_that_they_crowd(bottom, added):
    flag = square_of("F", COVER, has_two_colours=True)
    group = weighed(f"{PROVED} aaa#### a2a#### {bottom}", a=flag)
    assert group.costs["F"] - group.likenesses["F"] == pytest.approx(added)


@pytest.mark.parametrize(
    ("ground", "beside_cover", "among_blanks"),
    [(-66, "#", "#"), (-65, "#", "."), (-36, "#", "."), (-35, ".", ".")],
)
def test_a_plain_square_of_a_look_half_way_is_cover_only_beside_cover(ground, beside_cover, among_blanks):
    naming, _ = named(f"{PROVED} fffffff a...... ..a....", a=square_of(".", ground), f=square_of("F", COVER))
    assert (naming.symbols[0, 5], naming.symbols[2, 6]) == (beside_cover, among_blanks)
