"""Boards and challenges from a friend, and the lead over a rival or the player's own best."""

from datetime import timedelta

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.engine.codes import Challenge, FixedBoard
from minesweeper.engine.rival import Rival
from minesweeper.play.classic import switching
from minesweeper.play.classic.daily import daily_board, daily_game
from minesweeper.play.classic.racing import Pacer, game_for, race_for
from minesweeper.replay.recording import Kind, Race, Recording
from tests.helpers import current_in, dig, finish_game, marked, play_games

# Its 3BV is 3: the opening, and two lone numbers.
BOARD = FixedBoard(7, 1, frozenset(marked("*#*#*1.", "*")), (6, 0))
RIVAL = Rival(20_000, tuple(range(1000, 20_000, 1000)), "Ada")


def race(current, board=BOARD, day=0):
    return finish(race_for(Challenge(board, RIVAL, day), current))


@pytest.mark.parametrize(("ahead", "is_daily"), [(-1, False), (0, True), (1, True), (2, False)])
def test_a_code_for_todays_or_tomorrows_board_is_its_first_attempt(current, world, ahead, is_daily):
    day = world.date + timedelta(ahead)
    board = finish(daily_board(day))
    game = finish(game_for(board, current))
    assert (game.kind, game.day) == ((Kind.DAILY, day) if is_daily else (Kind.SHARED, None))
    assert (game.mines, game.first, game.dealt_on_its_day) == (board.mines, board.first, ahead == 0)


@pytest.mark.parametrize(("ahead", "is_daily"), [(-9, True), (0, True), (1, True), (2, False)])
def test_a_race_on_a_daily_board_that_is_out_is_its_first_attempt(current, world, ahead, is_daily):
    day = world.date + timedelta(ahead)
    game = race(current, finish(daily_board(day)), day.toordinal())
    assert (game.kind, game.day) == ((Kind.DAILY, day) if is_daily else (Kind.RACE, None))
    assert (game.race, game.dealt_on_its_day) == (Race(RIVAL, False), ahead == 0)


def test_a_race_that_only_claims_to_be_a_days_board_is_a_plain_race(current, world):
    assert race(current, BOARD, world.date.toordinal()).kind is Kind.RACE


def test_a_daily_board_that_was_tried_is_only_shared_or_raced_again(current, world):
    switching.start(current, finish(daily_game(world.date, world.date)))
    dig(current, current.start_square)
    board = finish(daily_board(world.date))
    assert finish(game_for(board, current)).kind is Kind.SHARED
    game = race(current, board, world.date.toordinal())
    assert (game.kind, game.race) == (Kind.RACE, Race(RIVAL, True))


def test_only_a_first_attempt_at_a_race_is_lost_by_leaving_and_is_under_way(current):
    switching.start(current, race(current))
    assert switching.attempt_under_way(current, race(current)) is None
    dig(current, BOARD.first)
    assert current.leaving()[:2] == (True, True)
    assert switching.attempt_under_way(current, race(current)) == current.recording.id
    assert (
        switching.attempt_under_way(current, race(current, BOARD._replace(mines=frozenset({(0, 0)})))) is None
    )
    switching.start(current, race(current))
    dig(current, BOARD.first)
    assert current.recording.race.is_retry
    assert current.leaving()[:2] == (False, False)
    assert switching.attempt_under_way(current, race(current)) is None


def test_a_board_that_another_window_met_meanwhile_is_a_retry(current, world):
    switching.start(current, race(current))
    other = current_in(current.profile.store, world, "expert")
    switching.start(other, Recording.on_board(BOARD, Kind.SHARED))
    dig(other, BOARD.first)
    dig(current, BOARD.first)
    assert current.recording.race == Race(RIVAL, True)


@pytest.mark.parametrize(("kind", "waits"), [(Kind.SHARED, True), (Kind.RACE, True), (Kind.DAILY, False)])
def test_a_friends_board_waits_even_unbegun_when_another_game_starts_beside_it(current, kind, waits):
    switching.start(current, race(current) if kind is Kind.RACE else Recording.on_board(BOARD, kind))
    id = current.recording.id
    switching.start_beside(current, Recording(9, 9, 10))
    assert [game.recording.id for game in current.profile.games.waiting()] == [id] * waits


def test_the_lead_is_against_the_time_at_which_the_rival_had_done_as_much(current, world):
    switching.start(current, race(current))
    pacer = Pacer(current, JobQueue())
    assert (pacer.rival, pacer.lead()) == (RIVAL, None)
    dig(current, BOARD.first)
    leads = []
    for seconds in (2, 8, 6):
        world.seconds += seconds
        leads.append(pacer.lead())
    assert leads == [4667, 0, -2667]
    dig(current, (3, 0))
    assert pacer.lead() == 0
    world.seconds += 1
    dig(current, (1, 0))
    assert (current.game.status, pacer.lead()) == ("won", 3000)


def test_a_lost_race_has_no_lead(current):
    switching.start(current, race(current))
    dig(current, BOARD.first)
    dig(current, (0, 0))
    assert Pacer(current, JobQueue()).lead() is None


def test_the_players_own_best_is_the_rival_until_the_game_that_beats_it_is_left(current, world):
    pacer = Pacer(current, jobs := JobQueue())

    def rival_ms():
        pacer.follow_records()
        jobs.finish()
        return pacer.rival and pacer.rival.ms

    assert rival_ms() is None
    play_games(current, world, 30, 40)
    switching.start(current)
    assert rival_ms() == 30_000
    finish_game(current, world, 20)
    assert (rival_ms(), pacer.lead()) == (30_000, 10_000)
    switching.start(current)
    assert rival_ms() == 20_000


@pytest.mark.parametrize(("share", "ms"), [(0, 0), (0.025, 500), (0.51, 10_200), (1, 20_000), (1.5, 20_000)])
def test_a_rivals_time_runs_evenly_between_two_splits(share, ms):
    assert RIVAL.ms_at(share) == pytest.approx(ms)
