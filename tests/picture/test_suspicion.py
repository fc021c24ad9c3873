"""Which squares their looks alone do not confirm, on either side of each limit."""

import pytest

from minesweeper.base.work import finish
from minesweeper.picture.symbols.cover import CoverLook
from minesweeper.picture.symbols.suspects import (
    is_on_open_ground,
    overruled_digits,
    suspect_groups,
    suspect_plain_squares,
)
from tests.helpers import marked
from tests.picture.staging import COVER, Plain, Seen, cover_of, look_of, staged


def is_suspect(row, figure, **others):
    naming = staged(row, a=figure, **others)
    suspects = {cell for group in suspect_groups(naming) for cell in group.cells}
    return suspects >= marked(row, "a")


@pytest.mark.parametrize(
    ("row", "trusted", "suspect"),
    [
        pytest.param("111aaa", Seen("3", 0.28), Seen("3", 0.29), id="the best of its number"),
        pytest.param("111aa", Seen("3", 0.159), Seen("3", 0.16), id="only two of it"),
        pytest.param("111a", Seen("3"), Seen("3", is_tidy=False), id="alone and untidy"),
        pytest.param("111aaa", Seen("3", 0, {"8": 0.05}), Seen("3", 0, {"8": 0.049}), id="a close rival"),
        pytest.param(
            "111a", Seen("3", 0.1, {"8": 0.191}), Seen("3", 0.1, {"8": 0.189}), id="alone with a rival"
        ),
        pytest.param(
            "111a", Seen("3", 0.1, {"1": 0.16}), Seen("3", 0.09, {"1": 0.145}), id="a rival that is taken"
        ),
        pytest.param("1111111aaa", Seen("3", ground=19), Seen("3", ground=20), id="another ground"),
        pytest.param("111aaa", Seen("#", 0.36), Seen("#", 0.37), id="an ornament"),
        pytest.param("111a", Seen("1", 0.36, unlike=0.19), Seen("1", 0.36, unlike=0.21), id="another shape"),
        pytest.param("111a", Seen("1", 0.25, unlike=0.5), Seen("1", 0.27, unlike=0.5), id="its ink alone"),
        pytest.param("111a", Seen("1", 0.2, ink=44), Seen("1", 0.2, ink=45), id="another ink"),
        pytest.param("111a", Seen("1", ink=99, unlike=0.19), Seen("1", ink=99, unlike=0.21), id="both other"),
        pytest.param("111aa", Seen("F", 0.19), Seen("F", 0.2), id="two poor flags"),
        pytest.param(
            "111aaa", Seen("F", 0.3, ground=-50), Seen("F", 0.3, ground=-49), id="flags off the cover"
        ),
        pytest.param("FFFaa", Seen("F", unlike=0.19), Seen("F", unlike=0.21), id="unlike the other flags"),
    ],
)
def test_a_figure_is_trusted_up_to_a_limit(row, trusted, suspect):

    assert not is_suspect(row, trusted)
    assert is_suspect(row, suspect)


@pytest.mark.parametrize(
    ("figure", "trusted", "suspect"),
    [
        (Seen("3", 0.2), "111aaa", "111aa"),
        (Seen("F", 0.3), "111aaa", "111aa"),
        (Seen("F", unlike=0.5), "FFaa", "FFFaa"),
        (Seen("F", unlike=0.5), "FFFFaaa", "FFFFaa"),
        (Seen("3", 0.1, {"1": 0.16}), "111a", "11a"),
        (Seen("3", ground=40), "111111aaa", "1111111aaa"),
        (Seen("1", 0.25, unlike=0.5, ink=40), "111a", "111a222bbb"),
    ],
)
def test_a_figure_is_judged_by_its_company(figure, trusted, suspect):
    same_ink = Seen("1", 0.5, {"7": 0.05}, ink=80)
    assert not is_suspect(trusted, figure)
    assert is_suspect(suspect, figure, b=same_ink)


@pytest.mark.parametrize(("twos", "cost", "expected"), [(10, 0.05, False), (9, 0.05, True), (10, 0.2, True)])
def test_a_clear_number_may_have_its_own_ground_where_ones_and_twos_have_theirs(twos, cost, expected):
    assert is_suspect("1111bbbbaaa", Seen("3", cost, ground=60), b=Seen("2", ground=twos)) is expected


