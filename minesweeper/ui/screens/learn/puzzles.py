"""This screen lists the puzzles chapter by chapter, with the stars earned in each."""

from collections.abc import Callable
from functools import partial

from minesweeper.play.learn.puzzle_course import CHAPTERS, MOST_STARS, Course, Puzzle
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.widgets import Control, Heading, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.puzzle_course import course_of
from minesweeper.words.language import _
from minesweeper.words.puzzles import chapter_name, puzzle_name, stars_text

_IN_A_ROW = 5


class PuzzlesScreen(Page):
    def title(self) -> str:
        return _("Puzzles")

    def content(self) -> list[Widget]:
        course = course_of(self.shell)
        in_words = stars_text(course.stars, MOST_STARS * len(course.puzzles))
        widgets: list[Widget] = [Scoreboard("stars", _("Stars"), f"{course.stars:03}", in_words)]
        if following := course.next_after():
            widgets.append(
                Button("go-on", puzzle_name(following), self._open(following.number), "play", "accent", 17)
            )
        for index, chapter in enumerate(CHAPTERS):
            widgets += [Heading(f"{index + 1}.  {chapter_name(chapter)}"), *self._chapter(course, index)]
        return [*widgets, Button("endless", _("Endless puzzles"), self._open(0), "again", size=17)]

    def _chapter(self, course: Course, index: int) -> list[Widget]:
        keys = [
            _PuzzleKey(puzzle, course.stars_of(puzzle), self._open(puzzle.number))
            for puzzle in course.chapter(index)
        ]
        return [Row(keys[start : start + _IN_A_ROW], gap=6) for start in range(0, len(keys), _IN_A_ROW)]

    def _open(self, number: int) -> Callable[[], object]:
        return partial(self.shell.go, routes.PUZZLE, number)


class _PuzzleKey(Control):
    css_height = 58

    def __init__(self, puzzle: Puzzle, stars: int, on_press: Callable[[], object]) -> None:
        super().__init__(
            f"puzzle-{puzzle.number}", puzzle_name(puzzle), on_press, stars_text(stars, MOST_STARS)
        )
        self._number = str(puzzle.number)
        self._stars = stars

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        ground, ink = (
            (theme.dig, theme.on_dig) if self._stars and not theme.bevel else (theme.panel, theme.text)
        )
        face = paint.key(self.rect, ground, pressed)
        paint.label(self._number, face.move(0, -paint.px(9)), 18, ink, style="display")
        for place in range(MOST_STARS):
            centre = (face.centerx + (place - 1) * paint.px(14), face.centery + paint.px(12))
            paint.icon("star", centre, 15, ink if place < self._stars else blend(ground, ink, 0.22))
