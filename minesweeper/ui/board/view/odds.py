"""The odds are drawn as tinted tiles, each with its chance of a mine in percent."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import percent
from minesweeper.ui.draw import sprites, text
from minesweeper.ui.draw.paint import blend

SMALLEST_WITH_FIGURES = 14  # CSS pixels

_INK = "#10131c"


class Shade(NamedTuple):
    risk: int  # in percent
    safest: bool


def shades(odds: Mapping[Cell, float]) -> dict[Cell, Shade]:
    lowest = min(odds.values(), default=1)
    return {cell: Shade(percent(chance), chance == lowest < 1) for cell, chance in odds.items()}


def _risk_colour(risk: int) -> str:
    """Darker as the risk grows, so that it reads in grey too."""
    if risk <= 40:
        return blend("#f4f7b0", "#ffb340", risk / 40)
    return blend("#ffb340", "#f2594b", (risk - 40) / 60)


@lru_cache(maxsize=256)
def odds_tile(theme: str, size: int, shade: Shade, flagged: bool, figures: bool) -> pygame.Surface:
    """Certainty has a sign of its own. Of the other squares, the safest are green and ringed."""
    tile = sprites.tile(theme, "F" if flagged else "#", size).copy()
    if shade.risk in (0, 100):
        if not flagged:
            tile.blit(sprites.mark("mine" if shade.risk else "safe", size), (0, 0))
        elif not shade.risk:
            tile.blit(sprites.mark("wrong", size), (0, 0))
    else:
        inset = max(size // 20, 1)
        face = Rect(inset, inset, size - 2 * inset, size - 2 * inset)
        pygame.draw.rect(
            tile, "#8dffb4" if shade.safest else _risk_colour(shade.risk), face, border_radius=size // 8
        )
        if shade.safest:
            pygame.draw.rect(tile, _INK, tile.get_rect(), max(size // 14, 1), border_radius=size // 6)
        if figures:
            label = text.render(str(shade.risk), round(size * (0.62 if size < 48 else 0.52)), _INK)
            tile.blit(label, label.get_rect(center=(face.centerx, face.centery + size // 30)))
    if flagged and shade.risk < 100:
        tile.blit(sprites.icon("flag", max(size * 2 // 5, 1), "#a30f22"), (0, 0))
    return tile
