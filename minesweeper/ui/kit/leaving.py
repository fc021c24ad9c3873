"""Starting another game, with a question first where leaving this one would cost the player something."""

from collections.abc import Callable
from typing import Any

from minesweeper.engine.codes import FixedBoard
from minesweeper.play.current import Leaving
from minesweeper.replay.recording import Kind, Recording
from minesweeper.ui.kit.dialog import Answer, Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.games import leaving_warning
from minesweeper.words.language import _


def start_new(shell: Shell, **settings: Any) -> None:
    """A restart, or a new level. The settings change only if the player goes through with it."""

    def start(agreed: Leaving) -> None:
        if settings:
            shell.profile.choose(**settings)
        shell.current.start(None, agreed)

    _leave(shell, start, shell.current.leaving().needs_asking)


def start_other(shell: Shell, recording: Recording) -> None:
    """The player may not expect this to end their game, so it always asks."""
    _leave(shell, lambda agreed: shell.current.start(recording, agreed), shell.current.in_progress)


def start_shared(shell: Shell, board: FixedBoard) -> None:
    start_other(shell, Recording.on_board(board, Kind.SHARED))


def _leave(shell: Shell, start: Callable[[Leaving], None], ask: bool) -> None:
    cost = shell.current.leaving()  # the clock runs on behind the question, but what was said holds

    def go() -> None:
        start(cost)
        shell.back_to_game()

    if ask:
        leave = Answer("leave", _("Leave it"), go)
        shell.ask(
            Dialog(shell, _("Leave the game in progress?"), leaving_warning(cost), [leave], _("Keep playing"))
        )
    else:
        go()
