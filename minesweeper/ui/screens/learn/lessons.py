"""The Learn screen lists the lessons, and leads to the puzzles, the coach and the drills."""

from minesweeper.play.learn.lessons import Lesson
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import Heading, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.course import all_lessons
from minesweeper.words.language import _


class LessonsScreen(Page):
    def title(self) -> str:
        return _("Learn")

    def content(self) -> list[Widget]:
        coach = Button("coach", _("Coach"), lambda: self.shell.go(routes.COACH), "chart", "accent", 17, 56)
        drills = Button("drills", _("Drills"), lambda: self.shell.go(routes.DRILLS), "target", "dig", 17, 56)
        puzzles = Button(
            "puzzles", _("Puzzles"), lambda: self.shell.go(routes.PUZZLES), "puzzle", "flag", 17, 56
        )
        lessons = [self._item(number, lesson) for number, lesson in enumerate(all_lessons().values(), 1)]
        return [puzzles, Row([coach, drills]), Heading(_("Lessons")), *lessons]

    def _item(self, number: int, lesson: Lesson) -> Item:
        is_done = lesson.name in self.profile.progress.lessons
        place = self.profile.lesson_place(lesson.name)
        item = Item(
            lesson.name,
            f"{number}.  {_(lesson.title)}",
            lambda: self.shell.go(routes.LESSON, lesson, True),
            "tick" if is_done else "play",
            f"{place + 1}/{len(lesson.steps)}" if place else "",
        )
        item.spoken = _("Done") if is_done else ""
        return item