@pytest.mark.parametrize(
    ("changes", "expected"),
    [({}, False), ({"unlike": 0.41}, True), ({"ink": 45}, True), ({"has_two_colours": False}, True)],
)
def test_flags_of_the_same_two_colours_may_differ_twice_as_much_in_shape(changes, expected):
    usual = Seen("F", has_two_colours=True)
    assert is_suspect("bbba", usual._replace(**{"unlike": 0.39, "ink": 44} | changes), b=usual) is expected


@pytest.mark.parametrize(("ink", "expected"), [(44, True), (45, False)])
def test_a_question_mark_in_the_ink_of_flags_may_be_one(ink, expected):
    assert is_suspect("FFFaaa", Seen("F", 0.5, {"?": 0.05}, ink=ink)) is expected


@pytest.mark.parametrize(
    ("row", "figure", "ground", "expected"),
    [
        ("aa", Seen("1", 0.19), 19, True),
        ("aa", Seen("1", 0.19), 20, False),
        ("aa", Seen("1", 0.2), 0, False),
        ("a", Seen("1"), 0, False),
        ("aa", Seen("*"), 0, False),
    ],
)
def test_open_ground_is_that_of_a_clear_number_seen_twice(row, figure, ground, expected):
    assert is_on_open_ground(look_of(ground), staged(row, a=figure)) is expected


def plain_suspects(picture, cover=None, **odd):
    return set(suspect_plain_squares(staged(picture, cover, **odd)))


@pytest.mark.parametrize(
    ("picture", "trusted", "suspect"),
    [
        pytest.param("#1a", Plain(".", 19), Plain(".", 20), id="a lone blank"),
        pytest.param("#1aa", Plain(".", -45), Plain(".", -46), id="blanks near the cover's look"),
        pytest.param("1a1", Plain("#", -66), Plain("#", -65), id="cover near the open look"),
        pytest.param("1####a1", Plain("#", COVER, 36), Plain("#", COVER, 37), id="a blot"),
        pytest.param("1bbbba1", Plain("#", COVER, 50), Plain("#", COVER, 51), id="a blot on a rough cover"),
        pytest.param("#f....a", Plain(".", 0, 0), Plain(".", 0, 1), id="a stir among faint numbers"),
    ],
)
def test_a_plain_square_is_trusted_up_to_a_limit(picture, trusted, suspect):
    others = {"b": Plain("#", COVER, 20), "f": Seen("1", is_faint=True)}
    assert plain_suspects(picture, a=trusted, **others) == set()
    assert plain_suspects(picture, a=suspect, **others) == marked(picture, "a")


def test_a_blank_needs_another_like_it_if_its_ground_is_not_that_of_the_numbers():
    assert plain_suspects("#1ab", a=Plain(".", 40), b=Plain(".", 48)) == set()
    assert plain_suspects("#1ab", a=Plain(".", 40), b=Plain(".", 49)) == {(2, 0), (3, 0)}
    assert plain_suspects("1aa", CoverLook(), a=Plain(".", 40)) == {(1, 0), (2, 0)}


def test_a_blank_beside_a_covered_square_is_suspect_and_vouches_for_no_other():
    assert plain_suspects("1#...") == {(2, 0)}
    assert plain_suspects("1Faaa", a=Plain(".", 40)) == marked("1Faaa", "a")


def test_a_stir_on_a_blank_matters_only_among_faint_numbers():
    assert plain_suspects("f1....a", a=Plain(".", 0, 9), f=Seen("F", is_faint=True)) == set()


@pytest.mark.parametrize(
    ("picture", "gap", "is_proved", "expected"),
    [
        ("1a", 5, True, False),
        ("1a", 4, True, True),
        (".1a", 50, False, True),
        ("1fa", 50, False, False),
        ("1pa", 50, False, True),
        ("1oa", 50, False, True),
        (".1a .11", 21, False, False),
        (".1a .11", 20, False, True),
        ("1a 11", 50, False, True),
        (".1a .1a", 50, False, True),
    ],
)
def test_cover_is_borne_out_by_proof_by_a_flag_or_by_lying_among_numbers(picture, gap, is_proved, expected):
    flags = {"f": Seen("F", 0.19, ground=-33), "p": Seen("F", 0.2, ground=-50), "o": Seen("F", ground=-32)}
    found = plain_suspects(picture, cover_of(-gap, is_proved), a=Plain("#", -gap), **flags)
    assert found == (marked(picture, "a") if expected else set())


