"""Puzzles that are in no book: the endless ones, the day's, and one that a friend sent."""

from datetime import date

import pytest

from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.errors import CODE_IMPOSSIBLE, CodeError
from minesweeper.play.learn.more_puzzles import endless_puzzle, puzzle_of_the_day, sent_puzzle
from minesweeper.play.learn.puzzle_course import CHAPTERS, Course, Puzzle, read_puzzles
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.profile.profile import Profile
from tests.helpers import ROOT, World, marked, new_store

PUZZLES = read_puzzles(ROOT / "assets")


def course_with(chapter, stars):
    """So many stars in that chapter, two to a puzzle."""
    each = [2] * (stars // 2) + [1] * (stars % 2)
    ids = (puzzle.id for puzzle in Course(PUZZLES, {}).chapter(CHAPTERS[chapter]))
    return Course(PUZZLES, dict(zip(ids, each, strict=False)))


@pytest.mark.parametrize("chapter", range(1, 8))
def test_twenty_stars_in_a_chapter_make_it_the_players_level(chapter):
    assert course_with(chapter, 19).level() is CHAPTERS[0]
    assert course_with(chapter, 20).level() is CHAPTERS[chapter]


@pytest.mark.parametrize(("chapter", "sizes"), [(1, {(5, 5), (6, 5)}), (7, {(6, 6), (7, 6)})])
def test_an_endless_puzzle_is_of_that_level(chapter, sizes):
    course = course_with(chapter, 20)
    puzzles = [finish(endless_puzzle(course, seed)) for seed in (0, 1, 0)]
    assert puzzles[0] == puzzles[2]
    assert {(puzzle.chapter, puzzle.is_endless) for puzzle in puzzles} == {(CHAPTERS[chapter], True)}
    assert {(puzzle.diagram.index(" "), len(puzzle.diagram.split())) for puzzle in puzzles} == sizes


def test_the_next_puzzle_is_the_first_unsolved_going_round_and_none_once_all_are():
    stars = {puzzle.id: 1 for puzzle in PUZZLES}
    assert Course(PUZZLES, stars).next_after(3) is None
    del stars[PUZZLES[0].id], stars[PUZZLES[5].id]
    course = Course(PUZZLES, stars)
    assert [course.next_after().number, course.next_after(1).number, course.next_after(6).number] == [1, 6, 1]


@pytest.mark.parametrize("is_of_the_day", [False, True])
def test_a_puzzle_that_was_left_remembers_whether_it_is_the_days(is_of_the_day):
    diagram = finish(puzzle_of_the_day(date(2027, 1, 4))).diagram
    profile = Profile(new_store())
    playing = PuzzleInPlay(Puzzle(diagram, is_of_the_day=is_of_the_day), profile, World())
    playing.act(Action(Verb.FLAG, min(marked(diagram, "*"))))
    again = PuzzleInPlay(Puzzle(diagram), profile, World())
    assert (again.puzzle.is_of_the_day, str(again.game)) == (is_of_the_day, str(playing.game))


def test_a_sent_puzzle_from_a_book_is_that_puzzle_and_any_other_stands_alone():
    course = Course(PUZZLES, {})
    assert finish(sent_puzzle(course, PUZZLES[6].diagram)) == PUZZLES[6]
    assert finish(sent_puzzle(course, "1*# 11#")) == Puzzle("1*# 11#")


@pytest.mark.parametrize("diagram", ["*# 11", "*1 11"], ids=["a guess", "nothing to dig"])
def test_a_sent_puzzle_must_be_one_to_finish_by_logic(diagram):
    with pytest.raises(CodeError) as refusal:
        finish(sent_puzzle(Course(PUZZLES, {}), diagram))
    assert refusal.value.cause == CODE_IMPOSSIBLE
