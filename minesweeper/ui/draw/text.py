"""Measuring, wrapping and rendering text. Sizes are in surface pixels."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

Style = Literal["body", "bold", "display"]


class Typeface(NamedTuple):
    package: str
    file: str
    scale: float  # which evens out how large the faces look at one size

    @property
    def path(self) -> Path | None:
        """None where its package is missing, as in a site that plain pygbag has packed."""
        found = find_spec(self.package)
        folders = found and found.submodule_search_locations
        return Path(next(iter(folders)), "files", self.file) if folders else None


TYPEFACES: dict[Style, Typeface] = {
    "body": Typeface("fontpkg_play", "Play-Regular.ttf", 1.08),
    "bold": Typeface("fontpkg_play", "Play-Bold.ttf", 1.06),
    "display": Typeface("fontpkg_russo_one", "RussoOne-Regular.ttf", 1),
}

_IN_NO_FONT = "\ufdd0"
_STAND_IN_SCALE = 1.36  # for pygame's own font


@cache
def _path(style: Style) -> Path | None:
    pygame.font.init()
    return TYPEFACES[style].path


@lru_cache(maxsize=48)
def _font(size: int, style: Style) -> pygame.font.Font:
    path = _path(style)
    return pygame.font.Font(path, round(size * (TYPEFACES[style].scale if path else _STAND_IN_SCALE)))


def _oversize(size: int) -> int:
    """Small letters snap to whole pixels and space unevenly, so they are drawn larger and scaled down."""
    return 3 if size < 20 else 1


def width_of(text: str, size: int, style: Style = "bold") -> int:
    return -(-_font(size * _oversize(size), style).size(text)[0] // _oversize(size))


def line_height(size: int) -> int:
    return round(size * 1.32)


@lru_cache(maxsize=256)
def render(text: str, size: int, colour: str, style: Style = "bold") -> pygame.Surface:
    factor = _oversize(size)
    large = _font(size * factor, style).render(text, True, colour)
    if factor == 1:
        return large
    return pygame.transform.smoothscale(large, [round(side / factor) for side in large.get_size()])


def showable(text: str) -> str:
    """Text from outside, with `?` for what the font cannot draw."""
    font = _font(100, "body")
    missing = (font.metrics(_IN_NO_FONT), [None])  # it measures the box that it would draw instead
    return "".join(
        letter
        if letter == "\N{NO-BREAK SPACE}" or (letter.isprintable() and font.metrics(letter) not in missing)
        else "?"
        for letter in text
    )


@lru_cache(maxsize=256)
def wrap(text: str, size: int, width: int, style: Style = "body") -> tuple[str, ...]:
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrap(part, size, width, style))
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".lstrip()
        if width_of(joined, size, style) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:  # a word wider than a line, such as a board code, breaks anywhere
            if lines[-1] and width_of(lines[-1] + letter, size, style) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


@lru_cache(maxsize=256)
def fit(text: str, size: int, width: int, style: Style = "bold") -> tuple[str, int]:
    """The text and size for one line: a little smaller first, and only then cut short."""
    smallest = round(size * 0.72)
    while size > smallest and width_of(text, size, style) > width:
        size -= 1
    while len(text) > 1 and width_of(text, size, style) > width:
        text = text[:-2] + "…"
    return text, size
