"""The lessons that come with the game, and the way to one from a hint."""

from minesweeper.host import ASSETS
from minesweeper.play.lessons import GUESS, Lesson, read_lessons
from minesweeper.solver.advice import Pointers
from minesweeper.solver.rules import Deduction
from minesweeper.ui.kit import routes
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.language import _


def all_lessons() -> dict[str, Lesson]:
    return read_lessons(ASSETS / "lessons")


def lesson_buttons(shell: Shell, pointers: Pointers, proof: Deduction | None) -> list[Button]:
    """One to the lesson on the rule that a hint or a verdict uses, if there is such a lesson."""
    topic = GUESS if pointers.guess else proof and proof.rule
    lesson = next((lesson for lesson in all_lessons().values() if topic in lesson.teaches), None)
    return (
        [Button("lesson", _("Lesson"), lambda: shell.go(routes.LESSON, lesson, False), "book")]
        if lesson
        else []
    )
