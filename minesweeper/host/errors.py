"""These errors tell the player what the desktop or the browser could not do."""

from minesweeper.base.errors import Problem, cause


class NoDisplay(Problem, RuntimeError):
    """There is nowhere to open a window."""


NO_DISPLAY = cause("cannot open a window: there is no display (is DISPLAY or WAYLAND_DISPLAY set?)")
NO_WINDOW = cause("cannot open a window: {reason}")

EMPTY_CLIPBOARD = cause("the clipboard is empty. Copy a code, a position or a screenshot first")
NOT_A_FILE = cause("it is not a file")
UNREADABLE = cause("it cannot be read ({reason})")

CANNOT_SAVE = cause("Saving does not work here ({reason}). Play goes on; Export keeps your data.")
CANNOT_READ = cause("Your saved data cannot be read just now ({reason}). It is left as it is.")
DISK_FULL = cause("Nothing is being saved: the disk is full. Export keeps your data.")
BROWSER_FULL = cause("Nothing is being saved: the browser's storage is full. Export keeps your data.")
BROWSER_BLOCKS = cause("Nothing is being saved: the browser blocks storage. Export keeps your data.")
RESTORED = cause(
    'Your saved data was damaged, and is back as of its last good copy. The old file is "{name}".'
)
BROUGHT_BACK = cause("Your saved data was missing, and is back as of its last good copy.")
PART_DAMAGED = cause("A small part of your saved data was damaged, and is left out.")
SET_ASIDE = cause('Your saved data could not be read. The file is set aside as "{name}".')
NO_CLIPBOARD_PROGRAM = cause(
    "there is no text on the clipboard, and pasting a picture needs xclip or wl-paste: drop its file instead"
)
NOT_WRITTEN = cause("the system says: {reason}")
IN_DATA_FOLDER = cause("that folder holds the game's own saved data: choose another")
