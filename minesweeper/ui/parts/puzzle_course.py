"""These functions load the books of puzzles with the player's stars, and open a puzzle from elsewhere."""

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task
from minesweeper.host import ASSETS
from minesweeper.play.learn.more_puzzles import sent_puzzle
from minesweeper.play.learn.puzzle_course import Course, Puzzle, read_puzzles
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _


def course_of(shell: Shell) -> Course:
    return Course(read_puzzles(ASSETS), shell.profile.progress.puzzles)


def open_over_list(shell: Shell, puzzle: Puzzle) -> None:
    shell.back_to_game()
    shell.go(routes.PUZZLES)
    shell.go(routes.PUZZLE, puzzle)


def open_sent(shell: Shell, diagram: str) -> Task[None]:
    try:
        open_over_list(shell, (yield from sent_puzzle(course_of(shell), diagram)))
    except Problem as problem:
        shell.ask(Dialog(shell, _("Could not open that"), error_sentence(problem)))
