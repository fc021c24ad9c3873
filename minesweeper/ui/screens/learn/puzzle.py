"""Playing a puzzle."""

from minesweeper.base.jobs import Job
from minesweeper.base.work import Task, finish
from minesweeper.controls.events import Key
from minesweeper.controls.keys import Command
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay, endless_puzzle
from minesweeper.ui.board.cards.drafting import draft_marks, draft_note, pencil_button
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.cards.stars import STAR_SECONDS, StarsCard
from minesweeper.ui.board.hud.displays import Display, Face, mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.screen import BoardScreen
from minesweeper.ui.board.view.layout import LayoutNeeds
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts.course import lesson_buttons
from minesweeper.ui.parts.puzzle_course import course_of
from minesweeper.words.drafts import drafts_text
from minesweeper.words.language import _, labels, pgettext, read_aloud
from minesweeper.words.puzzles import chapter_name, puzzle_name, puzzle_text, stars_text

_MARQUEE_SECONDS = 1.5


class PuzzleScreen(BoardScreen):
    """The right display shows the puzzle's number or, among endless ones, how many have been solved."""

    still_board = True

    def __init__(self, shell: Shell, number: int) -> None:
        course = course_of(shell)
        puzzle = (
            course.puzzles[number - 1] if number else finish(endless_puzzle(course, shell.device.entropy()))
        )
        self.sitting = PuzzleInPlay(puzzle, shell.profile, shell.device)
        super().__init__(shell, self.sitting)
        self._making = Job(shell.jobs)
        self._solved = 0
        self._solved_for = 0.0
        self._announce()

    def needs(self) -> LayoutNeeds:
        return super().needs()._replace(tile=0, compact=False, whole=True, may_turn=False, panel=0)

    def title(self) -> str:
        return puzzle_name(self.sitting.puzzle)

    def hud(self) -> Hud:
        sitting = self.sitting
        number = sitting.puzzle.number
        head = (
            mine_counter(sitting.game),
            Face(self._mood, sitting.start_again),
            Display("number", _("Puzzles") if number else _("Solved"), lambda: number or self._solved),
        )
        close = Button("close", _("Close"), self.shell.back, "close")
        if sitting.game.over:
            again = Button("again", pgettext("the same board", "Again"), sitting.start_again, "again")
            on = Button("next", pgettext("a drill", "Next"), self._go_on, "forward", "accent", 17)
            return Hud(head, (again, on, close), StarsCard(sitting.stars, self._age))
        name, icon = (_("OK"), "tick") if sitting.refusal else (_("Hint"), "hint")
        if sitting.proof.step and not sitting.refusal:
            name, icon = (_("OK"), "tick") if sitting.proof.at_end else (_("Next"), "forward")
        foot = (
            Button("hint", name, sitting.next_hint, icon),
            pencil_button(sitting),
            self.mode_switch(),
            close,
        )
        return Hud(head, foot, self._note())

    def marks(self) -> list[SquareMark]:
        sitting = self.sitting
        step = sitting.proof.step
        marks = marks_for(step.pointers, sitting.game) if step else []
        if refusal := sitting.refusal:
            return [
                SquareMark("cursor", refusal.cell),
                *(SquareMark("if-mine", cell) for cell in refusal.example),
                *marks,
            ]
        return marks or draft_marks(sitting.drafts)

    def shows_hint(self) -> bool:
        return bool(self.sitting.refusal or self.sitting.proof.step)

    def marquee_step(self) -> int | None:
        is_running = self.sitting.game.over and self._age() < _MARQUEE_SECONDS
        return int(self._age() * 9) if is_running else None

    def board_key(self, key: Key, command: Command | None) -> bool:
        if command in (Command.TAP, Command.DIG) and self.sitting.game.over:
            self._go_on()
            return True
        return super().board_key(key, command)

    def command(self, command: Command) -> None:
        sitting = self.sitting
        actions = {
            Command.HINT: sitting.next_hint,
            Command.DRAFT: sitting.switch_pencil,
            Command.WIPE: sitting.wipe_drafts,
            Command.NEW_GAME: sitting.start_again,
            Command.RETRY: sitting.start_again,
        }
        if command in actions:
            actions[command]()
        else:
            super().command(command)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._solved_for += seconds

    def close(self) -> None:
        self._making.cancel()
        super().close()

    def hear(self, event: PlayEvent) -> None:
        super().hear(event)
        shell = self.shell
        sitting = self.sitting
        if event is Happened.CORRECTED:
            shell.play_sound("unflag")
            shell.device.vibrate()
        if event is Happened.DRAFTED:
            shell.announce(drafts_text(sitting.drafts))
        elif event in (Happened.CORRECTED, Happened.ADVICE, Happened.REPLACED):
            self.input.cursor.is_at_hint = True
            self.placer.bring_note_back()
            self._announce()
        elif isinstance(event, Moved) and sitting.game.over:
            self._solved += 1
            self._solved_for = 0
            self.celebrate(sum(sitting.stars))
            shell.announce(read_aloud(_("Solved"), stars_text(sum(sitting.stars), len(sitting.stars))))
        shell.rearrange()

    def _note(self) -> Note:
        sitting = self.sitting
        proof = sitting.proof
        words = puzzle_text(sitting)
        if sitting.refusal:
            return Note("", words, proof_buttons(proof, self._announce))
        if proof.step:
            back = [] if proof.at_start else proof_buttons(proof, self._announce)[-1:]
            return Note("", words, [*back, *lesson_buttons(self.shell, proof.step)])
        chapter = chapter_name(sitting.puzzle.chapter) if sitting.puzzle.number else ""
        return draft_note(sitting) or Note(labels(self.title(), chapter), words)

    def _age(self) -> float:
        return self._solved_for if self.shell.animated else 10 * STAR_SECONDS

    def _mood(self) -> str:
        if self.sitting.refusal:
            return "tense"
        return "won" if self.sitting.game.over else "smile"

    def _go_on(self) -> None:
        course = course_of(self.shell)
        number = self.sitting.puzzle.number

        def make() -> Task[None]:
            self.sitting.begin((yield from endless_puzzle(course, self.shell.device.entropy())))

        if following := number and course.next_after(number):
            self.sitting.begin(following)
        elif not self._making:
            self._making.start(make())

    def _announce(self) -> None:
        sitting = self.sitting
        is_advice = sitting.refusal or sitting.proof.step
        self.shell.announce(read_aloud("" if is_advice else self.title(), puzzle_text(sitting)))
        self.shell.rearrange()
