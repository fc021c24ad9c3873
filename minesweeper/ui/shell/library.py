"""Several replay files, or a folder of them, are imported into the library behind a progress bar."""

from datetime import datetime

from minesweeper.base.work import Task
from minesweeper.host.incoming import Incoming, IncomingFiles
from minesweeper.play.learn.library_import import LibraryImport
from minesweeper.ui.draw import text
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.files import library_import_text
from minesweeper.words.language import _


def import_one_to_library(shell: Shell, incoming: Incoming) -> None:
    def read(index: int) -> Task[Incoming]:
        yield
        return incoming

    import_to_library(shell, IncomingFiles(1, read))


def import_to_library(shell: Shell, files: IncomingFiles) -> None:
    library_import = LibraryImport(shell.profile, shell.device.now())
    done = 0

    def work() -> Task[None]:
        nonlocal done
        for done in range(files.total):
            incoming = yield from files.read(done)
            if incoming.export:
                incoming.export.close()
            if incoming.trouble:
                library_import.bad.append((incoming.name, incoming.trouble))
            else:
                changed = datetime.fromtimestamp(incoming.changed_at) if incoming.changed_at > 0 else None
                yield from library_import.take(incoming.name, incoming.data, changed)
        yield from library_import.finish()

    def report() -> None:
        shell.refresh()
        shell.ask(
            Dialog(shell, _("Library"), "\n".join(map(text.showable, library_import_text(library_import))))
        )

    words = _("Adding your replays…")
    shell.go(routes.PROGRESS, _("Library"), words, lambda: done / max(files.total, 1), work(), report)
