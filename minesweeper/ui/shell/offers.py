"""What is dropped, picked or pasted: board codes, replay files and exported data."""

from minesweeper.engine.codes import read_code
from minesweeper.engine.errors import Problem
from minesweeper.host.protocol import Offered
from minesweeper.profile.transfer import import_data, is_export
from minesweeper.replay.importing import open_replay
from minesweeper.solver.work import Task
from minesweeper.ui.draw import text
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.leaving import start_shared
from minesweeper.ui.kit.screen import Shell
from minesweeper.words.errors import error_sentence
from minesweeper.words.language import _


def take_offer(shell: Shell, offer: Offered) -> Task[None]:
    """Open whatever it is, going by its content, or say why not."""
    try:
        if offer.trouble:
            raise offer.trouble
        if not offer.name or offer.data.lstrip()[:4] in (b"MS1x", b"http"):
            start_shared(shell, read_code(offer.data.decode(errors="replace")))
        elif is_export(offer.data):
            yield from _import(shell, offer.data)
        else:
            shell.watch((yield from open_replay(offer.data)))
    except Problem as problem:
        title = (
            _("Could not open {name}").format(name=offer.name[:40])
            if offer.name
            else _("Could not open that")
        )
        shell.ask(Dialog(shell, text.showable(title), text.showable(error_sentence(problem))))


def _import(shell: Shell, data: bytes) -> Task[None]:
    """A game that the file brings is taken up only if the player has none of their own."""
    current = shell.current
    brought = yield from import_data(shell.profile, data)
    current.refresh()
    if brought and not current.in_progress:
        current.switch_to(brought[0])
        shell.back_to_game()
    shell.toast(_("Imported, and merged with what was here."))
