"""These functions draw the arcade cabinet: its wallpaper, bars, marquee, displays and wordmark."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect

from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.draw.sheets import DIGITS

Side = Literal["top", "bottom", "left", "right"]

_PATTERN = 112  # CSS pixels before the wallpaper repeats
_PAPERED_FROM = 520  # CSS pixels: a narrower screen would show only scraps of the pattern
_DIGIT_SHAPE = DIGITS.size[0] / DIGITS.size[1]
_POINT_WIDTH = 0.25  # of a digit's


def wallpaper(paint: Paint, rect: Rect) -> None:
    theme = paint.theme
    region = rect.clip(paint.surface.get_clip())
    if not theme.decorated or paint.size[0] < paint.px(_PAPERED_FROM):
        paint.fill(theme.background, region)
    elif region:
        size = paint.px(_PATTERN)
        clip = paint.surface.get_clip()
        tile = _wallpaper_tile(size, theme.background, theme.pattern)
        origin = paint.size[0] // 2
        across = range(region.left - (region.left - origin) % size, region.right, size)
        down = range(region.top - region.top % size, region.bottom, size)
        paint.surface.set_clip(region)
        paint.surface.blits([(tile, (x, y)) for x in across for y in down], False)
        paint.surface.set_clip(clip)


@lru_cache(maxsize=2)
def _wallpaper_tile(size: int, ground: str, ink: str) -> pygame.Surface:
    tile = pygame.Surface((size, size), 0, 32)
    tile.fill(ground)
    for name, x, y, share in (
        ("mine", 1, 1, 0.3),
        ("flag", 3, 3, 0.24),
        ("plus", 3, 1, 0.1),
        ("plus", 1, 3, 0.1),
    ):
        icon = sprites.icon(name, round(size * share), ink)
        tile.blit(icon, icon.get_rect(center=(size * x // 4, size * y // 4)))
    return tile


def bar(paint: Paint, rect: Rect, inner: Side) -> None:
    """A bar at the edge of the screen, with the cabinet's stripes along its inner side."""
    paint.fill(paint.theme.shell, rect)
    if paint.theme.bevel:
        paint.bevel(rect, paint.px(2))
    stripes(paint, rect, inner)


def stripes(paint: Paint, rect: Rect, side: Side) -> None:
    step = paint.px(2)
    across = side in ("top", "bottom")
    for index, colour in enumerate(paint.theme.stripes[::-1]):
        stripe = Rect(rect.topleft, (rect.w, step) if across else (step, rect.h))
        setattr(stripe, side, getattr(rect, side) + (index if side in ("top", "left") else -index) * step)
        paint.fill(colour, stripe)


def marquee(paint: Paint, rect: Rect, neon: str = "") -> None:
    """The lit box that displays are set into."""
    theme = paint.theme
    if theme.bevel:
        paint.fill(theme.marquee, rect)
        paint.bevel(rect, paint.px(2), sunken=True)
        return
    inside = rect.inflate(-paint.px(4), -paint.px(4))
    paint.box(rect, neon or theme.neon, 14, hole=inside)
    if theme.decorated:
        paint.box(inside, blend(theme.marquee, neon or theme.neon, 0.3), 12, hole=inside.inflate(-4, -4))
        inside.inflate_ip(-paint.px(2), -paint.px(2))
    paint.box(inside, theme.marquee, 11)


def bulbs(paint: Paint, rect: Rect, phase: int | None) -> None:
    """A row of lamps. With a phase, every third is lit."""
    theme = paint.theme
    step = paint.px(13)
    count = rect.w // step if theme.decorated else 0
    for index in range(count):
        centre = (rect.centerx + (index - (count - 1) / 2) * step, rect.centery)
        colour = theme.stripes[index % 3]
        lit = phase is None or (index + phase) % 3 == 0
        if phase is None:
            glow = 0.5
        else:
            glow = 0.1 if lit else 0.8
        if lit:
            paint.centred(sprites.disc(paint.px(5), blend(colour, theme.marquee, glow / 2 + 0.62)), centre)
        paint.centred(sprites.disc(paint.px(3), blend(colour, theme.marquee, glow * 0.7)), centre)


def display(paint: Paint, rect: Rect, digits: str) -> None:
    """Seven-segment digits, as large as fit. It paints the whole rectangle."""
    theme = paint.theme
    paint.fill(theme.led_ground, rect)
    if theme.bevel:
        paint.bevel(rect, paint.px(1), sunken=True)
        rect = rect.inflate(-paint.px(4), -paint.px(2))
    places = sum(_POINT_WIDTH if symbol in ".," else 1 for symbol in digits)
    width = max(int(min(rect.w / places, rect.h * _DIGIT_SHAPE)), 1)
    height = max(min(round(width / _DIGIT_SHAPE), rect.h), 1)
    x = rect.centerx - round(width * places / 2)
    top = rect.centery - height // 2
    for symbol in digits:
        if symbol in ".,":
            dot = max(round(width * 0.19), 1)
            paint.fill(theme.led, Rect(x + width * 0.02, top + height * 0.91 - dot, dot, dot))
            x += int(width * _POINT_WIDTH)
        else:
            paint.surface.blit(sprites.digit(theme.key, symbol, (width, height)), (x, top))
            x += width


def wordmark(paint: Paint, rect: Rect) -> None:
    if paint.theme.decorated:
        paint.centred(sprites.wordmark(rect.w, rect.h), rect.center)
    else:
        size = min(rect.h * 0.6, rect.w / 9) / paint.density
        paint.label("MINESWEEPER", rect, size, paint.theme.text, style="display")
