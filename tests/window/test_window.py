import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pygame
import pytest
from made_up_looks import screenshot

from minesweeper import Level
from minesweeper.picture.decoding import decode
from minesweeper.ui.draw.theme import load_theme
from minesweeper.words.quantities import duration
from tests.helpers import ROOT, SAMPLES, need_programs, rows_of
from tests.picture.test_reading import png
from tests.player import Player
from tests.window.driver import eventually

MAIN = [sys.executable, ROOT / "main.py"]


def test_a_game_is_won_with_a_real_mouse_and_its_time_shows_after_a_restart(screen, tmp_path, monkeypatch):
    with screen.running([*MAIN, "--seed", "3"], tmp_path, tmp_path) as window:
        assert screen.xdotool("getwindowname", window.id) == "Minesweeper\n"
        ms = window.win(seed=3)
    assert window.process.returncode == 0
    monkeypatch.setenv("MINESWEEPER_HOME", str(window.data))
    twin = Player()
    assert f"Best {' '.join(duration(ms).split())}" in twin.words()
    with screen.running([sys.executable, "-m", "minesweeper"], tmp_path, ROOT) as window:
        eventually(lambda: window.pixels() == twin.pixels())


def test_a_killed_game_comes_back_at_its_last_move(screen, tmp_path):
    with screen.running([*MAIN, "--seed", "3"], tmp_path, tmp_path) as window:
        window.click([(4, 4)])
        window.click([(0, 1), (0, 3)], button=3)
        window.game_with(3)
        window.process.kill()
    with screen.running(MAIN, tmp_path, tmp_path) as window:
        window.click([(0, 5), (0, 0)])  # the first is a mine, but it only resumes
        game = window.game_with(4)
    assert game.played_game().status == "playing"
    assert game.played_game().mines_left == 8


def test_a_resized_window_is_played_and_remembered(screen, tmp_path):
    with screen.running([*MAIN, "--seed", "3"], tmp_path, tmp_path) as window:
        screen.xdotool("windowmove", window.id, 0, 0, "windowsize", "--sync", window.id, 900, 420)
        eventually(lambda: window.profile().settings.window_width == 900)
        window.win(seed=3)
    with screen.running(MAIN, tmp_path, tmp_path) as window:
        assert window.rect.size == (900, 420)


def test_a_crash_leaves_a_log_and_says_where(screen, tmp_path):
    code = "from minesweeper.ui.shell.app import App; App.run_pass = lambda app: 1 / 0\n"
    code += "import minesweeper.__main__"
    environment = {"DISPLAY": screen.display, "MINESWEEPER_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert str(tmp_path / "crash.log") in done.stderr
    assert "ZeroDivisionError" in (tmp_path / "crash.log").read_text()


@pytest.mark.parametrize(("layout", "minus"), [("ru", 20), ("fr", 15)])
def test_shortcuts_work_on_other_layouts(screen, tmp_path, layout, minus):
    """Keys are pressed by their X key codes, which name a place on the keyboard."""
    need_programs("setxkbmap")
    x = 53
    f = 41
    three = 12
    subprocess.run(["setxkbmap", "-display", screen.display, layout], check=True)
    try:
        with screen.running([*MAIN, "--seed", "3"], tmp_path, tmp_path) as window:
            window.click([(4, 4)])
            window.click([(0, 1)], button=2)
            screen.xdotool("key", x, f)
            recording = eventually(lambda: (saved := window.game_with(3)).mode == "flag" and saved)
            assert recording.played_game().symbol(0, 1) == "F"
            screen.xdotool("key", minus)
            eventually(lambda: window.profile().settings.view)
            screen.xdotool("key", three)
            eventually(lambda: window.profile().settings.level == "30x16x99")
    finally:
        subprocess.run(["setxkbmap", "-display", screen.display, "us"], check=True)


def test_the_auto_theme_follows_a_dark_desktop(screen, tmp_path):
    (tmp_path / "gsettings").write_text("#!/bin/sh\necho \"'prefer-dark'\"\n")
    (tmp_path / "gsettings").chmod(0o755)
    night = pygame.Color(load_theme("dark").shell)[:3]
    with screen.running(["/usr/bin/env", f"PATH={tmp_path}", *MAIN], tmp_path, tmp_path) as window:
        eventually(lambda: tuple(window.pixels()[:3]) == night)


def test_a_picture_on_the_clipboard_is_pasted(screen, tmp_path):
    need_programs("xclip")
    (tmp_path / "shot.png").write_bytes(png(decode(screenshot(4, level=Level(9, 9, 10)).data)))
    xclip = ["xclip", "-display", screen.display, "-quiet", "-selection", "clipboard", "-t", "image/png"]
    with (
        subprocess.Popen([*xclip, tmp_path / "shot.png"], stderr=subprocess.DEVNULL) as owner,
        screen.running(MAIN, tmp_path, tmp_path) as window,
    ):
        width = window.rect.w
        try:
            screen.xdotool("key", "ctrl+v")
            eventually(lambda: window.rect.w > 1.5 * width)  # for the picture beside its reading
        finally:
            owner.terminate()


def test_a_named_file_opens_as_if_dropped_but_a_command_wins_over_a_file(screen, tmp_path):
    shutil.copyfile(SAMPLES / "v2" / "export.json", tmp_path / "stats")
    done = subprocess.run([*MAIN, "stats", "--json"], cwd=tmp_path, capture_output=True, check=True)
    assert json.loads(done.stdout)["categories"] == []
    with screen.running([*MAIN, "--seed", "3", "./stats"], tmp_path, tmp_path) as window:
        eventually(lambda: len(rows_of(window.profile())) == 3)


def test_the_time_that_a_board_was_seen_counts_though_the_store_was_locked(screen, tmp_path):
    with screen.running([*MAIN, "--seed", "3"], tmp_path, tmp_path) as window:
        window.click([(4, 4)])
        window.game_with(1)
        start = time.monotonic()
        with closing(sqlite3.connect(tmp_path / "minesweeper-3.db", isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            time.sleep(7)
            seen = time.monotonic() - start
            window.process.kill()
            window.process.wait()
    with screen.running(MAIN, tmp_path, tmp_path) as window:
        window.click([(0, 5)])
        window.click([(0, 1)], button=3)
        assert window.game_with(2).ms >= 1000 * seen
