"""These functions show the system's file dialogs. Each blocks, so none is for the main loop's thread."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

if sys.platform == "win32":
    from minesweeper.host.desktop import windows_dialogs

# The title and the place come as arguments, so that neither is ever read as script.
_APPLESCRIPT_OPEN = """on run {promptText, folderPath}
set startFolder to POSIX file folderPath
set chosen to choose file with prompt promptText default location startFolder with multiple selections allowed
set pathLines to ""
repeat with chosenFile in chosen
set pathLines to pathLines & POSIX path of chosenFile & linefeed
end repeat
return text 1 thru -2 of pathLines
end run"""
_APPLESCRIPT_SAVE = """on run {promptText, folderPath, proposal}
set startFolder to POSIX file folderPath
set chosen to choose file name with prompt promptText default name proposal default location startFolder
return POSIX path of chosen
end run"""
_APPLESCRIPT_CANCELLED = b"(-128)"


def dialog_tool() -> str | None:
    """The name of what shows dialogs here, if anything does."""
    if sys.platform == "win32":
        return "comdlg32"
    tools = ["osascript"] if sys.platform == "darwin" else ["zenity", "kdialog"]
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        tools.reverse()
    return next(filter(shutil.which, tools), None)


def ask_to_open(tool: str, title: str, folder: Path) -> list[Path]:
    """Empty if the player cancels. Raises OSError."""
    if sys.platform == "win32":
        return windows_dialogs.ask_to_open(title, folder)
    arguments = {
        "zenity": [
            "--file-selection",
            f"--title={title}",
            f"--filename={folder}/",
            "--multiple",
            "--separator=\n",
        ],
        "kdialog": ["--title", title, "--getopenfilename", str(folder), "--multiple", "--separate-output"],
        "osascript": ["-e", _APPLESCRIPT_OPEN, title, str(folder)],
    }
    return _paths_from(tool, arguments[tool])


def ask_to_save(tool: str, title: str, proposal: Path) -> list[Path]:
    """The one that was chosen, or none. The dialog asks about a name that is taken. Raises OSError."""
    if sys.platform == "win32":
        return windows_dialogs.ask_to_save(title, proposal)
    arguments = {
        "zenity": [
            "--file-selection",
            f"--title={title}",
            f"--filename={proposal}",
            "--save",
            "--confirm-overwrite",
        ],
        "kdialog": ["--title", title, "--getsavefilename", str(proposal)],
        "osascript": ["-e", _APPLESCRIPT_SAVE, title, str(proposal.parent), proposal.name],
    }
    return _paths_from(tool, arguments[tool])


def _paths_from(tool: str, arguments: list[str]) -> list[Path]:
    """Each tool prints a whole path to a line, and exits with 1 on Cancel."""
    done = subprocess.run([tool, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode == 1 and (tool != "osascript" or _APPLESCRIPT_CANCELLED in done.stderr):
        return []
    if done.returncode:
        raise OSError(done.stderr.decode(errors="replace").strip()[-200:] or f"{tool}: {done.returncode}")
    lines = re.split(rb"\n(?=/)", done.stdout.removesuffix(b"\n"))  # a name may hold a line break
    return [Path(os.fsdecode(line)) for line in lines if line]
