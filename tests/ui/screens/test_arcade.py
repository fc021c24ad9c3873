"""Wins, medals, figures, effects and Rush, as a player meets them."""

import shutil

import pygame
import pytest

from minesweeper.profile.history.medals import medal_for
from minesweeper.profile.history.rows import BoardSize
from tests.helpers import SAMPLES, safe_covered, totals
from tests.player import Player


@pytest.mark.parametrize(
    ("ms", "medal"), [(9999, "gold"), (10_000, "silver"), (59_999, "bronze"), (60_000, None)]
)
def test_medals_go_by_the_stated_times(ms, medal):
    assert medal_for(BoardSize(9, 9, 10), ms) == medal
    assert medal_for(BoardSize(9, 9, 11), ms) is None


def test_a_win_shows_its_rank_and_medal_and_a_best_shows_more():
    player = Player()
    for seconds, words in (
        (20, "First win!"),
        (30, "Bronze medal 30.00 No. 2 of your 2 wins"),
        (9, "Was 20.00 s"),
    ):
        player.win(seconds)
        assert words in player.words()
        player.keys("f2")  # in the middle of the celebration
        assert player.game.status == "ready"
    player.press("menu")
    assert "Gold medal" in player.control("beginner").value


def test_a_win_from_the_first_release_has_its_medal(home):
    shutil.copytree(SAMPLES / "v1" / "data", home)
    player = Player()
    player.press("menu")
    assert "Silver medal" in player.control("beginner").value


def test_the_time_counts_up_and_then_the_screen_rests():
    player = Player()
    player.win(12)
    card = player.widget("note").rect
    seen = set()
    for _ in range(6):
        player.wait(0.1)
        seen.add(player.pixels(card))
    player.wait(2)
    player.wait(2)
    frames = player.host.frames
    player.wait(2)
    assert len(seen) == 6
    assert player.host.frames == frames


def test_the_dailys_result_has_the_streak_and_copies():
    player = Player()
    player.press("menu", "daily", "play")
    player.win(70)
    assert "Streak: 1 day" in player.words()
    player.press("share")
    assert player.control("copy-daily").copies == "Minesweeper daily 2026-03-14: won in 70.00 s"


def test_live_figures_keep_the_boards_3bv_until_a_loss_which_can_be_taken_back():
    player = Player("expert")
    player.choose(live_figures=True)
    player.click((15, 8))
    player.wait(10)
    player.click(next(safe_covered(player.game)))
    figures = player.current.figures()
    board = str(player.game)
    assert str(figures.bbbv) not in player.widget("figures").value
    player.lose()
    pace = 10 * figures.bbbv // figures.bbbv_solved
    assert f"/{figures.bbbv} " in player.words()
    assert f"On pace for · {pace} s" in player.words()
    player.press("take-back")
    assert str(player.game) == board
    assert player.current.recording.assisted


def test_a_mine_shakes_the_picture_but_not_where_presses_land():
    player = Player()
    player.click((4, 4))
    player.wait(1)
    square = player.camera.rect_of((4, 4))
    rect = player.camera.rect
    before = player.pixels(square)
    player.lose()
    assert player.pixels(square) != before
    assert player.camera.rect == rect
    player.wait(1.5)
    assert bool(player.pixels(square) == before)


def test_the_compact_layout_is_counters_face_and_board_and_still_has_a_menu():
    player = Player("intermediate")
    player.press("menu", "settings", "controls", "compact")
    player.app.back_to_game()
    player.click((8, 8))
    assert [control.id for control in player.controls] == ["menu", "face", "timer"]
    assert player.host.surface.get_height() - player.camera.rect.bottom == 10
    player.press("menu", "expert")
    assert player.camera.window.size == (30 * 32, 16 * 32)


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
def test_a_message_covers_no_control_on_any_screen(size):
    player = Player(size=size, touch=True, seed=3)
    message = "This game went on elsewhere. Here it is as it stands."
    for name in player.tour():
        player.app.toast(message)
        player.settle()
        (card,) = (
            visual.rect for visual in player.app.toasts.visuals(player.app.window.paint, player.screen)
        )
        spots = [(x, y) for x in range(card.left, card.right, 5) for y in range(card.top, card.bottom, 5)]
        assert not any(map(player.screen.group.control_at, spots)), name
        player.app.withdraw_toast(message)
        player.settle()


@pytest.mark.parametrize(("touch", "size"), [(False, None), (True, (320, 568)), (True, (568, 320))])
def test_a_whole_run_ends_on_the_high_scores_and_leaves_the_classic_game_waiting(touch, size):
    player = Player(touch=touch, size=size)
    player.hit((4, 4))
    player.wait(40)
    classic = str(player.game)
    player.press("menu", "rush")
    for _ in range(13):
        player.wait_for_rush_board()
        assert player.camera.window == player.camera.rect
        assert player.camera.tile >= (20 if size == (568, 320) else 22)
        player.clear_rush_board()
    player.keys("h")
    assert player.app.toasts.showing == "Rush has no hints."
    player.wait(2)
    player.wait(2)
    score = player.screen.rush.run.score
    for _ in range(player.screen.rush.run.lives):
        player.hit_rush_mine()
    player.wait(0.8)
    assert 0 < (final := player.app.profile.history.records.high_scores[0].score) < score
    assert player.control("copy").copies == f"Minesweeper Rush: {final:,} points · 13 boards"
    player.press("back")
    assert str(player.game) == classic
    assert player.current.paused
    assert player.current.ms == 40_000
    assert totals(player.app.profile)[0] == 0


@pytest.mark.parametrize("touch", [False, True])
def test_a_press_meant_for_the_last_board_does_not_land_on_the_next(touch):
    player = Player(touch=touch, rush=True)
    player.clear_rush_board()
    player.wait(0.1)
    board = str(player.game)
    player.hit(min(player.game.mines))
    assert str(player.game) == board
    assert player.screen.rush.run.lives == 3


def test_a_run_pauses_when_hidden_and_goes_on_after_a_restart():
    player = Player(rush=True)
    player.clear_rush_board()
    player.post(pygame.WINDOWMINIMIZED)
    left = player.screen.rush.ms_left
    board = str(player.game)
    player.wait(500)
    player = Player()
    player.press("menu")
    assert player.control("rush").value == "Continue"
    player.press("rush")
    player.click(min(player.game.mines))  # which only resumes
    player.wait(1)
    assert str(player.game) == board
    assert player.screen.rush.ms_left == left - 1000
