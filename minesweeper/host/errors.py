"""What the desktop or the browser could not do."""

from minesweeper.base.errors import Problem, cause


class NoDisplay(Problem, RuntimeError):
    """There is nowhere to open a window."""


NO_DISPLAY = cause("cannot open a window: there is no display (is DISPLAY or WAYLAND_DISPLAY set?)")
NO_WINDOW = cause("cannot open a window: {reason}")

EMPTY_CLIPBOARD = cause("the clipboard is empty. Copy a board code first")
NOT_A_FILE = cause("it is not a file")
UNREADABLE = cause("it cannot be read ({reason})")

CANNOT_SAVE = cause("Saving does not work here ({reason}). Play goes on; Export keeps your data.")
BROWSER_FULL = cause("Nothing is being saved: the browser's storage is full. Export keeps your data.")
BROWSER_BLOCKS = cause("Nothing is being saved: the browser blocks storage. Export keeps your data.")
NEWER_STORE = cause("A newer version saved your data, which this one will neither use nor change.")
RESTORED = cause(
    'Your saved data was damaged, and is back as of its last good copy. The old file is "{name}".'
)
SET_ASIDE = cause('Your saved data could not be read. The file is set aside as "{name}".')
