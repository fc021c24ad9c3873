"""The Learn screen lists the topics, each with its lessons, drill and puzzles, and leads to the coach."""

from functools import partial
from itertools import filterfalse

from minesweeper.play.learn.drills import DRILLED
from minesweeper.play.learn.lessons import Lesson
from minesweeper.play.learn.puzzle_course import Course
from minesweeper.play.learn.syllabus import SYLLABUS, Unit
from minesweeper.profile.progress.drill_log import Skill, Tally
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import Heading, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.cards import ModeCard
from minesweeper.ui.parts.course import all_lessons, open_drill
from minesweeper.ui.parts.puzzle_course import course_of
from minesweeper.words.coaching import topic_name, unit_name
from minesweeper.words.language import _
from minesweeper.words.puzzles import puzzle_name
from minesweeper.words.quantities import percentage

_UNITS_ON_THE_LEFT = 4


class LessonsScreen(Page):
    splits = True

    def title(self) -> str:
        return _("Learn")

    def content(self) -> list[Widget]:
        course = course_of(self.shell)
        lately = self.profile.drills.lately()
        coach = Button("coach", _("Coach"), partial(self.shell.go, routes.COACH), "chart")
        drills = Button("drills", _("All drills"), partial(self.shell.go, routes.DRILLS), "target")
        left: list[Widget] = [self._continue(course), Row([coach, drills])]
        right: list[Widget] = []
        for number, unit in enumerate(SYLLABUS, 1):
            half = left if number <= _UNITS_ON_THE_LEFT else right
            half.append(Heading(unit_name(unit.subject)))
            half += [self._lesson(all_lessons()[name]) for name in unit.lessons]
            drill = self._drill(unit, lately.get(unit.subject, Tally()))
            half.append(Row([*drill, *self._puzzles(unit, course)]))
        return self.halves(left, right)

    def _continue(self, course: Course) -> ModeCard:
        """A lesson that was begun comes first, then the next lesson, the next puzzle, and the mixed drill."""
        to_take = [
            lesson for name, lesson in all_lessons().items() if name not in self.profile.progress.lessons
        ]
        begun = [lesson for lesson in to_take if self.profile.lesson_place(lesson.name)]
        if lessons := begun or to_take:
            what, go = _(lessons[0].title), partial(self.shell.go, routes.LESSON, lessons[0], True)
        elif puzzle := course.next_after():
            what, go = puzzle_name(puzzle), partial(self.shell.go, routes.PUZZLE, puzzle)
        else:
            what, go = _("Mixed drill"), partial(open_drill, self.shell, None)
        return ModeCard("continue", _("Continue"), what, go, "play", "accent", 72)

    def _lesson(self, lesson: Lesson) -> Item:
        is_done = lesson.name in self.profile.progress.lessons
        place = self.profile.lesson_place(lesson.name)
        item = Item(
            lesson.name,
            _("Lesson: {title}").format(title=_(lesson.title)),
            partial(self.shell.go, routes.LESSON, lesson, True),
            "tick" if is_done else "book",
            f"{place + 1}/{len(lesson.steps)}" if place else "",
        )
        item.spoken = _("Done") if is_done else ""
        return item

    def _drill(self, unit: Unit, tally: Tally) -> list[Item]:
        if unit.subject not in (*DRILLED, *Skill):
            return []
        right = percentage(tally.right / tally.tried) if tally.tried else ""
        item = Item(
            f"drill-{unit.subject}",
            _("Drill"),
            partial(open_drill, self.shell, unit.subject),
            "",
            right,
        )
        item.spoken = topic_name(unit.subject)
        return [item]

    def _puzzles(self, unit: Unit, course: Course) -> list[Item]:
        if not (puzzles := [puzzle for puzzle in course.puzzles if puzzle.chapter.topic is unit.subject]):
            return []
        unsolved = list(filterfalse(course.stars_of, puzzles))
        go = partial(self.shell.go, routes.PUZZLE, (unsolved or puzzles)[0])
        solved = f"{len(puzzles) - len(unsolved)}/{len(puzzles)}"
        item = Item(f"puzzles-{unit.subject}", _("Puzzles"), go, "" if unsolved else "tick", solved)
        item.spoken = topic_name(unit.subject)
        return [item]
