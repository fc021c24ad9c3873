"""The player's choices."""

from typing import NamedTuple, Self

from minesweeper.engine.level import parse_level
from minesweeper.replay.fields import Json, typed, whole

THEMES = ("auto", "classic", "light", "dark", "contrast")
MOTIONS = ("auto", "full", "reduced")
LONG_PRESS_MS = (150, 1000)


class Settings(NamedTuple):
    level: str = "9x9x10"
    custom: str = "20x14x50"
    no_guess: bool = False
    theme: str = "auto"
    motion: str = "auto"
    sound: bool = True
    question_marks: bool = False
    click_chords: bool = True
    confirm_restart: bool = True
    turn_board: bool = True
    long_press_ms: int = 350
    dig_key: str = "space"
    flag_key: str = "x"
    lessons_offered: bool = False
    window_width: int = 0  # 0 until the player resizes the window
    window_height: int = 0

    def to_json(self) -> Json:
        return self._asdict()

    @classmethod
    def from_json(cls, data: Json) -> Self:
        defaults = cls._field_defaults
        settings = cls(
            **{name: typed(data.get(name, usual), type(usual)) for name, usual in defaults.items()}
        )
        parse_level(settings.level)
        parse_level(settings.custom)
        whole(settings.long_press_ms, *LONG_PRESS_MS)
        whole(settings.window_width, 0, 100_000)
        whole(settings.window_height, 0, 100_000)
        if settings.theme not in THEMES or settings.motion not in MOTIONS:
            raise ValueError("the theme or the motion setting is unknown")
        if not all(key.isprintable() and 0 < len(key) < 40 for key in (settings.dig_key, settings.flag_key)):
            raise ValueError("a key has no usable name")
        return settings

    def changes(self) -> Json:
        """The fields that differ from their defaults."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults[name]}
