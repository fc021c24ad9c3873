"""The moment that the coach picks from a player's own games to show a weakness."""

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Verb
from minesweeper.play.classic import switching
from minesweeper.play.learn.diagnosis import Fault, Weakness
from minesweeper.play.learn.examples import example_in, shows
from minesweeper.play.learn.recent_games import recent_example, review_recent_games
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Kind, Move, Recording
from minesweeper.replay.review import review
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic
from tests.helpers import World, current_in, dig, marked, new_store

# The opening leaves a wall of 1 1 1 1 1 1, above which the first, third, fourth and last are safe.
MINES = frozenset(marked("*#*##* #*##*# ###### ######", "*"))
OPENING = Move(0, Verb.DIG, (0, 3))


def game_of(*moves):
    return Recording(6, 4, len(MINES), MINES, moves=[OPENING, *(Move(*move) for move in moves)], ms=60_000)


def example(recording, fault, topic=None):
    playback = finish(Playback.load(recording))
    return finish(example_in(playback, finish(review(recording)), Weakness(fault, 1, 1, topic)))


def test_a_dug_mine_is_shown_on_the_board_before_it_with_its_proof():
    recording = game_of((500, Verb.DIG, (2, 1)), (900, Verb.DIG, (1, 1)))
    found = example(recording, Fault.DUG_MINES)
    assert (found.recording, found.step, found.ms, found.cell) == (recording, 2, 900, (1, 1))
    assert str(found.game) == str(recording.up_to(2).played_game())
    assert (1, 1) in found.pointers.mines
    assert example(recording, Fault.WRONG_FLAGS) is None


def test_a_needless_guess_is_shown_with_the_nearest_safe_square():
    found = example(game_of((500, Verb.DIG, (4, 0))), Fault.NEEDLESS_GUESSES)
    assert (found.step, found.cell) == (1, (4, 0))
    assert {(3, 1), (5, 1)} & set(found.pointers.safe)


def test_of_wrong_flags_the_last_that_still_stood_is_shown():
    flags = [(ms, Verb.FLAG, cell) for ms, cell in ((1, (0, 1)), (2, (2, 1)), (3, (5, 1)), (4, (5, 1)))]
    found = example(game_of(*flags, (5, Verb.DIG, (1, 1))), Fault.WRONG_FLAGS)
    assert (found.step, found.cell) == (2, (2, 1))
    assert (2, 1) in found.pointers.safe


def test_of_slow_moves_the_longest_at_that_topic_is_shown():
    recording = game_of((1000, Verb.DIG, (2, 1)), (2000, Verb.DIG, (3, 1)), (9000, Verb.DIG, (0, 1)))
    steps = finish(review(recording)).steps
    found = example(recording, Fault.SLOW, steps[3].topic)
    assert (found.step, found.ms, found.cell) == (3, 9000, (0, 1))
    assert example(recording, Fault.SLOW, Topic.COUNT) is None


@pytest.mark.parametrize(
    ("facts", "faults"),
    [
        ({}, set()),
        ({"needless_guesses": 1}, {Fault.NEEDLESS_GUESSES}),
        ({"stalls": {Topic.PAIR: (1, 1)}}, {Fault.SLOW}),
        ({"stalls": {Topic.COUNT: (1, 1)}}, set()),
        ({"death": Judgement.PROVABLE_MINE}, {Fault.DUG_MINES}),
        ({"death": Judgement.WRONG_FLAG}, {Fault.WRONG_FLAGS}),
    ],
)
def test_a_game_shows_only_the_faults_that_it_has_a_moment_of(facts, faults):
    summary = finish(review(game_of())).summary._replace(**facts)
    assert {fault for fault in Fault if shows(summary, Weakness(fault, 1, 1, Topic.PAIR))} == faults


def test_the_example_is_from_the_newest_reviewed_game_that_has_one():
    current = current_in(new_store(), World())
    ids = []
    for fatal in ((1, 1), (4, 1), (0, 0)):
        switching.start(current, Recording(6, 4, len(MINES), MINES, Kind.SHARED, first=OPENING.cell))
        dig(current, OPENING.cell)
        dig(current, fatal)
        ids.append(current.recording.id)
    weakness = Weakness(Fault.DUG_MINES, 1, 1)
    assert finish(recent_example(current.profile, weakness)) is None
    finish(review_recent_games(current.profile))
    found = finish(recent_example(current.profile, weakness))
    assert (found.recording.id, found.cell) == (ids[1], (4, 1))
