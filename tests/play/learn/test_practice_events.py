"""What lessons, drills and puzzles tell whoever shows them."""

from random import Random

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Mode, Verb
from minesweeper.engine.game import Change
from minesweeper.engine.metrics import measure
from minesweeper.play.events import Happened, Moved
from minesweeper.play.learn.drill_boards import drill_board_from, turned
from minesweeper.play.learn.drills import Drill
from minesweeper.play.learn.lesson_in_play import LessonInPlay, Slip
from minesweeper.play.learn.lessons import GUESS, Lesson, LessonStep, read_lessons, small_diagram
from minesweeper.play.learn.patches import PatchDrill, deal_patch, path_length
from minesweeper.play.learn.puzzle_course import CHAPTERS, Puzzle
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import Skill, Tally
from minesweeper.solver.topics import Topic
from tests.helpers import World, dig, marked, new_store, safe_covered, text

WALL = "#*#*# 11211 ....."


def heard(board):
    board.listeners.append((events := []).append)
    return events


def flag(board, cell):
    return board.act(Action(Verb.FLAG, cell))


def sitting_at(*steps, profile=None):
    lesson = Lesson("test", "Test", (), (*steps, LessonStep("The end")), ())
    return LessonInPlay(lesson, profile or Profile(new_store()), World())


def test_a_lesson_is_read_from_its_file_with_squares_as_pairs(tmp_path):
    step = '[[step]]\ntext = "Dig"\ndig = [[1, 2]]\n'
    (tmp_path / "02-one-one.toml").write_text(f'title = "B"\n{step}')
    (tmp_path / "01-two.toml").write_text(f'title = "A"\nteaches = ["1-2"]\nnot_yet = ["flags"]\n{step}')
    steps = (LessonStep("Dig", dig=((1, 2),)),)
    assert list(read_lessons(tmp_path).items()) == [
        ("two", Lesson("two", "A", ("1-2",), steps, ("flags",))),
        ("one-one", Lesson("one-one", "B", (), steps, ())),
    ]


def test_a_stored_diagram_may_be_ten_squares_a_side():
    assert small_diagram("\n".join(["#" * 10] * 10)) == " ".join(["#" * 10] * 10)
    for large in ("#" * 11, "# " * 11):
        with pytest.raises(ValueError, match=r"^the board is too large$"):
            small_diagram(large)


def test_a_lesson_tells_of_each_move_and_goes_back_to_dig_mode_at_the_next_step():
    sitting = sitting_at(LessonStep("", board=WALL, flag=((1, 0), (3, 0))), LessonStep("", dig=((0, 0),)))
    sitting.switch_mode()
    events = heard(sitting)
    first = flag(sitting, (1, 0))
    second = flag(sitting, (3, 0))
    assert first == Change(marked=((1, 0),))
    assert events == [Moved(first), Moved(second), Happened.NEW_STEP, Happened.MODE_SWITCHED]
    assert (sitting.mode, sitting.tried) == (Mode.DIG, (3, 0))
    events.clear()
    third = dig(sitting, (0, 0))
    assert events == [Moved(third), Happened.NEW_STEP]
    assert sitting.ended_well
    assert dig(sitting, (2, 0)) == Change()


def test_a_step_that_is_half_done_comes_back_with_what_remains():
    profile = Profile(new_store())
    step = LessonStep("", board="X*#*# 11211 .....", dig=((2, 0),), flag=((1, 0),), unflag=((0, 0),))
    flag(sitting_at(step, profile=profile), (1, 0))
    assert sitting_at(step, profile=profile).remaining() == [(2, 0), (0, 0)]


def test_going_to_a_step_plays_those_before_it_and_is_remembered():
    profile = Profile(new_store())
    steps = (
        LessonStep("", board="X*#*# 11211 .....", flag=((1, 0),), unflag=((0, 0),)),
        LessonStep("", chord=((0, 1),)),
        LessonStep("", rule=GUESS, dig=((4, 0), (2, 0))),
        LessonStep(""),
    )
    sitting = sitting_at(*steps, profile=profile)
    events = heard(sitting)
    sitting.go_to(3)
    assert str(sitting.game) == text("1F##1 11211 .....")
    assert profile.lesson_place("test") == 3
    assert sitting_at(*steps, profile=profile).index == 3
    sitting.advance()
    assert events == [Happened.NEW_STEP] * 2
    assert profile.lesson_place("test") == 0
    assert profile.progress.lessons == {"test"}


