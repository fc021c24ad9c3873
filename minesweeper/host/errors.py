"""What the desktop or the browser could not do."""

from minesweeper.engine.errors import Problem, cause


class NoDisplay(Problem, RuntimeError):
    """There is nowhere to open a window."""


NO_DISPLAY = cause("cannot open a window: there is no display (is DISPLAY or WAYLAND_DISPLAY set?)")
NO_WINDOW = cause("cannot open a window: {reason}")

EMPTY_CLIPBOARD = cause("the clipboard is empty. Copy a board code first")
NOT_A_FILE = cause("it is not a file")
UNREADABLE = cause("it cannot be read ({reason})")
