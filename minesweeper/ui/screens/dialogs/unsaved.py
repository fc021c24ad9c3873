"""This dialog says why the latest play is not saved, and lets the player export it."""

from minesweeper.base.errors import Problem
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.files import export
from minesweeper.words.errors import error_sentence
from minesweeper.words.files import only_latest_play
from minesweeper.words.language import _, sentences


class UnsavedScreen(Dialog):
    def __init__(self, shell: Shell, trouble: Problem) -> None:
        shell.withdraw_toast(error_sentence(trouble))
        words = sentences(
            error_sentence(trouble),
            _("The game keeps trying."),
            only_latest_play() if shell.profile.unread else "",
        )
        answers = [DialogButton("export", _("Export"), lambda: export(shell))]
        if shell.profile.is_full:
            answers.append(DialogButton("make-room", _("Make room"), lambda: shell.go(routes.MAKE_ROOM)))
        super().__init__(shell, _("Not saved"), words, answers, _("Close"))
