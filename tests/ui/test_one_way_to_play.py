"""What every way to play has in common, as a player meets it."""

import pytest

from minesweeper import FixedBoard, write_code
from minesweeper.base.jobs import JobQueue
from minesweeper.host.desktop.storage.database import Database
from minesweeper.host.protocol import Away, ChangedElsewhere
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.profile import Profile
from tests.helpers import dig, safe_covered
from tests.player import Player

SHARED = FixedBoard(5, 5, frozenset({(0, 0), (2, 0), (4, 0)}), (2, 4))


def test_thinking_after_a_reload_counts_without_a_move():
    player = Player()
    player.click((4, 4))
    player.wait(5)
    player = Player(seed=None)
    player.keys("escape")
    player.wait(15)
    player.keys("escape")
    assert Player(seed=None).current.ms == 20_000 + 2000  # as after any kill


def test_a_drill_counts_no_time_in_a_hidden_tab():
    player = Player()
    player.press("menu", "lessons", "drills", "hidden")
    player.wait(1)
    player.host.seconds += 30
    player.host.send(Away(seconds_ago=30))
    player.settle()
    assert player.screen.timer_seconds() == 1


@pytest.mark.parametrize("way_in", [(), ("menu", "rush"), ("menu", "lessons", "drills", "hidden")])
def test_flag_on_a_paused_board_switches_the_mode_and_stays_paused(way_in):
    player = Player(touch=True, size=(390, 844))
    player.press(*way_in)
    if "drills" not in way_in:
        player.tap(next(safe_covered(player.game)) if way_in else (4, 4))
    player.host.send(Away())
    player.settle()
    player.press("mode")
    assert player.screen.board.paused
    assert player.control("mode").on


def test_rush_shows_the_run_that_another_window_has_played_on(home):
    player = Player()
    player.press("menu", "rush")
    other = Rush(Profile(Database(home)), player.host, JobQueue())
    dig(other, next(safe_covered(other.game)))
    player.host.send(ChangedElsewhere())
    player.settle()
    assert str(player.game) == str(other.game)
    assert player.widget("score")


@pytest.mark.parametrize("seconds", [0, 1.5])
def test_a_dig_on_a_run_that_another_window_has_ended_reaches_no_other_board(home, seconds):
    player = Player()
    player.press("menu", "rush")
    for _ in range(3):
        player.clear_rush_board()
    player.wait(0.4)
    Rush(Profile(Database(home)), player.host, JobQueue()).start_again()
    player.host.seconds += seconds
    player.click((7, 7))
    assert player.game.width == 6
    assert not player.screen.rush.begun


def test_undo_brings_back_a_shared_board_that_was_never_dug():
    player = Player(board=SHARED)
    player.press("face", "face", "undo")
    assert player.game.mines == SHARED.mines
    assert player.current.start_square == SHARED.first


def test_a_link_opened_twice_asks_once():
    player = Player()
    player.click((4, 4))
    for _ in range(2):
        player.drop_text(write_code(SHARED))
    player.press("play")
    assert player.game.mines == SHARED.mines
    assert len(player.app.stack.screens) == 1
    assert len(player.app.profile.games.waiting()) == 2


def test_a_link_opened_twice_is_put_off_with_one_answer():
    player = Player()
    player.click((4, 4))
    for _ in range(2):
        player.drop_text(write_code(SHARED))
    player.press("close")
    assert len(player.app.stack.screens) == 1


def test_undo_outlasts_a_reload_and_ends_with_the_next_dig():
    player = Player()
    player.click((4, 4))
    player.drop_text(write_code(SHARED))
    player.press("close")
    player.wait(7)
    left = str(player.game)
    player.press("face")
    player = Player(seed=None, first_number=100)
    player.press("undo")
    assert str(player.game) == left
    assert player.current.ms == 7000
    player.press("face")
    player.click((4, 4))
    assert Player(seed=None, first_number=200).app.profile.games.dropped() is None
