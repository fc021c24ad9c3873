"""A Rush run in the store, as two windows write it."""

import json
from dataclasses import replace
from datetime import date

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.stopwatch import StampedTime
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.game import Change
from minesweeper.play.events import Cleared, Happened, LostLife, Moved
from minesweeper.play.rush import rules
from minesweeper.play.rush.rush import Rush
from minesweeper.play.rush.writer import RunWriter
from minesweeper.profile.games.runs import Pick, Run, Twist, keep_run, put_first, waiting_run, waiting_runs
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Move, Recording
from tests.helpers import World, dig, marked, new_store, safe_covered


def run_of(id="a1", **fields):
    mines = frozenset(marked("#*#*#", "*"))
    board = Recording(5, 3, 2, mines, id="0", moves=[Move(0, Verb.DIG, (0, 2))])
    return replace(Run(id, 7, board, 50_000, 2, [], clicks=1), **fields)


@pytest.fixture
def store():
    return new_store()


@pytest.mark.parametrize(
    "fields",
    [
        {"ms_left": 0, "lives": 1, "hit": [(0, 0)], "clicks": 0},
        {"ms_left": 999_000, "lives": 9, "hit": [(4, 2)], "cleared": 100_000, "charge": 100},
        {"score": 3, "charge": 2.125, "ms": 4, "solved": 5, "saved_at": 6, "revision": 7, "touched": 8},
        {"is_running": True},
        {"twists": (Twist.HOLES, Twist.DUSK), "picks": (Pick.LIFE,), "diagram": "#*#*# ##### ####~"},
        {"is_choosing": True, "day": date(2027, 1, 4), "to_beat": 900, "mined": (0, 0, 4)},
    ],
)
def test_a_run_reads_back_as_it_was(fields):
    run = run_of(**fields)
    assert Run.from_json(json.loads(json.dumps(run.to_json()))) == run


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("ms_left", value) for value in (-1, 999_001)),
        *(("lives", value) for value in (0, 10)),
        *(("cleared", value) for value in (-1, 100_001)),
        *(("charge", value) for value in (999, 100_001)),
        *(("hit", [cell]) for cell in ([5, 0], [0, 3], [-1, 0], [0, -1])),
    ],
)
def test_a_run_with_a_value_past_its_limit_is_refused(key, value):
    with pytest.raises(ValueError, match="outside"):
        Run.from_json(run_of().to_json() | {key: value})


def test_a_run_from_before_runs_had_an_order_goes_by_when_it_was_saved():
    data = run_of(saved_at=77).to_json()
    del data["touched"]
    assert Run.from_json(data).touched == 77


def test_runs_wait_by_last_touch_then_last_save_then_clicks_and_any_can_be_put_first(store):
    for id, touched, saved_at, clicks in [("a", 1, 5, 1), ("b", 1, 5, 2), ("c", 1, 6, 1), ("d", 2, 0, 1)]:
        keep_run(store, run_of(id, touched=touched, saved_at=saved_at, clicks=clicks))
    assert [run.id for run in waiting_runs(store)] == list("dcba")
    put_first(store, "b")
    assert [run.id for run in waiting_runs(store)] == list("bdca")


def test_a_played_run_goes_before_an_imported_one_whatever_the_clock_says(store):
    keep_run(store, run_of("b", touched=1, saved_at=500))
    RunWriter(store).save(run_of("a"))
    assert waiting_run(store).id == "a"


def two_windows(store):
    one = RunWriter(store)
    one.save(run_of())
    return one, RunWriter(store)


def test_time_saved_in_another_window_is_taken_up_and_is_no_move(store):
    one, other = two_windows(store)
    assert one.time_elsewhere() is None
    other.save_time(time := StampedTime(3000, 99, True))
    assert one.time_elsewhere() == time
    assert not one.played_elsewhere()
    assert other.time_elsewhere() is None
    assert waiting_run(store).ms_left == 47_000


def test_a_window_that_is_behind_saves_its_time_and_leaves_the_others_move(store):
    one, other = two_windows(store)
    other.save(run_of(clicks=2, score=10))
    assert one.played_elsewhere()
    one.save_time(time := StampedTime(0, 99, True))
    assert (waiting_run(store).score, waiting_run(store).time) == (10, time)
    assert one.played_elsewhere()


def test_a_save_stands_over_any_number_of_earlier_ones_from_another_window(store):
    one, other = two_windows(store)
    for at in range(3):
        other.save_time(StampedTime(0, at))
    one.save(replace(one.waiting, score=10))
    assert waiting_run(store).score == 10


def test_a_run_that_ends_is_news_only_to_the_other_window(store):
    one, other = two_windows(store)
    one.end(one.waiting)
    assert other.played_elsewhere()
    RunWriter(store).save(run_of("b"))
    assert not one.played_elsewhere()
    assert one.time_elsewhere() is None
    assert other.time_elsewhere() is None


def test_a_run_shows_its_opening_until_the_first_move_and_tells_what_each_move_did(store):
    rush = Rush(Profile(store), World(), JobQueue())
    rush.listeners.append((events := []).append)
    opened = rush.opening().opened
    assert set(opened) == marked(str(rush.game), ".12345678")
    dig(rush, opened[0])
    change = dig(rush, next(safe_covered(rush.game)))
    assert rush.opening() == Change()
    score = rush.run.score
    mine = min(rush.game.mines)
    assert dig(rush, mine) == Change(exploded=(mine,))
    assert rush.act(Action(Verb.FLAG, mine)) == Change()
    assert events == [Happened.NO_EFFECT, Moved(change), LostLife(Change(exploded=(mine,)), score // 2)]
    for cell in safe_covered(rush.game):
        dig(rush, cell)
    assert events[-1] == Cleared(rush.ms_left - rules.START_MS)
    assert rush.run.hit == []
