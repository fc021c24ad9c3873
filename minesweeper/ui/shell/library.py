"""Several files, or a folder, going into the library."""

from datetime import datetime

from minesweeper.base.work import Task
from minesweeper.host.incoming import Offered, OfferedFiles
from minesweeper.play.learn.library_import import Shelving
from minesweeper.ui.draw import text
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.words.files import shelved_text
from minesweeper.words.language import _


def shelve_one(shell: Shell, offer: Offered) -> None:
    def read(index: int) -> Task[Offered]:
        yield
        return offer

    shelve(shell, OfferedFiles(1, read))


def shelve(shell: Shell, files: OfferedFiles) -> None:
    shelving = Shelving(shell.profile, shell.device.now())
    done = 0

    def work() -> Task[None]:
        nonlocal done
        for done in range(files.total):
            offer = yield from files.read(done)
            if offer.export:
                offer.export.close()
            if offer.trouble:
                shelving.bad.append((offer.name, offer.trouble))
            else:
                changed = datetime.fromtimestamp(offer.changed_at) if offer.changed_at > 0 else None
                yield from shelving.take(offer.name, offer.data, changed)
        yield from shelving.finish()

    def report() -> None:
        shell.refresh()
        shell.ask(Dialog(shell, _("Library"), "\n".join(map(text.showable, shelved_text(shelving)))))

    shell.go(
        routes.PROGRESS,
        _("Library"),
        _("Adding your replays…"),
        lambda: done / max(files.total, 1),
        work(),
        report,
    )
