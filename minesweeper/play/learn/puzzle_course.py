"""The course sorts the puzzles into chapters, and says how far a player has come."""

from collections.abc import Mapping
from functools import cache
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from minesweeper.play.learn.puzzle_making import Depth
from minesweeper.solver.topics import Topic

PER_CHAPTER = 15
MOST_STARS = 3

_STARS_FOR_A_LEVEL = 20


class Chapter(NamedTuple):
    topic: Topic | None  # the idea that it brings. None for all of them together
    depth: Depth


CHAPTERS = (
    Chapter(Topic.SINGLE, Depth.ONE_NUMBER),
    Chapter(Topic.ONE_ONE, Depth.TWO_NUMBERS),
    Chapter(Topic.ONE_TWO, Depth.TWO_NUMBERS),
    Chapter(Topic.HIDDEN, Depth.TWO_NUMBERS),
    Chapter(Topic.PAIR, Depth.TWO_NUMBERS),
    Chapter(Topic.COUNT, Depth.ANY),
    Chapter(Topic.ARRANGEMENTS, Depth.ANY),
    Chapter(None, Depth.ANY),
)
PUZZLE_COUNT = PER_CHAPTER * len(CHAPTERS)


class Puzzle(NamedTuple):
    diagram: str
    chapter: Chapter
    number: int = 0  # from 1. An endless one has none, nor an id
    id: str = ""


@cache
def read_puzzles(path: Path) -> list[Puzzle]:
    puzzles = []
    for index, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        id, diagram = line.split(maxsplit=1)
        puzzles.append(Puzzle(diagram, CHAPTERS[index // PER_CHAPTER], index + 1, id))
    return puzzles


class Course(NamedTuple):
    """A course derives all progress from the player's stars. Chapters are counted from 0."""

    puzzles: list[Puzzle]
    stars_by_id: Mapping[str, int]

    @property
    def stars(self) -> int:
        return sum(map(self.stars_of, self.puzzles))

    @property
    def solved(self) -> list[Puzzle]:
        return list(filter(self.stars_of, self.puzzles))

    def stars_of(self, puzzle: Puzzle) -> int:
        return self.stars_by_id.get(puzzle.id, 0)

    def chapter(self, index: int) -> list[Puzzle]:
        return self.puzzles[index * PER_CHAPTER : (index + 1) * PER_CHAPTER]

    def next_after(self, number: int = 0) -> Puzzle | None:
        """The next that is unsolved, going round to the start."""
        return next(filterfalse(self.stars_of, self.puzzles[number:] + self.puzzles[:number]), None)

    def level(self) -> int:
        """The last chapter in which the player earned a good share of the stars."""
        for index in reversed(range(len(CHAPTERS))):
            if sum(map(self.stars_of, self.chapter(index))) >= _STARS_FOR_A_LEVEL:
                return index
        return 0
