"""The exchange handles pasting, opening and saving files on the desktop. It loads on first use."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop import clipboard, dialogs, files
from minesweeper.host.desktop.background import BackgroundWork
from minesweeper.host.desktop.disk import data_folder
from minesweeper.host.incoming import FileBeingWritten, Incoming, IncomingFiles, SavedFile
from minesweeper.host.protocol import News


class Exchange:
    def __init__(self) -> None:
        self.dialog_tool = dialogs.dialog_tool()
        self._background = BackgroundWork()
        self._answers: list[News] = []

    def take_news(self) -> list[News]:
        news = self._answers + self._background.take_news()
        self._answers = []
        return news

    def paste(self) -> None:
        if text := clipboard.read_text():
            self._answers.append(text)
        else:
            self._background.start(clipboard.read_image)

    def ask_for_file(self, title: str) -> list[Path] | None:
        if not self.dialog_tool:
            return files.likely_files()
        self._background.start(partial(_choose_files, self.dialog_tool, title))
        return None

    def open_files(self, paths: list[Path]) -> None:
        self._answers.append(files.read_all(paths))

    def give_file(self, title: str, name: str, pieces: Iterable[bytes]) -> None:
        proposal = files.exchange_folder() / name
        if self.dialog_tool:
            self._background.start(partial(_choose_place, self.dialog_tool, title, proposal, pieces))
        else:
            self._answers.append(FileBeingWritten(files.save(proposal, pieces, replaces=False)))


def _choose_files(tool: str, title: str) -> Incoming | IncomingFiles | None:
    try:
        chosen = dialogs.ask_to_open(tool, title, files.exchange_folder())
    except OSError as error:
        return Incoming(b"", "", Problem(errors.UNREADABLE, reason=str(error)))
    return files.read_all(chosen) if chosen else None


def _choose_place(
    tool: str, title: str, proposal: Path, pieces: Iterable[bytes]
) -> FileBeingWritten | SavedFile | None:
    try:
        if not (chosen := dialogs.ask_to_save(tool, title, proposal)):
            return None
        path = chosen[0]
        if path.resolve().parent == data_folder().resolve():
            return SavedFile(path.name, path, Problem(errors.IN_DATA_FOLDER))
        if path.suffix or path.exists():
            return FileBeingWritten(files.save(path, pieces, replaces=True))
    except OSError as error:
        return files.not_saved(proposal.name, error)
    # The dialog has not asked about replacing the name with its ending.
    return FileBeingWritten(files.save(path.with_suffix(proposal.suffix), pieces, replaces=False))
