"""These puzzles are in no book: the endless ones, the puzzle of the day, and those that a friend sends."""

from datetime import date
from random import Random

from minesweeper.base.work import Task
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.errors import CODE_IMPOSSIBLE, CodeError
from minesweeper.play.learn.puzzle_course import CHAPTERS, Course, Puzzle
from minesweeper.play.learn.puzzle_making import Depth, make_puzzle
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position

# From Monday on.
_WEEK = (
    (5, 5, Depth.ONE_NUMBER),
    (5, 5, Depth.TWO_NUMBERS),
    (6, 6, Depth.TWO_NUMBERS),
    (5, 5, Depth.ANY),
    (6, 6, Depth.ANY),
    (7, 6, Depth.ANY),
    (7, 7, Depth.ANY),
)
_CHECKING_BUDGET = 1_000_000


def endless_puzzle(course: Course, seed: int) -> Task[Puzzle]:
    """At the player's level."""
    chapter = course.level()
    rng = Random(seed)
    side = 6 if chapter is CHAPTERS[-1] else 5
    diagram = yield from make_puzzle(side + rng.randrange(2), side, chapter.depth, rng)
    return Puzzle(diagram, chapter, is_endless=True)


def puzzle_of_the_day(day: date) -> Task[Puzzle]:
    return Puzzle(
        (yield from make_puzzle(*_WEEK[day.weekday()], Random(f"puzzle {day}"))), is_of_the_day=True
    )


def sent_puzzle(course: Course, diagram: str) -> Task[Puzzle]:
    """Raises CodeError unless it can be finished with no guess."""
    budget = Budget(_CHECKING_BUDGET)
    try:
        game = game_from_diagram(diagram)
        is_open = not game.over
        while not game.over and (safe := (yield from find_odds(Position.of(game), budget)).certain(0)):
            for cell in safe:
                game.dig(*cell)
    except (ValueError, GaveUp):
        raise CodeError(CODE_IMPOSSIBLE) from None
    if not (is_open and game.over):
        raise CodeError(CODE_IMPOSSIBLE)
    return course.with_diagram(diagram)
