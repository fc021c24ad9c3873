"""Settings are the player's preferences, each with a default and a check on its stored value."""

from collections.abc import Callable, Iterator, Sequence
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
    level: str = "9x9x10"
    custom: str = "20x14x50"
    no_guess: bool = False
    logic: str = "normal"  # of no-guess boards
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


def _any(value: object) -> bool:
    return True


def _is_short_name(name: str) -> bool:
    return name.isprintable() and 0 < len(name) < 40


def is_viewpoint(numbers: Sequence[float]) -> bool:
    return len(numbers) in (3, 4, 5) and all(-1000 < number < 1000 for number in numbers) and numbers[0] >= 0


def _is_view(numbers: Sequence[float]) -> bool:
    return is_viewpoint(numbers[2:])


def _within(low: int, high: int) -> Callable[[int], bool]:
    return lambda number: low <= number <= high


class _Stored(NamedTuple):
    key: str  # fixed for good, whatever the attribute comes to be called
    attribute: str
    allows: Callable[[Any], object] = _any


_STORED = (
    _Stored("level", "level", parse_level),
    _Stored("custom", "custom", parse_level),
    _Stored("no_guess", "no_guess"),
    _Stored("logic", "logic", tuple(Logic).__contains__),
    _Stored("draft_marks", "draft_marks"),
    _Stored("theme", "theme", THEMES.__contains__),
    _Stored("motion", "motion", MOTIONS.__contains__),
    _Stored("sound", "sound"),
    _Stored("question_marks", "question_marks"),
    _Stored("click_chords", "click_chords"),
    _Stored("confirm_restart", "confirm_restart"),
    _Stored("turn_board", "turn_board"),
    _Stored("long_press_ms", "long_press_ms", _within(*LONG_PRESS_MS)),
    _Stored("dig_key", "dig_key", _is_short_name),
    _Stored("flag_key", "flag_key", _is_short_name),
    _Stored("lessons_offered", "lessons_offered"),
    _Stored("window_width", "window_width", _within(0, 100_000)),
    _Stored("window_height", "window_height", _within(0, 100_000)),
    _Stored("number_flags", "number_flags"),
    _Stored("dim_finished", "dim_finished"),
    _Stored("hide_timer", "hide_timer"),
    _Stored("mode_on_left", "mode_on_left"),
    _Stored("square_size", "square_size", SQUARE_SIZES.__contains__),
    _Stored("size_choices", "size_choices", _within(0, 999)),
    _Stored("volume", "volume", _within(10, 100)),
    _Stored("compact", "compact"),
    _Stored("live_figures", "live_figures"),
    _Stored("paces_best", "paces_best"),
    _Stored("name", "name", lambda name: name == clean_name(name)),
    _Stored("gamepad_used", "gamepad_used"),
    _Stored("language", "language", _is_short_name),
    _Stored("view", "view", _is_view),
)


def settings_from_json(data: Json) -> Settings:
    """A value that is missing or not allowed has its default."""
    return Settings(**dict(_usable(data)))


def settings_to_json(changes: dict[str, Any]) -> Json:
    """Takes values by attribute."""
    keys = {stored.attribute: stored.key for stored in _STORED}
    return {keys[attribute]: value for attribute, value in changes.items()}


def _usable(data: Json) -> Iterator[tuple[str, Any]]:
    for key, attribute, allows in _STORED:
        value = data.get(key)
        value = tuple(value) if isinstance(value, list) else value
        if type(value) is type(Settings._field_defaults[attribute]) and read(partial(allows, value), None):
            yield attribute, value
