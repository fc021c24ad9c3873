"""Settings are the player's preferences, each with a default and a check on its stored value."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from minesweeper.engine.level import parse_level
from minesweeper.engine.rival import clean_name
from minesweeper.profile.store.fields import Json, read
from minesweeper.solver.logic import Logic

THEMES = ("auto", "classic", "light", "dark", "contrast")
MOTIONS = ("auto", "full", "reduced")
LONG_PRESS_MS = (150, 1000)
SQUARE_SIZES = (0, *range(16, 33, 2), *range(36, 65, 4))
THIS_SCREEN_ONLY = ("window_width", "window_height", "view", "size_choices", "gamepad_used")  # never exported


class Settings(NamedTuple):
    """Each setting is stored under its field's name, so no field may be renamed."""

    level: str = "9x9x10"
    custom: str = "20x14x50"
    no_guess: bool = False
    logic: str = "normal"  # of no-guess boards
    fair: bool = False  # unless boards need no guess
    easy_moves: bool = False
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
    knows_flag: bool = False  # whether that gesture has been used, or its tip has been read
    knows_chord: bool = False
    knows_pinch: bool = False
    window_width: int = 0  # 0 until the player resizes the window
    window_height: int = 0
    number_flags: bool = False
    dim_finished: bool = False
    draft_marks: bool = False
    hide_timer: bool = False
    mode_on_left: bool = False
    square_size: int = 0  # in CSS pixels; 0 fits the board to the window
    size_choices: int = 0  # how often that has been chosen, up to 999 and round again
    volume: int = 80  # in percent
    compact: bool = False
    live_figures: bool = False
    paces_best: bool = False
    name: str = ""  # for challenges
    gamepad_used: bool = False
    language: str = "auto"  # or a language's tag. One that only a later release knows counts as auto
    view: Sequence[float] = ()  # a board's size, its camera's Viewpoint, and the `size_choices` of the time


def _is_short_name(name: str) -> bool:
    return name.isprintable() and 0 < len(name) < 40


def is_viewpoint(numbers: Sequence[float]) -> bool:
    return len(numbers) in (3, 4, 5) and all(-1000 < number < 1000 for number in numbers) and numbers[0] >= 0


def _within(low: int, high: int) -> Callable[[int], bool]:
    return lambda number: low <= number <= high


# What a stored value must pass, besides having the type of its default.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "level": parse_level,
    "custom": parse_level,
    "logic": tuple(Logic).__contains__,
    "theme": THEMES.__contains__,
    "motion": MOTIONS.__contains__,
    "long_press_ms": _within(*LONG_PRESS_MS),
    "dig_key": _is_short_name,
    "flag_key": _is_short_name,
    "window_width": _within(0, 100_000),
    "window_height": _within(0, 100_000),
    "square_size": SQUARE_SIZES.__contains__,
    "size_choices": _within(0, 999),
    "volume": _within(10, 100),
    "name": lambda name: name == clean_name(name),
    "language": _is_short_name,
    "view": lambda numbers: is_viewpoint(numbers[2:]),
}


def settings_from_json(data: Json) -> Settings:
    """A value that is missing or not allowed has its default."""
    usable: Json = {}
    for name, default in Settings._field_defaults.items():
        value = data.get(name)
        value = tuple(value) if isinstance(value, list) else value
        check = _CHECKS.get(name)
        if type(value) is type(default) and (not check or read(partial(check, value), None)):
            usable[name] = value
    return Settings(**usable)
