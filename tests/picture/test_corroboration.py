"""What the numbers of a screenshot settle about its doubtful squares, and whether its game is lost."""

import pytest

from minesweeper.base.work import finish
from minesweeper.picture.symbols.corroboration import Corroboration
from minesweeper.picture.symbols.cover import CoverLook
from minesweeper.picture.symbols.looks import Square
from minesweeper.picture.symbols.loss import name_mines
from tests.helpers import marked
from tests.picture.staging import COVER, Plain, Seen, cover_of, look_of, staged

ON_A_MINE = "..... .111. .1a1. .111. ....."
BESIDE_A_MINE = "..... .1a1. .1#1. .111. ....."
AMONG_BLANKS = "........ .111.... .1#1..a. .111.... ........"
SAFE_UNDER_COVER = "....... .11211. .1FaF1. .11211. ......."


def corroborated(picture, cover=None, cut_off="", **odd):
    naming = staged(picture, cover, **odd)
    checked = Corroboration(naming, marked(picture, cut_off))
    finish(checked.run())
    return naming, checked


def outcome(picture, square, cover=None, cut_off="", **odd):
    """What the squares marked a are read as, with a ? if they are in doubt. No other square may be."""
    naming, checked = corroborated(picture, cover, cut_off, a=square, **odd)
    cells = marked(picture, "a")
    assert checked.doubts in (cells, set())
    (symbol,) = {naming.symbols[cell] for cell in cells}
    return symbol + "?" * bool(checked.doubts)


@pytest.mark.parametrize(
    ("square", "expected"),
    [
        pytest.param(Plain("#", COVER), "#", id="cover"),
        pytest.param(Plain("#", -50, 35), "#", id="an odd colour"),
        pytest.param(Plain("#", -50, 36), "#?", id="an odd colour and a blot"),
        pytest.param(Seen("F"), "F", id="a good flag"),
        pytest.param(Seen("F", 0.39), "F", id="a poor flag"),
        pytest.param(Seen("F", 0.39, is_tidy=False), "F", id="an untidy flag"),
        pytest.param(Seen("F", 0.41), "#?", id="no flag"),
        pytest.param(Seen("F", 0.41, has_two_colours=True), "F?", id="no flag but for its colours"),
        pytest.param(Seen("F", 0.3, ground=40), "#?", id="a poor flag on an odd ground"),
        pytest.param(Seen("F", 0.21, width=24), "F", id="a narrow flag"),
        pytest.param(Seen("F", 0.21, width=25), "#?", id="a wide badge"),
        pytest.param(Seen("F", 0.2, width=25), "F", id="a wide flag"),
        pytest.param(Seen("F", 0.21, width=25, has_two_colours=True), "F", id="a wide flag in two colours"),
        pytest.param(Seen("F", 0.1, {"?": 0.12}), "F?", id="a flag or a question mark"),
        pytest.param(Seen("F", 0.1, {"?": 0.12}, width=2), "#?", id="a block"),
        pytest.param(Seen("#", is_faint=True), "#", id="a gloss"),
        pytest.param(Seen("#"), "#", id="a mark"),
        pytest.param(Seen("#", 0.4), "#?", id="a strange mark"),
        pytest.param(Seen("*", 0.39), "*", id="a poor mine"),
        pytest.param(Seen("*", 0.4), "*?", id="no mine"),
    ],
)
def test_what_stands_on_a_certain_mine(square, expected):
    assert outcome(ON_A_MINE, square) == expected


@pytest.mark.parametrize(
    ("square", "expected"),
    [
        pytest.param(Seen("1", 0.1, {"7": 0.12}), "1", id="the likelier name fits"),
        pytest.param(Seen("7", 0.1, {"1": 0.12}), "1", id="the other name fits"),
        pytest.param(Seen("7", 0.3, ground=70), "1", id="something hides it"),
    ],
)
def test_a_square_beside_a_blank_is_the_number_that_its_neighbours_prove(square, expected):
    assert outcome(BESIDE_A_MINE, square) == expected


