"""Which part of the board is where on the screen."""

from math import floor
from typing import NamedTuple

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.engine.level import Cell
from minesweeper.ui.board.layout import COMFORTABLE_TILE, Layout

_SMALLEST_TILE = 10


class ScrollBar(NamedTuple):
    track: Rect
    thumb: Rect


class Camera:
    """Keeps the board in its area. On a turned board, a square is shown at another column and row."""

    def __init__(self, width: int, height: int) -> None:
        self._board = (width, height)
        self.shape = self._board
        self.turned = False
        self.area = Rect(0, 0, 1, 1)
        self._zoom, self._corner = 1.0, (0.0, 0.0)
        self._least_zoom = self._most_zoom = 1.0
        self._centre = (0, 0)
        self._density = 0.0
        self._whole_tile = self._start_tile = 0
        self._chosen = False  # whether the zoom is the player's

    @property
    def tile(self) -> int:
        return round(self._zoom)

    @property
    def rect(self) -> Rect:
        """Of the whole board, shown or not."""
        tile = self.tile
        return Rect(
            round(self._corner[0]), round(self._corner[1]), self.shape[0] * tile, self.shape[1] * tile
        )

    @property
    def window(self) -> Rect:
        return self.rect.clip(self.area)

    def adopt(self, layout: Layout, density: float) -> None:
        """Take a new layout, keeping the same part of the board in view."""
        first, same_way = not self._density, layout.turned == self.turned
        kept = (self._board[0] / 2, self._board[1] / 2) if first else self.point_at(self.area.center)
        only_height = same_way and (layout.area.x, layout.area.w) == (self.area.x, self.area.w)
        tile_before = self.tile
        if self._chosen:
            self._zoom *= density / self._density
        else:
            # An address bar sliding in must not flip a board that was whole into a zoomed one.
            stays_whole = only_height and tile_before == self._whole_tile and layout.tile >= 18 * density
            self._zoom = self._start_tile = layout.tile if stays_whole else layout.start_tile
        self.area, self.turned, self._centre, self._density = (
            layout.area,
            layout.turned,
            layout.centre,
            density,
        )
        self.shape = self._board[::-1] if self.turned else self._board
        self._whole_tile = layout.tile
        smallest = max(min(layout.tile, 16 * density), _SMALLEST_TILE * density)
        self._least_zoom, self._most_zoom = min(smallest, self._zoom), 2 * COMFORTABLE_TILE * density
        if first or not only_height or self.tile != tile_before:
            x, y = self.to_screen(kept)
            self._corner = (self._corner[0] + self.area.centerx - x, self._corner[1] + self.area.centery - y)
        self.pan((0, 0))

    def pan(self, shift: Point) -> None:
        def within(corner: float, size: int, start: int, end: int, centre: int) -> float:
            if size <= end - start:
                return min(max(centre - size // 2, start), end - size)
            return min(max(corner, end - size), start)

        (x, y), (width, height), area = self._corner, self.rect.size, self.area
        self._corner = (
            within(x + shift[0], width, area.left, area.right, self._centre[0]),
            within(y + shift[1], height, area.top, area.bottom, self._centre[1]),
        )

    def drag_bar(self, axis: int, pixels: float) -> None:
        shift = -pixels * self.rect.size[axis] / self.window.size[axis]
        self.pan((0, shift) if axis else (shift, 0))

    def zoom(self, factor: float, about: Point, shift: Point = (0, 0)) -> None:
        """Move by `shift`, then scale, keeping what is then at `about` still."""
        before = self.tile
        if factor != 1:
            self._zoom = min(max(self._zoom * factor, self._least_zoom), self._most_zoom)
            self._chosen = self.tile != self._start_tile
        scale = self.tile / before
        x, y = self._corner[0] + shift[0], self._corner[1] + shift[1]
        self._corner = (about[0] - (about[0] - x) * scale, about[1] - (about[1] - y) * scale)
        self.pan((0, 0))

    def show(self, cell: Cell) -> None:
        """Scroll just enough to bring a square and its neighbours into view."""
        wanted = self.rect_of(cell).inflate(2 * self.tile, 2 * self.tile)
        inside = wanted.clamp(self.area)
        self.pan((inside.x - wanted.x, inside.y - wanted.y))

    def shown_at(self, cell: Cell) -> Cell:
        return (self._board[1] - 1 - cell[1], cell[0]) if self.turned else cell

    def cell_shown_at(self, shown: Cell) -> Cell:
        return (shown[1], self._board[1] - 1 - shown[0]) if self.turned else shown

    def rect_of(self, cell: Cell) -> Rect:
        (column, row), tile = self.shown_at(cell), self.tile
        return Rect(round(self._corner[0]) + column * tile, round(self._corner[1]) + row * tile, tile, tile)

    def rect_of_shown(self, columns: range, rows: range) -> Rect:
        tile = self.tile
        return Rect(columns.start * tile, rows.start * tile, len(columns) * tile, len(rows) * tile).move(
            self.rect.topleft
        )

    def cell_at(self, at: Point) -> Cell | None:
        x, y, rect = floor(at[0]), floor(at[1]), self.rect
        if not self.window.collidepoint(x, y):
            return None
        return self.cell_shown_at(((x - rect.x) // self.tile, (y - rect.y) // self.tile))

    def point_at(self, at: Point) -> Point:
        """A screen position in squares of the board."""
        across, down = (at[0] - self.rect.x) / self.tile, (at[1] - self.rect.y) / self.tile
        return (down, self._board[1] - across) if self.turned else (across, down)

    def to_screen(self, point: Point) -> Point:
        across, down = (self._board[1] - point[1], point[0]) if self.turned else point
        return self.rect.x + across * self.tile, self.rect.y + down * self.tile

    def shown_in(self, region: Rect) -> tuple[range, range]:
        """The columns and rows, as shown, that touch a part of the screen."""
        rect, tile = self.rect, self.tile
        part = region.clip(rect).move(-rect.x, -rect.y)
        if not part:
            return range(0), range(0)
        return range(part.left // tile, -(-part.right // tile)), range(
            part.top // tile, -(-part.bottom // tile)
        )

    def scroll_bars(self, rim: int) -> dict[int, ScrollBar]:
        """For each axis that does not fit, a track in the board's rim and its thumb."""
        rect, window, bars = self.rect, self.window, {}
        tracks = (Rect(window.x, window.bottom, window.w, rim), Rect(window.right, window.y, rim, window.h))
        for axis, track in enumerate(tracks):
            shown, whole = window.size[axis], rect.size[axis]
            if whole > shown:
                thumb, length = track.copy(), max(shown * shown // whole, min(3 * rim, shown))
                thumb[axis] += (shown - length) * (window[axis] - rect[axis]) // (whole - shown)
                thumb[axis + 2] = length
                bars[axis] = ScrollBar(track, thumb)
        return bars
