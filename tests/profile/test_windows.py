"""Two windows on one data folder."""

import pytest

from minesweeper.base.work import finish
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import assistance, switching
from minesweeper.play.classic.result import is_new_best
from minesweeper.play.events import Happened
from minesweeper.profile.history.rows import Category
from minesweeper.profile.profile import Profile
from tests.helpers import (
    BEGINNER,
    best_times,
    current_in,
    dig,
    exported,
    finish_game,
    imported,
    play_games,
    safe_covered,
    totals,
)


@pytest.fixture
def window(home, world):
    return lambda *arguments: current_in(Database(home), world, *arguments)


def play_on(current, moves=1):
    current.resume()
    for _ in range(moves):
        assert dig(current, next(safe_covered(current.game)))


@pytest.fixture
def pair(window):
    """Both show the same Expert game, which the first is playing."""
    first = window("expert", 1)
    dig(first, (4, 4))
    return first, window()


def test_a_window_that_is_only_looked_at_loses_no_move(pair, window, world):
    first, second = pair
    play_on(first, 18)
    first.close()
    second.resume()
    world.seconds += 5
    second.tick()
    second.pause()
    second.close()
    assert len(window().recording.moves) == 19


def test_a_window_that_comes_to_the_front_shows_the_game_as_it_stands(pair):
    first, second = pair
    heard = []
    second.listeners.append(heard.append)
    play_on(first, 3)
    second.refresh()
    assert str(second.game) == str(first.game)
    assert second.paused
    assert heard[-1] == Happened.PLAYED_ELSEWHERE
    play_on(second, 40)
    first.refresh()
    assert first.recording.moves == second.recording.moves


@pytest.mark.parametrize("win", [True, False])
def test_a_game_finished_in_one_window_cannot_be_played_in_another(pair, world, win):
    first, second = pair
    second.resume()
    finish_game(first, world, 50, win)
    assert not dig(second, next(safe_covered(second.game)))
    assert str(second.game) == str(first.game)
    assert not is_new_best(second.result)
    switching.start(second)
    second.refresh()
    assert totals(second.profile, Category.of(first.recording))[:2] == (1, win)


def test_restarting_in_a_stale_window_leaves_the_other_windows_game_alone(pair, window, world):
    first, second = pair
    second.resume()
    play_on(first)
    world.seconds += 40
    switching.start(second)
    assert totals(second.profile, Category.of(first.recording))[0] == 0
    assert window().recording.moves == first.recording.moves


def test_a_game_that_another_window_dropped_is_saved_whole_at_its_next_move(pair, window):
    first, second = pair
    switching.start(second)
    play_on(first)
    assert str(window().game) == str(first.game)


def test_a_hint_in_one_window_makes_the_game_assisted_in_both(pair):
    first, second = pair
    second.resume()
    assistance.next_hint(second, (0, 0))
    dig(first, next(safe_covered(first.game)))
    assert first.recording.assisted


def test_neither_loses_the_others_times_settings_or_games(window, world, home):
    one = window()
    two = window()
    for current, seconds in ((one, 30), (two, 20), (one, 40), (two, -1)):
        play_games(current, world, seconds)
    one.profile.choose(sound=False)
    two.profile.choose(theme="dark")
    for current in (one, two):
        switching.start(current)
        dig(current, (4, 4))
    later = Profile(Database(home))
    assert best_times(later) == [20_000, 30_000, 40_000]
    assert totals(later) == (4, 3, 0, 3)
    assert not later.settings.sound
    assert later.settings.theme == "dark"
    assert len(later.games.waiting()) == 2


def test_a_reset_holds_against_another_open_window(window, world):
    one = window()
    two = window()
    play_games(two, world, 5)
    one.profile.history.reset(BEGINNER)
    play_games(two, world, 9)
    finish(one.profile.history.recount())
    assert best_times(one.profile) == best_times(two.profile) == [9000]


def test_undo_in_one_window_keeps_the_moves_that_another_made_meanwhile(pair):
    first, second = pair
    switching.start(first, undoable=True)
    play_on(second, 3)
    switching.undo(first)
    assert len(first.recording.moves) == 4


def test_an_import_in_a_window_that_is_out_of_date_takes_no_move_away(pair, window):
    first, second = pair
    early = exported(first.profile)
    play_on(first, 3)
    imported(second.profile, early)
    assert len(window().recording.moves) == 4


def test_a_long_game_that_another_window_dropped_for_good_is_saved_whole_at_its_next_move(pair, window):
    first, second = pair
    play_on(first, 80)
    second.refresh()
    switching.start(second, undoable=True)
    dig(second, (4, 4))
    assert first.profile.store.scan(f"chunk/{first.recording.id}") == {}
    play_on(first)
    assert (
        finish(first.profile.games.in_progress(first.recording.id).recording()).moves == first.recording.moves
    )
