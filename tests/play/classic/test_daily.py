from datetime import date, datetime, timedelta
from random import Random

import pytest

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.engine.codes import write_code
from minesweeper.engine.layout import deal
from minesweeper.engine.level import INTERMEDIATE
from minesweeper.play.classic import assistance, switching
from minesweeper.play.classic.assistance import HelpCost
from minesweeper.play.classic.daily import daily_board, daily_game
from minesweeper.profile.history.rows import Category
from minesweeper.solver import Position, probabilities
from minesweeper.words.daily import result_line
from tests.helpers import SAMPLES, World, current_in, dig, new_store

DAY = timedelta(days=1)


def test_the_board_for_a_date_never_changes():
    for line in (SAMPLES / "daily-boards.txt").read_text().splitlines():
        day, code = line.split()
        assert write_code(finish(daily_board(date.fromisoformat(day)))) == code


def certain_digs_win(mines, first):
    game = Game.from_mines(16, 16, mines)
    safe = [first]
    while safe:
        for cell in safe:
            game.dig(*cell)
        safe = [cell for cell, chance in probabilities(Position.of(game)).items() if chance == 0]
    return game.status == "won"


@pytest.mark.parametrize("day", range(1, 29))
def test_the_board_is_the_first_deal_of_its_series_that_needs_no_guess(day):
    rng = Random(20270200 + day)
    while True:
        first = (int(rng.random() * 16), int(rng.random() * 16))
        if certain_digs_win(mines := deal(INTERMEDIATE, first, rng), first):
            break
    assert finish(daily_board(date(2027, 2, day))) == (16, 16, mines, first)


class Regular:
    def __init__(self, store=None, level=None, first_number=1):
        self.world = World(first_number)
        self.current = current_in(store or new_store(), self.world, level)

    def begin(self, day=None):
        day = day or self.world.date
        switching.start_beside(self.current, finish(daily_game(day, self.world.date)))
        dig(self.current, self.current.start_square)

    def play(self, day=None, win=True):
        self.begin(day)
        self.end(win)

    def end(self, win=True):
        self.world.seconds += 60
        game = self.current.game
        squares = [(x, y) for x in range(16) for y in range(16) if ((x, y) in game.mines) != win]
        for cell in squares:
            dig(self.current, cell)

    @property
    def streak(self):
        return self.current.profile.streak(self.world.now()).length


def test_a_streak_lives_through_midnight_and_ends_with_a_missed_day():
    player = Regular()
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            player.play()
        streaks.append(player.streak)
        player.world.date += DAY
    assert streaks == [1, 2, 2, 0, 1]


def test_a_game_begun_before_midnight_counts_for_its_own_day():
    player = Regular()
    player.begin()
    player.world.date += DAY
    player.end()
    player.play()
    assert player.streak == 2


def test_a_flight_west_that_turns_the_date_back_keeps_the_streak():
    player = Regular()
    player.play()
    player.world.date += DAY
    player.play()
    player.world.date -= DAY
    assert player.streak == 2
    player.world.date += 2 * DAY
    player.play()
    assert player.streak == 3


def test_only_the_first_attempt_counts():
    player = Regular()
    player.play(win=False)
    player.play()
    assert player.streak == 0
    assert Category.of(player.current.recording).kind == "assisted"
    assert result_line(player.current.profile, player.world.date, player.world.now()).endswith(
        "lost after 60.00 s"
    )


def test_a_first_attempt_lost_in_one_window_cannot_be_won_in_another():
    one = Regular(store := new_store())
    one.begin()
    two = Regular(store, first_number=100)
    one.end(win=False)
    two.current.resume()
    two.end()
    assert two.streak == 0
    assert two.current.profile.history.records.record_ids() == set()


def test_a_first_attempt_that_is_waiting_is_taken_up_again():
    Regular(store := new_store()).begin()
    later = Regular(store, "beginner", first_number=100)
    switching.switch_to(later.current, *later.current.profile.waiting_days().values())
    later.current.resume()
    later.end()
    assert later.streak == 1


def test_leaving_a_first_attempt_at_once_loses_it():
    player = Regular()
    player.begin()
    switching.start(player.current)
    assert player.current.profile.progress.days[player.world.date].result == "lost"


def test_a_past_day_or_a_hint_shows_on_the_calendar_but_makes_no_streak():
    player = Regular()
    player.play(player.world.date - DAY)
    player.begin()
    assistance.switch_odds(player.current)
    player.end()
    assert [attempt.result for attempt in player.current.profile.progress.days.values()] == [
        "won late",
        "helped",
    ]
    assert player.streak == 0


def test_the_result_line_gives_nothing_away():
    player = Regular()
    player.play()
    player.world.date += DAY
    player.play()
    line = result_line(player.current.profile, player.world.date, player.world.now())
    assert line == "Minesweeper daily 2026-03-15: won in 60.00 s, 2 days in a row"


def on_a_streak_of_two():
    player = Regular()
    for _ in range(2):
        player.play()
        player.world.date += DAY
    player.begin()
    return player


def test_help_says_that_it_breaks_the_streak_and_does_so_at_once():
    player = on_a_streak_of_two()
    assert assistance.help_cost(player.current) == HelpCost.STREAK
    assert assistance.stake_of(player.current).streak == 2
    assistance.next_hint(player.current, (0, 0))
    assert player.streak == 0


def test_help_on_a_past_board_costs_no_streak():
    player = on_a_streak_of_two()
    player.begin(player.world.date - 9 * DAY)
    assert assistance.help_cost(player.current) == HelpCost.RECORD
    assert player.streak == 2


def test_after_midnight_an_unfinished_board_keeps_the_streak_open():
    player = on_a_streak_of_two()
    owed = player.current.recording.id
    player.world.date += DAY
    assert player.streak == 2
    player.play()
    switching.switch_to(player.current, owed)
    player.current.resume()
    player.end()
    assert player.streak == 4


def test_leaving_a_first_attempt_asks_whatever_the_settings_and_names_the_streak():
    player = on_a_streak_of_two()
    player.current.profile.choose(confirm_restart=False)
    assert player.current.leaving() == (True, True, 2, False)


@pytest.mark.parametrize(
    ("dealt", "dug", "streak"),
    [
        ("14 23:59:52", "15 00:00:03", 1),
        ("14 08:00:00", "15 00:09:59", 1),
        ("14 23:59:52", "15 00:10:00", 0),
        ("15 00:00:01", "15 00:00:03", 0),
    ],
)
def test_a_board_dealt_on_its_day_may_be_begun_until_ten_past_midnight(dealt, dug, streak):
    player = Regular(store := new_store())
    player.world.set_time(datetime.fromisoformat(f"2026-03-{dealt}"))
    switching.start_beside(player.current, finish(daily_game(date(2026, 3, 14), player.world.date)))
    reloaded = Regular(store, first_number=100)
    reloaded.world.set_time(datetime.fromisoformat(f"2026-03-{dug}"))
    dig(reloaded.current, reloaded.current.start_square)
    reloaded.end()
    assert reloaded.streak == streak


def test_the_streak_stands_for_as_long_as_yesterdays_board_can_be_begun():
    player = Regular()
    player.play()
    player.world.date += DAY
    switching.start_beside(player.current, finish(daily_game(player.world.date, player.world.date)))
    streaks = []
    for minute in (0, 9, 10):
        player.world.set_time(datetime(2026, 3, 16, 0, minute))
        streaks.append(player.streak)
    assert streaks == [1, 1, 0]
