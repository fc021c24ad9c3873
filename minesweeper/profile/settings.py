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
        return {
            "level": self.level,
            "custom": self.custom,
            "no_guess": self.no_guess,
            "theme": self.theme,
            "motion": self.motion,
            "sound": self.sound,
            "question_marks": self.question_marks,
            "click_chords": self.click_chords,
            "confirm_restart": self.confirm_restart,
            "turn_board": self.turn_board,
            "long_press_ms": self.long_press_ms,
            "dig_key": self.dig_key,
            "flag_key": self.flag_key,
            "lessons_offered": self.lessons_offered,
            "window_width": self.window_width,
            "window_height": self.window_height,
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        stored = {key: typed(data.get(key, usual), type(usual)) for key, usual in cls().to_json().items()}
        settings = cls(
            level=stored["level"],
            custom=stored["custom"],
            no_guess=stored["no_guess"],
            theme=stored["theme"],
            motion=stored["motion"],
            sound=stored["sound"],
            question_marks=stored["question_marks"],
            click_chords=stored["click_chords"],
            confirm_restart=stored["confirm_restart"],
            turn_board=stored["turn_board"],
            long_press_ms=stored["long_press_ms"],
            dig_key=stored["dig_key"],
            flag_key=stored["flag_key"],
            lessons_offered=stored["lessons_offered"],
            window_width=stored["window_width"],
            window_height=stored["window_height"],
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
