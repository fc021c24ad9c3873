"""The course sorts the puzzles into two books of chapters, and says how far a player has come."""

from collections.abc import Mapping
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from minesweeper.play.learn.puzzle_making import Depth
from minesweeper.solver.topics import Topic

PER_CHAPTER = 15
MOST_STARS = 3
ENDLESS = "endless"

_STARS_FOR_A_LEVEL = 20


class Chapter(NamedTuple):
    topic: Topic | None  # the idea that it brings. None for all of them together
    depth: Depth
    elements: str = ""  # those that it uses, in the second book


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


class Puzzle(NamedTuple):
    diagram: str
    chapter: Chapter = CHAPTERS[-1]
    number: int = 0  # from 1, if it is in a book
    title: str = ""  # in the second book
    is_endless: bool = False
    is_of_the_day: bool = False

    @property
    def id(self) -> str:
        """Its stars are kept under this. That of an endless one is longer, so that they can be added up."""
        return id_of(self.diagram) + "e" * self.is_endless


@lru_cache(maxsize=512)  # Lists ask for the id of every puzzle, many times over.
def id_of(diagram: str) -> str:
    """An id follows from the board, so stars never pass to another."""
    return blake2b(diagram.encode(), digest_size=4).hexdigest()


@cache
def read_puzzles(folder: Path) -> list[Puzzle]:
    first, second = (
        (folder / name).read_text(encoding="utf-8").splitlines()
        for name in ("puzzles.txt", "second-book.txt")
    )
    puzzles = [
        Puzzle(line.split(maxsplit=1)[1], CHAPTERS[index // PER_CHAPTER]) for index, line in enumerate(first)
    ]
    for _id, elements, title, diagram in (line.split("\t") for line in second):
        puzzles.append(Puzzle(diagram, Chapter(None, Depth.ANY, elements), title=title))
    return [puzzle._replace(number=number) for number, puzzle in enumerate(puzzles, 1)]


class Course(NamedTuple):
    """A course derives all progress from the player's stars."""

    puzzles: list[Puzzle]
    stars_by_id: Mapping[str, int]

    @property
    def stars(self) -> int:
        return sum(map(self.stars_of, self.puzzles))

    @property
    def endless_stars(self) -> int:
        return sum(stars for id, stars in self.stars_by_id.items() if len(id) > len(id_of("")))

    @property
    def solved(self) -> list[Puzzle]:
        return list(filter(self.stars_of, self.puzzles))

    def stars_of(self, puzzle: Puzzle) -> int:
        return self.stars_by_id.get(puzzle.id, 0)

    def chapter(self, chapter: Chapter) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle.chapter == chapter]

    def with_diagram(self, diagram: str) -> Puzzle:
        return next((puzzle for puzzle in self.puzzles if puzzle.diagram == diagram), Puzzle(diagram))

    def next_after(self, number: int = 0) -> Puzzle | None:
        """The next that is unsolved, going round to the start."""
        return next(filterfalse(self.stars_of, self.puzzles[number:] + self.puzzles[:number]), None)

    def level(self) -> Chapter:
        """The last chapter of the first book in which the player earned a good share of the stars."""
        earned = (
            each
            for each in CHAPTERS[::-1]
            if sum(map(self.stars_of, self.chapter(each))) >= _STARS_FOR_A_LEVEL
        )
        return next(earned, CHAPTERS[0])
