"""A lesson is a series of small guided boards, read from TOML. docs/development.md gives the format."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from minesweeper.engine.grid import Cell
from minesweeper.profile.store.fields import typed

GUESS = "guess"
_LONGEST_SIDE = 10


class LessonStep(NamedTuple):
    text: str
    touch_text: str = ""  # where a finger needs other words than a mouse
    board: str = ""  # empty to carry on with the last step's
    rule: str = ""  # the Rule that proves the answer, or GUESS; empty where the step only shows how to move
    look: tuple[Cell, ...] = ()  # numbers to ring
    shared: tuple[Cell, ...] = ()  # squares to outline with dots
    known: tuple[Cell, ...] = ()  # unflagged mines to point out
    marks: Mapping[str, Sequence[Cell]] = MappingProxyType({})  # any others, by the name of each mark
    dig: tuple[Cell, ...] = ()  # all of them; for a guess, any one
    flag: tuple[Cell, ...] = ()
    unflag: tuple[Cell, ...] = ()
    chord: tuple[Cell, ...] = ()
    show: bool = False  # whether to mark the answer from the start
    odds: bool = False
    instead: str = ""  # the reply to a sound move that is not the answer

    @property
    def answer(self) -> tuple[Cell, ...]:
        return self.dig + self.flag + self.unflag + self.chord


class Lesson(NamedTuple):
    name: str
    title: str
    teaches: tuple[str, ...]  # the rules whose hints lead here
    steps: tuple[LessonStep, ...]
    not_yet: tuple[str, ...]  # "flags" and "chords", in a lesson that comes before they are taught


@cache
def read_lessons(folder: Path) -> dict[str, Lesson]:
    """In teaching order. A file's number is not part of its name, so progress survives a reordering."""
    import tomllib  # slow to load, and no game needs it to start

    lessons = {}
    for path in sorted(folder.glob("*.toml")):
        name = path.stem.partition("-")[2]
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        lessons[name] = Lesson(
            name,
            data["title"],
            tuple(data.get("teaches", ())),
            tuple(map(_step, data["step"])),
            tuple(data.get("not_yet", ())),
        )
    return lessons


def _step(data: dict[str, Any]) -> LessonStep:
    squares: dict[str, Any] = {
        key: tuple(map(tuple, value)) for key, value in data.items() if isinstance(value, list)
    }
    return LessonStep(**data | squares)


def small_diagram(stored: object) -> str:
    """Raises unless it is small enough for the solver to answer for at once."""
    rows = typed(stored, str).split()
    if max(len(rows), *map(len, rows)) > _LONGEST_SIDE:
        raise ValueError("the board is too large")
    return " ".join(rows)
