from random import Random

import pytest
from make_puzzles import play

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.host import ASSETS
from minesweeper.play.learn.drill_boards import turned
from minesweeper.play.learn.more_puzzles import endless_puzzle
from minesweeper.play.learn.puzzle_course import CHAPTERS, Course, Puzzle, read_puzzles
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.profile.profile import Profile
from minesweeper.solver import Position, probabilities
from minesweeper.solver.topics import hardest
from tests.helpers import SAMPLES, World, cells, dig, exported, imported, new_store, proved_safe

PUZZLES = read_puzzles(ASSETS)[:120]


def is_solvable(game):
    for cell in proved_safe(game):
        game.dig(*cell)
    return game.status == "won"


def sitting_at(diagram, profile=None):
    return PuzzleInPlay(Puzzle(diagram, CHAPTERS[0], 1), profile or Profile(new_store()), World())


def solve(sitting):
    for cell in proved_safe(sitting.game):
        dig(sitting, cell)


@pytest.mark.parametrize("chapter", range(len(CHAPTERS)))
def test_each_is_solvable_by_its_chapters_idea_with_one_way_in_and_no_square_to_spare(chapter):
    for puzzle in Course(PUZZLES, {}).chapter(CHAPTERS[chapter]):
        game = game_from_diagram(puzzle.diagram)
        opened = {cell for cell in cells(game) if game.symbol(*cell) != "#"}
        assert str(game).split() == puzzle.diagram.replace("*", "#").split()
        assert is_solvable(game)
        assert max(game.width, game.height) <= 7
        played = play(puzzle.diagram)
        assert played.ways_in == 1
        assert puzzle.chapter.topic in (None, hardest(played.uses))
        for spared in opened:
            fewer = Game.from_mines(game.width, game.height, game.mines)
            for cell in opened - {spared}:
                fewer.dig(*cell)
            assert not is_solvable(fewer)


def test_there_are_120_with_ids_that_last_and_no_two_alike():
    assert [puzzle.id for puzzle in PUZZLES] == (SAMPLES / "puzzle-ids.txt").read_text().split()
    assert len({min(turned(puzzle.diagram, way) for way in range(8)) for puzzle in PUZZLES}) == 120


def test_a_dig_that_is_not_proved_is_refused_with_mines_that_fit_even_if_it_was_safe():
    rng = Random(1)
    profile = Profile(new_store())
    for puzzle in PUZZLES:
        sitting = sitting_at(puzzle.diagram, profile)
        game = sitting.game
        chance = probabilities(Position.of(game))
        cell = rng.choice(sorted(cell for cell in chance.keys() - game.mines if chance[cell]))
        assert not dig(sitting, cell)
        example = set(sitting.unproved.example)
        assert cell in example
        assert len(example) <= game.mine_count
        for number in (number for number in cells(game) if game.symbol(*number) != "#"):
            around = game.grid.block(number)
            assert len(example.intersection(around)) == int(game.symbol(*number))


def test_a_certain_mine_is_proved_and_a_chord_on_an_unproved_flag_is_refused():
    sitting = sitting_at("*#* 121")
    dig(sitting, (0, 0))
    assert (0, 0) in sitting.proof.steps[-1].pointers.mines
    sitting = sitting_at("*### 1### ###*")
    sitting.act(Action(Verb.FLAG, (0, 0)))
    assert not sitting.act(Action(Verb.CHORD, (0, 1)))
    assert sitting.unproved.example


@pytest.mark.parametrize(("slips", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (1, 1, 1)])
def test_stars_are_for_finishing_no_slip_and_no_hint_and_a_restart_wins_none_back(slips, hints, stars):
    sitting = sitting_at("*#* 121", profile := Profile(new_store()))
    if hints:
        sitting.next_hint()
    if slips:
        dig(sitting, (0, 0))
    sitting.start_again()
    solve(sitting)
    assert Profile(profile.store).progress.puzzles == {sitting.puzzle.id: stars}
    sitting.start_again()
    solve(sitting)
    assert profile.progress.puzzles == {sitting.puzzle.id: 3}


def test_the_most_stars_stand_on_every_device():
    here, there = Profile(new_store()), Profile(new_store())
    for profile, stars in ((here, {"a1": 3, "b2": 1}), (there, {"a1": 1, "b2": 2, "c3": 1})):
        for id, count in stars.items():
            profile.finish_puzzle(id, count)
    imported(here, exported(there))
    assert here.progress.puzzles == {"a1": 3, "b2": 2, "c3": 1}


def test_the_next_puzzle_is_the_next_unsolved_one_going_round():
    course = Course(PUZZLES, {puzzle.id: 1 for puzzle in PUZZLES[:2] + PUZZLES[15:17] + PUZZLES[100:]})
    assert [course.next_after(number).number for number in (0, 15, 100)] == [3, 18, 3]


@pytest.mark.parametrize(("good_chapters", "beyond_singles"), [(1, False), (3, True), (8, True)])
def test_endless_puzzles_are_at_the_level_of_the_last_chapter_done_well(good_chapters, beyond_singles):
    course = Course(
        PUZZLES, {puzzle.id: 3 if puzzle.number <= 15 * good_chapters else 1 for puzzle in PUZZLES}
    )
    played = play(finish(endless_puzzle(course, 1)).diagram)
    assert (hardest(played.uses) != "single") == beyond_singles
    assert (hardest(played.uses) in ("mine-count", "arrangements")) == (good_chapters == 8)
