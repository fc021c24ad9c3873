"""Drives a real window under Xvfb with xdotool, whichever way the program was installed."""

import os
import re
import subprocess
import time
from contextlib import contextmanager

import pygame

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.host.desktop.storage.database import Database
from minesweeper.profile.profile import Profile
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.layout import LayoutNeeds, lay_out
from tests.helpers import replay_of, rows_of, safe_covered

SCREEN = (1600, 1000)


def eventually(read, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := read()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.03)
    return value


class Screen:
    def __init__(self, display, dump):
        self.display = display
        self._dump = dump

    def xdotool(self, *words):
        environment = {**os.environ, "DISPLAY": self.display}
        return subprocess.run(
            ["xdotool", *map(str, words)], env=environment, capture_output=True, text=True
        ).stdout

    def picture(self):
        pixels = self._dump.read_bytes()[-4 * SCREEN[0] * SCREEN[1] :]
        return pygame.image.frombuffer(pixels, SCREEN, "BGRA")

    @contextmanager
    def running(self, command, home, cwd):
        """With nothing in its environment but the display and a home."""
        environment = {"DISPLAY": self.display, "HOME": str(home)}
        process = subprocess.Popen(command, env=environment, cwd=cwd, stderr=subprocess.PIPE, text=True)
        try:
            yield Window(self, process, home / ".local" / "share" / "minesweeper")
        finally:
            process.terminate()
            complaints = process.communicate(timeout=20)[1]
            eventually(lambda: not self.xdotool("search", "--class", "minesweeper"))
        assert complaints == ""


class Window:
    def __init__(self, screen, process, data):
        self.screen = screen
        self.process = process
        self.data = data
        eventually(self._is_drawn)
        screen.xdotool("windowfocus", "--sync", self.id)

    def _is_drawn(self):
        assert self.process.poll() is None, self.process.stderr.read()
        self.id = self.screen.xdotool("search", "--onlyvisible", "--class", "minesweeper").strip()
        return self.id and self.rect.width > 100 and len(set(self.pixels())) > 50

    @property
    def rect(self):
        found = dict(
            re.findall(r"(\w+)=(-?\d+)", self.screen.xdotool("getwindowgeometry", "--shell", self.id))
        )
        return pygame.Rect([int(found.get(name, 0)) for name in ("X", "Y", "WIDTH", "HEIGHT")])

    def pixels(self):
        rect = self.rect
        return pygame.image.tobytes(self.screen.picture().subsurface(rect), "RGB")

    def profile(self):
        return Profile(Database(self.data))

    def click(self, squares, button=1):
        """On a Beginner board, as fast as xdotool can."""
        camera = Camera(9, 9)
        camera.adopt(lay_out(self.rect.size, 1, LayoutNeeds((9, 9))), 1)
        moves = (
            (
                "mousemove",
                "--window",
                self.id,
                *camera.rect_of(cell).center,
                "mousedown",
                button,
                "mouseup",
                button,
            )
            for cell in squares
        )
        self.screen.xdotool(*(word for move in moves for word in move))

    def win(self, seed):
        """Returns the time that was saved as the best."""
        game = Game(Level(9, 9, 10), seed)
        squares = [(4, 4)]
        game.dig(4, 4)
        self.click(squares)
        self.click([min(game.mines)], button=3)
        squares = [cell for cell in safe_covered(game) if game.dig(*cell)]
        self.click(squares)
        (row,) = eventually(lambda: rows_of(self.profile()))
        assert str(replay_of(self.profile(), row.id).played_game()) == str(game)
        return row.figures.ms

    def game_with(self, moves):
        """Waits until the game in progress has been saved with so many."""
        games = self.profile().games
        (waiting,) = eventually(lambda: [game for game in games.waiting() if game.move_count == moves])
        return finish(games.in_progress(waiting.recording.id).recording())
