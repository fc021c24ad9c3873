"""A restart returns to the same mode and the same board."""

import shutil

import pygame
import pytest

from minesweeper.host.protocol import ChangedElsewhere
from minesweeper.profile.games.bookmark import keep_bookmark
from tests.helpers import SAMPLES, proved_safe, replay_of, rows_of, safe_covered, text
from tests.player import Player
from tests.replay.test_files import avf_file


def in_a_puzzle(player, tmp_path):
    player.press("menu", "puzzles", "puzzle-15")
    player.hit(next(proved_safe(player.game)))
    player.press("draft")
    player.hit(player.unproved_square())


def in_a_lesson(player, tmp_path):
    player.press("menu", "lessons", "pairs")
    while not player.screen.board.step.answer:
        player.press("next")
    player.press("mode")


def in_a_drill(player, tmp_path):
    player.press("menu", "lessons", "drills", "mixed", "show")


def in_a_patch(player, tmp_path):
    player.press("menu", "lessons", "drills", "shortest-way")
    player.hit(next(safe_covered(player.game)))


def in_a_run(player, tmp_path):
    player.press("menu", "rush")
    player.clear_rush_board()


def in_the_editor(player, tmp_path):
    player.press("menu", "solve", "new-position")
    player.hit((2, 2))
    player.press("more")


def in_a_replay_file(player, tmp_path):
    (tmp_path / "game.avf").write_bytes(avf_file())
    player.post(pygame.DROPFILE, file=str(tmp_path / "game.avf"))
    player.press("next")


def looks_of(player):
    screen = player.board_screen
    return type(screen), str(player.game), screen.board.mode, screen.marks()


@pytest.mark.parametrize(
    "arrive", [in_a_puzzle, in_a_lesson, in_a_drill, in_a_patch, in_a_run, in_the_editor, in_a_replay_file]
)
def test_a_restart_returns_to_the_board_and_closing_that_leads_back_to_the_game(arrive, tmp_path):
    player = Player()
    player.click((4, 4))
    game = looks_of(player)
    arrive(player, tmp_path)
    before = looks_of(player)
    for first_number in (100, 200):
        player = Player(seed=None, first_number=first_number)
        assert looks_of(player) == before
    player.app.back_to_game()
    player.settle()
    assert looks_of(Player(seed=None, first_number=300)) == game


def test_a_drill_comes_back_paused_after_a_restart_and_running_when_it_is_chosen():
    Player().press("menu", "lessons", "drills", "single")
    player = Player(seed=None, first_number=100)
    question = str(player.game)
    assert player.screen.board.paused
    player.press("close", "single")
    assert not player.screen.board.paused
    assert str(player.game) == question


def test_a_start_that_asks_for_a_game_gets_it(tmp_path):
    in_a_puzzle(Player(), tmp_path)
    player = Player("expert", seed=None, first_number=100)
    assert player.screen.board is player.current


def test_a_restart_follows_the_window_that_was_used_last(tmp_path):
    player = Player()
    in_a_puzzle(player, tmp_path)
    keep_bookmark(player.app.profile.store, "rush")  # as another window would
    player.host.send(ChangedElsewhere())
    player.press("draft")
    assert Player(seed=None, first_number=100).screen.title() == "Puzzle 15"


@pytest.mark.parametrize("way", ["folder", "export"])
def test_the_boards_and_the_packed_replay_of_release_1_3_open(home, way):
    sample = SAMPLES / "v3" / "release-1.3"
    if way == "folder":
        shutil.copytree(sample / "data", home)
    player = Player(seed=None)
    if way == "export":
        player.post(pygame.DROPFILE, file=str(sample / "export.json"))
        player.press("menu", "puzzles", "puzzle-15")
    assert str(player.game) == text("#####2 2##### #4##2# 1##### 13#### 1#3###")
    assert player.screen.board.stars == (False, False, True)
    player.app.back_to_game()
    player.settle()
    assert player.current.drafts.marks == {(1, 0): True}
    player.press("menu", "lessons", "flags")
    assert player.screen.board.mode == "flag"
    player.press("close", "drills", "single")
    assert str(player.game).startswith("113F###\n1F4F###")
    player.press("close", "fewest-clicks")
    assert player.screen.status() == "You 1, par 7"
    player.press("close", "back", "back", "solve", "positions", *player.app.profile.boards.all("position-"))
    assert player.screen.analysis.position.rows[0] == "######1.."
    assert player.control("picture")
    (won,) = rows_of(player.app.profile)
    assert replay_of(player.app.profile, won.id).played_game().status == "won"
