from random import Random

import pytest

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.engine.level import STANDARD
from minesweeper.solver import GaveUp, Position, no_guess_mines, probabilities
from minesweeper.solver.proofs.hints import find_hint
from minesweeper.solver.proofs.verdict import verdict_on_chord, verdict_on_dig
from minesweeper.words.advice import hint_text, verdict_headline, verdict_text
from tests.helpers import marked


def hint_for(picture, mines, near=(0, 0)):
    """In a picture, s and m are covered squares that the hint should call safe and mines."""
    rows = picture.replace("s", "#").replace("m", "#").split()
    return finish(find_hint(Position.parse("\n".join(rows), mines=mines), near))


def turns(picture):
    rows = picture.split()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield " ".join(rows)


@pytest.mark.parametrize(
    ("rule", "picture", "mines"),
    [
        ("satisfied", "1F1s", 1),
        ("1-1", "##s 11s", 1),
        ("1-2-1", "msm 121", 2),
        ("1-2-1", "msm 232 1F1 111", 3),
        ("1-2-2-1", "smms 1221", 2),
        ("mine-count", "sF2 FF2 221", 3),
    ],
)
def test_a_hint_names_its_rule_in_any_direction(rule, picture, mines):
    for turned in turns(picture):
        (step,) = hint_for(turned, mines)
        assert step.deduction.rule == rule
        assert set(step.pointers.safe) >= marked(turned, "s")
        assert set(step.pointers.mines) == marked(turned, "m")


def test_a_mine_that_is_not_flagged_yet_comes_first():
    first, second = hint_for("1m1s", 1)
    assert first.deduction.rule == "just-enough"
    assert first.pointers.mines == ((1, 0),)
    assert first.pointers.numbers == ((0, 0),)
    assert second.deduction.rule == "satisfied"
    assert second.pointers.safe == ((3, 0),)
    assert second.pointers.given == ((1, 0),)


def test_the_mines_that_counting_rests_on_come_four_numbers_at_a_time():
    picture = "sm2.1m1.1m1.1m1 mm2.111.111.111 221............"
    *known, counted = hint_for(picture, 6)
    assert [len(step.pointers.numbers) for step in known] == [4, 1]
    assert {cell for step in known for cell in step.pointers.mines} == marked(picture, "m")
    assert counted.deduction.rule == "mine-count"
    assert counted.pointers.safe == ((0, 0),)


def test_a_hint_is_near_where_the_player_works():
    picture = "s1F1......1F1s"
    assert hint_for(picture, 2, near=(1, 0))[0].pointers.safe == ((0, 0),)
    assert hint_for(picture, 2, near=(12, 0))[0].pointers.safe == ((13, 0),)


def test_a_provably_wrong_flag_is_named_first():
    for picture, mines, flag in (("#F# 121", 2, (1, 0)), ("1#1F", 1, (3, 0))):
        first = hint_for(picture, mines)[0]
        assert hint_text(first, {flag}).startswith("The crossed flag is wrong")
        assert first.pointers.safe == (flag,)


def test_in_a_true_fifty_fifty_neither_square_is_called_safe():
    (step,) = hint_for("## 11", 1)
    assert not step.pointers.safe
    assert step.pointers.guess in ((0, 0), (1, 0))
    assert "can never be settled, so take it now. Perfect play wins 50%" in hint_text(step, ())


def test_among_equal_risks_a_corner_is_preferred():
    (step,) = hint_for("####### ####### ####### ###2### ####### ####### #######", 7)
    assert step.pointers.guess in {(0, 0), (6, 0), (0, 6), (6, 6)}


def test_among_equal_risks_the_square_that_tells_most_is_preferred():
    # The corner below is as safe and likelier to be a blank, but it would leave another coin toss.
    last = hint_for("..1## .13## .1FF# .123#", 5)[-1]
    assert last.pointers.guess == (3, 1)


def follow_hints(game, first, may_guess):
    game.dig(*first)
    near = first
    while not game.over:
        position = Position.of(game)
        chance = probabilities(position)
        for step in finish(find_hint(position, near)):
            assert all(cell not in game.mines and chance[cell] == 0 for cell in step.pointers.safe)
            assert all(cell in game.mines and chance[cell] == 1 for cell in step.pointers.mines)
            for cell in step.pointers.mines:
                if game.symbol(*cell) != "F":
                    game.flag(*cell)
            if step.pointers.guess:
                assert may_guess
                assert chance[step.pointers.guess] >= min(chance.values()) > 0
            for cell in (step.pointers.guess,) if step.pointers.guess else step.pointers.safe:
                game.dig(*cell)
                near = cell
    return game.status


@pytest.mark.parametrize(
    ("level", "boards"),
    [
        (STANDARD["beginner"], 300),
        (STANDARD["intermediate"], 60),
        (STANDARD["expert"], 40),
        (Level(30, 16, 170), 8),
        (Level(9, 9, 60), 20),
        (Level(1, 30, 6), 20),
        (Level(30, 2, 10), 20),
    ],
    ids=str,
)
def test_hints_alone_win_no_guess_boards(level, boards):
    rng = Random(2)
    for seed in range(boards):
        first = (rng.randrange(level.width), rng.randrange(level.height))
        mines = no_guess_mines(level, first, seed)
        game = Game.from_mines(level.width, level.height, mines)
        assert len(mines) == level.mines
        assert follow_hints(game, first, may_guess=False) == "won"
        assert game.symbol(*first) == "."


@pytest.mark.parametrize(("level", "games"), [("beginner", 200), ("expert", 20)])
def test_no_hint_on_a_classic_board_is_wrong(level, games):
    results = [follow_hints(Game(STANDARD[level], seed), (3, 3), may_guess=True) for seed in range(games)]
    assert results.count("won") > games * 0.3


def test_a_fatal_chord_on_a_provably_wrong_flag_gives_the_proof():
    verdict = finish(verdict_on_chord(Position.parse("#F#\n121", mines=2), (0, 1), [(1, 0)]))
    assert verdict.proof[-1].deduction.rule == "1-2-1"
    assert verdict.pointers.numbers == ((0, 1), (1, 0))


def test_a_no_guess_seed_repeats():
    boards = [no_guess_mines(Level(30, 16, 99), first=(3, 3), seed=seed) for seed in (1, 1, 2, None)]
    assert boards[0] == boards[1]
    assert len(set(boards)) == 3


def test_a_level_with_no_such_board_gives_up():
    with pytest.raises(GaveUp, match="needs no guess"):
        no_guess_mines(Level(2, 12, 5), first=(0, 0), seed=1)  # an odd mine always leaves a 50/50


@pytest.mark.parametrize(
    ("picture", "mines", "dug", "headline", "words"),
    [
        ("### 121", 2, (0, 0), "You could have found that mine", ""),
        ("1#1#1#", 2, (5, 0), "You could have found that mine", "takes 3 steps"),
        ("### 11#", 1, (0, 0), "A needless guess", "risk was 50%"),
        ("##F21## 13F21## .1111## ....1##", 6, (0, 0), "A forced guess", "Nothing could ever have settled"),
        ("1### #### ####", 2, (1, 0), "A forced guess", "wins 88% from it, and 67% from yours"),
        ("## 11", 1, (0, 0), "A forced guess", "no reason to wait"),
    ],
)
def test_a_loss_gets_its_verdict(picture, mines, dug, headline, words):
    verdict = finish(verdict_on_dig(Position.parse("\n".join(picture.split()), mines=mines), dug))
    assert verdict_headline(verdict) == headline
    assert words in verdict_text(verdict)