@pytest.mark.parametrize(
    ("top", "step", "move", "slip", "risk"),
    [
        ("#*#*#", {}, (Verb.DIG, (0, 0)), Slip.ONLY_READING, 0),
        ("#*#*#", {"dig": ((2, 0),), "rule": ""}, (Verb.DIG, (0, 0)), Slip.ONLY_SHOWING, 0),
        ("#*#*#", {"dig": ((2, 0),)}, (Verb.FLAG, (2, 0)), Slip.NEEDS_DIG, 0),
        ("#*#*#", {"flag": ((1, 0),)}, (Verb.DIG, (1, 0)), Slip.DUG_THE_MINE, 0),
        ("#*#*#", {"dig": ((2, 0),)}, (Verb.DIG, (0, 0)), Slip.NOT_THE_ANSWER, 0),
        ("#*#*#", {"dig": ((2, 0),)}, (Verb.DIG, (1, 0)), Slip.IS_MINE, 1),
        ("#*#*#", {"dig": ((2, 0),)}, (Verb.FLAG, (0, 0)), Slip.IS_SAFE, 0),
        ("#F#*#", {"dig": ((2, 0),)}, (Verb.FLAG, (1, 0)), Slip.FLAG_IS_RIGHT, 1),
        ("X*#*#", {"dig": ((2, 0),)}, (Verb.FLAG, (0, 0)), Slip.NOT_ASKED, 0),
        ("#*X*#", {"dig": ((2, 0),)}, (Verb.DIG, (2, 0)), Slip.FLAG_IN_THE_WAY, 0),
        ("#F#*#", {"dig": ((2, 0),)}, (Verb.CHORD, (2, 1)), Slip.TOO_FEW_FLAGS, 0),
        ("XF#*#", {"dig": ((2, 0),)}, (Verb.CHORD, (1, 1)), Slip.TOO_MANY_FLAGS, 0),
        ("X*#*#", {"dig": ((2, 0),)}, (Verb.CHORD, (1, 1)), Slip.FATAL_CHORD, 0),
        ("#F#*#", {"dig": ((4, 0),)}, (Verb.CHORD, (0, 1)), Slip.NOT_THE_ANSWER, 0),
    ],
)
def test_a_wrong_move_in_a_lesson_is_named_and_a_certain_square_comes_with_its_proof(
    top, step, move, slip, risk
):
    sitting = sitting_at(LessonStep("", board=f"{top} 11211 .....", **{"rule": "pair"} | step))
    events = heard(sitting)
    assert sitting.act(Action(*move)) == Change()
    assert sitting.correction[:2] == (slip, risk)
    assert events == [Happened.CORRECTED]
    if slip in (Slip.IS_MINE, Slip.IS_SAFE, Slip.FLAG_IS_RIGHT):
        pointers = sitting.correction.proof.steps[-1].pointers
        assert move[1] in (pointers.mines if risk else pointers.safe)
        assert sitting.correction.proof.topic is not Topic.ONE_TWO_ONE


@pytest.mark.parametrize(
    ("rule", "cell", "slip", "risk"),
    [
        (GUESS, (0, 0), Slip.RISKIER, 1 / 2),
        (GUESS, (4, 0), Slip.NOT_THE_ANSWER, 1 / 4),
        (GUESS, (2, 0), Slip.CAN_WAIT, 0),
        ("pair", (0, 0), Slip.FATAL_GUESS, 1 / 2),
        ("pair", (1, 0), Slip.GUESS, 1 / 2),
    ],
)
def test_a_guess_in_a_lesson_is_told_its_risk(rule, cell, slip, risk):
    sitting = sitting_at(LessonStep("", board="*#### 11##*", rule=rule, dig=((3, 0),)))
    dig(sitting, cell)
    assert sitting.correction[:2] == (slip, pytest.approx(risk))


def test_a_diagram_turns_eight_ways():
    assert [turned("ab cd", way) for way in range(8)] == [
        *("ab cd", "ac bd", "ba dc", "ca db"),
        *("cd ab", "bd ac", "dc ba", "db ca"),
    ]


@pytest.mark.parametrize(
    "diagram",
    [
        pytest.param("#*#* 1121 ....", id="too few squares"),
        pytest.param("#*#*#X 11211# ......", id="a wrong flag"),
        pytest.param("*## ### ###", id="nothing open"),
        pytest.param("*## #1# ###", id="any guess is as good"),
    ],
)
def test_a_board_that_teaches_nothing_is_no_drill(diagram):
    assert finish(drill_board_from(diagram)) is None


def test_a_drills_answers_are_all_that_is_certain():
    board = finish(drill_board_from(WALL))
    assert board.answers == {(x, 0): bool(x % 2) for x in range(5)}


def drill_in(profile, world):
    return Drill(profile, world, JobQueue(), {Topic.ONE_TWO_ONE: [WALL]}, Topic.ONE_TWO_ONE)


