"""Every board in play, held to one small model of its clock, its mode and what is stored."""

import os
from dataclasses import dataclass
from datetime import timedelta

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Mode, Verb
from minesweeper.engine.level import EXPERT
from minesweeper.host import ASSETS
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.analysis.viewing import Viewing
from minesweeper.play.board import BoardInPlay, Obscured
from minesweeper.play.classic import switching
from minesweeper.play.classic.daily import daily_game
from minesweeper.play.learn.drills import Drill, read_diagrams
from minesweeper.play.learn.lesson_in_play import LessonInPlay
from minesweeper.play.learn.lessons import read_lessons
from minesweeper.play.learn.patches import PatchDrill
from minesweeper.play.learn.puzzle_course import CHAPTERS, Puzzle
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.games.runs import waiting_run
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Skill
from minesweeper.replay.playback import Playback
from minesweeper.replay.recording import Move, Recording
from minesweeper.solver.positions.position import Position
from minesweeper.solver.topics import Topic
from tests.helpers import World, cells, new_store

QUARTER = 250  # ms: time passes in these, with a pass of the loop after each


class Way:
    """How the model opens one way to play, makes a harmless move in it, and reads what it stores."""

    timed = False
    saved = False  # whether the model knows what it stores, and shows it in two windows
    kept = True  # whether a restart returns to it
    has_modes = True
    pauses_under_cover = True
    starts_at_once = False
    move_restarts_clock = False

    def move(self, board):
        board.act(Action(Verb.CHORD, None))


class Classic(Way):
    timed = saved = True
    pauses_under_cover = False

    def open(self, profile, world):
        return switching.take_up_last(profile, world, JobQueue(), EXPERT)

    def move(self, board):
        if board.game.status == "ready":
            board.act(Action(Verb.DIG, board.start_square or (4, 4)))
        else:
            board.act(Action(Verb.FLAG, min(board.game.mines)))

    def restart(self, board):
        switching.start(board)

    def stored(self, profile):
        begun = [game for game in profile.games.waiting() if game.move_count]
        return [(game.move_count, game.recording.ms) for game in begun]


class Daily(Classic):
    def open(self, profile, world):
        board = switching.take_up_last(profile, world, JobQueue())
        if not profile.games.waiting():
            self.restart(board)
        return board

    def restart(self, board):
        switching.start(board, finish(daily_game(World().date, board.environment.date)))


class Run(Way):
    timed = saved = True

    def open(self, profile, world):
        return Rush(profile, world, JobQueue())

    def move(self, board):
        board.act(Action(Verb.FLAG, min(board.game.mines)))

    def restart(self, board):
        board.start_again()

    def stored(self, profile):
        run = waiting_run(profile.store)
        return [(run.clicks, run.ms)] if run else []


class Drilling(Way):
    timed = starts_at_once = move_restarts_clock = True

    def open(self, profile, world):
        return Drill(profile, world, JobQueue(), read_diagrams(ASSETS / "drills.txt"), Topic.ONE_ONE)

    def move(self, board):
        cell, is_mine = min(board.question.answers.items())
        board.act(Action(Verb.FLAG if is_mine else Verb.DIG, cell))


class Lesson(Way):
    def open(self, profile, world):
        return LessonInPlay(read_lessons(ASSETS / "lessons")["pairs"], profile, world)


class Patching(Way):
    timed = True

    def open(self, profile, world):
        return PatchDrill(profile, world, next(iter(Skill)))

    def move(self, board):
        board.act(Action(Verb.FLAG, min(board.game.mines)))


class Puzzling(Way):
    def open(self, profile, world):
        return PuzzleInPlay(Puzzle("*#* 121", CHAPTERS[0], 1), profile, world)


class Replay(Way):
    has_modes = kept = False

    def open(self, profile, world):
        recording = Recording(3, 3, 1, frozenset({(0, 0)}), moves=[Move(0, Verb.DIG, (1, 1))])
        return Viewing(finish(Playback.load(recording)), JobQueue())


class Looking(Way):
    has_modes = False

    def open(self, profile, world):
        return Analysis("a", Editor(Position(("##", "11"), 1)), profile, world, JobQueue())

    def move(self, board):
        board.act(Action(Verb.DIG, cells(board.game)[0]))


@dataclass
class Window:
    board: BoardInPlay
    moves_seen: int
    paused: bool
    mode: Mode
    cover: Obscured = Obscured.NOTHING


