"""On this screen the player solves one puzzle."""

from collections.abc import Callable, Mapping

from minesweeper.base.work import Task
from minesweeper.controls.keys import Command
from minesweeper.engine.codes import write_puzzle
from minesweeper.play.events import Happened, Moved, PlayEvent
from minesweeper.play.learn.more_puzzles import endless_puzzle
from minesweeper.play.learn.puzzle_course import Puzzle
from minesweeper.play.learn.puzzle_in_play import PuzzleInPlay
from minesweeper.ui.board.cards.drafting import draft_marks, draft_note, pencil_button
from minesweeper.ui.board.cards.notes import Note
from minesweeper.ui.board.cards.proofs import proof_buttons
from minesweeper.ui.board.cards.stars import STAR_SECONDS, StarsCard, StarsInHand
from minesweeper.ui.board.hud.displays import mine_counter
from minesweeper.ui.board.hud.placing import Hud
from minesweeper.ui.board.practice import PracticeScreen
from minesweeper.ui.board.view.marks import SquareMark, marks_for
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts.course import lesson_buttons
from minesweeper.ui.parts.puzzle_course import course_of
from minesweeper.ui.parts.sharing import copy_button
from minesweeper.words.drafts import drafts_text
from minesweeper.words.language import _, read_aloud
from minesweeper.words.puzzles import puzzle_heading, puzzle_name, puzzle_text, stars_text


class PuzzleScreen(PracticeScreen):
    """This screen shows a puzzle, with the stars that can still be earned in the place of a timer."""

    board: PuzzleInPlay

    def __init__(self, shell: Shell, puzzle: Puzzle) -> None:
        super().__init__(shell, PuzzleInPlay(puzzle, shell.profile, shell.device))
        self._making = self.new_job()

    def title(self) -> str:
        return puzzle_name(self.board.puzzle)

    def hud(self) -> Hud:
        playing = self.board
        displays = (mine_counter(playing.game), StarsInHand((True, *playing.stars[1:])))
        if playing.game.over:
            stars = StarsCard(playing.stars, self._age, [self._share_button()])
            return self.face_hud(displays, (self.again_button(), self.next_button()), stars)
        name, icon = (_("OK"), "tick") if playing.unproved else (_("Hint"), "hint")
        if playing.proof.step and not playing.unproved:
            name, icon = (_("OK"), "tick") if playing.proof.at_end else (_("Next"), "forward")
        foot = (Button("hint", name, playing.next_hint, icon), pencil_button(playing), self.mode_switch())
        return self.face_hud(displays, foot, self._note())

    def marks(self) -> list[SquareMark]:
        playing = self.board
        step = playing.proof.step
        marks = marks_for(step.pointers, playing.game) if step else []
        if unproved := playing.unproved:
            return [
                SquareMark("cursor", unproved.cell),
                *(SquareMark("if-mine", cell) for cell in unproved.example),
                *marks,
            ]
        return marks or draft_marks(playing.drafts)

    def shows_hint(self) -> bool:
        return bool(self.board.unproved or self.board.proof.step)

    def spoken(self) -> str:
        playing = self.board
        if playing.game.over:
            return read_aloud(_("Solved"), stars_text(sum(playing.stars), len(playing.stars)))
        return read_aloud("" if self.shows_hint() else puzzle_heading(playing.puzzle), puzzle_text(playing))

    def shortcuts(self) -> Mapping[Command, Callable[[], object]]:
        playing = self.board
        return {
            Command.HINT: playing.next_hint,
            Command.DRAFT: playing.switch_pencil,
            Command.WIPE: playing.wipe_drafts,
            Command.NEW_GAME: playing.start_again,
            Command.RETRY: playing.start_again,
        }

    def has_erred(self) -> bool:
        return bool(self.board.unproved)

    def hear(self, event: PlayEvent) -> None:
        super().hear(event)
        if event is Happened.DRAFTED:
            self.shell.announce(drafts_text(self.board.drafts))
        elif isinstance(event, Moved) and self.board.game.over:
            self.cheer(sum(self.board.stars))

    def _note(self) -> Note:
        playing = self.board
        proof = playing.proof
        words = puzzle_text(playing)
        if playing.unproved:
            return Note("", words, proof_buttons(proof, self.announce))
        if proof.step:
            return Note(
                "", words, proof_buttons(proof, self.announce, lesson_buttons(self.shell, proof.step))
            )
        return draft_note(playing) or Note(puzzle_heading(playing.puzzle), words, [self._share_button()])

    def _share_button(self) -> Button:
        code = write_puzzle(self.board.puzzle.diagram)
        words = self.device.link_to(f"board={code}") or code
        return copy_button(self.shell, "share", _("Share"), words, shares=self.device.has_share_sheet)

    def _age(self) -> float:
        return self.seconds_since_cheer if self.shell.animated else 10 * STAR_SECONDS

    def go_on(self) -> None:
        course = course_of(self.shell)
        number = self.board.puzzle.number

        def make() -> Task[None]:
            self.board.begin((yield from endless_puzzle(course, self.device.entropy())))

        if following := number and course.next_after(number):
            self.board.begin(following)
        elif not (number or self.board.puzzle.is_endless):
            self.shell.back()
        elif not self._making:
            self._making.start(make())
