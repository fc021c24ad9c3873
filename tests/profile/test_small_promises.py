"""Promises of the manual that no larger test happens to hold."""

import json
import shutil
import time

import pytest

from minesweeper.base.work import finish
from minesweeper.host.desktop.storage.database import Database
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.history.queries import rank_of
from minesweeper.profile.opening import Migration
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.completed import Attempt, DayResult
from minesweeper.profile.settings import Settings
from minesweeper.profile.store.fields import DAMAGE
from minesweeper.replay.recording import Recording
from tests.helpers import SAMPLES, World, best_times, current_in, exported, new_store, play_games, rows_of


def test_a_win_can_take_the_tenth_place_and_is_ranked_among_more_than_ten():
    current = current_in(new_store(), world := World())
    play_games(current, world, *range(1, 10), 20, 30, 15)
    assert best_times(current.profile)[-2:] == [9000, 15_000]
    assert finish(rank_of(current.profile.history, rows_of(current.profile)[-2])) == (12, 12)


def test_the_latest_choice_stands_after_the_clock_went_back(monkeypatch):
    profile = Profile(new_store())
    profile.choose(theme="light")
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    profile.choose(theme="dark")
    assert Profile(profile.store).settings.theme == "dark"


def test_the_records_are_not_counted_again_by_the_next_start():
    current = current_in(new_store(), world := World())
    play_games(current, world, 5, 6)
    finish(current.profile.history.recount())
    assert list(Profile(current.profile.store).history.recount()) == []


def test_an_unknown_game_has_no_row():
    assert Profile(new_store()).history.get("abc") is None


def test_a_day_that_was_helped_on_one_device_keeps_no_streak_open_on_another():
    profile = Profile(new_store())
    today = World().date
    profile.keep_attempt(today, "a1", Attempt(DayResult.STARTED))
    profile.keep_attempt(today, "b2", Attempt(DayResult.STARTED, for_streak=False))
    assert not profile.progress.days[today].is_open


def test_a_migration_says_when_it_is_done_and_takes_only_the_settings_that_were_chosen(home):
    shutil.copytree(SAMPLES / "v1" / "data", home)
    migration = Migration(profile := Profile(Database(home)))
    assert not migration.is_done
    finish(migration.task)
    assert migration.is_done
    chosen = json.loads(exported(profile))["settings"]
    usual = Settings()._asdict()
    assert chosen
    assert not [key for key in chosen if chosen[key] == usual.get(key)]


def test_a_stored_board_with_no_safe_square_is_refused():
    recording = Recording(2, 1, 2, frozenset({(0, 0), (1, 0)}), id="a1")
    with pytest.raises(DAMAGE):
        finish(GameText.of(recording)).bare_recording()