class Model(RuleBasedStateMachine):
    """`ms` is the time in which any window showed the board."""

    def __init__(self, way):
        super().__init__()
        self.way = way
        self.world = World()
        self.profile = Profile(new_store())
        self.windows = []
        self.stores = []
        self.begin_again()

    def begin_again(self):
        self.moves = 0
        self.ms = 0
        self.stored_mode = Mode.DIG
        self.may_lack_ms = 0

    def teardown(self):
        for store in (self.profile.store, *self.stores):
            store.close()

    @property
    def in_progress(self):
        return self.way.timed and (self.moves > 0 or self.way.starts_at_once)

    def runs(self, window):
        return self.in_progress and not window.paused and window.cover is not Obscured.SCREEN

    def new_window(self, is_first=False):
        self.stores.append(Database(self.profile.store.folder))
        board = self.way.open(Profile(self.stores[-1]), self.world)
        if not self.way.kept:
            self.begin_again()
        if self.moves:
            assert board.mode is self.stored_mode
        return Window(board, self.moves, not is_first and self.in_progress, board.mode)

    def catch_up(self, window):
        """Returns whether it was out of date."""
        stale = window.moves_seen != self.moves
        if stale:
            window.moves_seen = self.moves
            window.paused = True
            window.mode = self.stored_mode
        return stale

    def pick(self, which):
        return self.windows[which % len(self.windows)]

    def pass_time(self, quarters, windows):
        for _ in range(quarters):
            self.world.seconds += QUARTER / 1000
            if any(map(self.runs, windows)):
                self.ms += QUARTER
            for window in windows:
                window.board.tick()

    @initialize()
    def first_window(self):
        self.windows.append(self.new_window(is_first=True))

    @precondition(lambda self: self.way.saved and self.moves and len(self.windows) == 1)
    @rule()
    def second_window(self):
        self.windows.append(self.new_window())

    @precondition(lambda self: self.ms < 80_000)  # a run's time must not run out
    @rule(quarters=st.integers(1, 9))
    def wait(self, quarters):
        self.pass_time(quarters, self.windows)

    @rule(which=st.integers(0, 1), other_digs=st.booleans())
    def move(self, which, other_digs):
        window = self.pick(which)
        if window.cover is not Obscured.NOTHING:
            return
        self.way.move(window.board)
        if window.paused or self.catch_up(window):
            return
        self.moves += 1
        window.moves_seen = self.moves
        self.stored_mode = window.mode
        if self.way.move_restarts_clock:
            self.ms = 0
        for other in self.windows:
            if other is not window and self.runs(other):
                if other_digs:
                    self.way.move(other.board)
                else:
                    other.board.refresh()
                self.catch_up(other)

    @rule(which=st.integers(0, 1))
    def switch_mode(self, which):
        window = self.pick(which)
        window.board.switch_mode()
        if self.way.has_modes and not self.catch_up(window):
            window.mode = window.mode.other
            self.stored_mode = window.mode

    @rule(which=st.integers(0, 1))
    def pause(self, which):
        window = self.pick(which)
        window.board.pause()
        window.paused = self.in_progress

    @rule(which=st.integers(0, 1))
    def resume(self, which):
        window = self.pick(which)
        if window.cover is Obscured.NOTHING:
            window.board.resume()
            self.catch_up(window)
            window.paused = False

    @precondition(lambda self: self.ms < 80_000)
    @rule(which=st.integers(0, 1), quarters=st.integers(1, 9))
    def hide_the_tab(self, which, quarters):
        window = self.pick(which)
        others = [other for other in self.windows if other is not window]
        if self.runs(window) and any(map(self.runs, others)):
            self.may_lack_ms += 1000  # a hidden tab cannot hand over its last second
        self.pass_time(quarters, others)
        window.board.pause(seconds_ago=quarters * QUARTER / 1000)
        window.paused = self.in_progress

    @rule(which=st.integers(0, 1), cover=st.sampled_from(Obscured))
    def other_screen(self, which, cover):
        window = self.pick(which)
        window.board.set_obscured(cover)
        if window.cover is Obscured.SCREEN and cover is not Obscured.SCREEN:
            self.catch_up(window)
        if self.way.pauses_under_cover and cover is not Obscured.NOTHING:
            window.paused = self.in_progress
        window.cover = cover

    @rule()
    def quit_and_start_again(self):
        for window in self.windows:
            window.board.close()
        self.windows = []
        self.windows = [self.new_window()]

    @precondition(lambda self: self.way.saved and len(self.windows) == 1)
    @rule()
    def restart(self):
        window = self.windows[0]
        self.way.restart(window.board)
        self.begin_again()
        self.windows = [Window(window.board, 0, False, Mode.DIG, window.cover)]

    @rule()
    def midnight(self):
        self.world.date += timedelta(days=1)

    @invariant()
    def the_mode_and_the_pause_are_the_players(self):
        for window in self.windows:
            assert window.board.mode is window.mode
            assert window.board.paused == window.paused

    @invariant()
    def visible_time_counts_once(self):
        if not self.way.timed:
            assert all(window.board.timer_seconds == 0 for window in self.windows)
            return
        for window in self.windows:
            assert window.board.stopwatch.running == self.runs(window)
            assert window.board.ms <= self.ms
        assert (
            max(window.board.ms for window in self.windows) >= self.ms - self.may_lack_ms - self.in_transit()
        )

    @invariant()
    def every_move_is_stored_with_the_time(self):
        if not self.way.saved:
            return
        stored = self.way.stored(self.profile)
        assert [moves for moves, _ in stored] == ([self.moves] if self.moves else [])
        unsaved = 1000 if any(map(self.runs, self.windows)) else 0
        for _, ms in stored:
            assert self.ms - self.may_lack_ms - unsaved - self.in_transit() <= ms <= self.ms

    def in_transit(self):
        """A window that is running learns of another's time within a second."""
        return 1000 if len(self.windows) > 1 and any(map(self.runs, self.windows)) else 0


@pytest.mark.parametrize("way", [Classic, Daily, Run, Drilling, Patching, Puzzling, Lesson, Replay, Looking])
def test_the_clock_the_mode_and_the_store_follow_the_model(way):
    examples = 120 if way.saved and "MUTANT_UNDER_TEST" not in os.environ else 15
    run_state_machine_as_test(
        lambda: Model(way()), settings=settings(max_examples=examples, stateful_step_count=40)
    )
