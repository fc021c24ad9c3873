"""A theme is data: a palette in JSON and a sheet of tiles, both under assets/themes/."""

import json
from functools import cache
from typing import NamedTuple

from minesweeper.host import ASSETS


class Theme(NamedTuple):
    key: str
    bevel: bool
    background: str
    panel: str
    frame: str
    text: str
    muted: str
    button: str
    accent: str
    on_accent: str
    dig: str
    on_dig: str
    flag: str
    on_flag: str
    good: str
    bad: str
    focus: str


@cache
def load_theme(key: str) -> Theme:
    data = json.loads((ASSETS / "themes" / f"{key}.json").read_text())
    return Theme(key, data["bevel"], **data["colours"])