@pytest.mark.parametrize(
    ("square", "expected"),
    [
        pytest.param(Seen("2", 0.2, unlike=0.5, ink=99), "2", id="a number that fits"),
        pytest.param(Seen("2", 0.25, unlike=0.5, ink=99), "2?", id="too poor a likeness"),
        pytest.param(Seen("2", 0.2, ink=99, is_tidy=False), "2?", id="untidy"),
        pytest.param(Seen("2", 0.2, ground=COVER, ink=99), "2?", id="on the cover"),
        pytest.param(Seen("3", 0.2), "3?", id="a number that does not fit"),
        pytest.param(Seen("3", 0.2, {"2": 0.39}), "2", id="a rival that fits"),
        pytest.param(Seen("3", 0.2, {"2": 0.41}), "3?", id="a rival too unlikely to try"),
        pytest.param(Seen("3", 0.2, {"2": 0.3, "F": 0.3}), "2", id="a flag among the rivals"),
        pytest.param(Seen("F"), "F", id="a wrong flag"),
        pytest.param(Seen("F", 0.3), "F?", id="a poor flag"),
        pytest.param(Seen("#"), "#?", id="a tick"),
        pytest.param(Seen("#", is_faint=True), "#", id="a gloss"),
        pytest.param(Plain("#", -50), "#?", id="an odd colour"),
    ],
)
def test_a_safe_square_that_touches_no_blank_is_settled_only_as_a_number_that_it_looks_like(square, expected):
    assert outcome(SAFE_UNDER_COVER, square) == expected


@pytest.mark.parametrize("square", [Plain(".", 60), Seen("4", 0.3)])
def test_whatever_lies_among_blanks_is_a_blank(square):
    naming, checked = corroborated(AMONG_BLANKS, a=square)
    assert naming.symbols[6, 2] == "."
    assert (6, 2) not in checked.doubts


@pytest.mark.parametrize(("cut_off", "expected"), [("", "."), ("a", ".?")])
def test_a_blank_of_an_odd_colour_at_the_edge_is_taken_unless_it_is_cut_off(cut_off, expected):
    assert outcome("#1a1# 11.11", Plain(".", 60), cut_off=cut_off) == expected


@pytest.mark.parametrize(
    ("square", "expected"),
    [
        (Seen("F", 0.3), "F"),
        (Seen("F", 0.3, is_tidy=False), "F"),
        (Seen("F", 0.3, {"#": 0.45}), "F"),
        (Seen("*", 0.3), "*"),
    ],
)
def test_fair_marks_may_stand_far_from_any_number(square, expected):
    assert outcome("..1#aaa ..1#aa# ..1####", square) == expected


@pytest.mark.parametrize(
    ("picture", "expected"), [("..1#aaa ..1#aa# ..1####", "#"), ("..1#aaa ..1#a## ..1####", "#?")]
)
def test_five_poor_flags_that_are_strewn_over_the_cover_are_ornaments(picture, expected):
    assert outcome(picture, Seen("F", 0.41, {"#": 0.45})) == expected


@pytest.mark.parametrize(("rivals", "expected"), [({"#": 0.45}, "#"), ({}, "F?")])
def test_poor_flags_that_mostly_stand_on_safe_cover_are_ornaments(rivals, expected):
    picture = "......... .1121211. .1FaFaF1. .1121211. ........."
    assert outcome(picture, Seen("F", 0.3, rivals)) == expected


def test_a_clash_puts_the_rare_numbers_and_the_blanks_near_it_in_doubt_and_nothing_far_off():
    picture = "............ .131....111. .1#1....1#1. .111....111. ............"
    _, checked = corroborated(picture)
    assert checked.clashing >= {(2, 1), (1, 0), (2, 0), (3, 0)}
    assert checked.doubts >= checked.clashing
    assert max(x for x, _ in checked.doubts) < 6
    assert checked.chances[9, 2] == 1


