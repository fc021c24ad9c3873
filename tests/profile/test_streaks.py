"""A day is W for won, L for lost, H for helped, l for won later, s for begun and . for missed."""

from datetime import date, timedelta

import pytest

from minesweeper.profile.progress.completed import Attempt, DayResult
from minesweeper.profile.progress.streaks import perfect_months, streak_of

FIRST = date(2027, 2, 1)
RESULTS = dict(zip("sLHlW", DayResult, strict=True))
WEEK = "W" * 7


def days_of(text):
    return {FIRST + timedelta(at): Attempt(RESULTS[day]) for at, day in enumerate(text) if day != "."}


@pytest.mark.parametrize(
    ("text", "length", "in_hand", "forgiven"),
    [
        ("WWWWWW.W", 1, 0, []),
        (WEEK + ".", 7, 1, []),  # today is still to be played
        (WEEK + "s", 7, 1, []),
        (WEEK + "L", 7, 0, [7]),
        *((WEEK + missed + "W", 8, 0, [7]) for missed in ".LHls"),
        (WEEK + "..W", 1, 0, [7]),
        (WEEK * 3 + "..W", 22, 0, [21, 22]),
        (WEEK * 3 + "...W", 1, 0, [21, 22]),
        (WEEK + "WWW.WWWW", 14, 0, [10]),
        (WEEK + "WWW." + WEEK, 17, 1, [10]),
    ],
)
def test_seven_wins_in_a_row_forgive_a_day_and_two_are_the_most_in_hand(text, length, in_hand, forgiven):
    streak = streak_of(days_of(text), FIRST + timedelta(len(text) - 1))
    assert (streak.length, streak.in_hand) == (length, in_hand)
    assert sorted((day - FIRST).days for day in streak.forgiven) == forgiven


def test_a_game_that_still_waits_uses_up_no_forgiven_day():
    streak = streak_of(days_of(WEEK + "sW"), FIRST + timedelta(8), [FIRST + timedelta(7)])
    assert (streak.length, streak.in_hand) == (8, 1)


@pytest.mark.parametrize(("last", "months"), [("W", {FIRST}), ("l", {FIRST}), ("H", set()), (".WW", set())])
def test_a_month_with_every_board_won_is_perfect(last, months):
    assert perfect_months(days_of("W" * 27 + last)) == months
