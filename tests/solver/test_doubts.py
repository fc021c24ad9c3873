"""Answers for a position some of whose squares are in doubt."""

from dataclasses import replace
from random import Random

import pytest

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.answer import advice_on, find_answer
from minesweeper.solver.proofs.doubts import ranked_doubts


@pytest.mark.parametrize("seed", range(40))
def test_what_is_certain_is_true_however_the_doubtful_squares_were_misread(seed):
    rng = Random(seed)
    game = Game(Level(9, 9, 12), seed)
    game.dig(4, 4)
    doubts = {(rng.randrange(9), rng.randrange(9)) for _ in range(8)}
    position = Position(Position.of(game).rows, 12)
    for cell in doubts:
        position = position.with_squares([cell], rng.choice("#F.12345"))
    answer = finish(find_answer(replace(position, doubts=frozenset(doubts))))
    assert game.mines.issuperset(answer.certain(1))
    assert (game.mines | doubts).isdisjoint(answer.certain(0))
    if answer.best:
        assert answer.best.square not in doubts
        last = finish(advice_on(answer))[-1].pointers
        assert answer.best.square in (*last.safe, last.guess)


def test_the_doubt_that_would_prove_most_comes_first():
    rows = ("#########", "2###1.1##", "####111##", "#########")
    position = Position(rows, None, doubts=frozenset({(0, 1), (8, 0), (5, 1)}))
    assert finish(ranked_doubts(position)) == [(5, 1), (0, 1), (8, 0)]


@pytest.mark.parametrize(
    ("picture", "total", "judgement"),
    [
        ("!#* 121", 2, "provable mine"),
        ("##!# *#*# 121#", 3, "needless guess"),
        ("!# 11", 1, "forced guess"),
        ("!# 11", None, "unknown"),
    ],
)
def test_a_lost_game_gets_no_move_and_a_guess_is_forced_only_on_a_board_known_whole(
    picture, total, judgement
):
    position = replace(Position.as_pictured(picture.split()), mines=total, open_edges=frozenset())
    answer = finish(find_answer(position))
    assert (answer.best, answer.certain(0)) == (None, [])
    assert answer.verdict.judgement == judgement
