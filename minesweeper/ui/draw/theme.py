"""A theme is data: a palette in JSON and the sheets drawn from it, all under assets/themes/."""

import json
from functools import cache
from typing import NamedTuple

from minesweeper.host import ASSETS


class Theme(NamedTuple):
    key: str
    bevel: bool  # square and bevelled, where the others are round and outlined
    background: str
    pattern: str  # on the background
    shell: str  # the bars at the screen's edges
    panel: str  # a card
    edge: str  # the outline of cards and keys
    well: str  # a recess
    on_well: str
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
    marquee: str  # what the counters and the face are set into
    on_marquee: str
    neon: str  # its outline
    led_ground: str
    led: str
    stripes: list[str]

    @property
    def decorated(self) -> bool:
        """Whether it has the cabinet's wallpaper, wordmark and mascot."""
        return self.pattern != self.background


@cache
def load_theme(key: str) -> Theme:
    data = json.loads((ASSETS / "themes" / f"{key}.json").read_text())
    return Theme(key, data["bevel"], **data["colours"])
