"""Starting another game, with a question first where leaving this one would cost the player something."""

from collections.abc import Callable
from typing import Any

from minesweeper.engine.codes import FixedBoard
from minesweeper.play.board import Leaving
from minesweeper.play.classic import switching
from minesweeper.replay.recording import Kind, Recording
from minesweeper.ui.kit.dialog import Answer, Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.games import leaving_warning
from minesweeper.words.language import _


def start_new(shell: Shell, **settings: Any) -> None:
    """A restart, or a new level. The settings change only if the player goes through with it."""
    ask = shell.current.leaving().needs_asking

    def start(agreed: Leaving) -> None:
        if settings:
            shell.profile.choose(**settings)
        switching.start(shell.current, None, agreed, undoable=not ask)

    _leave(shell, start, ask)


def start_other(shell: Shell, recording: Recording) -> None:
    """The player may not expect this to end their game, so it always asks."""
    _leave(shell, lambda agreed: switching.start(shell.current, recording, agreed), shell.current.in_progress)


def start_shared(shell: Shell, board: FixedBoard) -> None:
    """Neither the shared board nor the game in progress is lost: one of them waits in the menu."""
    current = shell.current
    id = switching.put_by(current, Recording.on_board(board, Kind.SHARED))

    def play() -> None:
        switching.switch_to(current, id)
        shell.back_to_game()

    if current.in_progress:
        words = _("You have a game in progress. Whichever you do not play now waits in the menu.")
        shell.ask(
            Dialog(
                shell, _("Play the shared board?"), words, [Answer("play", _("Play it"), play)], _("Later")
            )
        )
    else:
        play()


def _leave(shell: Shell, start: Callable[[Leaving], None], ask: bool) -> None:
    cost = shell.current.leaving()  # taken now, so that the cost that the question names is the one paid

    def go() -> None:
        start(cost)
        shell.back_to_game()

    if ask:
        leave = Answer("leave", _("Leave it"), go, destructive=True)
        shell.ask(
            Dialog(shell, _("Leave the game in progress?"), leaving_warning(cost), [leave], _("Keep playing"))
        )
    else:
        go()
