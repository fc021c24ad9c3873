"""Text in pygame's built-in font: measuring, wrapping and rendering. Sizes are in surface pixels."""

from functools import lru_cache

import pygame

_BUILT_IN_SHRINK = 0.6875  # pygame scales the size of its own font by this
_IN_NO_FONT = "\ufdd0"


@lru_cache(maxsize=32)
def _font(size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(None, round(size / _BUILT_IN_SHRINK))


def _oversize(size: int) -> int:
    """Small letters snap to whole pixels and space unevenly, so they are drawn larger and scaled down."""
    return 3 if size < 20 else 1


def _plain(text: str) -> str:
    """The font has no no-break space, and only the desktop's text shaper makes up for that."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


def width_of(text: str, size: int) -> int:
    return -(-_font(size * _oversize(size)).size(_plain(text))[0] // _oversize(size))


def line_height(size: int) -> int:
    return round(size * 1.32)


@lru_cache(maxsize=256)
def render(text: str, size: int, colour: str) -> pygame.Surface:
    factor = _oversize(size)
    large = _font(size * factor).render(_plain(text), True, colour)
    if factor == 1:
        return large
    return pygame.transform.smoothscale(large, (width_of(text, size), round(large.get_height() / factor)))


def showable(text: str) -> str:
    """Text from outside, with `?` for what the font cannot draw."""
    font = _font(100)
    missing = (font.metrics(_IN_NO_FONT), [None])  # it measures the box that it would draw instead
    return "".join(
        letter if letter.isprintable() and font.metrics(letter) not in missing else "?" for letter in text
    )


@lru_cache(maxsize=256)
def wrap(text: str, size: int, width: int) -> tuple[str, ...]:
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrap(part, size, width))
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".lstrip()
        if width_of(joined, size) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:  # a word wider than a line, such as a board code, breaks anywhere
            if lines[-1] and width_of(lines[-1] + letter, size) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


@lru_cache(maxsize=256)
def fit(text: str, size: int, width: int) -> tuple[str, int]:
    """The text and size for one line: a little smaller first, and only then cut short."""
    smallest = round(size * 0.72)
    while size > smallest and width_of(text, size) > width:
        size -= 1
    while len(text) > 1 and width_of(text, size) > width:
        text = text[:-2] + "…"
    return text, size
