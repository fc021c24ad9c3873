import pygame
import pytest

from minesweeper.controls.events import Button, Phase
from minesweeper.host import files
from minesweeper.host.translate import Translator


@pytest.fixture(autouse=True)
def video(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    yield
    pygame.key.set_mods(0)


def translate(translator, kind, ratio=1, **values):
    return translator.translate(pygame.event.Event(kind, **values), (200, 100), ratio)


def test_on_a_mac_control_click_is_a_right_click_to_its_end_and_the_trackpad_is_no_finger():
    mac = Translator(control_click=True, fingers=False)
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    down = translate(mac, pygame.MOUSEBUTTONDOWN, 2, pos=(3, 4), button=1)
    pygame.key.set_mods(0)
    up = translate(mac, pygame.MOUSEBUTTONUP, 2, pos=(3, 4), button=1)
    assert (down, up) == ((Phase.DOWN, (6, 8), Button.RIGHT), (Phase.UP, (6, 8), Button.RIGHT))
    assert translate(mac, pygame.FINGERDOWN, x=0.5, y=0.5, finger_id=1) is None


def test_an_exported_file_never_replaces_another(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "exchange_folder", lambda: tmp_path)
    paths = [files.write_new("game.evf", data) for data in (b"one", b"two")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("game.evf", b"one"),
        ("game-2.evf", b"two"),
    ]
    assert set(files.likely_files()) == set(paths)
