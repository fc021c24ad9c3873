"""The chase, the choices, the daily run and the feel of Rush, through the real loop."""

import pytest

from minesweeper.profile.games.runs import Twist
from tests.helpers import safe_covered
from tests.player import Player


def end_run(player):
    player.wait(300)
    player.wait(0.8)


def at_choice(**options):
    player = Player(rush=True, **options)
    for _ in range(3):
        player.clear_rush_board()
    player.wait(0.8)
    return player


def test_the_best_score_is_chased_passing_it_is_news_and_one_key_goes_again():
    player = Player(rush=True)
    player.clear_rush_board()
    end_run(player)
    best = player.app.profile.records.high_scores[0].score
    assert player.widget("rank").value == f"{600 - best} points short of rank D"
    player.keys("space")
    player.wait(0.4)
    player.hit(next(safe_covered(player.game)))
    assert f"Best {best}" in player.words()
    player.host.said.clear()
    for _ in range(3):
        player.clear_rush_board()
    assert sum("New high score!" in each for each in player.host.said) == 1


@pytest.mark.parametrize("touch", [False, True])
def test_a_hasty_press_picks_nothing_and_a_later_one_starts_the_stage(touch):
    player = at_choice(touch=touch)
    rush = player.board_screen.rush
    pick = player.controls[-1].id
    player.press(pick)
    assert rush.run.is_choosing
    player.wait(0.4)
    player.press(pick)
    assert (rush.run.picks, rush.stopwatch.running) == ((pick,), True)


def test_back_from_the_choice_leaves_the_run_which_returns_to_it():
    player = at_choice()
    player.wait(0.4)
    player.press("back")
    player.wait(0.1)
    player.press("menu", "rush")
    player.wait(0.1)
    assert "Pick one" in player.words()


def test_at_dusk_a_far_number_fades_and_a_press_lights_it():
    player = at_choice()
    player.board_screen.rush.run.twists = (Twist.DUSK,)
    player.keys("1")
    player.wait(1)
    number = next(cell for cell in player.game.grid.cells() if player.game.symbol(*cell).isdigit())
    square = player.camera.rect_of(number)
    lit = player.pixels(square)
    player.wait(2)
    player.wait(2)
    assert player.pixels(square) != lit
    player.hit(number)
    assert player.pixels(square) == lit


def test_a_shared_daily_result_opens_that_run_with_the_score_to_beat(monkeypatch, tmp_path):
    player = Player(daily_rush=True)
    first_board = str(player.game)
    player.hit_rush_mine()
    player.clear_rush_board()
    end_run(player)
    result = player.control("copy").copies
    score = player.app.profile.records.high_scores[0].score
    assert result.splitlines()[1:3] == [f"{score} points · Rank E", "🟥⏰"]
    monkeypatch.setenv("MINESWEEPER_HOME", str(tmp_path / "friend"))
    friend = Player(first_number=50)
    friend.drop_text(result)
    assert str(friend.game) == first_board
    assert f"To beat: {score}" in friend.words()
    friend.clear_rush_board()
    again = Player(seed=None)
    assert (again.screen.rush.run.day, again.screen.rush.run.to_beat) == (again.host.date, score)


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_points_fly_and_the_last_seconds_flash_only_with_motion(motion):
    player = Player(rush=True)
    player.choose(motion=motion)
    player.clear_rush_board()
    looks = [str(each.look) for each in player.screen.visuals(player.app.window.paint)]
    assert any(look.startswith("+") for look in looks) == (motion == "full")
    player.wait(player.screen.rush.ms_left / 1000 - 4.9)
    looks = [each.look for each in player.screen.visuals(player.app.window.paint)]
    assert ("alarm" in looks) == (motion == "full")
