"""The built-in puzzles are loaded here, together with the player's stars."""

from minesweeper.host import ASSETS
from minesweeper.play.learn.puzzle_course import Course, read_puzzles
from minesweeper.ui.kit.screen import Shell


def course_of(shell: Shell) -> Course:
    return Course(read_puzzles(ASSETS / "puzzles.txt"), shell.profile.progress.puzzles)
