"""On this screen the player works through one lesson."""

from collections.abc import Callable, Hashable, Mapping

from minesweeper.base.work import finish
from minesweeper.controls.actions import Mode
from minesweeper.controls.keys import Command
from minesweeper.engine.grid import Cell
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.play.learn.lesson_in_play import LessonInPlay
from minesweeper.play.learn.lessons import GUESS, Lesson
from minesweeper.play.learn.syllabus import subject_of
from minesweeper.solver.advice import Pointers
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.hud.displays import mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.practice import PracticeScreen
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.course import all_lessons, drill_button
from minesweeper.words.controls import key_name
from minesweeper.words.language import _, pgettext, sentences
from minesweeper.words.lessons import guidance
from minesweeper.words.speech import how_to_flag


class LessonScreen(PracticeScreen):
    """A lesson's card guides the player through its steps, and explains each wrong move."""

    board: LessonInPlay
    still_board = False

    def __init__(self, shell: Shell, lesson: Lesson, in_course: bool) -> None:
        """A lesson in the course leads on to the next. Any other leads back to where it was opened."""
        self._in_course = in_course
        super().__init__(shell, LessonInPlay(lesson, shell.profile, shell.device))
        self._enter_step()
        self.scroll_to_marks()

    def title(self) -> str:
        return _(self.board.lesson.title)

    def hud(self) -> Hud:
        playing = self.board
        progress = Text(
            f"{playing.index + 1}/{len(playing.lesson.steps)}", 17, "on_marquee", "centre", id="step"
        )
        head = (mine_counter(playing.game), progress, self.close_button())
        words = self._guidance()
        if playing.correction:
            proof = playing.correction.proof
            ok = Button("ok", _("OK"), self._put_correction_away, "tick")
            buttons = proof_buttons(proof, self.announce, [ok]) if proof else [ok]
            note = Note(_("Undone"), words, buttons, "bad")
        else:
            note = Note(_(playing.lesson.title), words, (), "good" if playing.finished else "text")
        return Hud(head, self._foot(), note)

    def marks(self) -> list[SquareMark]:
        playing = self.board
        step = self.board.step
        if (proof := playing.correction and playing.correction.proof) and proof.step:
            return [*marks_for(proof.step.pointers, playing.game), SquareMark("cursor", playing.tried)]
        marks = marks_for(Pointers(step.look, step.shared, step.known), playing.game)
        marks += [SquareMark(name, (x, y)) for name, cells in step.marks.items() for x, y in cells]
        dig_mark = {"": "start", GUESS: "number"}.get(step.rule, "safe")
        for cell in playing.remaining() if step.show or self._shows_answer else ():
            marks.append(
                SquareMark(dig_mark if cell in step.dig else "mine" if cell in step.flag else "number", cell)
            )
        return marks

    def scene(self) -> Hashable:
        return super().scene(), self.board.index

    def odds(self) -> Mapping[Cell, float]:
        return self._odds

    def spoken(self) -> str:
        return sentences(_("Undone.") if self.board.correction else "", self._guidance())

    def shortcuts(self) -> Mapping[Command, Callable[[], object]]:
        return {Command.HINT: self._show_answer}

    def waits(self) -> bool:
        return not self.board.step.answer

    def hear(self, event: PlayEvent) -> None:
        if isinstance(event, Moved):
            self.show_move(event.change, "win" if self.board.ended_well else None)
            self.shell.rearrange()
            return
        super().hear(event)
        if event in (Happened.NEW_STEP, Happened.REPLACED):
            self._enter_step()

    def _show_answer(self) -> None:
        self._shows_answer = True
        self._put_correction_away()

    def _foot(self) -> list[Widget | None]:
        back = None
        if self.board.index:
            back = Button("previous", pgettext("a step", "Back"), self._go_back, "back")
        if self.board.step.answer:
            hides_mode = "flags" in self.board.lesson.not_yet and self.board.mode is Mode.DIG
            return [back, None if hides_mode else self.mode_switch(), self.show_button()]
        if not self.board.finished:
            name = _("Next")
        else:
            name = _("Next lesson") if self._following() else _("Done")
        drill = drill_button(self.shell, subject_of(self.board.lesson.name)) if self.board.finished else None
        return [back, Button("next", name, self.go_on, "", "accent", 17), drill]

    def _go_back(self) -> None:
        self.board.go_to(self.board.index - 1)

    def _guidance(self) -> str:
        return guidance(self.board, self.shell.by_touch, self.settings if self.shell.by_keyboard else None)

    def _put_correction_away(self) -> None:
        self.board.correction = None

    def _following(self) -> Lesson | None:
        lessons = list(all_lessons().values())
        later = lessons[lessons.index(self.board.lesson) + 1 :]
        return later[0] if later and self._in_course else None

    def go_on(self) -> None:
        if not self.board.finished:
            self.board.advance()
            return
        self.shell.back()
        if following := self._following():
            self.shell.go(routes.LESSON, following, True)

    def _enter_step(self) -> None:
        playing = self.board
        self._shows_answer = False
        if playing.game is not self.view.game:
            self.show_game(playing.game)
        self._odds = finish(find_odds(Position.of(playing.game))).chance if playing.step.odds else {}
        if playing.ended_well:
            self.cheer(1)
        if playing.step.flag or playing.step.unflag:  # the words name only a right click or a hold
            self.shell.announce(how_to_flag(key_name(self.settings.flag_key)))
        self.shell.rearrange()
