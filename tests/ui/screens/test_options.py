"""The settings and keys that players ask for."""

import pygame

from minesweeper.base.work import finish
from minesweeper.profile.history.records import Measure
from minesweeper.profile.history.rows import Category
from minesweeper.replay.formats import evf
from minesweeper.replay.importing import open_replay
from tests.helpers import text
from tests.player import Player


def test_a_number_flags_its_sure_mines_and_the_game_then_sets_no_efficiency_record():
    player = Player()
    player.choose(number_flags=True)
    player.set_up("2*# *2# ###")
    player.click((1, 1))
    assert player.game.mines_left == 2
    player.click((0, 0))
    assert str(player.game) == text("2F# F2# ###")
    player.click((1, 1))
    standing = player.app.profile.history.records.standing(Category.of(player.current.recording))
    assert len(standing.best()) == 1
    assert standing.best(Measure.EFFICIENCY) == []
    assert standing.best(no_flags=True) == []
    assert finish(open_replay(finish(evf.write(player.current.recording)))).played_game().status == "won"


def test_only_finished_numbers_are_dimmed():
    player = Player()
    player.choose(motion="reduced")
    player.set_up("1*1#* ")
    looks = [player.pixels(player.camera.rect_of((x, 0))) for x in (0, 2)]
    player.choose(dim_finished=True)
    player.settle()
    assert [player.pixels(player.camera.rect_of((x, 0))) for x in (0, 2)] == looks
    player.flag((1, 0))
    assert [
        player.pixels(player.camera.rect_of((x, 0))) == look for x, look in zip((0, 2), looks, strict=True)
    ] == [False, True]


def test_a_hidden_timer_shows_only_at_the_end():
    player = Player()
    player.choose(hide_timer=True)
    player.click((4, 4))
    player.wait(3)
    assert player.widget("timer").value == ""
    player.lose()
    assert player.widget("timer").value == "3"


def test_mode_can_stand_on_the_left_of_a_sideways_phone():
    player = Player(size=(844, 390), touch=True)
    player.choose(mode_on_left=True)
    player.settle()
    assert player.control("mode").rect.right < player.camera.rect.left < player.control("face").rect.left


def test_a_custom_size_is_typed_on_a_phone():
    player = Player(size=(320, 568), touch=True)
    player.press(
        "menu",
        "custom",
        "width",
        "digit-4",
        "digit-9",
        "erase",
        "digit-2",
        "done",
        "mines",
        *["digit-9"] * 4,
        "done",
        "play",
    )
    assert player.game.width == 42
    assert player.game.mines_left == 42 * 14 - 9


def test_a_fixed_square_size_fits_the_window_to_the_board():
    player = Player("expert")
    player.press("menu", "settings", "controls", "square_size-more", "back", "back", "back")
    assert player.camera.tile == 16
    assert player.camera.rect == player.camera.area
    player.keys("2")
    assert player.camera.tile == 16
    assert player.camera.rect.height == player.camera.area.height


def test_the_wheel_zooms_a_board_that_fits_only_with_control():
    player = Player()
    tile = player.camera.tile
    player.post(pygame.MOUSEWHEEL, x=0, y=4)
    assert player.camera.tile == tile
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    player.post(pygame.MOUSEWHEEL, x=0, y=4)
    pygame.key.set_mods(0)
    assert player.camera.tile == 2 * tile


def test_keys_choose_levels_retry_watch_and_mute_unless_the_player_has_bound_them():
    player = Player()
    player.keys("3", "s")
    assert player.game.width == 30
    assert not player.app.profile.settings.sound
    player.lose()
    mines = player.game.mines
    player.keys("w")
    assert player.screen.viewing
    player.keys("escape", "r")
    assert player.game.status == "ready"
    assert player.game.mines == mines
    player.keys("1")
    player.choose(flag_key="3")
    player.move((0, 0))
    player.keys("3")
    assert player.game.width == 9
    assert player.game.symbol(0, 0) == "F"


def test_a_key_jumps_between_unsolved_squares():
    player = Player()
    player.set_up("1F1#*# ".strip())
    player.keys("n")
    assert player.screen.input.cursor.cell == (3, 0)
