"""Promises of the manual that no larger test happens to hold."""

import time

from minesweeper.base.work import finish
from minesweeper.profile.profile import Profile
from minesweeper.profile.queries import rank_of
from tests.helpers import World, best_times, current_in, new_store, play_games, rows_of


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
