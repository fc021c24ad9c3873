"""What the review makes of single moves, and what a recording keeps when it is cut or written."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Verb
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.replay.figures import play_through
from minesweeper.replay.formats import evf
from minesweeper.replay.importing import open_replay
from minesweeper.replay.move_judge import JudgedMove, MoveJudge
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Kind, Move
from minesweeper.replay.review import review
from minesweeper.solver.advice import Judgement
from minesweeper.solver.topics import Topic
from tests.replay.test_files import recording_of

PAIR = ("*### ####", (0, "d", (0, 1)), (0, "d", (1, 1)))
TOSS = ("*# ##", (0, "d", (0, 1)), (0, "d", (1, 1)))
WALL = ("*#*##* #*##*# ###### ######", (0, "d", (0, 3)))


def judged(game, cells, is_fair_board=False):
    return finish(MoveJudge(is_fair_board).read_dig(recording_of(*game).played_game(), cells))


@pytest.mark.parametrize(
    ("game", "cell", "expected"),
    [
        (PAIR, (2, 0), JudgedMove(Topic.ONE_ONE, Judgement.SAFE)),
        (WALL, (1, 1), JudgedMove(Topic.ONE_ONE, Judgement.PROVABLE_MINE, (1, 1), 1, 0, 0)),
        (TOSS, (0, 0), JudgedMove(Topic.GUESS, Judgement.FORCED_GUESS, (0, 0), 0.5, 0.5, 0.5, True)),
    ],
)
def test_a_dig_is_judged_with_its_risk_and_its_chance_of_surviving(game, cell, expected):
    found = judged(game, [cell])
    assert found[:3] == expected[:3]
    assert found[3:] == pytest.approx(expected[3:])


def test_on_a_fair_board_a_forced_guess_risks_nothing():
    expected = JudgedMove(Topic.GUESS, Judgement.FORCED_GUESS, (0, 0), is_best=True)
    assert judged(TOSS, [(0, 0)], is_fair_board=True) == expected
    game = replace(recording_of(*TOSS, (9, "d", (1, 0))), kind=Kind.FAIR)
    assert finish(review(game)).summary.luck == 1


@pytest.mark.parametrize(("cell", "topic"), [((1, 1), Topic.ONE_ONE), ((2, 1), None), ((0, 0), Topic.GUESS)])
def test_a_flag_has_the_topic_that_proves_it_or_is_a_guess_or_plain_wrong(cell, topic):
    assert finish(MoveJudge().read_flag(recording_of(*WALL).played_game(), cell)).topic is topic


def test_needless_guesses_add_up_to_one_risk_and_far_moves_are_jumps():
    found = finish(review(recording_of(*WALL, (100, "d", (1, 0)), (200, "d", (5, 1)), (300, "d", (4, 0)))))
    one, other = (mark.risk for mark in found.marks)
    assert found.summary.needless_guesses == 2
    assert found.summary.needless_risk == pytest.approx(1 - (1 - one) * (1 - other))
    assert [step.is_jump for step in found.steps] == [False, False, True, False]


def test_flags_that_a_number_set_count_as_flags_and_are_written_one_by_one():
    game = recording_of("#*#*#", (0, "d", (0, 0)), (700, Verb.FLAG_AROUND, (0, 0)))
    figures = finish(play_through(game)).figures(700)
    assert (figures.no_flags, figures.flagged_by_number, figures.chord) == (False, True, 1)
    assert finish(open_replay(finish(evf.write(game)))).moves[1:] == [Move(700, Verb.FLAG, (1, 0))]


def test_a_written_game_keeps_when_it_began():
    game = replace(recording_of(*PAIR, (2000, "d", (2, 0))), saved_at=1_770_000_002_000)
    assert finish(open_replay(finish(evf.write(game)))).played_on == datetime.fromtimestamp(
        1_770_000_000, UTC
    )


@pytest.mark.parametrize(("flags", "first"), [(1, (3, 0)), (2, (2, 0))])
def test_a_dig_that_a_flag_stopped_is_not_the_first(flags, first):
    game = recording_of("*###", *[(0, "f", (2, 0))] * flags, (0, "d", (2, 0)), (0, "d", (3, 0)))
    assert game.board().first == first


@pytest.mark.parametrize(
    ("moves", "ms", "forgiven"), [(1, 0, ()), (2, 900, (1,)), (3, 900, (1, 2)), (9, 900, (1, 2))]
)
def test_a_cut_keeps_only_the_guesses_that_were_forgiven_before_it(moves, ms, forgiven):
    cut = replace(recording_of(*PAIR, (900, "d", (2, 0))), forgiven=(1, 2)).up_to(moves)
    assert (cut.ms, cut.forgiven) == (ms, forgiven)


def test_a_very_long_replay_can_be_stopped_at_any_step():
    game = recording_of(*PAIR, *[(ms, "f", (3, 0)) for ms in range(4001)])
    assert finish(Playback.load(game)).game_at(4003).flags == {(3, 0)}


@pytest.mark.parametrize(
    ("byte", "contents"), [(b"\x08", Contents.UNKNOWN), (b"\t", Contents.TEXT), (b"\x19", Contents.UNKNOWN)]
)
def test_a_control_character_makes_a_file_no_text(byte, contents):
    assert contents_of(b"1##" + byte + b"1##") is contents
