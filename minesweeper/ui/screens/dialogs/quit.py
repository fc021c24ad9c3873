"""This dialog asks before the window closes on play that could not be saved."""

from functools import partial

from minesweeper.ui.draw import text
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts.files import export
from minesweeper.words.language import _, read_aloud


class QuitScreen(Dialog):
    def __init__(self, shell: Shell) -> None:
        words = _("Your latest play could not be saved. Export it to a file first, or it may be lost.")
        answers = [
            DialogButton("export", _("Export"), partial(export, shell), closes=False),
            DialogButton("quit", _("Quit anyway"), shell.quit, destructive=True),
        ]
        super().__init__(shell, _("Quit without saving?"), words, answers, _("Keep playing"))

    def file_saved(self, words: str) -> None:
        shell = self.shell
        shell.back()
        words = read_aloud(text.showable(words), _("Import it once saving works again."))
        answer = DialogButton("quit", _("Quit"), shell.quit)
        shell.ask(Dialog(shell, _("Exported"), words, [answer], _("Keep playing")))
