"""The list of lessons, and playing one."""

from minesweeper.controls.actions import Gesture, Mode
from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.engine.game import Status
from minesweeper.engine.level import Cell
from minesweeper.host import ASSETS
from minesweeper.play.lessons import GUESS, Lesson, read_lessons
from minesweeper.play.practice import Practice
from minesweeper.profile.progress import Progress
from minesweeper.solver.hints import Pointers
from minesweeper.solver.odds import probabilities
from minesweeper.solver.position import Position
from minesweeper.solver.rules import Deduction
from minesweeper.ui.app import App
from minesweeper.ui.board_scene import Bar, BoardScene
from minesweeper.ui.board_view import Marks, marks_for
from minesweeper.ui.hud import Display, Note, mode_button
from minesweeper.ui.page import Page
from minesweeper.ui.widgets import Button, Item, Text, Widget
from minesweeper.words.lessons import guidance


def all_lessons() -> dict[str, Lesson]:
    return read_lessons(ASSETS / "lessons")


def lesson_button(app: App, pointers: Pointers, proof: Deduction | None) -> list[Button]:
    """The way from a hint or a verdict to the lesson on its rule, if there is one."""
    topic = GUESS if pointers.guess else proof and proof.rule
    lesson = next((lesson for lesson in all_lessons().values() if topic in lesson.teaches), None)
    return [Button("Lesson", lambda: app.push(LessonScene(app, lesson, False)), "book")] if lesson else []


class LessonsPage(Page):
    title = "Lessons"

    def content(self) -> list[Widget]:
        app = self.app

        def item(number: int, lesson: Lesson) -> Item:
            icon = "tick" if lesson.name in app.profile.progress.lessons else "play"
            return Item(f"{number}.  {lesson.title}", lambda: app.push(LessonScene(app, lesson, True)), icon)

        return [item(number, lesson) for number, lesson in enumerate(all_lessons().values(), 1)]


class LessonScene(BoardScene):
    may_turn = False  # the words speak of left and right
    steady_note = True

    def __init__(self, app: App, lesson: Lesson, in_course: bool) -> None:
        self.practice = Practice(lesson)
        super().__init__(app, self.practice.game)
        self._in_course = in_course
        self._enter_step()

    @property
    def mode(self) -> Mode:
        return self.practice.mode

    def parts(self) -> tuple[Bar, Bar, Widget]:
        practice, app = self.practice, self.app
        progress = Text(f"{practice.index + 1}/{len(practice.lesson.steps)}", 15, "muted", "centre")
        head = (Display(lambda: practice.game.mines_left), progress, Button("Close", app.pop, "close"))
        if practice.step.answer:
            show = Button("Show", lambda: self.command(Command.HINT), "hint")
            foot: Bar = (show, mode_button(self.mode, lambda: self.command(Command.MODE)), None)
        else:
            label = "Next lesson" if self._following() else "Done" if self._in_course else "Back to game"
            foot = (None, Button(label if practice.finished else "Next", self._go_on, "", "accent", 17), None)
        words = guidance(practice, app.by_touch)
        if practice.correction:
            return (
                head,
                foot,
                Note("Undone", words, [Button("OK", self._put_correction_away, "tick")], "bad"),
            )
        return head, foot, Note(practice.lesson.title, words, (), "good" if practice.finished else "text")

    def marks(self) -> Marks:
        practice, step = self.practice, self.practice.step
        if practice.correction and practice.correction.proof:  # a proof, which has marks of its own
            return marks_for(practice.correction.proof.pointers, practice.game)
        marks = marks_for(Pointers(step.look, given=step.known, shared=step.shared), practice.game)
        dig_mark = {"": "start", GUESS: "number"}.get(step.rule, "safe")
        for cell in practice.remaining() if step.show or self._shows_answer else ():
            marks.append((dig_mark if cell in step.dig else "mine" if cell in step.flag else "number", cell))
        return marks

    def gesture(self, gesture: Gesture, cell: Cell | None) -> None:
        practice, game, place = self.practice, self.practice.game, self.practice.index
        scheme = self.app.table.scheme._replace(mode=self.mode, click_chords=True, question_marks=False)
        if change := practice.act(scheme.action(gesture, cell, game)):
            self.follow(change, gesture, "win" * self._ended_well())
        if practice.index != place:
            self._enter_step()
        elif practice.correction:
            self.app.say(f"Undone. {guidance(practice, self.app.by_touch)}")
        self.app.rearrange()

    def board_key(self, key: Key, command: Command | None) -> bool:
        if command in (Command.TAP, Command.DIG) and not self.practice.step.answer:
            self._go_on()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        if command is Command.PAUSE:
            self.app.pop()
        elif command is Command.MODE:
            self.practice.mode = self.mode.other
            self.app.play("switch")
        elif command is Command.HINT:
            self._shows_answer = True
            self._put_correction_away()

    def _put_correction_away(self) -> None:
        self.practice.correction = None

    def _ended_well(self) -> bool:
        return self.practice.finished and self.practice.game.status is not Status.LOST

    def _following(self) -> Lesson | None:
        lessons = list(all_lessons().values())
        later = lessons[lessons.index(self.practice.lesson) + 1 :]
        return later[0] if later and self._in_course else None

    def _go_on(self) -> None:
        if not self.practice.finished:
            self.practice.advance()
            self._enter_step()
            return
        self.app.pop()
        if following := self._following():
            self.app.push(LessonScene(self.app, following, True))

    def _enter_step(self) -> None:
        practice, self._shows_answer = self.practice, False
        if practice.game is not self.view.game:
            self.view.show(practice.game)
            self.input.follow_new_game()
        self.view.tint(probabilities(Position.of(practice.game)) if practice.step.odds else {})
        if practice.finished:
            self.app.profile.advance(Progress(lessons={practice.lesson.name}))
        if self._ended_well():
            self.celebrate(40)
        self.app.say(guidance(practice, self.app.by_touch))
        self.app.rearrange()
