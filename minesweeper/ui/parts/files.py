"""These functions save exports and replays as files, and ask the player for a file to open."""

from collections.abc import Iterable

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task
from minesweeper.host.incoming import FileBeingWritten, SavedFile
from minesweeper.profile.transfer.export_writing import export_pieces
from minesweeper.ui.draw import text
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.errors import error_sentence
from minesweeper.words.files import only_latest_play
from minesweeper.words.language import _


def give_file(shell: Shell, name: str, content: Task[bytes]) -> None:
    def give() -> Task[None]:
        try:
            give_pieces(shell, name, [(yield from content)])
        except Problem as problem:
            tell_of_file(shell, SavedFile(name, None, problem))

    shell.run_in_background(give())


def give_pieces(shell: Shell, name: str, pieces: Iterable[bytes]) -> None:
    shell.device.give_file(_("Save the file"), name, pieces)


def write_file(shell: Shell, writing: FileBeingWritten) -> Task[None]:
    try:
        tell_of_file(shell, (yield from writing.task))
    except Problem as problem:
        tell_of_file(shell, SavedFile("", None, problem))


def tell_of_file(shell: Shell, given: SavedFile) -> None:
    if given.trouble:
        shell.ask(Dialog(shell, _("Could not save the file"), text.showable(error_sentence(given.trouble))))
    elif given.path:
        shell.tell_of_saved_file(_("Saved as {name}").format(name=given.path))
    else:
        shell.tell_of_saved_file(_("Downloading {name}").format(name=given.name))


def export(shell: Shell) -> None:
    """A file that is not whole gets a name of its own, so that it is never taken for a backup."""
    is_whole = not shell.profile.unread
    name = "minesweeper" if is_whole else "minesweeper-latest-play"
    give_pieces(shell, f"{name}-{shell.device.today()}.json", export_pieces(shell.profile, is_whole))
    if not is_whole:
        shell.toast(only_latest_play())


def pick_file(shell: Shell) -> None:
    files = shell.device.ask_for_file(_("Open a file"))
    if files is not None:
        shell.go(routes.FILES, files)
