import errno
import io
from pathlib import Path

import pygame
import pytest

from minesweeper.base.work import finish
from minesweeper.controls.events import MouseButton, Phase
from minesweeper.host.desktop import files, host
from minesweeper.host.pygame_input import InputConverter
from tests.player import Player


@pytest.fixture(autouse=True)
def video(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    yield
    pygame.key.set_mods(0)


def translate(converter, kind, ratio=1, **values):
    return converter.convert(pygame.event.Event(kind, **values), (200, 100), ratio)


def test_on_a_mac_control_click_is_a_right_click_to_its_end_and_the_trackpad_is_no_finger():
    mac = InputConverter(control_click=True, fingers=False)
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    down = translate(mac, pygame.MOUSEBUTTONDOWN, 2, pos=(3, 4), button=1)
    pygame.key.set_mods(0)
    up = translate(mac, pygame.MOUSEBUTTONUP, 2, pos=(3, 4), button=1)
    assert (down, up) == ((Phase.DOWN, (6, 8), MouseButton.RIGHT), (Phase.UP, (6, 8), MouseButton.RIGHT))
    assert translate(mac, pygame.FINGERDOWN, x=0.5, y=0.5, finger_id=1) is None


def test_an_exported_file_never_replaces_another(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "exchange_folder", lambda: tmp_path)
    paths = [
        finish(files.save(files.exchange_folder() / "game.evf", [data], replaces=False)).path
        for data in (b"one", b"two")
    ]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("game.evf", b"one"),
        ("game-2.evf", b"two"),
    ]
    assert set(files.likely_files()) == set(paths)


def test_a_failed_save_leaves_no_file(tmp_path, monkeypatch):
    class Full(io.FileIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    (folder := tmp_path / "downloads").mkdir()
    monkeypatch.setattr(files, "exchange_folder", lambda: folder)
    monkeypatch.setattr(Path, "open", lambda path, mode: Full(path, mode))
    assert "No space" in str(
        finish(files.save(files.exchange_folder() / "game.evf", [b"data"], replaces=False)).trouble
    )
    assert list(folder.iterdir()) == []


def test_on_windows_the_window_takes_the_scale_of_the_monitor_that_it_moves_to(monkeypatch):
    player = Player(size=(400, 600))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(host, "monitor_scale", lambda x, y: 1.5)
    player.post(pygame.WINDOWMOVED)
    assert player.host.density == 1.5
    assert player.host.glass.get_size() == (600, 900)
