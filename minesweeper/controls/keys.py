"""These tables bind keyboard keys to the game's commands."""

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
    BEGINNER = auto()
    INTERMEDIATE = auto()
    EXPERT = auto()
    RETRY = auto()
    WATCH = auto()
    MUTE = auto()
    JUMP = auto()
    STATUS = auto()
    AROUND = auto()
    DRAFT = auto()
    WIPE = auto()


ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LEAP = 5  # squares for an arrow with Shift

FULL_SCREEN_KEY = "f11"
FOCUS_KEY = "tab"

# The help page lists these two tables. The player cannot take a fixed key, but may take a spare one.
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
SPARE_KEYS = {
    Command.JUMP: "n",
    Command.BEGINNER: "1",
    Command.INTERMEDIATE: "2",
    Command.EXPERT: "3",
    Command.RETRY: "r",
    Command.WATCH: "w",
    Command.MUTE: "s",
    Command.STATUS: "t",
    Command.AROUND: "a",
    Command.DRAFT: "d",
    Command.WIPE: "e",
}
# No keyboard has these, so a gamepad works whichever keys the player has chosen.
PAD_KEYS = {Command.FLAG: "gamepad flag", Command.JUMP: "gamepad jump"}
_BY_NAME = {name: command for keys in (FIXED_KEYS, SPARE_KEYS, PAD_KEYS) for command, name in keys.items()}
_ZOOM = {"+": Command.ZOOM_IN, "=": Command.ZOOM_IN, "-": Command.ZOOM_OUT}
_RESERVED = {*FIXED_KEYS.values(), *PAD_KEYS.values(), *_ZOOM, *ARROWS, FOCUS_KEY, FULL_SCREEN_KEY}
_AZERTY_MINUS = "6"  # SDL names that layout's top row by its digits, and tells nothing else of it


class Repeater:
    """A repeater says when a held key or button repeats, timed by the game loop's steps."""

    DELAY = 0.35
    INTERVAL = 0.06

    def __init__(self) -> None:
        self.count = 0
        self._wait = self.DELAY

    def due(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._wait > 0:
            return False
        self.count += 1
        self._wait = self.INTERVAL
        return True


def is_reserved(key: Key) -> bool:
    return key.latin in _RESERVED


def command_for(key: Key, dig_key: str, flag_key: str) -> Command | None:
    if key.command:
        return None
    own = {dig_key: Command.DIG, flag_key: Command.FLAG}
    chosen = own.get(key.name) or own.get(key.latin) or _BY_NAME.get(key.latin)
    if chosen:
        return None if key.repeat else chosen
    return _ZOOM.get(key.text) or _ZOOM.get("-" if key.latin == _AZERTY_MINUS else key.latin)
