"""Plays the whole program with no screen: real pygame events go into the real loop, on a made-up clock."""

import os
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pygame

from minesweeper.controls.repeats import RepeatGuard
from minesweeper.engine.codes import Challenge, FixedBoard, write_challenge
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.level import parse_level
from minesweeper.engine.rival import Rival
from minesweeper.host.desktop.host import DesktopHost
from minesweeper.host.incoming import FileBeingWritten, SavedFile
from minesweeper.play.classic import switching
from minesweeper.play.start import Start
from minesweeper.replay.recording import Recording
from minesweeper.solver import Position, probabilities
from minesweeper.ui.shell import jobs
from minesweeper.ui.shell.launch import assemble
from tests.helpers import ROOT, World, proved_safe, safe_covered

LEFT = 1
MIDDLE = 2
RIGHT = 3

RACED = FixedBoard(9, 9, frozenset({(0, 0), (2, 0), (8, 8)}), (4, 4))

_windows = []

# Each slice of long work takes a quarter of a millisecond, so that no test depends on this machine's speed.
jobs.time = SimpleNamespace(perf_counter=count(step=0.00025).__next__)


class QuietHost(World, DesktopHost):
    """The desktop host on SDL's dummy driver, noting what a player would hear or feel."""

    def __init__(self, touch, density, first_number):
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", GDK_SCALE=str(density))
        while _windows:
            _windows.pop().destroy()
        DesktopHost.__init__(self)
        World.__init__(self, first_number)
        del os.environ["GDK_SCALE"]
        pygame.event.clear()
        self.touch_first = touch
        self.can_speak = True
        self.frames = 0
        self.vibrations = 0
        self.said = []
        self.given = {}
        self.exchange.dialog_tool = None
        self.glass = pygame.Surface((0, 0))
        self.touches = []

    def news(self):
        """With touches that carry their own times, as a browser's do."""
        touches = self.touches
        self.touches = []
        return super().news() + touches

    def screen_size(self):
        return 1920, 1080

    def open(self, size):
        super().open(size)
        _windows.append(self.window)

    def resize(self, size):
        if not self.touch_first:
            super().resize(size)

    def present(self, changed):
        """The glass holds what a player would see: only what was said to have changed reaches it."""
        self.frames += 1
        if self.glass.get_size() != self.surface.get_size():
            self.glass = pygame.Surface(self.surface.get_size(), 0, self.surface)
        self.glass.blits([(self.surface, rect, rect) for rect in changed])

    def vibrate(self):
        self.vibrations += 1

    def announce(self, text):
        self.said.append(text)

    def send(self, news):
        self.touches.append(news)

    def give_file(self, title, name, pieces):
        def write():
            self.given[name] = b"".join(pieces)
            yield
            return SavedFile(name, Path(name))

        if self.exchange.dialog_tool:
            super().give_file(title, name, pieces)
        else:
            self.send(FileBeingWritten(write()))


