"""These functions load the built-in lessons, and open a lesson or a drill from a hint or a verdict."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from minesweeper.host import ASSETS
from minesweeper.profile.progress.drill_log import DrillSubject, Skill
from minesweeper.solver.advice import Advice
from minesweeper.solver.topics import Topic
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.language import _

if TYPE_CHECKING:
    from minesweeper.play.learn.lessons import Lesson


def all_lessons() -> "dict[str, Lesson]":
    from minesweeper.play.learn.lessons import read_lessons  # which stays out of start-up

    return read_lessons(ASSETS / "lessons")


def lesson_on(rule: str) -> str:
    return next(lesson.name for lesson in all_lessons().values() if rule in lesson.teaches)


def open_lesson(shell: Shell, name: str) -> None:
    shell.go(routes.LESSON, all_lessons()[name], False)


def open_drill(shell: Shell, skill: DrillSubject | None) -> None:
    """A topic with no drill of its own gets the mixed one."""
    if isinstance(skill, Skill):
        shell.go(routes.PATCH, skill)
    else:
        shell.go(routes.DRILL, None if skill is Topic.ARRANGEMENTS else skill)


def lesson_buttons(shell: Shell, advice: Advice | None) -> Sequence[Button]:
    """A button to the lesson on a step's rule, or none. The lessons are read only when it is pressed."""
    rule = advice and (Topic.GUESS if advice.best else advice.deduction and advice.deduction.rule)
    return [lesson_button(shell, rule)] if rule else []


def lesson_button(shell: Shell, rule: str) -> Button:
    return Button("lesson", _("Lesson"), lambda: open_lesson(shell, lesson_on(rule)), "book")


def drill_button(shell: Shell, topic: DrillSubject) -> Button:
    return Button("drill", _("Drill"), lambda: open_drill(shell, topic), "target")
