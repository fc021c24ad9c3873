"""These functions measure, wrap and render text. Sizes are in surface pixels."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from minesweeper.host.protocol import Lettering
from minesweeper.ui.draw.breaking import pieces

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


class _Run(NamedTuple):
    letters: str
    is_foreign: bool  # whether it needs the system's fonts


_lettering: Callable[[], Lettering] | None = None


def use_lettering(make: Callable[[], Lettering]) -> None:
    """The system's fonts are loaded only when a letter needs them."""
    global _lettering
    _lettering = cache(make)
    for remembering in (render, wrap, fit):
        remembering.cache_clear()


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


@cache
def _is_foreign(letter: str, style: Style) -> bool:
    font = _font(100, style)
    missing = (font.metrics(_IN_NO_FONT), [None])  # a font gives a missing letter the size of its empty box
    return not (letter.isascii() or letter == "\N{NO-BREAK SPACE}") and font.metrics(letter) in missing


def _runs(text: str, style: Style) -> list[_Run]:
    if text.isascii():
        return [_Run(text, False)]
    grouped = groupby(text, lambda letter: _is_foreign(letter, style))
    return [_Run("".join(letters), is_foreign) for is_foreign, letters in grouped]


def width_of(text: str, size: int, style: Style = "bold") -> int:
    factor = _oversize(size)
    width = sum(
        _lettering().width(letters, size * factor, style != "body")
        if is_foreign and _lettering
        else _font(size * factor, style).size(letters)[0]
        for letters, is_foreign in _runs(text, style)
    )
    return -(-width // factor)


def line_height(size: int) -> int:
    return round(size * 1.32)


@lru_cache(maxsize=256)
def render(text: str, size: int, colour: str, style: Style = "bold") -> pygame.Surface:
    factor = _oversize(size)
    large = _render_runs(_runs(text, style), size * factor, colour, style)
    if factor == 1:
        return large
    return pygame.transform.smoothscale(large, [round(side / factor) for side in large.get_size()])


def _render_runs(runs: list[_Run], size: int, colour: str, style: Style) -> pygame.Surface:
    font = _font(size, style)
    parts = [
        _lettering().render(letters, size, style != "body", colour, font.get_height(), font.get_ascent())
        if is_foreign and _lettering
        else font.render(letters, True, colour)
        for letters, is_foreign in runs
    ]
    if len(parts) == 1:
        return parts[0]
    line = pygame.Surface((sum(part.get_width() for part in parts), font.get_height()), pygame.SRCALPHA)
    left = 0
    for part in parts:
        left += line.blit(part, (left, 0)).w
    return line


def showable(text: str) -> str:
    """Text from outside, with `?` for what no font here can draw."""
    printable = "".join(
        letter if letter.isprintable() or letter == "\N{NO-BREAK SPACE}" else "?" for letter in text
    )
    return "".join(
        letters if not is_foreign or (_lettering and _lettering().can_draw(letters)) else "?" * len(letters)
        for letters, is_foreign in _runs(printable, "body")
    )


@lru_cache(maxsize=256)
def wrap(text: str, size: int, width: int, style: Style = "body") -> tuple[str, ...]:
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrap(part, size, width, style))
    lines = [""]
    for piece in pieces(text):
        joined = (lines[-1] + piece).lstrip(" ")
        if width_of(joined, size, style) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in piece.lstrip(" "):  # a word wider than a line, such as a board code, breaks anywhere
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


def halves(text: str) -> tuple[str, str]:
    """Split at the space nearest its middle."""
    spaces = (at for at, letter in enumerate(text) if letter == " ")
    at = min(spaces, key=lambda at: abs(2 * at - len(text)))
    return text[:at], text[at + 1 :]
