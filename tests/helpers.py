"""Small things that tests of every layer use."""

import os
import shutil
import sys
import tempfile
from datetime import date, datetime, time, timedelta
from io import BytesIO
from itertools import count
from pathlib import Path

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.level import parse_level
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import switching
from minesweeper.play.classic.switching import take_up_last
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.profile.opening import open_profile
from minesweeper.profile.transfer.export_writing import export_pieces
from minesweeper.profile.transfer.importing import Import
from minesweeper.solver import Position, probabilities

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
SAMPLES = ROOT / "tests" / "samples"
BEGINNER = Category(BoardSize(9, 9, 10), "classic")


def shared_files(pattern):
    """Parameters for a test, which skips where the shared material is absent."""
    skip = pytest.mark.skip(reason="../shared is absent")
    return [pytest.param(path, id=path.name) for path in sorted(SHARED.glob(pattern))] or [
        pytest.param(None, marks=skip)
    ]


def need(is_there, otherwise):
    if not is_there:
        (pytest.fail if os.environ.get("CI_HAS_EVERYTHING") else pytest.skip)(otherwise)


def skip_where_open_files_cannot_move():
    if sys.platform == "win32":
        pytest.skip("Windows cannot set a file aside while another window has it open")


def need_programs(*names):
    for name in names:
        need(shutil.which(name), f"{name} is not installed")


def need_font_for(letters):
    from minesweeper.host.desktop.system_fonts import SystemFonts

    need(SystemFonts("en").can_draw(letters), f"no font has {letters}")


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


def proved_safe(game):
    """One at a time, for as long as the numbers prove any."""
    while safe := [cell for cell, risk in probabilities(Position.of(game)).items() if not risk]:
        yield min(safe)
        assert game.symbol(*min(safe)) != "#"


def new_store():
    """Another device's, beside the data folder of the test."""
    return Database(Path(tempfile.mkdtemp(dir=Path(os.environ["MINESWEEPER_HOME"]).parent)))


class Killed(BaseException):
    pass


class Mortal(Database):
    """Its process dies after so many more facts."""

    def __init__(self, folder, writes_left=None):
        super().__init__(folder)
        self.writes_left = writes_left

    def keep(self, key, text):
        if self.writes_left == 0:
            raise Killed
        self.writes_left = self.writes_left and self.writes_left - 1
        super().keep(key, text)


class World:
    """A clock and a calendar that move only when told to, and entropy that repeats from run to run."""

    def __init__(self, first_number=1):
        self.seconds = 1000.0
        self.date = date(2026, 3, 14)
        self._numbers = count(first_number)
        self.clock_error = 0
        self._time_set = None
        self.notes = {}
        self._zeros = {}

    def monotonic(self):
        return self.seconds

    def unix_ms(self):
        return 1_770_000_000_000 + round(self.seconds * 1000) + self.clock_error

    def set_time(self, when):
        self.date = when.date()
        self._time_set = when.time()

    def now(self):
        if self._time_set:
            return datetime.combine(self.date, self._time_set)
        return datetime.combine(self.date, time(12)) + timedelta(seconds=self.seconds % 3600)

    def today(self):
        return self.date

    def follow_stopwatch(self, name, ms):
        self.notes.pop(name, None)
        self._zeros[name] = None if ms is None else self.seconds - ms / 1000

    def leave_page(self):
        """As a page does, with no frame after it."""
        for name, zero in self._zeros.items():
            if zero is not None:
                self.notes[name] = round((self.seconds - zero) * 1000)
        self._zeros = {}

    def ms_when_left(self, name):
        return self.notes.get(name)

    def entropy(self):
        return next(self._numbers)


def current_in(store, world, level=None, seed=None, jobs=None):
    jobs = JobQueue() if jobs is None else jobs
    return take_up_last(open_profile(store), world, jobs, level and parse_level(level), seed)


def dig(current, cell):
    return current.act(Action(Verb.DIG, cell))


def finish_game(current, world, seconds, win=True):
    """Plays the game in play to its end, `seconds` after the first dig."""
    dig(current, current.start_square or (4, 4))
    world.seconds += seconds
    game = current.game
    for cell in safe_covered(game) if win else [min(game.mines - game.flags)]:
        dig(current, cell)
    assert game.status == ("won" if win else "lost")


def play_games(current, world, *seconds):
    """A negative time is a loss."""
    for length in seconds:
        switching.start(current)
        finish_game(current, world, abs(length), win=length > 0)


def exported(profile):
    return b"".join(export_pieces(profile, not profile.unread))


def imported(profile, data):
    return finish(Import(profile, BytesIO(data)).run())


def carry(source, target):
    """By export and import. Returns the ids of the games in progress that came."""
    brought = imported(target.profile, exported(source.profile)).brought
    target.refresh()
    return brought


def rows_of(profile):
    return [row for page in profile.history.pages(newest_first=False) for row in page]


def replay_of(profile, id):
    return finish(profile.games.replay(id).recording())


def standing_of(profile, category):
    finish(profile.history.recount())
    return profile.history.records.standing(category)


def best_times(profile, category=BEGINNER):
    return [best.value for best in standing_of(profile, category).best()]


def totals(profile, category=BEGINNER):
    standing = standing_of(profile, category)
    return standing.played, standing.won, standing.streak, standing.longest_streak
