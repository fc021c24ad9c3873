"""Touch, through the desktop host. tests/browser does the same with a real browser's touches."""

import pygame
import pytest

from minesweeper.ui.draw.theme import load_theme
from tests.player import Player


def phone(level=None, size=(390, 844)):
    return Player(level, size=size, touch=True, density=2)


def test_a_tap_acts_once_although_sdl_repeats_it_as_a_mouse():
    player = phone()
    player.press("mode")
    at = player.where((0, 0))
    player.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1, touch=True)
    player.tap((0, 0))
    player.post(pygame.MOUSEBUTTONUP, pos=at, button=1, touch=True)
    assert player.game.symbol(0, 0) == "F"
    assert len(player.current.recording.moves) == 1


@pytest.mark.parametrize(("mode", "symbol"), [("dig", "F"), ("flag", ".")])
def test_a_long_press_does_the_other_modes_action_and_is_felt(mode, symbol):
    player = phone()
    if mode == "flag":
        player.press("mode")
    player.tap((4, 4), hold=0.6)
    assert player.game.symbol(4, 4) == symbol
    assert player.host.vibrations == 1


def test_the_long_press_delay_is_a_setting():
    player = phone()
    player.press("menu", "settings", "controls", *["long_press_ms-more"] * 7, "back", "back", "back")
    player.tap((4, 4), hold=0.5)
    assert player.game.symbol(4, 4) == "."


@pytest.mark.parametrize(
    ("size", "turn", "shown", "fits"),
    [
        ((390, 844), True, (16, 30), True),
        ((390, 844), False, (30, 16), False),
        ((844, 390), True, (30, 16), True),
        ((320, 568), True, (16, 30), False),
    ],
)
def test_expert_is_turned_upright_and_fitted_only_if_its_squares_reach_22(size, turn, shown, fits):
    player = phone("expert", size)
    player.choose(turn_board=turn)
    player.settle()
    player.tap((15, 8))
    assert player.camera.shape == shown
    assert (player.camera.window == player.camera.rect) == fits
    assert player.camera.tile >= 44


def test_the_address_bar_leaves_a_whole_board_whole():
    player = phone("expert")
    player.tap((15, 8))
    player.resize((390, 760))
    assert player.camera.window == player.camera.rect


def test_no_drag_or_pinch_loses_the_board():
    player = phone("expert", (320, 568))
    for finger, start, end in (
        (0, (300.0, 500.0), (9000.0, -9000.0)),
        (1, (100.0, 500.0), (8990.0, -9000.0)),
    ):
        player.finger(pygame.FINGERDOWN, start, finger)
        player.finger(pygame.FINGERMOTION, end, finger)
        area = player.camera.area
        window = player.camera.window
        assert window.w >= min(area.w // 2, player.camera.rect.w)
        assert window.h >= min(area.h // 2, player.camera.rect.h)


def test_a_thumb_bound_for_mode_does_not_wipe_out_a_fresh_loss():
    player = phone()
    player.lose()
    player.press("new-game")
    assert player.game.status == "lost"
    player.wait(0.6)
    player.press("new-game")
    assert player.game.status == "ready"


def test_a_drag_scrolls_a_page_and_presses_nothing():
    player = phone(size=(320, 568))
    player.press("menu", "settings", "controls")
    start = player.control("question_marks").rect.center
    for kind, lift in ((pygame.FINGERDOWN, 0), (pygame.FINGERMOTION, 200), (pygame.FINGERUP, 200)):
        player.finger(kind, (float(start[0]), start[1] - lift))
    assert player.control("question_marks").rect.centery == start[1] - 200
    assert not player.app.profile.settings.question_marks


@pytest.mark.parametrize(("cell", "colour"), [((0, 1), "flag"), ((1, 0), "dig")], ids=["covered", "number"])
def test_a_long_press_shows_the_move_that_it_will_make(cell, colour):
    player = phone()
    player.set_up("F1#*# ##### ###*# *####")
    player.wait(1)
    x, y = player.where(cell)
    player.finger(pygame.FINGERDOWN, cell)
    player.wait(0.3)
    assert player.host.glass.get_at((x, y - 92))[:3] == pygame.Color(getattr(load_theme("light"), colour))[:3]
