"""The browser draws the letters that the game's own typefaces lack, through assets/web/lettering.js."""

import base64
from collections.abc import Callable
from math import ceil
from typing import Any

import pygame


class PageFonts:
    """This is a browser's Lettering. It measures each letter once, as wrapping asks for many widths."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call
        self._ems: dict[str, float | None] = {}  # None for a letter that no font has

    def can_draw(self, letters: str) -> bool:
        return None not in self._measure(letters)

    def width(self, letters: str, size: int, bold: bool) -> int:
        return ceil(size * sum(filter(None, self._measure(letters))))

    def render(
        self, letters: str, size: int, bold: bool, colour: str, height: int, baseline: int
    ) -> pygame.Surface:
        width = max(self.width(letters, size, bold), 1)
        pixels = bytearray(bytes(pygame.Color(colour)) * (width * height))
        pixels[3::4] = base64.b64decode(
            self._call("drawLetters", letters, size, bold, width, height, baseline)
        )
        return pygame.image.frombuffer(pixels, (width, height), "RGBA")

    def _measure(self, letters: str) -> list[float | None]:
        if new := sorted(set(letters) - self._ems.keys()):
            self._ems.update(zip(new, self._call("measureLetters", new), strict=True))
        return [self._ems[letter] for letter in letters]
