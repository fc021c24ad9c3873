import pygame

from minesweeper.host.desktop.storage.database import Database
from tests.helpers import World, current_in, dig, rows_of
from tests.player import Player


def after_games(*seconds):
    """A negative time is a loss."""
    player = Player()
    for time in seconds:
        player.press("face")
        (player.win if time > 0 else player.lose)(abs(time))
    return player


def listed(player):
    return [
        " ".join(control.name.split())
        for control in player.controls
        if control.name.startswith(("Won in", "Lost at"))
    ]


def test_the_history_lists_filters_sorts_stars_and_opens_games():
    player = after_games(9, -2, 4)
    player.press("menu", "records", "history")
    first, lost, _ = rows_of(player.app.profile)
    share = 100 * lost.figures.bbbv_solved // lost.figures.bbbv
    assert listed(player) == ["Won in 4.00 s", f"Lost at {share}%, 2.00 s", "Won in 9.00 s"]
    assert player.widget("today").name.startswith("Today: 3 games, 2 won")
    assert all(part in player.control(first.id).value for part in ("14 Mar 2026, 12:", "3BV/s", "efficient"))
    player.press("only-won", "sort-time", f"star-{first.id}")
    assert listed(player) == ["Won in 4.00 s", "Won in 9.00 s"]
    player.press("only-starred")
    assert listed(player) == ["Won in 9.00 s"]
    player.press(first.id)
    assert player.screen.viewing.recording.ms == 9000


def test_a_long_history_comes_a_page_at_a_time():
    player = after_games(*[-0.01] * 27)
    player.press("menu", "records", "history")
    assert len(listed(player)) == 25
    player.press("next-page")
    assert len(listed(player)) == 2


def test_the_records_open_on_the_level_last_played_without_help():
    player = after_games(9, 4)
    player.press("menu", "expert")
    player.click((4, 4))
    player.press("hint", "show")
    player.lose()
    player.press("menu", "records")
    assert player.widget("level").name == "Beginner"
    assert player.control("kind-classic").on
    assert player.widget("won").value == "2"
    assert player.control("no-flags-1").name == player.control("best-1").name == "1.  4.00\xa0s"
    assert player.widget("chart").value == "6.50\xa0s"
    player.press("measure-efficiency")
    assert player.control("best-1").name.endswith("%")


def test_other_games_in_progress_are_reached_from_the_menu_and_none_is_lost():
    first = Player("expert")
    first.click((4, 4))
    expert = str(first.game)
    id = first.current.recording.id
    player = Player("beginner", first_number=100)
    player.click((4, 4))
    beginner = str(player.game)
    other_id = player.current.recording.id
    player.press("menu", "waiting", id)
    assert str(player.game) == expert
    assert player.current.paused
    player.press("menu", "waiting", other_id)
    assert str(player.game) == beginner


def test_a_window_says_that_its_game_was_finished_elsewhere(home):
    player = Player()
    player.click((4, 4))
    other = current_in(Database(home), World(100))
    other.resume()
    dig(other, min(other.game.mines))
    player.post(pygame.WINDOWFOCUSGAINED)
    assert player.game.status == "lost"
    assert player.app.toasts.showing == "This game was finished elsewhere."
