"""The system's own file dialogs. Each waits for the player, so none is for the loop's thread."""

import os
import shutil
import sys
from pathlib import Path

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop import files
from minesweeper.host.desktop.disk import data_folder, write_atomically
from minesweeper.host.offers import Given, Offered, OfferedFiles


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


def save(title: str, name: str, data: bytes) -> Given | None:
    import crossfiledialog

    suggestion = {"default_name": name} if sys.platform == "win32" else {}  # the others take none
    try:
        if not (chosen := crossfiledialog.save_file(title, str(files.exchange_folder()), **suggestion)):
            return None
        path = Path(chosen)
        if path.resolve().parent == data_folder().resolve():
            return Given(path.name, path, Problem(errors.IN_DATA_FOLDER))
        if path.suffix or path.exists():
            write_atomically(path, data)
        else:  # the dialog has not asked about replacing this name
            path = files.write_new(path.with_suffix(Path(name).suffix), data)
    except (OSError, ValueError, crossfiledialog.exceptions.FileDialogException) as error:
        return files.not_given(name, error)
    return Given(name, path)
