"""The visible squares, kept on a surface so that a move or a pan redraws only what is new."""

from collections.abc import Collection, Mapping
from functools import lru_cache

import pygame
from pygame import Rect

from minesweeper.engine.game import Game
from minesweeper.engine.level import Cell
from minesweeper.solver.odds import percent
from minesweeper.ui import sprites, text
from minesweeper.ui.camera import Camera
from minesweeper.ui.paint import Paint, blend

_SMALLEST_WITH_FIGURES = 20  # CSS pixels
_INK = "#10131c"


class TileLayer:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self._look: object = None
        self._corner = (0, 0)
        self._stale: list[Cell] = []

    def forget(self) -> None:
        self._look = None

    def changed(self, cells: Collection[Cell]) -> None:
        if len(cells) + len(self._stale) > 400:
            self.forget()
        else:
            self._stale += cells

    def update(self, paint: Paint, camera: Camera, game: Game, odds: Mapping[Cell, float]) -> list[Rect]:
        """Returns the parts of the screen whose squares were drawn afresh."""
        window, rect = camera.window, camera.rect
        look = (paint.theme.key, camera.tile, camera.turned, window)
        dx, dy = rect.x - self._corner[0], rect.y - self._corner[1]
        regions = [camera.rect_of(cell) for cell in self._stale]
        if look != self._look or abs(dx) >= window.w or abs(dy) >= window.h:
            if self.surface.get_size() != camera.area.size:
                self.surface = pygame.Surface(camera.area.size, 0, paint.surface)
                self.surface.set_alpha(None)
            regions = [window]
        elif dx or dy:
            self.surface.scroll(dx, dy)
            regions.append(Rect(window.left if dx > 0 else window.right + dx, window.y, abs(dx), window.h))
            regions.append(Rect(window.x, window.top if dy > 0 else window.bottom + dy, window.w, abs(dy)))
        self._look, self._corner, self._stale = look, rect.topleft, []
        if regions:
            self._paint(paint, camera, game, odds, [region.clip(window) for region in regions])
        return regions

    def _paint(
        self, paint: Paint, camera: Camera, game: Game, odds: Mapping[Cell, float], regions: list[Rect]
    ) -> None:
        seen, stride, size, theme = str(game), game.width + 1, camera.tile, paint.theme.key
        left, top = camera.rect.x - camera.window.x, camera.rect.y - camera.window.y
        figures = size >= paint.px(_SMALLEST_WITH_FIGURES)
        tiles: dict[str, pygame.Surface] = {}
        for region in regions:
            columns, rows = camera.places_in(region)
            for row in rows:
                line = seen[row::stride][::-1] if camera.turned else seen[row * stride : (row + 1) * stride]
                for symbol in set(line[columns.start : columns.stop]).difference(tiles):
                    tiles[symbol] = sprites.tile(theme, symbol, size)
                y = top + row * size
                blits = [(tiles[line[column]], (left + column * size, y)) for column in columns]
                for column in columns if odds else ():
                    chance = odds.get(camera.cell_of((column, row)))
                    if chance is not None:
                        tinted = _odds_tile(theme, size, percent(chance), line[column] == "F", figures)
                        blits[column - columns.start] = (tinted, (left + column * size, y))
                self.surface.blits(blits, False)


def risk_colour(risk: int) -> str:
    """Darker as the risk grows, so that it reads in grey too."""
    if not risk:
        return "#c9ffd9"
    return (
        blend("#e6f58f", "#ffb340", risk / 40)
        if risk <= 40
        else blend("#ffb340", "#f2594b", (risk - 40) / 60)
    )


@lru_cache(maxsize=256)
def _odds_tile(theme: str, size: int, risk: int, flagged: bool, figures: bool) -> pygame.Surface:
    tile = sprites.tile(theme, "F" if flagged else "#", size).copy()
    inset = max(size // 14, 1)
    face = Rect(inset, inset, size - 2 * inset, size - 2 * inset)
    if flagged and risk == 100:
        return tile
    pygame.draw.rect(tile, risk_colour(risk), face, border_radius=size // 8)
    if figures:
        label = text.render(str(risk), round(size * (0.4 if risk == 100 else 0.47)), _INK)
        tile.blit(label, label.get_rect(center=(face.centerx, face.centery + size // (8 if flagged else 30))))
    elif risk:
        pygame.draw.circle(tile, _INK, face.center, max(size * 0.32 * (risk / 100) ** 0.5, 1))
    if flagged:
        tile.blit(sprites.icon("flag", max(size * 2 // 5, 1), "#a30f22"), (inset, inset))
    return tile
