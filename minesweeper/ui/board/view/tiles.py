"""The visible squares are cached on a surface, so that a move or a pan redraws only what is new."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect

from minesweeper.engine.game import HOLE, SILENT, UNSET, UNSET_OPEN, Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.odds import SMALLEST_WITH_FIGURES, Shade, odds_tile, shades
from minesweeper.ui.board.view.totals import hole_tile
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.sheets import WON_FLAG

_WEIGHTS = bytes(1 if chr(byte) == "F" else 16 if chr(byte) in "#?" + UNSET else 0 for byte in range(256))


class _Block(NamedTuple):
    """A block is a rectangle of squares, in columns and rows as they are shown."""

    columns: range
    rows: range


class TileLayer:
    """The layer finds what changed by comparing the board's text with the last that it saw.

    The surface wraps around: a square that scrolls in takes the slot of one that scrolled out.
    """

    def __init__(self) -> None:
        self._surface = pygame.Surface((1, 1))
        self._slots = (1, 1)
        self._look: object = None
        self._held = _Block(range(0), range(0))
        self._board = self._text = ""
        self._odds: Mapping[Cell, float] = {}
        self._shades: dict[Cell, Shade] = {}

    def update(
        self, paint: Paint, camera: Camera, game: Game, odds: Mapping[Cell, float], dim: bool
    ) -> list[Rect]:
        """Returns the parts of the screen whose squares look different, a pan aside."""
        visible = _Block(*camera.shown_in(camera.window))
        before = self._text
        look = (paint.theme.key, camera.tile, camera.turned, camera.area.size, dim)
        board = str(game)
        if board != self._board or look != self._look:
            self._board = board
            self._text = _with_finished_dimmed(board) if dim else board
            if game.status is Status.WON:
                self._text = self._text.replace("F", WON_FLAG)
        if look != self._look or (odds is not self._odds and (odds or self._odds)):
            self._make_slots(paint, camera)
            self._shades = shades(odds)
            scrolled_in = []
            changed = [visible]
        else:
            scrolled_in = [
                _Block(part, visible.rows) for part in _beyond(visible.columns, self._held.columns)
            ]
            scrolled_in += [_Block(visible.columns, part) for part in _beyond(visible.rows, self._held.rows)]
            changed = _differences(before, self._text, visible, camera) if before != self._text else []
        self._look = look
        self._held = visible
        self._odds = odds
        if scrolled_in or changed:
            self._paint(paint, camera, scrolled_in + changed)
        return [camera.rect_of_shown(*block) for block in changed]

    def draw(self, paint: Paint, camera: Camera, shift: tuple[int, int]) -> None:
        """Spills past the camera's window, so the caller must clip."""
        width, height = (slots * camera.tile for slots in self._slots)
        left = camera.window.x - (camera.window.x - camera.rect.x) % width
        top = camera.window.y - (camera.window.y - camera.rect.y) % height
        lefts = range(left, camera.window.right, width)
        for x, y in product(lefts, range(top, camera.window.bottom, height)):
            paint.surface.blit(self._surface, (x + shift[0], y + shift[1]), (0, 0, width, height))

    def _make_slots(self, paint: Paint, camera: Camera) -> None:
        tile = camera.tile
        self._slots = (
            min(camera.area.w // tile + 2, camera.shape[0]),
            min(camera.area.h // tile + 2, camera.shape[1]),
        )
        needed = Rect(0, 0, self._slots[0] * tile, self._slots[1] * tile)
        if not self._surface.get_rect().contains(needed):
            # With room to spare, so that a pinch does not need a new surface at every step.
            self._surface = pygame.Surface(camera.area.inflate(3 * tile, 3 * tile).size, 0, paint.surface)
            self._surface.set_alpha(None)

    def _paint(self, paint: Paint, camera: Camera, blocks: list[_Block]) -> None:
        size = camera.tile
        theme = paint.theme.key
        odds = self._shades
        figures = size >= paint.px(SMALLEST_WITH_FIGURES)
        across, down = self._slots
        tiles: dict[str, pygame.Surface] = {}
        for columns, rows in blocks:
            for row, line in zip(rows, _lines(self._text, rows, camera), strict=True):
                for symbol in set(line[columns.start : columns.stop]).difference(tiles):
                    tiles[symbol] = _tile(theme, symbol, size)
                y = row % down * size
                blits = [(tiles[line[column]], (column % across * size, y)) for column in columns]
                for column in columns if odds else ():
                    shade = odds.get(camera.cell_shown_at((column, row)))
                    if shade:
                        tinted = odds_tile(theme, size, shade, line[column] == "F", figures)
                        blits[column - columns.start] = (tinted, (column % across * size, y))
                self._surface.blits(blits, False)


def _tile(theme: str, symbol: str, size: int) -> pygame.Surface:
    if symbol in (UNSET, UNSET_OPEN):
        return sprites.unset_tile(theme, size, symbol == UNSET_OPEN)
    if symbol == SILENT:
        return sprites.silent_tile(theme, size)
    if symbol == HOLE:
        return hole_tile(theme, size)
    if symbol.islower():
        return sprites.dim_tile(theme, chr(ord(symbol) - 48), size)
    return sprites.tile(theme, symbol, size)


def _lines(board: str, rows: range, camera: Camera) -> list[str]:
    """Some rows of a board's text, as they are shown."""
    across, down = camera.shape
    if camera.turned:
        return [board[row :: down + 1][::-1] for row in rows]
    return [board[row * (across + 1) : row * (across + 1) + across] for row in rows]


def _differences(before: str, now: str, within: _Block, camera: Camera) -> list[_Block]:
    blocks = []
    old_lines = _lines(before, within.rows, camera)
    for row, old, new in zip(within.rows, old_lines, _lines(now, within.rows, camera), strict=True):
        if old != new and (columns := [column for column in within.columns if old[column] != new[column]]):
            blocks.append(_Block(range(columns[0], columns[-1] + 1), range(row, row + 1)))
    return blocks


def _beyond(wanted: range, held: range) -> list[range]:
    parts = (
        range(wanted.start, min(held.start, wanted.stop)),
        range(max(held.stop, wanted.start), wanted.stop),
    )
    return [part for part in parts if part]


def _with_finished_dimmed(board: str) -> str:
    """Each number that has just its count of flags and nothing else covered becomes a letter, from a."""
    stride = board.find("\n") + 1 or len(board) + 1
    data = board.encode()
    # A byte for each square: shifted sums count flags, and any other covered square spoils the count.
    ones = int.from_bytes(data.translate(_WEIGHTS))
    across = ones + (ones << 8) + (ones >> 8)
    around = across + (across << 8 * stride) + (across >> 8 * stride)
    sums = around.to_bytes(len(data) + stride + 2)[-len(data) :]
    return bytes(
        symbol + 48 if symbol - 48 == count and count else symbol
        for symbol, count in zip(data, sums, strict=True)
    ).decode()
