"""Playing a lesson."""

from collections.abc import Hashable, Mapping

from minesweeper.base.work import finish
from minesweeper.controls.actions import Mode
from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.engine.grid import Cell
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.play.learn.lesson_in_play import LessonInPlay
from minesweeper.play.learn.lessons import GUESS, Lesson
from minesweeper.solver.advice import Pointers
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.hud.displays import mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.layout import LayoutNeeds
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


class LessonScreen(BoardScreen):
    """Shows a lesson in play."""

    def __init__(self, shell: Shell, lesson: Lesson, in_course: bool) -> None:
        """A lesson in the course leads on to the next. Any other leads back to where it was opened."""
        self.sitting = LessonInPlay(lesson, shell.profile, shell.device)
        super().__init__(shell, self.sitting)
        self._in_course = in_course
        self._enter_step()
        self.scroll_to_marks()

    def needs(self) -> LayoutNeeds:
        return super().needs()._replace(may_turn=False)  # the words speak of left and right

    def title(self) -> str:
        return _(self.sitting.lesson.title)

    def hud(self) -> Hud:
        sitting = self.sitting
        progress = Text(
            f"{sitting.index + 1}/{len(sitting.lesson.steps)}", 17, "on_marquee", "centre", id="step"
        )
        head = (mine_counter(sitting.game), progress, Button("close", _("Close"), self.shell.back, "close"))
        words = self._guidance()
        if sitting.correction:
            proof = sitting.correction.proof
            ok = Button("ok", _("OK"), self._put_correction_away, "tick")
            buttons = proof_buttons(proof, self._announce, [ok]) if proof else [ok]
            note = Note(_("Undone"), words, buttons, "bad")
        else:
            note = Note(_(sitting.lesson.title), words, (), "good" if sitting.finished else "text")
        return Hud(head, self._foot(), note)

    def marks(self) -> list[SquareMark]:
        sitting = self.sitting
        step = self.sitting.step
        if (proof := sitting.correction and sitting.correction.proof) and proof.step:
            return [*marks_for(proof.step.pointers, sitting.game), SquareMark("cursor", sitting.tried)]
        marks = marks_for(Pointers(step.look, step.shared, step.known), sitting.game)
        dig_mark = {"": "start", GUESS: "number"}.get(step.rule, "safe")
        for cell in sitting.remaining() if step.show or self._shows_answer else ():
            marks.append(
                SquareMark(dig_mark if cell in step.dig else "mine" if cell in step.flag else "number", cell)
            )
        return marks

    def scene(self) -> Hashable:
        return super().scene(), self.sitting.index

    def odds(self) -> Mapping[Cell, float]:
        return self._odds

    def hear(self, event: PlayEvent) -> None:
        match event:
            case Moved(change):
                self.show_move(change, "win" if self.sitting.ended_well else None)
            case Happened.NEW_STEP | Happened.REPLACED:
                self._enter_step()
            case Happened.CORRECTED:
                self.shell.announce(sentences(_("Undone."), self._guidance()))
            case _:
                super().hear(event)
        self.shell.rearrange()

    def board_key(self, key: Key, command: Command | None) -> bool:
        if command in (Command.TAP, Command.DIG) and not self.sitting.step.answer:
            self._go_on()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        if command is Command.HINT:
            self._shows_answer = True
            self._put_correction_away()
        else:
            super().command(command)

    def _foot(self) -> list[Widget | None]:
        back = (
            Button("previous", pgettext("a step", "Back"), self._go_back, "back")
            if self.sitting.index
            else None
        )
        if self.sitting.step.answer:
            show = Button("show", pgettext("the answer", "Show"), lambda: self.command(Command.HINT), "hint")
            hides_mode = "flags" in self.sitting.lesson.not_yet and self.sitting.mode is Mode.DIG
            return [back, None if hides_mode else self.mode_switch(), show]
        if not self.sitting.finished:
            name = _("Next")
        else:
            name = _("Next lesson") if self._following() else _("Done")
        drill = drill_button(self.shell, self.sitting.lesson.topic) if self.sitting.finished else None
        return [back, Button("next", name, self._go_on, "", "accent", 17), drill]

    def _go_back(self) -> None:
        self.sitting.go_to(self.sitting.index - 1)

    def _guidance(self) -> str:
        shell = self.shell
        return guidance(self.sitting, shell.by_touch, shell.profile.settings if shell.by_keyboard else None)

    def _announce(self) -> None:
        self.shell.announce(self._guidance())

    def _put_correction_away(self) -> None:
        self.sitting.correction = None

    def _following(self) -> Lesson | None:
        lessons = list(all_lessons().values())
        later = lessons[lessons.index(self.sitting.lesson) + 1 :]
        return later[0] if later and self._in_course else None

    def _go_on(self) -> None:
        if not self.sitting.finished:
            self.sitting.advance()
            return
        self.shell.back()
        if following := self._following():
            self.shell.go(routes.LESSON, following, True)

    def _enter_step(self) -> None:
        sitting = self.sitting
        self._shows_answer = False
        if sitting.game is not self.view.game:
            self.show_game(sitting.game)
        self._odds = finish(find_odds(Position.of(sitting.game))).chance if sitting.step.odds else {}
        if sitting.ended_well:
            self.celebrate(1)
        self._announce()
        if sitting.step.flag or sitting.step.unflag:  # the words name only a right click or a hold
            self.shell.announce(how_to_flag(key_name(self.shell.profile.settings.flag_key)))
        self.shell.rearrange()
