import asyncio

import pygame
import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.controls.actions import Action, Verb
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.profile import Profile
from tests.helpers import World, exported, new_store, rows_of, safe_covered
from tests.player import LEFT, RIGHT, Player


@pytest.fixture
def player():
    player = Player()
    player.click((4, 4))
    return player


def test_minimising_pauses_and_the_click_that_resumes_does_not_dig(player):
    player.wait(10)
    before = str(player.game)
    player.post(pygame.WINDOWMINIMIZED)
    player.wait(30)
    assert player.screen.timer_seconds() == 10
    player.click(min(player.game.mines))
    player.wait(2)
    assert player.screen.timer_seconds() == 12
    assert str(player.game) == before


def test_resuming_with_both_buttons_or_a_finger_changes_nothing(player):
    before = str(player.game)
    mine = min(player.game.mines)
    player.keys("escape")
    player.move(mine)
    for act, button in ((player.down, LEFT), (player.down, RIGHT), (player.up, LEFT), (player.up, RIGHT)):
        act(button)
    player.press("timer")
    player.tap(mine, hold=0.6)
    assert str(player.game) == before
    assert not player.current.paused


def test_a_pause_hides_the_board_and_the_dig_key_only_resumes(player):
    player.wait(5)
    player.keys("escape")
    hidden = player.pixels(player.camera.window)
    player.keys("escape")
    player.flag(min(player.game.mines))
    player.click(next(safe_covered(player.game)))
    player.move(max(player.game.mines))
    before = str(player.game)
    player.keys("escape")
    player.wait(20)
    assert player.pixels(player.camera.window) == hidden
    player.keys("space")
    assert player.screen.timer_seconds() == 5
    assert str(player.game) == before
    assert not player.current.paused


def test_the_clock_stands_while_a_menu_hides_the_board(player):
    player.press("menu")
    player.wait(60)
    player.press("back")
    player.wait(1)
    assert player.screen.timer_seconds() == 1


def test_quitting_before_any_move_leaves_a_fresh_game():
    Player().post(pygame.QUIT)
    player = Player(seed=None)
    player.win()
    assert len(player.game.mines) == 10


def test_a_killed_game_comes_back_paused_with_its_time_and_mode(player):
    for mine in sorted(player.game.mines)[:3]:
        player.flag(mine)
    player.keys("f")
    player.wait(15)
    before = str(player.game)
    player = Player(seed=None)
    assert player.current.paused
    assert player.screen.timer_seconds() == 15 + 2  # for the time after the last save, which is unknown
    player.tap((0, 0))
    assert str(player.game) == before
    assert not player.current.paused
    assert player.current.scheme.mode == "flag"


def test_only_a_win_sets_a_record(player):
    player.win(40)
    assert "First win! 40.00" in player.words()
    player.press("face")
    player.lose(2)
    assert "best" not in player.words().lower()
    player.press("menu", "records")
    assert "1. 40.00 s" in player.words()
    assert "2.00 s" not in player.words()


@pytest.mark.parametrize(
    ("seconds", "asking", "asks"), [(29, True, False), (30, True, True), (30, False, False)]
)
def test_restarting_asks_only_after_thirty_seconds(player, seconds, asking, asks):
    player.choose(confirm_restart=asking)
    player.wait(seconds)
    player.keys("f2")
    assert player.game.status == ("playing" if asks else "ready")
    if asks:
        player.press("leave")
        assert player.game.status == "ready"


def test_an_idle_window_presents_only_for_the_timer(player):
    player.wait(1.5)
    frames = player.host.frames
    for x in range(9):
        player.move((x, 0))
    player.wait(2)
    assert player.host.frames == frames + 2


def test_a_storage_notice_reaches_the_screen(home):
    home.mkdir()
    (home / "minesweeper-3.db").write_text("junk" * 99)
    assert "set aside" in Player().app.toasts.showing


def test_resetting_records_asks_first(player):
    player.win(5)
    player.press("menu", "records", "reset", "close")
    assert "5.00 s" in player.words()
    player.press("reset", "reset")
    assert "No win yet" in player.words()


def test_the_cost_of_leaving_is_the_one_that_was_stated(player):
    player.wait(28)
    player.keys("r")
    player.wait(5)
    assert player.current.ms == 33_000
    assert player.widget("words").name == "It will not be counted."
    player.press("leave")
    assert rows_of(player.app.profile) == []


def test_quitting_saves_the_time_to_the_moment_and_the_windows_size(player):
    player.wait(2.5)
    player.resize((500, 640))
    player.post(pygame.QUIT, run=False)
    asyncio.run(player.app.run())
    again = Player(seed=None)
    assert again.current.ms == 2500
    assert again.host.surface.get_size() == (500, 640)


def test_an_import_keeps_both_runs_and_the_menu_leads_to_each(tmp_path):
    there = Rush(Profile(new_store()), World(500), JobQueue())
    there.act(Action(Verb.FLAG, min(there.game.mines)))
    (tmp_path / "there.json").write_bytes(exported(there.profile))
    player = Player()
    player.press("menu", "rush")
    player.clear_rush_board()
    own = player.screen.rush.run.id
    player.press("close")
    player.post(pygame.DROPFILE, file=str(tmp_path / "there.json"))
    player.press("menu", "rush")
    assert player.screen.rush.run.id == own
    for id in (there.run.id, own):
        player.press("close", "menu", "waiting", id)
        assert player.screen.rush.run.id == id