class Player:
    """Positions are in surface pixels, sizes in CSS pixels."""

    def __init__(
        self, level=None, seed=1, size=None, touch=False, density=1, first_number=1, language=None, **options
    ):
        self.host = QuietHost(touch, density, first_number)
        self.touch = touch
        self.app = assemble(self.host, Start(level and parse_level(level), seed, **options), language)
        self.pointer = (0, 0)
        self.hasty = False
        if size:
            self.resize(size)
        self.settle()

    @property
    def screen(self):
        return self.app.stack.top

    @property
    def controls(self):
        return list(self.screen.group.controls.values())

    @property
    def game(self):
        return self.board_screen.view.game

    @property
    def board_screen(self):
        return next(screen for screen in reversed(self.app.stack.screens) if hasattr(screen, "view"))

    @property
    def camera(self):
        return self.board_screen.view.camera

    @property
    def current(self):
        return self.app.current

    def choose(self, **settings):
        self.app.profile.choose(**settings)
        self.app.rearrange()

    def post(self, kind, run=True, **values):
        if not self.hasty:  # time stands still between presses, so each would be half of a double tap
            self.app.guard = RepeatGuard()
        pygame.event.post(pygame.event.Event(kind, **values))
        if run:
            self.settle()

    def settle(self):
        self.app.run_pass()
        self.app.run_pass()  # for what the host answers a pass later
        while self.app.jobs or self.host.touches:
            self.app.run_pass()

    def wait(self, seconds):
        """The first two seconds pass frame by frame, and the rest in one stall."""
        frames = round(min(seconds, 2) * 20)
        end = self.host.seconds + seconds
        for _ in range(frames):
            self.host.seconds += 0.05
            self.app.run_pass()
        self.host.seconds = end
        self.settle()

    def resize(self, size):
        self.host.window.size = [round(side * self.host.density) for side in size]
        self.post(pygame.WINDOWSIZECHANGED)

    def where(self, target):
        """A square, or a position given as floats."""
        return self.camera.rect_of(target).center if isinstance(target[0], int) else target

    def move(self, target, run=True):
        self.pointer = tuple(map(int, self.where(target)))
        self.post(pygame.MOUSEMOTION, run, pos=self.pointer)

    def down(self, button=LEFT, run=True):
        self.post(pygame.MOUSEBUTTONDOWN, run, pos=self.pointer, button=button)

    def up(self, button=LEFT, run=True):
        self.post(pygame.MOUSEBUTTONUP, run, pos=self.pointer, button=button)

    def click(self, target, button=LEFT, run=True):
        self.move(target, False)
        self.down(button, False)
        self.up(button, run)

    def finger(self, kind, target, finger=0, run=True):
        x, y = self.where(target)
        width, height = self.host.surface.get_size()
        self.post(kind, run, x=x / width, y=y / height, finger_id=finger)

    def tap(self, target, hold=0):
        at = tuple(map(float, self.where(target)))
        self.finger(pygame.FINGERDOWN, at)
        self.wait(hold)
        self.finger(pygame.FINGERUP, at)

    def hit(self, target):
        card = self.screen.group.controls.get("aside")
        if isinstance(target[0], int) and card and card.rect.collidepoint(self.where(target)):
            self.press("aside")  # a card lies over that square
        (self.tap if self.touch else self.click)(target)

    def flag(self, cell):
        if self.touch:
            self.tap(cell, hold=0.6)
        else:
            self.click(cell, RIGHT)

    def keys(self, *names, mod=0):
        for name in names:
            code = pygame.key.key_code(name) if len(name) > 1 else ord(name)
            self.post(pygame.KEYDOWN, False, key=code, mod=mod, unicode=name if len(name) == 1 else "")
            self.post(pygame.KEYUP, key=code)

    def control(self, id):
        controls = self.screen.group.controls
        assert id in controls, f"no {id!r} among {list(controls)}"
        return controls[id]

    def widget(self, id):
        return next(widget for widget in self.screen.group.widgets if widget.id == id)

    def reach(self, id):
        """Scrolls a control into view. Returns a position on it."""
        control = self.control(id)
        group = self.screen.group
        if id == "aside":
            return control.rect.left + 10.0, float(control.rect.centery)
        if group.control_at(control.rect.center) is not control:
            group.scroller.scroll_by(control.rect.centery - self.host.surface.get_height() / 2)
        return tuple(map(float, control.rect.center))

    def press(self, *ids):
        for id in ids:
            tip = self.screen.group.controls.get("tip")
            if tip and id != "tip" and tip.rect.colliderect(self.control(id).rect):
                self.press("tip")  # a tip lies over that control
            self.hit(self.reach(id))

    def drop_text(self, words):
        self.post(pygame.DROPTEXT, text=words)

    def words(self):
        """All the text on the top screen's widgets."""
        return " ".join(
            " ".join(f"{widget.name} {widget.value}" for widget in self.screen.group.widgets).split()
        )

    def set_up(self, picture):
        """Start a game from a picture, as a lesson draws it."""
        wanted = game_from_diagram(picture)
        switching.start(self.current, Recording(wanted.width, wanted.height, wanted.mine_count, wanted.mines))
        self.settle()
        squares = [(x, y) for y in range(wanted.height) for x in range(wanted.width)]
        for cell in squares:
            if wanted.symbol(*cell) == "F":
                self.flag(cell)
        for cell in squares:
            if wanted.symbol(*cell) not in "#F" and self.game.symbol(*cell) == "#":
                self.hit(cell)
        assert str(self.game) == str(wanted)

    def win(self, seconds=0):
        if self.game.status == "ready":
            self.hit(self.current.start_square or (4, 4))
        self.wait(seconds)
        for cell in safe_covered(self.game):
            self.hit(cell)
        assert self.game.status == "won"

    def lose(self, seconds=0):
        if self.game.status == "ready":
            self.hit(self.current.start_square or (4, 4))
        self.wait(seconds)
        self.hit(min(cell for cell in self.game.mines if self.game.symbol(*cell) == "#"))
        assert self.game.status == "lost"

    def unproved_square(self):
        return min(cell for cell, risk in probabilities(Position.of(self.game)).items() if 0 < risk < 1)

    def solve(self):
        for cell in proved_safe(self.game):
            self.hit(cell)
        assert self.game.status == "won"

    def clear_rush_board(self, seconds_a_dig=0.1):
        """If a stage has just ended, it first takes the first pick."""
        self.wait_for_rush_board()
        game = self.game
        for cell in safe_covered(game):
            self.hit(cell)
            self.host.seconds += seconds_a_dig
        assert game.status == "won"

    def wait_for_rush_board(self):
        if self.board_screen.rush.run.is_choosing:
            self.wait(0.8)
            self.keys("1")
        self.wait(0.4)

    def hit_rush_mine(self):
        self.wait_for_rush_board()
        self.hit(min(cell for cell in self.game.mines if self.game.symbol(*cell) == "#"))

    def pixels(self, rect=None):
        glass = self.host.glass
        return pygame.image.tobytes(glass.subsurface(rect) if rect else glass, "RGB")

    def tour(self):
        """Visits every screen by way of the controls, yielding a name at each."""
        yield "first"
        self.win(12.3)
        self.wait(1.1)
        yield "win"
        self.press("share")
        yield "challenge"
        self.press("back", "menu")
        yield "menu"
        for id in ("custom", "settings", "help", "open", "solve", "lessons"):
            self.press(id)
            yield id
            if inner := {"custom": "mines", "settings": "controls"}.get(id):
                self.press(inner)
                yield inner
                self.press("close" if id == "custom" else "back")
            if id == "settings":
                self.press("language")
                yield "language"
                self.press("back")
            self.press("back")
        self.press("lessons", "pairs")
        yield "lesson"
        self.hit((1, 1))
        yield "correction"
        self.press("close", "drills")
        yield "drills"
        self.press("hidden")
        yield "drill"
        self.press("show")
        yield "drill-miss"
        self.press("close", "fewest-clicks")
        yield "patch"
        self.press("close", "back", "back", "puzzles")
        yield "puzzles"
        self.press("puzzle-15")
        yield "puzzle"
        self.hit(self.unproved_square())
        yield "puzzle-refusal"
        self.press("draft")
        self.hit(self.unproved_square())
        yield "puzzle-draft"
        self.press("draft")
        self.solve()
        self.wait(1.6)
        yield "puzzle-solved"
        self.press("close", "book-2")
        yield "second-book"
        self.press("puzzle-200")
        yield "puzzle-totals"
        self.press("close", "back", "no-guess")
        yield "logic"
        self.press("back", "daily")
        yield "daily"
        self.press("back", "back")
        self.wait(3)
        for seconds in (20, 9.5):
            self.press("face")
            self.win(seconds)
        self.press("menu", "records")
        yield "records"
        self.press("history")
        yield "history"
        self.press("back", "back", "lessons", "coach")
        yield "coach"
        self.press("back", "back", "expert")
        self.hit((15, 8))
        self.wait(3)
        yield "expert"
        self.press("hint")
        yield "question"
        self.press("show")
        yield "hint"
        self.press("odds")
        yield "odds"
        self.press("timer")
        yield "paused"
        self.press("timer")
        shown = [
            cell for cell in sorted(self.game.mines) if self.camera.window.contains(self.camera.rect_of(cell))
        ]
        self.flag(shown[0])
        self.flag(
            next(
                cell
                for cell in safe_covered(self.game)
                if self.camera.window.contains(self.camera.rect_of(cell))
            )
        )
        self.hit(shown[len(shown) // 2])
        self.wait(1.5)
        yield "loss"
        self.press("details")
        yield "details"
        self.press("share")
        yield "share"
        self.press("back", "watch")
        self.wait(1)
        self.press("why")
        yield "replay"
        self.press("review")
        yield "review"
        self.press("details")
        yield "review-details"
        self.app.back_to_game()
        self.drop_text("5x4x4\n#####\n#F###\n11211\n.....")
        yield "position"
        self.press("edit", "brush-5")
        self.hit((2, 2))
        yield "editor"
        self.press("undo", "more")
        yield "position-menu"
        self.press("open-left", "back", "done")
        yield "part"
        self.press("close", "menu", "solve", "positions")
        yield "positions"
        self.post(pygame.DROPFILE, file=str(ROOT / "assets" / "wordmark.png"))
        self.press("frame")
        yield "frame"
        self.app.back_to_game()
        rival = Rival(20_000, tuple(range(1000, 20_000, 1000)), "Maximiliane", is_retry=True)
        self.drop_text(write_challenge(Challenge(RACED, rival, answers_ms=21_000)))
        yield "answer"
        self.press("play")
        yield "race"
        self.win(23)
        self.wait(1.1)
        yield "race-won"
        self.wait(0.6)
        self.wait(2)
        yield "finish"
        self.press("name")
        yield "name"
        self.press("close", "back", "menu", "rush")
        yield "rush"
        for _ in range(12):
            self.clear_rush_board()
        self.wait(0.8)
        yield "choice"
        self.hit_rush_mine()
        yield "rush-late"
        self.wait(200)
        self.wait(1.2)
        yield "scores"
