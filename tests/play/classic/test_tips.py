"""When a tip on a gesture is offered, and what counts as having learnt it."""

import pytest

from minesweeper import Game
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.game import Change
from minesweeper.play.classic.tips import Tip, Tips, knows, learn_from_move
from minesweeper.profile.profile import Profile
from minesweeper.replay.figures import Figures
from tests.helpers import marked, new_store
from tests.profile.test_stored_values import GAME_ROW


@pytest.fixture
def profile():
    return Profile(new_store())


def known(profile):
    return {tip for tip in Tip if knows(profile, tip)}


def game_with(picture):
    rows = picture.split()
    game = Game.from_mines(len(rows[0]), len(rows), marked(picture, "*F"))
    for cell in marked(picture, "o"):
        game.dig(*cell)
    for cell in marked(picture, "F"):
        game.flag(*cell)
    return game


@pytest.mark.parametrize(
    ("picture", "dug", "expected"),
    [
        pytest.param("d*#*", True, Tip.FLAG, id="a certain mine"),
        pytest.param("#d*#", True, None, id="nothing certain"),
        pytest.param("#od# #F## ####", True, Tip.CHORD, id="a number that has its flag"),
        pytest.param("#od# #F## ####", False, None, id="no plain dig"),
        pytest.param("#od# #*## ####", True, None, id="no flag"),
        pytest.param("##d# #F## ####", True, None, id="only the number just dug"),
        pytest.param("Fod*#", True, None, id="nothing left to open"),
    ],
)
def test_a_tip_comes_with_the_move_at_which_it_would_help(profile, picture, dug, expected):
    game = game_with(picture)
    (cell,) = marked(picture, "d")
    profile.choose(knows_flag="F" in picture)
    tips = Tips(profile)
    tips.follow(game, cell if dug else None, game.dig(*cell))
    assert tips.showing is expected


def test_a_tip_is_learnt_after_eight_seconds_and_no_other_comes_meanwhile(profile):
    tips = Tips(profile)
    tips.offer(Tip.FLAG)
    tips.offer(Tip.CHORD)
    tips.step(7.5)
    assert (tips.showing, known(profile)) == (Tip.FLAG, set())
    tips.step(0.5)
    tips.offer(Tip.FLAG)
    assert (tips.showing, known(profile)) == (None, {Tip.FLAG})


def test_a_remark_takes_a_tips_place_for_a_moment_and_teaches_nothing(profile):
    tips = Tips(profile)
    assert tips.remark == ""
    tips.offer(Tip.FLAG)
    tips.say("Forgiven.")
    tips.offer(Tip.FLAG)
    tips.step(2)
    assert (tips.showing, tips.remark) == (None, "Forgiven.")
    tips.step(0.5)
    assert (tips.remark, known(profile)) == ("", set())


def test_the_end_of_a_game_takes_a_tip_away_unlearnt(profile):
    game = game_with("o*#*")
    tips = Tips(profile)
    tips.offer(Tip.FLAG)
    tips.follow(game, (1, 0), game.dig(1, 0))
    assert (tips.showing, tips.remark, known(profile)) == (None, "", set())


@pytest.mark.parametrize(
    ("verb", "has_worked", "expected"),
    [
        (Verb.DIG, True, set()),
        (Verb.FLAG, True, {Tip.FLAG}),
        (Verb.CHORD, True, {Tip.CHORD}),
        (Verb.FLAG, False, set()),
    ],
)
def test_a_move_that_works_shows_that_its_gesture_is_known(profile, verb, has_worked, expected):
    learn_from_move(profile, Action(verb, (0, 0)), Change(opened=((0, 0),) * has_worked))
    assert known(profile) == expected


@pytest.mark.parametrize(
    ("chords", "no_flags", "expected"),
    [(1, True, set()), (0, False, {Tip.FLAG}), (1, False, {Tip.FLAG, Tip.CHORD})],
)
def test_earlier_games_show_it_too(profile, chords, no_flags, expected):
    profile.history.add(GAME_ROW._replace(figures=Figures(1000, 2, 2, 2, 1, chords, no_flags)))
    for tip in Tip:
        Tips(profile).offer(tip)
    assert known(profile) == expected
