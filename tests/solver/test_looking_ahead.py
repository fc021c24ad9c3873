"""The counts behind a guess, against a plain list of every layout."""

from collections import defaultdict
from itertools import combinations

import pytest

from minesweeper.base.work import finish
from minesweeper.solver.advice import Merit
from minesweeper.solver.budget import Budget
from minesweeper.solver.guessing.endgame import is_endgame
from minesweeper.solver.guessing.fifty_fifty import fifty_fifties, tellers
from minesweeper.solver.guessing.guess import excuse_for, find_best_move
from minesweeper.solver.guessing.outlook import Outlook
from minesweeper.solver.guessing.unsettled import Unsettled
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.odds.frontier import BitClue
from minesweeper.solver.odds.sweep import WATCHED
from minesweeper.solver.positions.position import Position
from tests.helpers import marked


def position_of(picture, mines):
    """A small letter is a covered square."""
    return Position(tuple("".join("#" if each.islower() else each for each in picture).split()), mines)


def unsettled_in(picture, mines):
    return Unsettled(finish(find_odds(position_of(picture, mines))))


def layouts_of(position):
    clues = position.clues()
    return [
        layout
        for layout in map(set, combinations(sorted(marked(" ".join(position.rows), "#")), position.mines))
        if all(len(clue.squares & layout) == clue[1] for clue in clues)
    ]


@pytest.mark.parametrize(
    ("picture", "mines"),
    [("1#### ##### ####2", 4), ("1#1#### #######", 3), ("1###1###2 #########", 5), ("1## ##2", 2)],
)
def test_a_supposed_dig_has_the_chance_of_each_number_and_the_risk_that_is_then_left_beyond(picture, mines):
    position = position_of(picture, mines)
    layouts = layouts_of(position)
    unsettled = unsettled_in(picture, mines)
    cells = unsettled.grid.cells
    for square in unsettled.risk:
        around = unsettled.around(square)
        clues = [BitClue(0, 0, [square]), BitClue(0, WATCHED, around)]
        found = finish(unsettled.suppose(clues, Budget(10**6)))
        by_number = defaultdict(list)
        for layout in layouts:
            if cells[square] not in layout:
                by_number[sum(cells[near] in layout for near in around)].append(layout)
        beyond = set(unsettled.grid.cells_of(unsettled.beyond)) - set(position.grid.block(cells[square]))
        assert found.room == len(beyond)
        for case, (_, some) in zip(found.cases, sorted(by_number.items()), strict=True):
            assert case.chance == pytest.approx(len(some) / len(layouts))
            mines_beyond = sum(len(layout & beyond) for layout in some) / len(some)
            assert case.risk_beyond == pytest.approx(mines_beyond / len(beyond) if beyond else 1)


def test_what_cannot_be_has_no_cases():
    unsettled = unsettled_in("1### ####", 2)
    both = BitClue(0, 2, [unsettled.grid.index(cell) for cell in ((1, 0), (0, 1))])
    assert finish(unsettled.suppose([both], Budget(10**6)))[1:] == (4, [])


def test_the_rim_is_all_but_the_squares_deep_among_untouched_ones():
    picture = "1rrrrr rrr##r rrr##r r####r rrrrrr"
    unsettled = unsettled_in(picture, 5)
    assert {unsettled.grid.cells[square] for square in unsettled.rim} == marked(picture, "r")


@pytest.mark.parametrize("picture", ["#tabt #t##t 1####", "1#tt ###a ###b ##tt", "abt ##t ##1"])
def test_the_squares_that_tell_two_others_apart_touch_only_one_of_them(picture):
    unsettled = unsettled_in(picture, 3)
    one, other = ([unsettled.grid.index(cell) for cell in marked(picture, each)] for each in "ab")
    assert {unsettled.grid.cells[square] for square in tellers(unsettled, one, other)} == marked(picture, "t")


@pytest.mark.parametrize(
    ("picture", "mines"),
    [("ff 11", 1), ("f1 f1", 1), ("f1.1f f1.1f", 2), ("### #1# ###", 1)],
)
def test_a_fifty_fifty_is_one_that_nothing_can_tell_apart(picture, mines):
    unsettled = unsettled_in(picture, mines)
    found = {unsettled.grid.cells[square] for each in fifty_fifties(unsettled) for square in each}
    assert found == marked(picture, "f")
    for cell in found:
        assert finish(excuse_for(unsettled.odds, cell)) is Merit.FIFTY_FIFTY


def test_an_endgame_has_few_layouts_and_few_squares():
    odds = unsettled_in("### #1# ###", 1).odds
    assert [is_endgame(odds, most) for most in (7, 8)] == [False, True]
    assert [is_endgame(unsettled_in("#" * squares, 1).odds) for squares in (120, 121)] == [True, False]


COVERED = " #######" * 3


@pytest.mark.parametrize(
    ("picture", "merit"),
    [
        ("..1#### 112#### g#2####" + COVERED, Merit.TELLS_MORE),
        (".1##### 12##### ##4#### ####### ####### g######", Merit.HEADS_OFF),
    ],
)
def test_a_riskier_guess_is_chosen_for_what_it_tells_or_for_a_fifty_fifty_that_it_heads_off(picture, merit):
    odds = unsettled_in(picture, 10).odds
    best = finish(find_best_move(odds))
    assert ({best.square}, best.merit, best.win_chance) == (marked(picture, "g"), merit, None)
    assert best.risk == odds.chance[best.square] > min(odds.chance.values())


def best_prospect(picture, mines):
    outlook = Outlook(unsettled := unsettled_in(picture, mines), Budget(10**6))
    finish(outlook.weigh())
    return outlook.best, unsettled.risk[outlook.best.square]


@pytest.mark.parametrize(("picture", "mines"), [("1#### ##### ####2", 4), (".1### 12### ##4## #####", 6)])
def test_a_guess_scores_less_than_its_safety_and_the_same_whichever_way_the_board_lies(picture, mines):
    best, risk = best_prospect(picture, mines)
    assert 0 <= best.heads_off < 0.5
    assert (1 - risk) / 2 < best.score / (1 + best.heads_off) < 1 - risk
    rows = picture.split()
    for turned in (rows[::-1], [row[::-1] for row in rows], map("".join, zip(*rows, strict=True))):
        other, _ = best_prospect(" ".join(turned), mines)
        assert (other.score, other.heads_off) == pytest.approx((best.score, best.heads_off))