@pytest.mark.parametrize(("far", "cost", "is_blamed"), [(4, 0.05, False), (3, 0.05, True), (4, 0.21, True)])
def test_all_that_look_like_a_clashing_number_are_in_doubt_if_they_are_few_or_poor(far, cost, is_blamed):
    picture = f"...1######## .a.1###{'a' * far:#<5} ...1########"
    _, checked = corroborated(picture, a=Seen("2", cost))
    assert ((8, 1) in checked.clashing) is is_blamed


def test_a_board_with_clashes_all_over_is_given_up():
    picture = " ".join(["." * 135, ".1." * 45, "." * 135])
    naming, checked = corroborated(picture)
    assert checked.clashing == checked.doubts == set(naming.squares)


@pytest.mark.parametrize(
    ("picture", "gap", "is_doubted"),
    [
        (".111a .1F1a .111a", 13, True),
        (".111a .1F1a .111a", 14, False),
        ("aaa 111 1F1 111 ...", 13, True),
        ("..... .111. .1a1.", 13, False),
        (SAFE_UNDER_COVER, 13, False),
    ],
)
def test_safe_cover_along_the_edge_may_be_blanks_if_only_a_rim_tells_them_apart(picture, gap, is_doubted):
    _, checked = corroborated(picture, cover_of(-gap), a=Plain("#", -gap), F=Seen("F", ground=-gap))
    assert (checked.doubts >= marked(picture, "a")) is is_doubted


@pytest.mark.parametrize(
    ("mines", "flag", "expected"),
    [
        ("***", Seen("F", 0.16, ground=-19), "F?"),
        ("**#", Seen("F", 0.16, ground=-19), "F"),
        ("***", Seen("F", 0.14, ground=-19), "F"),
        ("***", Seen("F", 0.16, ground=-20), "F"),
        ("***", Seen("F", 0.16, ground=-19, has_two_colours=True), "F"),
    ],
)
def test_a_plain_flag_on_the_ground_of_many_mines_may_be_one_more(mines, flag, expected):
    assert outcome(f"..1#{mines} ..1#a## ..1####", flag) == expected


FIERY = (100, 10, 10)  # as a look has it
ALL_SHOWN = "....... .11211. .1*2*1. .11211. ......."


def with_mines_named(picture, doubts="", chance=None, **odd):
    """The rows and the doubts. Every round figure has that `chance` of being a mine."""
    naming = staged(picture, **{"d": Seen("*", ground=FIERY)} | odd)
    checked = Corroboration(naming, set())
    checked.doubts = marked(picture, doubts)
    checked.chances = {cell: chance for cell, symbol in naming.symbols.items() if symbol == "*"}
    name_mines(naming, checked)
    return " ".join(naming.rows()), checked.doubts


def test_round_figures_that_account_for_every_number_are_a_loss():
    assert with_mines_named(ALL_SHOWN, chance=1) == (ALL_SHOWN, set())
    assert with_mines_named(ALL_SHOWN.replace("*1.", "d1."), "d") == (ALL_SHOWN.replace("*1.", "!1."), set())


@pytest.mark.parametrize(
    ("colour", "is_dug"),
    [((151, 90, 40), True), ((150, 80, 30), False), ((151, 91, 40), False), ((151, 90, 41), False)],
)
def test_one_round_figure_on_a_fiery_ground_is_a_loss_by_itself(colour, is_dug):
    mine = Seen("*", ground=tuple(level * 0.42 for level in colour))
    assert with_mines_named("#a# #2# ###", a=mine) == (
        ("#!# #2# ###", set()) if is_dug else ("### #2# ###", {(1, 0)})
    )


def test_a_fiery_square_that_is_safe_or_is_one_of_two_was_not_dug():
    assert with_mines_named("#d# #2# ###", chance=0)[0] == "### #2# ###"
    assert with_mines_named(ALL_SHOWN.replace("*", "d"))[0] == ALL_SHOWN