@pytest.mark.parametrize("picture", ["1#ba#", "#ab#1", "1 # b a #", "# a b # 1", "11 ## bb aa ##"])
@pytest.mark.parametrize(("ground", "is_page"), [(-130, False), (-131, True)])
def test_where_the_covers_look_leaps_away_from_the_numbers_the_page_begins(picture, ground, is_page):
    found = plain_suspects(picture, a=Plain("#", ground), b=Plain("#", -70))
    page = marked(picture, "a")
    far_ends = {
        cell
        for cell in marked(picture, "#")
        if any(abs(cell[0] - x) + abs(cell[1] - y) == 1 for x, y in page)
    }
    assert found == (page | far_ends if is_page else set())


@pytest.mark.parametrize(
    ("picture", "ground", "expected"), [("b##a1", -92, True), ("b##a1", -91, False), ("b#a1", -92, False)]
)
def test_a_square_with_the_colour_of_a_number_is_no_cover_where_most_cover_has_its_own(
    picture, ground, expected
):
    odd = {"#": Plain("#", -131), "a": Plain("#", ground), "b": Seen("2", ground=COVER)}
    assert plain_suspects(picture, **odd) == (marked(picture, "a") if expected else set())


def learnt(picture, **odd):
    naming = staged(picture, **odd)
    numbers = {cell: int(naming.symbols[cell]) for cell in naming.numbers()}
    finish((cover := CoverLook()).learn(naming.squares, numbers))
    return cover


@pytest.mark.parametrize(
    ("picture", "is_proved"),
    [
        ("### #1# ###", True),
        ("F## #1# ###", False),
        ("F## #2# ###", True),
        ("FF# #3# ###", False),
        ("#1", False),
    ],
)
def test_cover_is_proved_by_a_number_with_nowhere_else_for_a_mine(picture, is_proved):
    cover = learnt(picture)
    assert (cover.is_proved, cover.gap) == (is_proved, 100)
    assert [cover.openness(look_of(ground)) for ground in (COVER, -75, 0)] == [0, 0.25, 1]


@pytest.mark.parametrize(("ground", "is_known"), [(4, True), (3, False)])
def test_cover_must_look_unlike_the_numbers(ground, is_known):
    cover = learnt("aaa a1a aaa", a=Plain("#", ground))
    assert (cover.is_known, cover.is_proved) == (is_known, is_known)
    assert cover.openness(look_of(ground)) == (0 if is_known else 1)


@pytest.mark.parametrize(
    ("picture", "cover_ground", "other_ground"),
    [("#1a", 56, 54), ("###1aaa #1#1a1a ###1aaa", 31, 29)],
)
def test_a_second_stretch_is_cover_too_unless_it_is_far_more_like_the_numbers(
    picture, cover_ground, other_ground
):
    assert learnt(picture, a=Plain("#", cover_ground)).openness(look_of(cover_ground)) == 0
    assert learnt(picture, a=Plain("#", other_ground)).openness(look_of(other_ground)) > 1


@pytest.mark.parametrize(
    ("figure", "name", "is_proved", "expected"),
    [
        (Seen("3"), "3", True, False),
        (Seen("3"), "2", True, True),
        (Seen("3", 0.1), "2", True, False),
        (Seen("3", 0.05, {"2": 0.14}), "2", True, False),
        (Seen("3", 0.05, {"2": 0.16}), "2", True, True),
        (Seen("3"), "F", True, True),
        (Seen("1"), "F", True, False),
        (Seen("1"), "F", False, True),
        (Seen("1"), "#", True, True),
        (Seen("F"), "#", True, False),
    ],
)
def test_a_plain_digit_that_got_another_name_is_overruled(figure, name, is_proved, expected):
    naming = staged("a", cover_of(is_proved=is_proved), a=figure)
    naming.rename(naming.groups[0], name)
    assert bool(overruled_digits(naming)) is expected
