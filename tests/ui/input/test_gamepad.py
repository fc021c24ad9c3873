"""The whole game on a gamepad."""

import pygame
import pytest

from tests.helpers import safe_covered
from tests.player import Player


class Pad:
    def __init__(self, player):
        self.player = player
        player.host.open_gamepads()

    def press(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            self.player.post(pygame.CONTROLLERBUTTONDOWN, button=button)
            self.player.post(pygame.CONTROLLERBUTTONUP, button=button)

    def tilt(self, axis, *shares):
        for share in shares:
            number = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
            self.player.post(pygame.CONTROLLERAXISMOTION, axis=number, value=int(share * 32767))

    @property
    def cursor(self):
        return self.player.screen.input.cursor.cell

    def go_to(self, cell):
        x, y = self.cursor
        self.press(*["DPAD_RIGHT"] * (cell[0] - x), *["DPAD_LEFT"] * (x - cell[0]))
        self.press(*["DPAD_DOWN"] * (cell[1] - y), *["DPAD_UP"] * (y - cell[1]))

    def choose(self, *ids):
        for id in ids:
            for _ in range(60):
                if self.player.screen.group.focus == id:
                    break
                self.press("RIGHTSHOULDER")
            assert self.player.screen.group.focus == id
            self.press("A")


@pytest.fixture
def pad():
    return Pad(Player())


def test_a_game_is_won_and_a_challenge_is_signed_whatever_keys_were_chosen(pad):
    player = pad.player
    player.choose(dig_key="x", flag_key="n")
    pad.press("DPAD_UP", "A")
    pad.go_to(mine := min(player.game.mines))
    pad.press("X")
    assert player.game.flags == {mine}
    for cell in safe_covered(player.game):
        pad.go_to(cell)
        pad.press("A")
    assert player.game.status == "won"
    pad.press("Y")
    pad.choose("share", "name", "letter-B", "letter-O", "done")
    assert player.app.profile.settings.name == "BO"
    pad.press("B", "B", "BACK")
    assert player.game.status == "ready"


def test_help_shows_the_gamepad_once_it_has_been_used(pad):
    pad.player.keys("f1")
    assert "Gamepad" not in pad.player.words()
    pad.press("B", "START")
    pad.choose("help")
    assert "Gamepad" in pad.player.words()


def test_a_wobbling_stick_takes_one_step_and_a_held_one_stops_when_unplugged(pad):
    pad.press("DPAD_UP")
    pad.go_to((0, 4))
    pad.tilt("LEFTX", 0.1, 0.3, 0.65, 0.55, 0.7)
    pad.tilt("LEFTY", 0.65, 0)
    assert pad.cursor == (1, 4)
    pad.player.wait(0.45)
    pad.player.post(pygame.CONTROLLERDEVICEREMOVED)
    stopped_at = pad.cursor
    pad.player.wait(1)
    assert (1, 4) < stopped_at == pad.cursor < (8, 4)


def test_the_triggers_zoom(pad):
    tile = pad.player.camera.tile
    pad.tilt("TRIGGERRIGHT", 1, 0)
    assert pad.player.camera.tile > tile
