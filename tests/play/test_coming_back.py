"""What a board still knows when a restart or another window brings it back."""

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.stopwatch import StampedTime
from minesweeper.controls.actions import Action, Mode, Verb
from minesweeper.play.events import Happened
from minesweeper.play.learn.lesson_in_play import LessonInPlay
from minesweeper.play.learn.lessons import read_lessons
from minesweeper.play.learn.patches import PatchDrill
from minesweeper.profile.games.snapshots import Snapshot, SnapshotWriter
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Skill
from tests.helpers import ROOT, World, current_in, dig, new_store, safe_covered


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("was_shown", [False, True])
def test_a_patch_has_the_same_par_and_counts_once_after_a_restart(skill, was_shown):
    profile = Profile(new_store())
    drill = PatchDrill(profile, World(), skill)
    if was_shown:
        drill.show()
        drill.try_again()
    again = PatchDrill(profile, World(50), skill)
    assert again.par == drill.par
    dig(again, min(again.game.mines))
    assert profile.drills.lately() == {skill: (1, 0, 0)}


def test_a_lesson_that_is_only_looked_at_is_not_stored_again():
    profile = Profile(new_store())
    lesson = read_lessons(ROOT / "assets" / "lessons")["numbers"]
    LessonInPlay(lesson, profile, World()).go_to(1)
    stored = profile.boards.get("lesson-numbers")
    again = LessonInPlay(lesson, profile, World())
    again.act(Action(Verb.DIG, None))
    assert (again.index, again.correction) == (1, None)
    assert profile.boards.get("lesson-numbers") == stored


def test_a_finished_lesson_takes_no_move():
    lesson = read_lessons(ROOT / "assets" / "lessons")["pairs"]
    playing = LessonInPlay(lesson, Profile(new_store()), World())
    playing.go_to(len(lesson.steps) - 1)
    heard = []
    playing.listeners.append(heard.append)
    for cell in playing.game.grid.cells():
        playing.act(Action(Verb.FLAG, cell))
    assert heard == []


def test_a_store_that_has_gone_back_to_an_older_copy_is_not_another_window():
    older = Profile(new_store())
    older.boards.keep("a", Snapshot({"moves": ""}, stamp=5))
    writer = SnapshotWriter(older.store, "a")
    writer.held = Snapshot({"moves": "0d1,1 "}, stamp=6)
    assert not writer.played_elsewhere()
    SnapshotWriter(older.store, "a").save({"moves": "0d2,2 "}, frozenset(), StampedTime(0, 7))
    assert writer.played_elsewhere()


def begun(world, store=None):
    current = current_in(store or new_store(), world, "expert", jobs=JobQueue())
    dig(current, (4, 4))
    return current


def test_the_time_that_the_page_noted_as_it_closed_is_the_time_that_comes_back():
    current = begun(world := World())
    current.tick()
    world.seconds += 0.4
    world.leave_page()
    world.seconds += 60
    assert current_in(current.profile.store, world).ms == 400


def test_a_window_with_draft_marks_goes_on_when_another_has_only_saved_the_time():
    one = begun(world := World())
    one.switch_pencil()
    dig(one, next(safe_covered(one.game)))
    other = current_in(one.profile.store, world)
    other.resume()
    heard = []
    one.listeners.append(heard.append)
    one.switch_mode()
    assert heard == [Happened.MODE_SWITCHED]


def test_a_window_that_is_behind_neither_switches_the_mode_nor_marks_the_game_as_assisted():
    one = begun(world := World())
    other = current_in(one.profile.store, world)
    other.resume()
    dig(other, next(safe_covered(other.game)))
    heard = []
    one.listeners.append(heard.append)
    one.switch_mode()
    dig(other, next(safe_covered(other.game)))
    assert not one.mark_assisted()
    assert Happened.MODE_SWITCHED not in heard
    again = current_in(one.profile.store, world)
    assert (again.mode, again.recording.assisted, str(again.game)) == (Mode.DIG, False, str(other.game))
