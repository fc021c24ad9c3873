"""Keys to commands."""

from enum import Enum, auto

from minesweeper.controls.events import Key


class Command(Enum):
    DIG = auto()
    FLAG = auto()
    TAP = auto()
    MODE = auto()
    NEW_GAME = auto()
    PAUSE = auto()
    MENU = auto()
    HELP = auto()
    HINT = auto()
    ODDS = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()


ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LEAP = 5  # squares for an arrow with Shift

FULL_SCREEN_KEY, FOCUS_KEY = "f11", "tab"

# The keys that cannot be changed. The help page lists them from here.
FIXED_KEYS = {
    Command.TAP: "return",
    Command.MODE: "f",
    Command.HINT: "h",
    Command.ODDS: "p",
    Command.PAUSE: "escape",
    Command.MENU: "m",
    Command.HELP: "f1",
    Command.NEW_GAME: "f2",
}
_BY_NAME = {name: command for command, name in FIXED_KEYS.items()}
# These go by the character typed, because layouts put them on different keys.
_BY_TEXT = {"+": Command.ZOOM_IN, "=": Command.ZOOM_IN, "-": Command.ZOOM_OUT}


class Repeater:
    """Counts off the repeats of something held down, on the loop's steps."""

    DELAY, INTERVAL = 0.35, 0.06

    def __init__(self) -> None:
        self.count, self._wait = 0, self.DELAY

    def due(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._wait > 0:
            return False
        self.count, self._wait = self.count + 1, self.INTERVAL
        return True


def is_reserved(name: str) -> bool:
    return name in {*_BY_NAME, *_BY_TEXT, *ARROWS, FOCUS_KEY, FULL_SCREEN_KEY}


def command_for(key: Key, dig_key: str, flag_key: str) -> Command | None:
    if key.command:
        return None
    chosen = {dig_key: Command.DIG, flag_key: Command.FLAG}.get(key.name) or _BY_NAME.get(key.name)
    if chosen:
        return None if key.repeat else chosen
    return _BY_TEXT.get(key.text) or _BY_TEXT.get(key.name)