@pytest.mark.parametrize(
    ("ground", "chance", "is_lost"), [(-29, 1, True), (-30, 1, False), (COVER, 0.5, True), (COVER, 1, False)]
)
def test_round_marks_on_the_cover_of_certain_mines_are_a_helpers(ground, chance, is_lost):
    rows, doubts = with_mines_named(ALL_SHOWN.replace("*", "a"), chance=chance, a=Seen("*", ground=ground))
    assert rows == (ALL_SHOWN if is_lost else ALL_SHOWN.replace("*", "#"))
    assert doubts == (marked(ALL_SHOWN, "*") if ground == -30 else set())


@pytest.mark.parametrize(
    ("picture", "doubts", "is_lost"),
    [
        pytest.param("#### #2*# ####", "", False, id="a number lacks a mine"),
        pytest.param("#F## #2*# ####", "", True, id="a flag makes up for it"),
        pytest.param("#### 2*## ####", "", True, id="it may lie beyond the edge"),
        pytest.param("#*## #1*# ####", "", False, id="a number has too many"),
        pytest.param("#u#### #2*1## ######", "u", False, id="too many numbers need a doubtful square"),
        pytest.param("#u#1## #2*1## ###### ######", "u", True, id="few numbers do"),
        pytest.param("1*##tt", "", True, id="two ticks"),
        pytest.param("1*#ttt", "", False, id="three ticks"),
        pytest.param("1*#ggg", "", True, id="glosses"),
        pytest.param("1*#4##", "4", True, id="one strange figure"),
        pytest.param("1*#44#", "4", False, id="two strange figures"),
        pytest.param("1d#44#", "4", True, id="two beside a dug mine"),
        pytest.param("1*#44*******", "4", True, id="two among eight mines"),
        pytest.param("1*#ttt*******", "", True, id="three ticks among eight mines"),
        pytest.param("1c#cccc", "", False, id="five in a bright colour"),
        pytest.param("1c#ccccc", "", True, id="six in a bright colour"),
        pytest.param("1e#eeee", "", True, id="five in a dull colour"),
    ],
)
def test_a_loss_shows_every_mine_and_few_other_marks(picture, doubts, is_lost):
    marks = {"t": Seen("#"), "g": Seen("#", is_faint=True), "c": Seen("*", ink=101), "e": Seen("*", ink=100)}
    rows, _ = with_mines_named(picture, doubts, u=Plain("#", COVER), **marks)
    assert (not {"*", "!"}.isdisjoint(rows)) is is_lost


@pytest.mark.parametrize(("ink", "expected"), [(69, ("1*#**", set())), (70, ("1*#*#", {(4, 0)}))])
def test_in_a_loss_a_round_figure_of_another_colour_is_in_doubt(ink, expected):
    assert with_mines_named("1*#*a", a=Seen("*", ink=ink, ground=COVER)) == expected


def cover_learnt_from_both(ground):
    """As when a misread number has proved that blanks hold a mine."""
    squares = {
        (x, y): Square(look_of(COVER if x < 3 else ground), None)
        for x in (0, 1, 2, 4, 5, 6)
        for y in (0, 1, 2)
    }
    squares |= dict.fromkeys([(1, 1), (5, 1)], Seen("1").square())
    finish((cover := CoverLook()).learn(squares, {(1, 1): 1, (5, 1): 1}))
    return cover


@pytest.mark.parametrize(("ground", "is_in_doubt"), [(-100, False), (-75, False), (-73, True)])
def test_cover_far_from_any_mine_must_look_like_that_which_holds_one(ground, is_in_doubt):
    picture = "111111111 1#11#11#1 111111111 uuuuuuuuu aaaaaaaaa"
    cover = cover_learnt_from_both(ground)
    _, checked = corroborated(picture, cover, a=Plain("#", ground), u=Seen("#", is_faint=True))
    assert checked.doubts == (marked(picture, "a") if is_in_doubt else set())
