"""The system's own file dialogs. Each waits for the player, so none is for the loop's thread."""

import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop import files
from minesweeper.host.desktop.disk import data_folder
from minesweeper.host.offers import Given, Offered, OfferedFiles, Writing


def are_available() -> bool:
    return sys.platform != "linux" or ("PATH" in os.environ and any(map(shutil.which, ("zenity", "kdialog"))))


def choose_files(title: str) -> Offered | OfferedFiles | None:
    import crossfiledialog

    try:
        names = crossfiledialog.open_multiple(title, str(files.exchange_folder()))
    except (OSError, ValueError, crossfiledialog.exceptions.FileDialogException) as error:
        return Offered(b"", "", Problem(errors.UNREADABLE, reason=str(error)))
    chosen = [Path(name) for name in names or () if name]
    return files.offer_all(chosen) if chosen else None


def save(title: str, name: str, pieces: Iterable[bytes]) -> Writing | Given | None:
    import crossfiledialog

    suggestion = {"default_name": name} if sys.platform == "win32" else {}  # the others take none
    try:
        if not (chosen := crossfiledialog.save_file(title, str(files.exchange_folder()), **suggestion)):
            return None
        path = Path(chosen)
        if path.resolve().parent == data_folder().resolve():
            return Given(path.name, path, Problem(errors.IN_DATA_FOLDER))
    except (OSError, ValueError, crossfiledialog.exceptions.FileDialogException) as error:
        return files.not_given(name, OSError(error))
    if path.suffix or path.exists():
        return Writing(files.save(path, pieces, replaces=True))
    # The dialog has not asked about replacing the name with its ending.
    return Writing(files.save(path.with_suffix(Path(name).suffix), pieces, replaces=False))
