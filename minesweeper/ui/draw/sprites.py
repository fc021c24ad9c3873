"""Sprites are cut from the sheets, and scaled once for each size that is asked for."""

from functools import cache, lru_cache

import pygame

from minesweeper.host import ASSETS
from minesweeper.ui.draw import sheets, text
from minesweeper.ui.draw.theme import load_theme


@cache
def _sheet(file: str) -> pygame.Surface:
    return pygame.image.load(ASSETS / f"{file}.png")


def preload() -> None:
    """Unpacks the sheet that a loss needs first."""
    _sheet("marks")


@cache
def _full_size(file: str, sheet: sheets.Sheet, name: str, alpha: bool) -> pygame.Surface:
    like_the_screen = pygame.Surface((1, 1), pygame.SRCALPHA if alpha else 0, 32)
    return _sheet(file).subsurface(sheet.rect_of(name)).convert(like_the_screen)


def _cut(file: str, sheet: sheets.Sheet, name: str, size: tuple[int, int], alpha: bool) -> pygame.Surface:
    scaled = pygame.transform.smoothscale(_full_size(file, sheet, name, alpha), size)
    if not alpha:
        scaled.set_alpha(None)  # a plain copy is several times faster than a blend
    return scaled


@lru_cache(maxsize=128)
def tile(theme: str, symbol: str, size: int) -> pygame.Surface:
    if size <= sheets.SMALL_TILES.size[0]:
        return _cut(f"themes/{theme}-small", sheets.SMALL_TILES, symbol, (size, size), False)
    return _cut(f"themes/{theme}", sheets.TILES, symbol, (size, size), False)


@lru_cache(maxsize=16)
def dim_tile(theme: str, symbol: str, size: int) -> pygame.Surface:
    dimmed = tile(theme, symbol, size).copy()
    dimmed.blit(veil(theme, size, 165), (0, 0))
    return dimmed


@lru_cache(maxsize=8)
def veil(theme: str, size: int, alpha: int) -> pygame.Surface:
    """A blank square that a number shows through."""
    blank = tile(theme, ".", size).copy()
    blank.set_alpha(alpha)
    return blank


@lru_cache(maxsize=4)
def unset_tile(theme: str, size: int, is_open: bool) -> pygame.Surface:
    """An empty slot in the editor. It has the ghost of a cover, unless it is known to be open."""
    slot = tile(theme, ".", size).copy() if is_open else dim_tile(theme, "#", size).copy()
    slot.blit(mark("unset", size), (0, 0))
    return slot


@lru_cache(maxsize=4)
def silent_tile(theme: str, size: int) -> pygame.Surface:
    """It has a question mark where its number would be."""
    silent = tile(theme, ".", size).copy()
    sign = text.render("?", max(size * 5 // 9, 1), load_theme(theme).muted, "display")
    silent.blit(sign, sign.get_rect(center=silent.get_rect().center))
    return silent


@lru_cache(maxsize=96)
def digit(theme: str, symbol: str, size: tuple[int, int]) -> pygame.Surface:
    return _cut(f"themes/{theme}-digits", sheets.DIGITS, symbol, size, False)


@lru_cache(maxsize=64)
def mark(name: str, size: int, is_cramped: bool = False) -> pygame.Surface:
    """Those that are not in the sheet hold text or a plain wash. A figure takes more of a cramped square."""
    if name in sheets.MARKS.names:
        return _cut("marks", sheets.MARKS, name, (size, size), True)
    sprite = pygame.Surface((size, size), pygame.SRCALPHA)
    kind, _, label = name.partition("-")
    if kind == "area":
        sprite.fill((130, 255, 220, 110))
        return sprite
    if kind != "counts":
        colour = pygame.Color(sheets.GROUP_COLOURS[label])
        sprite.fill((*colour[:3], 190 if kind == "group" else 0))
        side = max(round(size * (0.52 if is_cramped else 0.34)), 1)
        corner = sprite.fill(colour, (0, 0, side, side))
        letter = text.render(label, side, "#141824")
        sprite.blit(letter, letter.get_rect(center=corner.center))
        return sprite
    radius = max(round(size * (0.4 if is_cramped else 0.31)), 2)
    centre = (size - radius, size - radius)
    figure = text.render(label, max(round(radius * 1.75), 1), "#141824")
    for part in (disc(radius, "#141824"), disc(radius - max(size // 24, 1), "#ffd23c"), figure):
        sprite.blit(part, part.get_rect(center=centre))
    return sprite


@lru_cache(maxsize=6)
def burst(size: int) -> pygame.Surface:
    """Run-length coded, since a loss blends dozens in each frame."""
    sprite = _cut("marks", sheets.MARKS, "burst", (size, size), True)
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


@lru_cache(maxsize=16)
def face(mood: str, size: int, mascot: bool) -> pygame.Surface:
    return _cut("mascot" if mascot else "smiley", sheets.FACES, mood, (size, size), True)


@lru_cache(maxsize=32)
def prize(name: str, size: int) -> pygame.Surface:
    return _cut("prizes", sheets.PRIZES, name, (size, size), True)


@lru_cache(maxsize=4)
def wordmark(most_width: int, most_height: int) -> pygame.Surface:
    whole = _sheet("wordmark").convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32))
    scale = max(min(most_width / whole.get_width(), most_height / whole.get_height()), 0.01)
    return pygame.transform.smoothscale_by(whole, scale)


@lru_cache(maxsize=96)
def icon(name: str, size: int, colour: str) -> pygame.Surface:
    sprite = _cut("icons", sheets.ICONS, name, (size, size), True)
    sprite.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(maxsize=128)
def disc(radius: int, colour: str) -> pygame.Surface:
    """With a smooth edge, which pygame.draw does not give."""
    large = pygame.Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    red, green, blue, _ = pygame.Color(colour)
    large.fill((red, green, blue, 0))
    pygame.draw.circle(large, colour, (4 * radius, 4 * radius), 4 * radius)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
