import pygame
import pytest

from tests.helpers import safe_covered, text
from tests.player import LEFT, MIDDLE, RIGHT, Player

TWO = "*#*#* #2### ##### *###*"
ONES = "F1#*# ##### ###*# *####"


@pytest.fixture
def player():
    return Player()


def test_left_digs_on_release_where_it_is_released(player):
    player.set_up(TWO)
    player.move((0, 0))
    player.down()
    player.move((1, 0))
    assert player.game.symbol(1, 0) == "#"
    player.up()
    assert player.game.symbol(1, 0) == "2"


def test_a_release_off_the_board_cancels_even_over_a_button(player):
    player.move((4, 4))
    player.down()
    player.move(tuple(map(float, player.control("menu").rect.center)))
    player.up()
    assert player.game.status == "ready"
    assert len(player.app.stack.screens) == 1


def test_right_flags_on_press(player):
    player.move((0, 0))
    player.down(RIGHT)
    assert player.game.symbol(0, 0) == "F"


def test_no_click_is_lost_in_one_frame(player):
    for x in range(9):
        player.click((x, 0), RIGHT, run=False)
    player.click((4, 6), run=False)
    frames = player.host.frames
    player.app.run_pass()
    assert str(player.game)[:9] == "F" * 9
    assert player.game.status == "playing"
    assert player.host.frames == frames + 1


def test_a_flagged_square_is_never_dug(player):
    player.set_up(TWO)
    player.flag((1, 0))
    player.click((1, 0))
    player.keys("space", "return")
    player.tap((1, 0))
    assert player.game.symbol(1, 0) == "F"
    assert player.game.status == "playing"


def test_one_dig_opens_a_large_empty_board():
    player = Player("50x50x1")
    player.click((25, 25))
    assert player.game.status == "won"
    assert str(player.game).count("F") == 1


def test_a_chord_needs_exactly_as_many_flags(player):
    player.set_up(TWO)
    for flags in ([], [(0, 0)], [(2, 0), (1, 0)]):
        for cell in flags:
            player.flag(cell)
        before = str(player.game)
        player.click((1, 1), MIDDLE)
        assert str(player.game) == before
    player.flag((1, 0))
    player.click((1, 1), MIDDLE)
    assert str(player.game) == text("F2F## 1212# 11.1# #1.1#")


def test_a_wrong_flag_loses_and_is_named(player):
    player.set_up(TWO)
    player.flag((0, 0))
    player.flag((1, 0))
    player.click((1, 1))
    assert player.game.status == "lost"
    assert str(player.game)[:3] == "FX!"
    assert "A wrong flag" in player.words()


