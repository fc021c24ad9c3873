"""This screen lists files to open, on a desktop that has no file dialog."""

from functools import partial
from pathlib import Path

from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.words.language import _


class FilesScreen(Page):
    def __init__(self, shell: Shell, files: list[Path]) -> None:
        super().__init__(shell)
        self._files = files

    def title(self) -> str:
        return _("Open a file")

    def content(self) -> list[Widget]:
        if self._files:
            words = _("Drop a file on this window. Or choose one from your Downloads folder.")
        else:
            words = _(
                "Drop a file on this window. Replays and exports in your Downloads folder are listed here."
            )
        items = (
            Item(f"file-{index}", text.showable(path.name), partial(self.device.open_files, [path]))
            for index, path in enumerate(self._files)
        )
        return [Text(words, 14, "muted"), *items]
