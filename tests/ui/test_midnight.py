from datetime import date, datetime, timedelta

import pytest

from minesweeper.base.work import finish
from minesweeper.engine.codes import write_code
from minesweeper.play.classic.daily import daily_board
from minesweeper.profile.progress.completed import Attempt, DayResult
from tests.player import Player


def test_the_daily_screen_left_open_overnight_deals_the_new_days_board():
    player = Player()
    player.host.date = date(2026, 3, 31)
    player.press("menu", "daily")
    player.host.date = date(2026, 4, 1)
    player.wait(1)
    assert player.widget("month").name == "April 2026"
    player.press("play")
    assert player.current.recording.day == date(2026, 4, 1)


def test_a_daily_board_left_lying_overnight_says_that_it_no_longer_counts():
    player = Player()
    player.press("menu", "daily", "play")
    player.host.set_time(datetime(2026, 3, 15, 7, 30))
    player.hit(player.current.start_square)
    assert "does not count for your streak" in player.app.toasts.showing


def test_going_back_to_the_daily_screen_at_midnight_keeps_the_board_that_was_dealt_in_time():
    player = Player()
    player.press("menu", "daily", "play")
    player.host.set_time(datetime(2026, 3, 15, 0, 1))
    player.press("menu", "daily", "2026-03-14")
    player.win()
    assert player.app.profile.streak(datetime(2026, 3, 15, 12)).length == 1


def test_the_history_sums_up_the_new_day():
    player = Player()
    player.win(5)
    player.press("menu", "records", "history")
    assert "Today: 1 game" in player.words()
    player.host.date = date(2026, 3, 15)
    player.wait(1)
    assert "No games yet today." in player.words()


@pytest.mark.parametrize("key", ["h", "p", "f2"])
def test_help_and_leaving_say_first_that_they_spend_a_forgiven_day_and_enter_declines(key):
    player = Player()
    profile = player.app.profile
    for days_ago in range(1, 8):
        profile.keep_attempt(player.host.date - timedelta(days_ago), "a", Attempt(DayResult.WON))
    player.press("menu", "daily", "play")
    player.hit(player.current.start_square)
    player.keys(key)
    assert "a forgiven day" in player.words()
    player.keys("return")
    assert profile.streak(player.host.now()).in_hand == 1


def code_of_daily(day):
    return write_code(finish(daily_board(day)))


def test_a_daily_board_that_was_met_early_says_so_and_is_no_first_attempt():
    player = Player()
    day = player.host.date + timedelta(5)
    player.drop_text(code_of_daily(day))
    player.lose()
    player.host.date = day
    player.press("menu", "daily", "play")
    assert "played this board before" in player.words()
    player.win()
    assert player.app.profile.progress.days[day].result is DayResult.HELPED
    assert player.app.profile.streak(player.host.now()).length == 0
    assert not player.current.result.row.ranked


@pytest.mark.parametrize("days_ahead", [0, 1])
def test_the_code_of_a_daily_board_that_can_still_count_is_its_first_attempt(days_ahead):
    player = Player()
    player.drop_text(code_of_daily(player.host.date + timedelta(days_ahead)))
    player.win()
    assert player.app.profile.streak(player.host.now()).length == 1
