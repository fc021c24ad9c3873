"""These lists name each sheet's sprites in order. tools/assets/draw_sprites.py draws the sheets from them."""

from typing import NamedTuple

PRESSED = "_"
WON_FLAG = "W"
MOODS = ("smile", "tense", "won", "lost", "asleep")
GROUP_COLOURS = {"A": "#ffd23c", "B": "#5fe3ff", "C": "#ff9ccb", "D": "#a4f57a"}


class Sheet(NamedTuple):
    names: tuple[str, ...]
    size: tuple[int, int]  # of one sprite
    columns: int

    def rect_of(self, name: str) -> tuple[int, int, int, int]:
        row, column = divmod(self.names.index(name), self.columns)
        return column * self.size[0], row * self.size[1], *self.size


TILES = Sheet((*"#F?.12345678*!X", PRESSED, WON_FLAG), (192, 192), 6)
SMALL_TILES = TILES._replace(size=(64, 64))  # a smaller sheet, which serves most boards and loads far sooner
DIGITS = Sheet(tuple("0123456789- "), (84, 132), 12)
MARKS = Sheet(
    (
        *("number", "shared", "safe", "mine", "given", "guess", "start", "cursor", "burst", "pointer"),
        *("group", "wrong", "if-mine", "if-safe", "broken", "doubt", "first-doubt", "unset"),
    ),
    (192, 192),
    6,
)
FACES = Sheet(MOODS, (128, 128), 5)
PRIZES = Sheet(
    ("gold", "silver", "bronze", "no-medal", "life", "lost-life", "platinum", "diamond"), (192, 192), 4
)
ICONS = Sheet(
    (
        *("dig", "flag", "hint", "menu", "back", "forward", "close", "tick"),
        *("play", "pause", "again", "chart", "book", "calendar", "sliders", "open"),
        *("help", "odds", "plus", "minus", "step-back", "step-on", "share", "star"),
        *("bolt", "mine", "undo", "target", "grid", "cup", "globe", "unsaved", "pencil", "puzzle"),
        *("picture", "race"),
    ),
    (96, 96),
    6,
)
