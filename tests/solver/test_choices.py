"""Which of several sound answers the solver gives: the nearest, the easiest, the unflagged."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from minesweeper import Level
from minesweeper.base.work import finish
from minesweeper.engine.grid import Clue
from minesweeper.engine.layout import deal
from minesweeper.solver import best_move
from minesweeper.solver.advice import AdviceKind, Judgement
from minesweeper.solver.budget import Budget
from minesweeper.solver.generating.prover import Prover
from minesweeper.solver.odds.bits import grid_for
from minesweeper.solver.proofs.doubts import ranked_doubts
from minesweeper.solver.proofs.hints import find_hint
from minesweeper.solver.proofs.showing import spelt_out
from minesweeper.solver.proofs.supposing import effort_of
from minesweeper.solver.proofs.verdict import verdict_on_chord, verdict_on_dig
from minesweeper.solver.rules import Bound, LineKind, Number, Rule, deduction, read_together
from tests.helpers import marked
from tests.solver.test_fallbacks import position

NONE = frozenset()


def number(cell, need, picture, is_total=False):
    return Number(cell, need, need, frozenset(marked(picture, "u")), NONE, is_total)


@pytest.mark.parametrize(
    ("low", "high", "rule"),
    [
        (number((1, 1), 1, "uuu"), number((0, 1), 1, "uu"), Rule.ONE_ONE),
        (number((0, 1), 1, "uu"), number((1, 1), 2, "uuu"), Rule.ONE_TWO),
        (number((0, 1), 1, "uu"), number((2, 1), 2, "uuu"), Rule.PAIR),
        (number((0, 1), 2, "uuu"), number((1, 1), 3, "uuuu"), Rule.PAIR),
        (number((0, 1), 1, "uu", is_total=True), number((1, 1), 2, "uuu"), Rule.PAIR),
        (number((0, 1), 1, "uu"), number((1, 1), 2, "uuu", is_total=True), Rule.PAIR),
    ],
)
def test_a_pair_has_a_patterns_name_only_as_two_numbers_side_by_side(low, high, rule):
    assert read_together(low, high).rule is rule


@pytest.mark.parametrize(
    ("numbers", "bound", "effort"), [(1, None, 2), (2, None, 5), (3, Bound(True, 3, 0), 4)]
)
def test_numbers_that_are_read_together_are_twice_the_effort_of_those_that_are_added_up(
    numbers, bound, effort
):
    step = deduction(Rule.PAIR, [number((0, 1), 1, "uu")] * numbers, NONE, NONE)
    assert effort_of(step._replace(bound=bound)) == effort


def test_a_long_count_is_told_four_groups_at_a_time_with_its_sum_so_far():
    groups = tuple(Clue(frozenset({(x, 0)}), x % 2 + 1, (x, 1)) for x in range(9))
    count = deduction(Rule.COUNT, [number((x, 1), 1, "u") for x in range(9)], frozenset({(9, 9)}), NONE)
    lines, last = spelt_out(count._replace(groups=groups, bound=Bound(True, 13, 1)))
    assert [(kind, step.bound.mines, step.groups, step.safe, step.mines) for kind, step in lines] == [
        (LineKind.GROUPS, 6, groups[:4], (), ()),
        (LineKind.GROUPS, 12, groups[4:8], (), ()),
    ]
    assert (last.groups, last.numbers, last.bound.mines, last.safe) == (groups[8:], ((8, 1),), 13, ((9, 9),))


def test_a_count_that_finds_mines_says_how_many_each_group_can_hold_at_most():
    step = finish(find_hint(position("### 1##", 3), (0, 0)))[0].deduction
    assert step.groups == (Clue(frozenset({(0, 0), (1, 0), (1, 1)}), 1, (0, 1)),)
    assert (step.bound, step.mines_left) == (Bound(False, 1, 2), 3)


def test_the_best_move_is_a_safe_square_without_a_flag_if_there_is_one():
    assert best_move(position("##F 11#", 1)).square == (2, 1)


def test_a_wrong_flag_with_a_one_step_proof_is_one_piece_of_advice():
    (advice,) = finish(find_hint(position("##F 11#", 1), (0, 0)))
    assert (advice.kind, advice.pointers.safe) == (AdviceKind.WRONG_FLAG, ((2, 0),))
    assert advice.deduction.rule is Rule.ONE_ONE


@pytest.mark.parametrize(("dug", "nearest"), [((0, 0), (2, 0)), ((6, 0), (4, 0))])
def test_a_needless_guess_points_at_the_nearest_safe_square(dug, nearest):
    found = finish(verdict_on_dig(position("####### 11###11", 3), dug))
    assert (found.judgement, found.pointers.safe) == (Judgement.NEEDLESS_GUESS, (nearest,))
    assert nearest in found.proof[-1].pointers.safe


@pytest.mark.parametrize(("is_fair_board", "has_excuse"), [(False, True), (True, False)])
def test_a_forced_guess_needs_no_excuse_on_a_fair_board(is_fair_board, has_excuse):
    found = finish(verdict_on_dig(position("## 11", 1), (0, 0), is_fair_board))
    assert (found.judgement, bool(found.merit)) == (Judgement.FORCED_GUESS, has_excuse)


def test_a_chord_on_a_flag_that_was_provably_wrong_proves_just_that_flag():
    found = finish(verdict_on_chord(position("##F 11#", 1), (1, 1), [(2, 0)]))
    assert (found.risk, found.pointers.numbers) == (0, ((1, 1), (2, 0)))
    assert (2, 0) in found.proof[-1].pointers.safe


@pytest.mark.parametrize(
    ("picture", "doubts", "expected"),
    [
        pytest.param("#2#2# #####", "#u#u# u", [(1, 0), (3, 0), (0, 1)], id="numbers before cover"),
        pytest.param("1#### ###1# #####", "u ###u", [(3, 1), (0, 0)], id="more cover first"),
        pytest.param("##### #####", "###u u", [(3, 0), (0, 1)], id="in reading order"),
        pytest.param("1### ###8", "u ###u", [(0, 0), (3, 1)], id="one that cannot be proves nothing"),
    ],
)
def test_doubts_that_prove_as_much_go_by_how_much_they_could_tell_of(picture, doubts, expected):
    unsure = replace(position(picture, None), doubts=frozenset(marked(doubts, "u")))
    assert finish(ranked_doubts(unsure)) == expected


def settled_by_pairs(shown, known_mines):
    """The plain way: every two numbers, as sets."""
    clues = [
        (clue.squares - known_mines, clue.mines - len(clue.squares & known_mines))
        for clue in shown.clues()[:-1]
    ]
    found = set()
    for (low, few), (high, many) in permutations([clue for clue in clues if clue[0]], 2):
        if low & high and many - few == len(high - low):
            found |= low ^ high
    return found


@pytest.mark.parametrize("seed", range(40))
def test_the_generators_prover_settles_just_what_pairs_of_numbers_do(seed):
    grid = grid_for(10, 8)
    layout = grid.mask(deal(Level(10, 8, 17), (4, 4), Random(seed)))
    prover = Prover(grid, layout, grid.mask([(4, 4)]), only_singles=True)
    finish(prover.run(Budget(10**9)))
    known_mines = set(grid.cells_of(layout & ~prover.mines))
    assert set(grid.cells_of(prover.by_pairs())) == settled_by_pairs(prover.position(), known_mines)
