"""The visible squares, kept on a surface so that a move or a pan redraws only what is new."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import product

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

_Block = tuple[range, range]  # columns and rows, as shown


class TileLayer:
    """The surface wraps around: a square that scrolls in takes the slot of one that scrolled out."""

    def __init__(self) -> None:
        self._surface = pygame.Surface((1, 1))
        self._slots = (1, 1)
        self._look: object = None
        self._held: _Block = (range(0), range(0))
        self._stale: list[Cell] = []

    def forget(self) -> None:
        self._look = None

    def changed(self, cells: Collection[Cell]) -> None:
        if len(cells) + len(self._stale) > 400:
            self.forget()
        else:
            self._stale += cells

    def update(self, paint: Paint, camera: Camera, game: Game, odds: Mapping[Cell, float]) -> list[Rect]:
        """Returns the parts of the screen whose squares look different, a pan aside."""
        columns, rows = visible = camera.places_in(camera.window)
        look = (paint.theme.key, camera.tile, camera.turned, camera.window.size)
        if look != self._look:
            self._make_slots(paint, camera)
            blocks, changed = [visible], [camera.window]
        else:
            blocks = [(part, rows) for part in _beyond(columns, self._held[0])]
            blocks += [(columns, part) for part in _beyond(rows, self._held[1])]
            for x, y in map(camera.place_of, self._stale):
                if x in columns and y in rows:
                    blocks.append((range(x, x + 1), range(y, y + 1)))
            changed = [camera.rect_of(cell) for cell in self._stale]
        self._look, self._held, self._stale = look, visible, []
        if blocks:
            self._paint(paint, camera, game, odds, blocks)
        return changed

    def draw(self, paint: Paint, camera: Camera) -> None:
        """Spills past the camera's window, so the caller must clip."""
        width, height = (slots * camera.tile for slots in self._slots)
        left = camera.window.x - (camera.window.x - camera.rect.x) % width
        top = camera.window.y - (camera.window.y - camera.rect.y) % height
        for corner in product((left, left + width), (top, top + height)):
            paint.surface.blit(self._surface, corner, (0, 0, width, height))

    def _make_slots(self, paint: Paint, camera: Camera) -> None:
        window, tile = camera.window, camera.tile
        self._slots = (window.w // tile + 2, window.h // tile + 2)
        needed = Rect(0, 0, self._slots[0] * tile, self._slots[1] * tile)
        if not self._surface.get_rect().contains(needed):
            # With room to spare, so that a pinch does not need a new surface at every step.
            self._surface = pygame.Surface(camera.area.inflate(3 * tile, 3 * tile).size, 0, paint.surface)
            self._surface.set_alpha(None)

    def _paint(
        self, paint: Paint, camera: Camera, game: Game, odds: Mapping[Cell, float], blocks: list[_Block]
    ) -> None:
        seen, stride, size, theme = str(game), game.width + 1, camera.tile, paint.theme.key
        figures, (across, down) = size >= paint.px(_SMALLEST_WITH_FIGURES), self._slots
        tiles: dict[str, pygame.Surface] = {}
        for columns, rows in blocks:
            for row in rows:
                line = seen[row::stride][::-1] if camera.turned else seen[row * stride : (row + 1) * stride]
                for symbol in set(line[columns.start : columns.stop]).difference(tiles):
                    tiles[symbol] = sprites.tile(theme, symbol, size)
                y = row % down * size
                blits = [(tiles[line[column]], (column % across * size, y)) for column in columns]
                for column in columns if odds else ():
                    chance = odds.get(camera.cell_of((column, row)))
                    if chance is not None:
                        tinted = _odds_tile(theme, size, percent(chance), line[column] == "F", figures)
                        blits[column - columns.start] = (tinted, (column % across * size, y))
                self._surface.blits(blits, False)


def _beyond(wanted: range, held: range) -> list[range]:
    parts = (
        range(wanted.start, min(held.start, wanted.stop)),
        range(max(held.stop, wanted.start), wanted.stop),
    )
    return [part for part in parts if part]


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
