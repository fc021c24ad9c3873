"""What leaves the game: board codes, copied text and files."""

from minesweeper.engine.codes import FixedBoard, write_code
from minesweeper.replay.recording import Recording
from minesweeper.ui.app import App
from minesweeper.ui.page import Dialog, Page
from minesweeper.ui.widgets import Button, Text, Widget

_LONGEST_SHOWN = 300


def copy_text(app: App, words: str) -> None:
    app.tell("Copied." if app.host.copy(words) else "The clipboard is not available here.")


def give_file(app: App, name: str, data: bytes) -> None:
    try:
        app.tell(app.host.give_file(name, data))
    except OSError as error:
        app.push(Dialog(app, "Could not save the file", f"{error.strerror or error}.", {}, "OK"))


def give_evf(app: App, game: Recording) -> None:
    from minesweeper.replay.formats import evf

    give_file(
        app, f"minesweeper-{game.width}x{game.height}x{game.mine_count}-{game.ms}ms.evf", evf.write(game)
    )


class SharePage(Page):
    title = "Share this board"

    def __init__(self, app: App, board: FixedBoard) -> None:
        super().__init__(app)
        self._code = write_code(board)

    def content(self) -> list[Widget]:
        app, code, link = self.app, self._code, self.app.host.link_to(self._code)
        widgets: list[Widget] = [
            Text("This code opens the same mines, with the same first square.", 14, "muted"),
            Text(code[:_LONGEST_SHOWN] + "…" * (len(code) > _LONGEST_SHOWN), 17),
            Button("Copy code", lambda: copy_text(app, code), "share", "" if link else "accent"),
        ]
        if link:
            widgets.insert(2, Button("Copy link", lambda: copy_text(app, link), "share", "accent"))
        return [*widgets, Text('To play it, choose "Open a code or a file" in the menu.', 13.5, "muted")]
