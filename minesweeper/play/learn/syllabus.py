"""The syllabus groups the lessons, drills and chapters of puzzles by the topic that they teach."""

from typing import NamedTuple

from minesweeper.profile.progress.drill_log import DrillSubject, Skill
from minesweeper.solver.topics import Topic


class Unit(NamedTuple):
    """A unit is one topic's lessons. Its drill and its puzzles, where it has them, are those on `subject`."""

    subject: DrillSubject
    lessons: tuple[str, ...]


SYLLABUS = (
    Unit(Topic.SINGLE, ("numbers", "blanks", "flags", "chords")),
    Unit(Topic.ONE_TWO, ("pairs",)),
    Unit(Topic.ONE_ONE, ("one-one",)),
    Unit(Topic.ONE_TWO_ONE, ("one-two-one",)),
    Unit(Topic.ONE_TWO_TWO_ONE, ("one-two-two-one",)),
    Unit(Topic.HIDDEN, ("hidden",)),
    Unit(Topic.PAIR, ("any-pair",)),
    Unit(Skill.CLICKS, ("useful-flags",)),
    Unit(Skill.PATH, ("edge",)),
    Unit(Topic.COUNT, ("counting",)),
    Unit(Topic.ARRANGEMENTS, ("supposing",)),
    Unit(Topic.GUESS, ("guessing",)),
)


def subject_of(lesson: str) -> DrillSubject:
    return next(unit.subject for unit in SYLLABUS if lesson in unit.lessons)
