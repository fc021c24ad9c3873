"""What each sprite sheet holds, in order. tools/draw_sprites.py draws them from these lists."""

from typing import NamedTuple

PRESSED = "_"


class Sheet(NamedTuple):
    names: tuple[str, ...]
    size: tuple[int, int]  # of one sprite
    columns: int

    def rect_of(self, name: str) -> tuple[int, int, int, int]:
        row, column = divmod(self.names.index(name), self.columns)
        return column * self.size[0], row * self.size[1], *self.size


TILES = Sheet((*"#F?.12345678*!X", PRESSED), (192, 192), 4)
DIGITS = Sheet(tuple("0123456789-"), (72, 120), 11)
MARKS = Sheet(
    ("number", "shared", "safe", "mine", "given", "guess", "start", "cursor", "burst", "pointer"),
    (192, 192),
    5,
)
FACES = Sheet(("smile", "tense", "won", "lost", "asleep"), (144, 144), 5)
ICONS = Sheet(
    (
        *("dig", "flag", "hint", "menu", "back", "forward", "close", "tick"),
        *("play", "pause", "again", "chart", "book", "calendar", "sliders", "open"),
        *("help", "odds", "plus", "minus", "step-back", "step-on", "share", "star"),
    ),
    (96, 96),
    8,
)
