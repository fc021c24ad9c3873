"""From a loss to its proof and its drill, and the review's timeline."""

from itertools import pairwise

import pytest

from minesweeper.engine.codes import read_code
from tests.player import Player
from tests.replay.test_files import recording_of

BOARD = read_code("MS1x1LiNOi0eOh2HjKH1to0hp8ex9o4EEgq1QBoouqIV95ua86UyO5uRpS")


def solve(player):
    cell, is_mine = min(player.screen.board.question.answers.items())
    (player.flag if is_mine else player.hit)(cell)


@pytest.mark.parametrize("touch", [False, True])
def test_a_loss_leads_through_its_proof_on_the_board_as_it_was_and_on_to_its_drill(touch):
    player = Player(board=BOARD, size=(390, 844), touch=touch)
    player.hit(BOARD.first)
    before = str(player.game)
    player.hit((14, 7))
    assert "steps to see. Press Why." in player.words()
    player.press("proof-on")
    assert str(player.game) == before
    assert "(1 of" in player.words()
    player.press("proof-on", "proof-back", "proof-back")
    assert player.game is player.current.game
    topic = player.current.hints.proof.topic
    player.press("drill")
    for _ in range(3):
        assert player.screen.board.question.topic is topic
        solve(player)
    assert "3 in a row" in player.words()
    player.press("close")
    assert player.game.status == "lost"


def test_a_drill_keeps_the_game_paused_and_explains_a_miss():
    player = Player("expert", size=(390, 844), touch=True)
    player.hit((15, 8))
    player.wait(3)
    ms = player.current.ms
    player.press("menu", "lessons", "drills", "1-2-1")
    player.hit(next(cell for cell, is_mine in player.screen.board.question.answers.items() if is_mine))
    assert "Not quite: that square is a mine." in player.words()
    player.wait(20)
    player.press("next")
    solve(player)
    player.press("close")
    assert player.control("1-2-1").value[:9] == "50% right"
    assert player.current.ms == ms
    assert player.current.in_progress


def test_a_lesson_keeps_its_place_steps_back_and_ends_at_its_drill():
    player = Player()
    player.press("menu", "lessons", "one-one")
    player.hit((2, 1))
    player = Player()
    player.press("menu", "lessons", "one-one")
    assert player.widget("step").name == "2/4"
    assert player.game.symbol(2, 1).isdigit()
    player.press("previous")
    player.hit((2, 1))
    player.press("next")
    player.hit((1, 3))
    player.press("drill")
    assert player.screen.board.topic == "1-1"


@pytest.mark.parametrize("steps_read", [0, 1, 2])
def test_the_card_about_a_wrong_flag_goes_with_the_flag(steps_read):
    player = Player()
    player.set_up("1*1X#*#")
    player.press("hint", "show", "hint")
    assert "The crossed flag is wrong" in player.words()
    player.press(*["hint"] * steps_read)
    player.flag((3, 0))
    assert player.current.hints.hint is None


def test_with_no_games_the_coach_says_so():
    player = Player()
    player.press("menu", "lessons", "coach")
    assert "too few games to tell" in player.words()


@pytest.mark.parametrize("flags", [6, 60])
def test_the_viewer_counts_mines_and_no_mark_hides_another(flags):
    wrong = [(100 + x, "f", (x + 2, 0)) for x in range(flags)]
    player = Player(size=(320, 568), touch=True)
    player.app.watch(recording_of("#*" + "#" * 70, (0, "d", (0, 0)), *wrong, (9000, "d", (1, 0))))
    player.wait(1)
    timeline = player.control("timeline")
    spots = timeline.spots(21)
    assert player.widget("mines-left").value == str(1 - flags)
    assert sum(len(spot.marks) for spot in spots) == flags + 2
    assert all(later.x - spot.x >= 20.99 for spot, later in pairwise(spots))
    assert timeline.rect.left < spots[0].x < spots[-1].x < timeline.rect.right
