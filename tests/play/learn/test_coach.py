"""Hints, odds and replays, with no screen."""

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.play.analysis.viewing import Viewing
from minesweeper.play.classic import assistance, switching
from minesweeper.play.events import Happened, Moved
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Recording
from minesweeper.solver.generating import generator
from tests.helpers import World, current_in, dig, marked, new_store
from tests.replay.test_files import recording_of


@pytest.fixture
def jobs():
    return JobQueue()


def playing(picture, jobs):
    current = current_in(new_store(), World(), jobs=jobs)
    rows = picture.split()
    switching.start(
        current, Recording(len(rows[0]), len(rows), picture.count("*"), frozenset(marked(picture, "*")))
    )
    for cell in marked(picture, "12"):
        dig(current, cell)
    return current


def test_a_hint_assists_the_game_follows_its_steps_and_goes_at_another_move(jobs):
    current = playing("1*1#*#", jobs)
    assistance.next_hint(current, (0, 0))
    jobs.finish()
    assert current.recording.assisted
    assistance.next_hint(current, (0, 0))  # past the nudge
    assert current.hints.hint.pointers.mines == ((1, 0),)
    current.act(Action(Verb.FLAG, (1, 0)))
    assistance.next_hint(current, (0, 0))  # from the reason to the answer
    assert current.hints.hint.pointers.safe == ((3, 0),)
    current.act(Action(Verb.FLAG, (5, 0)))
    assert current.hints.hint is None


def test_odds_are_never_stale_and_end_with_the_game(jobs):
    current = playing("1*1#*#", jobs)
    assistance.switch_odds(current)
    jobs.finish()
    assert current.hints.odds.chance[4, 0] == 0.5
    dig(current, (3, 0))
    assert current.hints.odds.chance == {}
    jobs.finish()
    assert current.hints.odds.chance[4, 0] == 1
    assistance.next_hint(current, (0, 0))
    switching.start(current)
    assert not jobs
    assert not current.hints.odds.on


def test_a_bug_in_the_generator_is_not_passed_off_as_a_dense_board(jobs, monkeypatch):
    monkeypatch.setattr(generator, "find_no_guess", lambda *_: int("bug"))
    current = current_in(new_store(), World(), jobs=jobs)
    current.profile.choose(no_guess=True)
    switching.start(current)
    dig(current, (4, 4))
    with pytest.raises(ValueError, match="bug"):
        jobs.finish()


def test_a_replay_runs_steps_and_explains_the_board_that_it_stands_at(jobs):
    moves = (0, "d", (0, 0)), (1000, "d", (2, 0)), (2000, "d", (3, 0)), (3000, "d", (5, 0))
    heard = []
    viewing = Viewing(finish(Playback.load(recording_of("#*##*#", *moves))), jobs)
    viewing.listeners.append(heard.append)
    viewing.run(1.5)
    assert str(viewing.game) == "1#1###"
    assert [type(event) for event in heard] == [Moved, Moved]
    viewing.toggle_why()
    jobs.finish()
    assert not viewing.playing
    assert viewing.why.steps[-1].pointers.safe == ((3, 0),)
    viewing.step_by(-1)
    assert str(viewing.game) == "1#####"
    assert viewing.why.step is None
    assert heard[-1] == Happened.REPLACED
    viewing.close()
    assert not jobs
