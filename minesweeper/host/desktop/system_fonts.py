"""The desktop's installed fonts draw the letters that the game's own typefaces lack."""

import unicodedata
from functools import lru_cache
from itertools import count

import pygame
from pygame import freetype

# By pygame's names, for Linux, Windows and macOS. The two languages shape some shared letters differently.
_CHINESE = ("notosanscjksc", "sourcehansanssc", "notosanssc", "microsoftyahei", "pingfang", "hiraginosansgb")
_JAPANESE = ("notosanscjkjp", "sourcehansansjp", "notosansjp", "yugothic", "meiryo", "hiraginosans")
_ONLY_BOXES = "lastresort"


class SystemFonts:
    """This is a desktop's Lettering. It looks for no font until a letter needs one."""

    def __init__(self, language: str) -> None:
        freetype.init()
        self._usual = _JAPANESE + _CHINESE if language == "ja" else _CHINESE + _JAPANESE
        self._others = [name for name in sorted(pygame.font.get_fonts()) if _ONLY_BOXES not in name]
        self._family = lru_cache(maxsize=512)(self._find_family)

    def can_draw(self, letters: str) -> bool:
        """Not a script that runs from right to left, which FreeType alone would set backwards."""
        is_leftward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters)
        return not is_leftward and bool(self._family(letters))

    def width(self, letters: str, size: int, bold: bool) -> int:
        font = self._font(letters, bold)
        return round(sum(glyph[4] for glyph in font.get_metrics(letters, size) if glyph)) if font else 0

    def render(
        self, letters: str, size: int, bold: bool, colour: str, height: int, baseline: int
    ) -> pygame.Surface:
        surface = pygame.Surface((self.width(letters, size, bold), height), pygame.SRCALPHA)
        if font := self._font(letters, bold):
            drawn, bounds = font.render(letters, colour, size=size)
            surface.blit(drawn, (bounds.x, baseline - bounds.y))
        return surface

    def _font(self, letters: str, bold: bool) -> freetype.Font | None:
        return _open(self._family(letters), bold)

    def _find_family(self, letters: str) -> str:
        """Empty if no font has them all. One that serves is tried first next time."""
        for family in (*self._usual, *self._others):
            if (font := _open(family, False)) and all(font.get_metrics(letters, 16)):
                self._others.sort(key=family.__ne__)
                return family
        return ""


@lru_cache(maxsize=32)
def _open(family: str, bold: bool) -> freetype.Font | None:
    """A file may hold several families, and only pygame.freetype can open any but the first."""
    if family not in pygame.font.get_fonts():
        return None
    path = pygame.font.match_font(family, bold)
    first = None
    for index in count():
        try:
            font = freetype.Font(path, font_index=index)
        except (OSError, pygame.error):
            break
        if font.scalable and "".join(filter(str.isalnum, font.name.lower())) == family:
            return font
        first = first or font
    return first if first and first.scalable else None