def answer(drill, seconds, is_mine=False):
    drill.environment.seconds += seconds
    cell = min(cell for cell, mine in drill.question.answers.items() if mine == is_mine)
    dig(drill, cell)
    return cell


def test_a_drill_times_each_right_answer_up_to_a_minute_and_a_miss_ends_the_streak():
    drill = drill_in(profile := Profile(new_store()), world := World())
    events = heard(drill)
    assert (drill.streak, drill.last_ms, drill.is_own) == (0, 0, False)
    answer(drill, 2)
    answer(drill, 300)
    assert (drill.tally, drill.streak, drill.last_ms) == (Tally(2, 2, 62_000), 2, 60_000)
    assert events == [Happened.ANSWERED, Happened.REPLACED] * 2
    again = drill_in(profile, world)
    assert (again.tally, again.streak, again.last_ms) == (drill.tally, 2, 60_000)
    mine = answer(drill, 1, is_mine=True)
    answer(drill, 1)
    assert events[-2:] == [Happened.CORRECTED, Happened.NO_EFFECT]
    assert (drill.tally, drill.streak) == (Tally(3, 2, 62_000), 0)
    assert drill_in(profile, world).miss[:2] == (mine, 1)


def test_asking_to_be_shown_counts_once_as_a_miss():
    drill = drill_in(Profile(new_store()), World())
    events = heard(drill)
    drill.show()
    drill.show()
    assert drill.miss[:2] == (None, 0)
    assert drill.tally == Tally(1)
    assert events == [Happened.ADVICE]


def test_a_path_runs_from_move_to_move_on_the_board():
    assert path_length([Action(Verb.DIG, cell) for cell in [(0, 0), (3, 4), None, (3, 2)]]) == 7


@pytest.mark.parametrize("seed", range(4))
def test_a_patch_for_clicks_has_a_solution_that_saves_two_by_chords(seed):
    patch = finish(deal_patch(Skill.CLICKS, Random(seed)))
    work = measure(patch.game)
    assert work.solved == 1
    assert 7 <= work.bbbv - 1 < 15
    assert len(patch.solution) <= work.bbbv - 1 - 2
    assert {verb for verb, _ in finish(deal_patch(Skill.PATH, Random(seed))).solution} == {Verb.DIG}


def test_a_patch_tells_of_each_click_and_comes_back_with_them_counted():
    drill = PatchDrill(profile := Profile(new_store()), world := World(), Skill.CLICKS)
    events = heard(drill)
    cell = next(safe_covered(drill.game))
    change = dig(drill, cell)
    world.seconds += 2
    dig(drill, cell)
    assert events == [Moved(change), Happened.NO_EFFECT]
    assert cell in change.opened
    assert drill.ms == 2000
    again = PatchDrill(profile, world, Skill.CLICKS)
    assert (str(again.game), again.score, again.par) == (str(drill.game), 2, drill.par)
    drill.try_again()
    assert (drill.score, drill.ms, drill.paused, events[-1]) == (0, 0, False, Happened.REPLACED)


def test_a_shown_solution_waits_between_moves_takes_none_from_the_player_and_counts_as_a_miss():
    drill = PatchDrill(profile := Profile(new_store()), world := World(), Skill.CLICKS)
    drill.show()
    assert dig(drill, next(safe_covered(drill.game))) == Change()
    scores = []
    for _ in range(4):
        world.seconds += 0.4
        drill.tick()
        scores.append(drill.score)
    assert scores == [0, 1, 1, 2]
    assert profile.drills.lately() == {Skill.CLICKS: Tally(1)}


def test_a_puzzle_tells_of_moves_refusals_and_hints():
    puzzle = PuzzleInPlay(Puzzle(WALL, CHAPTERS[0], 1), profile := Profile(new_store()), World())
    events = heard(puzzle)
    assert dig(puzzle, (0, 1)) == Change()
    assert dig(puzzle, (1, 0)) == Change()
    assert puzzle.unproved == ((1, 0), [])
    assert puzzle.proof.step is None
    change = flag(puzzle, (1, 0))
    assert puzzle.unproved is None
    puzzle.next_hint()
    assert set(puzzle.proof.steps[-1].pointers.safe) <= marked("s#s#s", "s")
    puzzle.start_again()
    assert not puzzle.proof.steps
    assert events == [
        Happened.NO_EFFECT,
        Happened.CORRECTED,
        Moved(change),
        Happened.ADVICE,
        Happened.REPLACED,
    ]
    for cell in marked("s#s#s", "s"):
        dig(puzzle, cell)
    assert profile.progress.puzzles == {puzzle.puzzle.id: 1}
