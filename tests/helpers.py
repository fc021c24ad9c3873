"""Small things that tests of every layer use."""

import os
import shutil
from contextlib import nullcontext
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.level import parse_level
from minesweeper.play.current import CurrentGame
from minesweeper.play.jobs import JobQueue
from minesweeper.profile.profile import Profile

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
SAMPLES = ROOT / "tests" / "samples"


def shared_files(pattern):
    """Parameters for a test, which skips where the shared material is absent."""
    skip = pytest.mark.skip(reason="../shared is absent")
    return [pytest.param(path, id=path.name) for path in sorted(SHARED.glob(pattern))] or [
        pytest.param(None, marks=skip)
    ]


def need_programs(*names):
    if missing := [name for name in names if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI_HAS_EVERYTHING") else pytest.skip)(f"not installed: {missing}")


def copy_of_source(folder):
    ignored = shutil.ignore_patterns(".*", "build", "dist", "venv", "__pycache__")
    return shutil.copytree(ROOT, folder / "game", ignore=ignored)


def marked(picture, marks):
    return {
        (x, y) for y, row in enumerate(picture.split()) for x, symbol in enumerate(row) if symbol in marks
    }


def text(picture):
    return "\n".join(picture.split())


def cells(game):
    return [(x, y) for y in range(game.height) for x in range(game.width)]


def safe_covered(game):
    """Lazily, so that squares opened on the way are passed over."""
    return (cell for cell in cells(game) if cell not in game.mines and game.symbol(*cell) in "#?")


class MemoryStore:
    def __init__(self, room=10**9):
        self.texts, self.room = {}, room

    def read(self, key):
        return self.texts.get(key)

    def write(self, key, value):
        if sum(len(other) for name, other in self.texts.items() if name != key) + len(value) > self.room:
            raise OSError(28, "No space left on device")
        self.texts[key] = value

    def rename(self, key, new_key):
        self.texts[new_key] = self.texts.pop(key)

    def delete(self, key):
        self.texts.pop(key, None)

    def find(self, prefix):
        return [key for key in self.texts if key.startswith(prefix)]

    def locked(self):
        return nullcontext()


class World:
    """A clock and a calendar that move only when told to, and entropy that repeats from run to run."""

    def __init__(self, first_number=1):
        self.now, self.date, self._numbers = 1000.0, date(2026, 3, 14), count(first_number)

    def monotonic(self):
        return self.now

    def unix_ms(self):
        return 1_770_000_000_000 + round(self.now * 1000)

    def today(self):
        return self.date

    def entropy(self):
        return next(self._numbers)


def current_in(store, world, level=None, seed=None, jobs=None):
    jobs = JobQueue() if jobs is None else jobs
    return CurrentGame(
        Profile(store, f"{world.entropy():x}"), world, jobs, level and parse_level(level), seed
    )


def dig(current, cell):
    return current.act(Action(Verb.DIG, cell))


def finish_game(current, world, seconds, win=True):
    """Plays the game in play to its end, `seconds` after the first dig."""
    dig(current, current.start_square or (4, 4))
    world.now += seconds
    game = current.game
    for cell in safe_covered(game) if win else [min(game.mines)]:
        dig(current, cell)
    assert game.status == ("won" if win else "lost")
