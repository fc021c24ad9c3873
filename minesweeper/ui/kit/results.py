"""A finished game as a row of a list."""

from minesweeper.profile.records import Result
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.language import _


def watch_result(shell: Shell, result: Result) -> None:
    if recording := shell.profile.replay(result):
        shell.watch(recording)
    else:
        shell.toast(_("That replay is no longer stored."))
