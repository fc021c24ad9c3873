"""The list of lessons."""

from minesweeper.play.lessons import Lesson
from minesweeper.ui.kit import routes
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.course import all_lessons
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.language import _


class LessonsScreen(Page):
    def title(self) -> str:
        return _("Lessons")

    def content(self) -> list[Widget]:
        return [self._item(number, lesson) for number, lesson in enumerate(all_lessons().values(), 1)]

    def _item(self, number: int, lesson: Lesson) -> Item:
        icon = "tick" if lesson.name in self.shell.profile.progress.lessons else "play"
        return Item(
            lesson.name,
            f"{number}.  {_(lesson.title)}",
            lambda: self.shell.go(routes.LESSON, lesson, True),
            icon,
        )
