"""What comes into the game: board codes, replay files and exported data."""

from pathlib import Path

from minesweeper.engine.codes import read_code
from minesweeper.engine.errors import CodeError, Problem
from minesweeper.host.protocol import Offered
from minesweeper.profile.backup import import_data, is_backup
from minesweeper.profile.errors import BackupError
from minesweeper.ui import text
from minesweeper.ui.app import App
from minesweeper.ui.page import Dialog, Page
from minesweeper.ui.scenes.starting import start_shared
from minesweeper.ui.widgets import Item, Text, Widget
from minesweeper.words.errors import error_sentence


def take_offer(app: App, offer: Offered) -> None:
    """Open whatever it is, going by its content."""

    def refuse(problem: Problem) -> None:
        title = f"Could not open {text.showable(offer.name[:40]) or 'that'}"
        app.push(Dialog(app, title, text.showable(error_sentence(problem)), {}, "OK"))

    try:
        if offer.trouble:
            refuse(offer.trouble)
        elif not offer.name or offer.data.lstrip()[:4] in (b"MS1x", b"http"):
            start_shared(app, read_code(offer.data.decode(errors="replace")))
        elif is_backup(offer.data):
            if app.table.take_up_imported(import_data(app.profile, offer.data)):
                app.back_to_game()
                app.fit_window()
            app.choose()
            app.tell("Imported, and merged with what was here.")
        else:
            from minesweeper.replay.importing import open_replay
            from minesweeper.ui.scenes.viewer import watch

            app.scene.jobs.start("open", open_replay(offer.data), lambda game: watch(app, game), refuse)
    except (CodeError, BackupError) as error:
        refuse(error)


def pick_file(app: App) -> None:
    files = app.host.ask_for_file()
    if files is not None:
        app.push(FilesPage(app, files))


class OpenPage(Page):
    title = "Open"

    def content(self) -> list[Widget]:
        app = self.app
        return [
            Item(
                "Paste a board code", lambda: app.host.ask_for_text("Paste a board code or a link"), "share"
            ),
            Text("A code or a link that someone sent you opens their board.", 13.5, "muted"),
            Item("Open a file", lambda: pick_file(app), "open"),
            Text("A replay (AVF, RMV, EVF or RAWVF), or data exported from this game.", 13.5, "muted"),
        ]


class FilesPage(Page):
    title = "Open a file"

    def __init__(self, app: App, files: list[Path]) -> None:
        super().__init__(app)
        self._files = files

    def content(self) -> list[Widget]:
        def item(path: Path) -> Item:
            return Item(text.showable(path.name), lambda: self.app.host.choose_file(path))

        lead = "Or choose one from" if self._files else "Replays and exports are also listed here, from"
        words = f"Drop a file on this window. {lead} your Downloads folder."
        return [Text(words, 14, "muted"), *map(item, self._files)]
