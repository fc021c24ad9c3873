"""This screen lists the puzzles of a book chapter by chapter, with the shape of each and its stars."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from minesweeper.base.work import Task
from minesweeper.engine.diagrams import REGIONS, squares_of
from minesweeper.engine.game import HOLE
from minesweeper.play.learn.more_puzzles import endless_puzzle
from minesweeper.play.learn.puzzle_course import MOST_STARS, Puzzle
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.buttons import Button, Item, choice
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Control, Heading, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.puzzle_course import course_of
from minesweeper.words.language import _, labels
from minesweeper.words.puzzles import chapter_name, puzzle_heading, puzzle_name, stars_text

_IN_A_ROW = 5


class PuzzlesScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._book = 2 if any(puzzle.title for puzzle in course_of(shell).solved) else 1
        self._making = self.new_job()

    def title(self) -> str:
        return _("Puzzles")

    def content(self) -> list[Widget]:
        course = course_of(self.shell)
        book = [puzzle for puzzle in course.puzzles if bool(puzzle.title) == (self._book == 2)]
        in_words = stars_text(course.stars, MOST_STARS * len(course.puzzles))
        books = {1: _("Book 1: Patterns"), 2: _("Book 2: Ideas")}
        widgets = [
            Scoreboard("stars", _("Stars"), f"{course.stars:03}", in_words),
            choice("book", books, self._book, self._turn_to, self.title()),
        ]
        if following := course.next_after(book[0].number - 1):
            name = puzzle_heading(following) if following.title else puzzle_name(following)
            widgets.append(Button("go-on", name, self._open(following), "play", "accent", 17))
        for number, chapter in enumerate(dict.fromkeys(puzzle.chapter for puzzle in book), 1):
            keys = [
                _PuzzleKey(each, course.stars_of(each), self._open(each)) for each in course.chapter(chapter)
            ]
            widgets.append(Heading(f"{number}.  {chapter_name(chapter)}"))
            widgets += [
                Row(keys[start : start + _IN_A_ROW], gap=6) for start in range(0, len(keys), _IN_A_ROW)
            ]
        earned = labels(_("Stars"), str(course.endless_stars)) if course.endless_stars else ""
        return [*widgets, Item("endless", _("Endless puzzles"), self._open_endless, "again", earned)]

    def _turn_to(self, book: int) -> None:
        self._book = book

    def _open(self, puzzle: Puzzle) -> Callable[[], object]:
        return partial(self.shell.go, routes.PUZZLE, puzzle)

    def _open_endless(self) -> None:
        def make() -> Task[None]:
            self._open((yield from endless_puzzle(course_of(self.shell), self.device.entropy())))()

        self._making.start(make())


class _PuzzleKey(Control):
    css_height = 86

    def __init__(self, puzzle: Puzzle, stars: int, on_press: Callable[[], object]) -> None:
        name = puzzle_heading(puzzle) if puzzle.title else puzzle_name(puzzle)
        super().__init__(f"puzzle-{puzzle.number}", name, on_press, stars_text(stars, MOST_STARS))
        self._puzzle = puzzle
        self._stars = stars

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        ground, ink = (
            (theme.dig, theme.on_dig) if self._stars and not theme.bevel else (theme.panel, theme.text)
        )
        face = paint.key(self.rect, ground, pressed)
        top = Rect(face.x, face.y + paint.px(3), face.w, paint.px(16))
        paint.label(str(self._puzzle.number), top, 13, ink, style="display")
        self._draw_shape(paint, face.move(0, paint.px(1)), ground, ink)
        for place in range(MOST_STARS):
            centre = (face.centerx + (place - 1) * paint.px(14), face.bottom - paint.px(10))
            paint.icon("star", centre, 15, ink if place < self._stars else blend(ground, ink, 0.22))

    def _draw_shape(self, paint: Paint, face: Rect, ground: str, ink: str) -> None:
        squares = squares_of(self._puzzle.diagram.partition("|")[0])
        width, height = (last + 1 for last in max(squares))
        side = min(max(paint.px(40) // max(width, height), 2), paint.px(7))
        shape = Rect(0, 0, side * width, side * height).move_to(center=face.center)
        for (x, y), symbol in squares.items():
            colour = blend(ground, ink, 0.7 if symbol in "#*s" else 0.25)
            if symbol != HOLE:
                dot = Rect(shape.x + x * side, shape.y + y * side, side - 1, side - 1)
                paint.fill(paint.theme.neon if symbol in f">v{REGIONS}" else colour, dot)