@pytest.mark.parametrize("releases", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_both_buttons_chord_once_and_leave_nothing_pressed(player, releases):
    player.set_up(ONES)
    player.wait(1)
    near, far = (player.camera.rect_of(cell) for cell in ((0, 1), (4, 3)))
    covered = player.pixels(near)
    player.move((1, 0))
    player.down(LEFT)
    player.down(RIGHT)
    assert player.pixels(near) != covered
    player.up(releases[0])
    assert player.game.symbol(0, 1) == "1"
    after = str(player.game)
    player.move((4, 3))
    player.up(releases[1])
    player.wait(1)
    assert str(player.game) == after
    assert player.game.mines_left == 3
    assert player.pixels(far) == covered


def test_a_click_on_a_number_chords_unless_that_is_turned_off(player):
    player.set_up(ONES)
    player.press("menu", "settings", "controls", "click_chords", "back", "back", "back")
    player.click((1, 0))
    player.tap((1, 0))
    assert player.game.symbol(0, 1) == "#"
    player.tap((1, 0), hold=0.6)
    assert player.game.symbol(0, 1) == "1"


def test_flag_mode_flags_still_chords_and_ends_with_the_game(player):
    player.set_up(TWO)
    player.keys("f")
    player.click((0, 0))
    player.click((2, 0), RIGHT)
    player.click((1, 1))
    assert str(player.game).startswith("F2F")
    player.keys("f2")
    player.click((4, 4))
    assert player.game.status == "playing"


def test_question_marks_are_a_setting(player):
    seen = []
    for on in (False, True):
        player.choose(question_marks=on)
        for _ in range(2 + on):
            player.flag((0, 0))
            seen.append(player.game.symbol(0, 0))
    assert "".join(seen) == "F#F?#"


def test_rebound_keys_act_under_the_pointer_and_survive_a_restart(player):
    player.press("menu", "settings", "controls", "flag_key")
    player.keys("f")
    assert "already has a job" in player.words()
    player.keys("w")
    player.press("dig_key")
    player.keys("e")
    player = Player()
    player.set_up(TWO)
    for cell, key in (((0, 0), "w"), ((2, 0), "w"), ((1, 1), "e")):
        player.move(cell)
        player.keys(key)
    assert str(player.game).startswith("F2F")


def test_taking_the_other_key_swaps_the_two(player):
    player.press("menu", "settings", "controls", "flag_key")
    player.keys("space")
    assert player.app.profile.settings.flag_key == "space"
    assert player.app.profile.settings.dig_key == "x"


def test_a_game_is_won_by_keys_alone_and_the_help_shows_their_letters(player):
    player.keys("m")
    for id in ("settings", "controls", "dig_key"):
        assert any(player.keys("tab") or player.screen.group.focus == id for _ in range(30))
        player.keys("return")
    player.keys("é", "escape", "escape", "escape", "f1")
    assert "É Dig" in player.words()
    player.keys("escape", "left", "é")
    for x, y in safe_covered(player.game):
        at_x, at_y = player.board_screen.input.cursor.cell
        player.keys(*["right"] * (x - at_x), *["left"] * (at_x - x))
        player.keys(*["down"] * (y - at_y), *["up"] * (at_y - y), "é")
    assert player.game.status == "won"
    assert "Won in" in player.host.said[-1]


def test_a_custom_board_is_typed_and_held_to_its_limit(player):
    player.press("menu", "custom")
    player.keys("down", "9", "down", "9", "down", "7", "5")
    assert "at most 72 mines" in player.words()
    player.keys("down", "return")
    assert player.game.width == 9
    assert player.game.height == 9
    assert player.game.mines_left == 72


def test_a_held_arrow_repeats_and_a_held_dig_key_does_not(player):
    player.keys("left")
    player.post(pygame.KEYDOWN, key=pygame.K_LEFT)
    player.wait(1)
    player.post(pygame.KEYUP, key=pygame.K_LEFT)
    player.post(pygame.KEYDOWN, key=pygame.K_x)
    player.wait(0.5)
    assert player.game.symbol(0, 4) == "F"
    assert len(player.current.recording.moves) == 1


def test_losing_the_focus_cancels_a_press(player):
    player.move((4, 4))
    player.down()
    player.post(pygame.WINDOWFOCUSLOST)
    player.up()
    assert player.game.status == "ready"


def test_a_large_board_scrolls_by_its_bars_and_zooms_about_the_wheel():
    player = Player("120x120x2000", size=(800, 600))
    _, thumb = player.camera.scroll_bars(player.board_screen.view.rim)[0]
    player.move(tuple(map(float, thumb.center)))
    player.down()
    player.move((2000.0, 300.0))
    player.up()
    assert player.camera.rect.right == player.camera.area.right
    assert player.game.status == "ready"
    player.move((300.0, 200.0))
    under = player.camera.cell_at((300, 200))
    tile = player.camera.tile
    player.post(pygame.MOUSEWHEEL, x=0, y=4)
    assert player.camera.cell_at((300, 200)) == under
    assert player.camera.tile == 2 * tile


def test_typing_a_custom_width_keeps_the_mine_count():
    player = Player()
    player.press("menu", "custom")
    player.keys("tab", "tab", "1", "6")
    player.press("play")
    assert player.game.width == 16
    assert player.game.mines_left == 50


def test_the_help_follows_the_control_scheme(player):
    player.keys("f1")
    assert "Click a number Chord" in player.words()
    player.choose(click_chords=False)
    player.settle()
    assert "Click a number Nothing" in player.words()
