"""Verdicts on a part of a board, and what hints and verdicts say once a budget has run out."""

from dataclasses import replace

import pytest

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.solver import Contradiction, GaveUp, Position, no_guess_mines
from minesweeper.solver.advice import AdviceKind, BestMove, Judgement, Merit, Pointers, Verdict
from minesweeper.solver.budget import Budget
from minesweeper.solver.generating import generator
from minesweeper.solver.guessing.fifty_fifty import is_unavoidable
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs import deduce, hints, verdict
from minesweeper.solver.proofs.answer import advice_on, find_answer
from minesweeper.solver.proofs.showing import in_sizes
from minesweeper.solver.proofs.verdict import verdict_on_chord, verdict_on_dig


def position(picture, mines):
    return Position(tuple(picture.split()), mines)


def verdict_in(picture):
    """The sides are closed and the total is unknown, so squares keep their places."""
    pictured = replace(Position.as_pictured(picture.split()), open_edges=frozenset())
    answer = finish(find_answer(pictured))
    assert answer.best is None
    assert finish(advice_on(answer)) == []
    return answer.verdict


def test_a_dug_mine_that_the_numbers_show_is_proved():
    found = verdict_in("1!# 11#")
    assert (found.judgement, found.risk) == (Judgement.PROVABLE_MINE, 1)
    assert found.proof[-1].pointers.mines == ((1, 0),)


def test_a_guess_beside_a_safe_square_was_needless_even_on_part_of_a_board():
    found = verdict_in("!## 11#")
    assert (found.judgement, found.risk) == (Judgement.NEEDLESS_GUESS, 0.5)
    assert found.pointers == Pointers(safe=((2, 0),))
    assert (2, 0) in found.proof[-1].pointers.safe


def test_a_guess_is_not_called_forced_without_the_whole_board():
    assert verdict_in("!# 11") == Verdict(Judgement.UNKNOWN, risk=0.5)


def test_a_dug_mine_where_the_numbers_allow_none_is_not_judged():
    assert verdict_in("##! 11#") == Verdict(Judgement.UNKNOWN, risk=0)


@pytest.mark.parametrize("picture", ["1# 11", ".."])
def test_with_nothing_left_to_dig_there_is_no_best_move(picture):
    assert finish(find_answer(position(picture, picture.count("#")))).best is None


def test_without_a_total_the_best_guess_is_the_safest_square_that_has_no_flag():
    answer = finish(find_answer(position("F# 11", None)))
    assert answer.best == BestMove((1, 0), 0.5, None, Merit.SAFEST)
    (advice,) = finish(advice_on(answer))
    assert (advice.kind, advice.pointers, advice.best) == (
        AdviceKind.GUESS,
        Pointers(guess=(1, 0)),
        answer.best,
    )


@pytest.mark.parametrize(
    ("mines", "words"), [(0, "at least 1 mines, not 0"), (4, "at most 3 mines, not 4")], ids=["few", "many"]
)
def test_a_total_that_cannot_be_says_what_could(mines, words):
    with pytest.raises(Contradiction, match=words):
        finish(find_answer(position("1###", mines)))


def test_a_chord_on_a_flag_that_was_a_guess_points_at_the_nearest_safe_square():
    found = finish(verdict_on_chord(position("F## 11#", 1), (0, 1), [(0, 0)]))
    assert (found.judgement, found.risk, found.chorded, found.wrong_flags) == (
        Judgement.WRONG_FLAG,
        0.5,
        1,
        1,
    )
    assert found.pointers == Pointers(numbers=((0, 1), (0, 0)), safe=((2, 1),))
    assert (2, 1) in found.proof[-1].pointers.safe


def test_a_chord_on_a_flag_that_nothing_could_settle_has_only_its_risk():
    found = finish(verdict_on_chord(position("F# 11", 1), (0, 1), [(0, 0)]))
    assert (found.risk, found.proof, found.pointers) == (0.5, (), Pointers(numbers=((0, 1), (0, 0))))


@pytest.mark.parametrize(
    ("picture", "mines", "expected"), [("## 11", 1, True), ("#1 11", 1, False), ("### 11#", 1, False)]
)
def test_a_guess_is_unavoidable_only_if_it_could_be_safe_and_nothing_will_tell(picture, mines, expected):
    assert is_unavoidable(finish(find_odds(position(picture, mines))), (0, 0)) is expected


@pytest.fixture
def no_odds(monkeypatch):
    def give_up(position):
        return find_odds(position, Budget(-1))

    monkeypatch.setattr(hints, "find_odds", give_up)
    monkeypatch.setattr(verdict, "find_odds", give_up)


@pytest.mark.usefixtures("no_odds")
class TestWhereTheOddsCannotBeCounted:
    def test_a_pattern_is_still_shown(self):
        (step,) = finish(hints.find_hint(position("### 11#", 1), (0, 0)))
        assert set(step.pointers.safe) == {(2, 0), (2, 1)}

    def test_a_flag_that_one_number_proves_needs_no_step(self):
        (step,) = finish(hints.find_hint(position("1F### 11###", 2), (0, 0)))
        assert set(step.pointers.safe) == {(2, 0), (2, 1)}

    def test_a_hint_with_no_safe_square_gives_a_mine_and_then_says_so(self):
        steps = finish(hints.find_hint(position("1#2# 112#", 2), (0, 0)))
        assert [step.kind for step in steps] == [AdviceKind.STEP, AdviceKind.TOO_TANGLED]
        assert steps[0].pointers.mines == ((1, 0),)
        assert in_sizes(Game(Level(9, 9, 10)), steps) == steps

    def test_a_dig_is_not_judged(self):
        assert finish(verdict_on_dig(position("## 11", 1), (0, 0))) == Verdict(Judgement.UNKNOWN)

    def test_a_chord_still_names_its_wrong_flags(self):
        found = finish(verdict_on_chord(position("F# 11", 1), (0, 1), [(0, 0)]))
        assert found == Verdict(Judgement.WRONG_FLAG, Pointers(((0, 1), (0, 0))), chorded=1, wrong_flags=1)


def test_a_mine_that_only_the_counter_shows_comes_before_the_guess():
    *steps, guess = finish(hints.find_hint(position("### 1##", 3), (0, 0)))
    assert set(steps[-1].pointers.mines) == {(2, 0), (2, 1)}
    assert guess.kind is AdviceKind.GUESS


def test_a_square_whose_working_is_past_the_budget_is_vouched_for_by_the_odds(monkeypatch):
    monkeypatch.setattr(deduce, "_SUPPOSING_BUDGET", 0)
    monkeypatch.setattr(deduce, "count_to", lambda *_: None)
    (step,) = finish(hints.find_hint(position("### 1##", 1), (2, 0)))
    assert step.deduction.is_bare
    assert step.pointers.safe == ((2, 0),)


@pytest.mark.parametrize(
    ("logic", "words"), [("normal", "that needs no guess"), ("easy", "at that level of logic")]
)
def test_a_search_for_a_board_says_which_it_gave_up_on(monkeypatch, logic, words):
    monkeypatch.setattr(generator, "GENERATOR_BUDGET", 0)
    monkeypatch.setattr(generator, "GENERATOR_BUDGET_PER_SQUARE", 0)
    with pytest.raises(GaveUp, match=f"no 9x8 board with 10 mines {words}"):
        no_guess_mines(Level(9, 8, 10), (0, 0), 1, logic)
