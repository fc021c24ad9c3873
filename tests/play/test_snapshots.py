"""A puzzle, a lesson and a drill come back as they were left: in a new window, and on another device."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.base.jobs import JobQueue
from minesweeper.controls.actions import Action, Verb
from minesweeper.host import ASSETS
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.kept_positions import kept_positions
from minesweeper.play.analysis.position import Analysis
from minesweeper.play.learn.drills import Drill, read_diagrams
from minesweeper.play.learn.lesson_in_play import LessonInPlay
from minesweeper.play.learn.lessons import read_lessons
from minesweeper.play.learn.patches import PatchDrill
from minesweeper.play.learn.puzzle_course import CHAPTERS, Puzzle, read_puzzles
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Skill
from minesweeper.solver.positions.position import Position
from tests.helpers import World, cells, dig, exported, imported, new_store, proved_safe

PUZZLE = read_puzzles(ASSETS)[40]
WAYS = {
    "puzzle": lambda profile, world: PuzzleInPlay(PUZZLE, profile, world),
    "endless": lambda profile, world: PuzzleInPlay(
        Puzzle(read_puzzles(ASSETS)[world.entropy() % 99].diagram, CHAPTERS[0], is_endless=True),
        profile,
        world,
    ),
    "lesson": lambda profile, world: LessonInPlay(read_lessons(ASSETS / "lessons")["flags"], profile, world),
    "drill": lambda profile, world: Drill(
        profile, world, JobQueue(), read_diagrams(ASSETS / "drills.txt"), None
    ),
    "patch": lambda profile, world: PatchDrill(profile, world, Skill.CLICKS),
}
FACTS = ("mode", "stars", "index", "tally", "streak", "score", "par", "ms")


def looks_of(board):
    facts = [getattr(board, name, None) for name in FACTS]
    miss = getattr(board, "miss", None)
    return str(board.game), board.game.mines, board.drafts.to_json(), miss and miss.cell, *facts


def play(board, deed, number):
    covered = [cell for cell in cells(board.game) if board.game.symbol(*cell) in "#F"]
    board.environment.seconds += 1
    if isinstance(deed, Verb):
        board.act(Action(deed, covered[number % len(covered)]))
    elif deed == "right" and isinstance(board, LessonInPlay) and board.remaining():
        cell = board.remaining()[0]
        board.act(Action(Verb.DIG if cell in board.step.dig else Verb.FLAG, cell))
    elif deed != "right" and hasattr(board, deed):
        getattr(board, deed)()


deeds = st.sampled_from([Verb.DIG, Verb.FLAG, "right", "switch_mode", "switch_pencil", "next_hint", "go_on"])


@pytest.mark.parametrize("way", WAYS)
@settings(max_examples=25)
@given(st.lists(st.tuples(deeds, st.integers(0, 40)), max_size=8))
def test_a_board_comes_back_as_it_was_left(way, plays):
    world = World()
    board = WAYS[way](Profile(store := new_store()), world)
    for deed, number in plays:
        before = board.game.over or getattr(board, "finished", False)
        if not before:
            play(board, deed, number)
    board.close()
    if board.profile.boards.all() or not plays:
        imported(elsewhere := Profile(new_store()), exported(board.profile))
        assert exported(elsewhere) == exported(board.profile)
        for profile in (Profile(store), elsewhere):
            assert looks_of(WAYS[way](profile, world)) == looks_of(board)
    else:  # it is finished, or nothing has changed
        assert board.game.over or looks_of(WAYS[way](Profile(store), world)) == looks_of(board)


def solved(puzzle):
    for cell in proved_safe(puzzle.game):
        dig(puzzle, cell)
    return puzzle.profile.progress.puzzles[PUZZLE.id]


def test_a_slip_outlasts_closing_starting_again_and_a_later_copy_from_another_device():
    world = World()
    here = WAYS["puzzle"](Profile(new_store()), world)
    dig(here, min(here.game.mines))
    here.start_again()
    world.seconds += 60
    there = WAYS["puzzle"](Profile(new_store()), world)
    dig(there, next(proved_safe(there.game)))
    imported(here.profile, exported(there.profile))
    again = WAYS["puzzle"](here.profile, world)
    assert str(again.game) == str(there.game)
    assert solved(again) == 2
    assert solved(WAYS["puzzle"](here.profile, world)) == 3


def test_a_window_that_is_out_of_date_shows_the_other_windows_move_instead_of_making_its_own():
    store = new_store()
    one, two = (WAYS["puzzle"](Profile(store), World()) for _ in range(2))
    dig(one, next(proved_safe(one.game)))
    two.act(Action(Verb.FLAG, min(two.game.mines)))
    assert str(two.game) == str(one.game) == str(WAYS["puzzle"](Profile(store), World()).game)
    assert "F" not in str(two.game)


junk = st.sampled_from([None, -1, 10**9, "", "x", "#" * 9999, "0d99,99 ", [], [[99, 99]], [0, 0], {}, True])


@pytest.mark.parametrize("way", WAYS)
@settings(max_examples=40)
@given(st.integers(0, 20), junk)
def test_a_wrong_value_in_a_stored_board_costs_that_board_at_most(way, place, value):
    board = WAYS[way](profile := Profile(new_store()), World())
    board.switch_mode()
    ((name, snapshot),) = profile.boards.all().items()
    key = list(snapshot.state)[place % len(snapshot.state)]
    profile.boards.keep(
        name, snapshot._replace(state=snapshot.state | {key: value}, stamp=snapshot.stamp + 1)
    )
    assert WAYS[way](profile, World()).game.status == "playing"


def test_an_import_keeps_the_puzzle_that_got_further_though_the_other_was_touched_later():
    world = World()
    here = WAYS["puzzle"](Profile(new_store()), world)
    dig(here, next(proved_safe(here.game)))
    dig(here, next(proved_safe(here.game)))
    world.seconds += 60
    there = WAYS["puzzle"](Profile(new_store()), world)
    there.act(Action(Verb.FLAG, min(there.game.mines)))
    files = [exported(board.profile) for board in (there, here)]
    for board, file in zip((here, there), files, strict=True):
        imported(board.profile, file)
        assert str(WAYS["puzzle"](board.profile, world).game) == str(here.game)


def test_an_old_backup_puts_no_slip_on_a_later_attempt():
    world = World()
    first = WAYS["puzzle"](Profile(new_store()), world)
    dig(first, min(first.game.mines))
    backup = exported(first.profile)
    assert solved(first) == 2
    world.seconds += 60
    second = WAYS["puzzle"](first.profile, world)
    dig(second, next(proved_safe(second.game)))
    imported(first.profile, backup)
    assert solved(WAYS["puzzle"](first.profile, world)) == 3


def position_in(profile, world):
    return Analysis("position-1", Editor(Position(("###", "121"), 2)), profile, world, JobQueue())


def test_a_position_that_was_changed_on_two_devices_is_kept_both_ways_and_once():
    world = World()
    here, there = (position_in(Profile(new_store()), world) for _ in range(2))
    here.set_square((0, 0), "F")
    world.seconds += 60
    there.set_square((2, 0), "F")
    for _ in range(2):
        imported(here.profile, exported(there.profile))
    assert sorted(kept.sketch.position.rows[0] for kept in kept_positions(here.profile).values()) == [
        "##F",
        "F##",
    ]


def test_a_position_that_is_deleted_stays_deleted_though_another_window_shows_it():
    store = new_store()
    shown = position_in(Profile(store), World())
    Profile(store).boards.delete("position-1")
    shown.refresh()
    assert not kept_positions(Profile(store))
