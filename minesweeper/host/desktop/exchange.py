"""Files and pasted things on their way between the player and the game. It loads on first use."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from minesweeper.host.desktop import clipboard, dialogs, files
from minesweeper.host.desktop.errands import Errands
from minesweeper.host.offers import Writing
from minesweeper.host.protocol import News


class Exchange:
    def __init__(self) -> None:
        self.has_dialogs = dialogs.are_available()
        self._errands = Errands()
        self._answers: list[News] = []

    def take_news(self) -> list[News]:
        news = self._answers + self._errands.take_news()
        self._answers = []
        return news

    def paste(self) -> None:
        if text := clipboard.offer_text():
            self._answers.append(text)
        else:
            self._errands.start(clipboard.offer_picture)

    def ask_for_file(self, title: str) -> list[Path] | None:
        if not self.has_dialogs:
            return files.likely_files()
        self._errands.start(partial(dialogs.choose_files, title))
        return None

    def open_files(self, paths: list[Path]) -> None:
        self._answers.append(files.offer_all(paths))

    def give_file(self, title: str, name: str, pieces: Iterable[bytes]) -> None:
        if self.has_dialogs:
            self._errands.start(partial(dialogs.save, title, name, pieces))
        else:
            self._answers.append(Writing(files.save(files.exchange_folder() / name, pieces, replaces=False)))
