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


class Viewpoint(NamedTuple):
    """A camera's state, in terms that outlast a change of screen."""

    tile: float  # in CSS pixels, or 0 where the player has not zoomed
    x: float  # the point of the board, in squares, at the middle of the area
    y: float


class Camera:
    """Keeps the board in its area. On a turned board, a square is shown at another column and row."""

    def __init__(self, width: int, height: int, start: Viewpoint | None = None) -> None:
        self._board = (width, height)
        self._start = start or Viewpoint(0, width / 2, height / 2)
        self.shape = self._board
        self.turned = False
        self.area = Rect(0, 0, 1, 1)
        self.tile = 1
        self.rect = Rect(0, 0, 1, 1)  # of the whole board, shown or not
        self.window = Rect(0, 0, 1, 1)  # the part of that which is shown
        self._zoom = 1.0
        self._corner = (0.0, 0.0)
        self._least_zoom = self._most_zoom = 1.0
        self._layout: Layout | None = None
        self._density = 1.0
        self._chosen = False  # whether the zoom is the player's

    @property
    def zoomed(self) -> bool:
        """Whether the board is too large to show whole."""
        return self.rect.w > self.area.w or self.rect.h > self.area.h

    @property
    def viewpoint(self) -> Viewpoint:
        if not self._layout:
            return self._start
        return Viewpoint(self._zoom / self._density if self._chosen else 0, *self.point_at(self.area.center))

    def adopt(self, layout: Layout, density: float) -> None:
        """Take a new layout, keeping the same part of the board in view."""
        before = self._layout
        kept = self.viewpoint
        tile_before = self.tile
        if layout == before and density == self._density:
            return
        only_height = before and (before.turned, before.area.x, before.area.w) == (
            layout.turned,
            layout.area.x,
            layout.area.w,
        )
        # An address bar sliding in must not flip a board that was whole into a zoomed one.
        stays_whole = (
            only_height
            and not self.zoomed
            and before
            and before.start_tile != layout.start_tile
            and 18 * density <= layout.tile < layout.start_tile
        )
        self._chosen = bool(kept.tile)
        self._zoom = kept.tile * density or (layout.tile if stays_whole else layout.start_tile)
        self._layout = layout
        self._density = density
        self.area = layout.area
        self.turned = layout.turned
        self.shape = self._board[::-1] if self.turned else self._board
        smallest = max(min(layout.tile, 16 * density), _SMALLEST_TILE * density)
        self._least_zoom = min(smallest, self._zoom)
        self._most_zoom = 2 * COMFORTABLE_TILE * density
        self._move_to(self._corner)
        if not only_height or self.tile != tile_before:
            x, y = self.to_screen((kept.x, kept.y))
            self._corner = (self.rect.x + self.area.centerx - x, self.rect.y + self.area.centery - y)
        self._settle(self._corner, slack=0)

    def pan(self, shift: Point) -> None:
        """No further than the board's edges, or than it has already been dragged past them."""
        self._settle((self._corner[0] + shift[0], self._corner[1] + shift[1]), slack=0, since=self._corner)

    def drag(self, shift: Point, factor: float, about: Point) -> None:
        """Follow fingers. An edge of a zoomed board can come as far as the middle, within a thumb's reach."""
        self._settle(self._scaled(factor, about, shift), slack=0.5)

    def drag_bar(self, axis: int, pixels: float) -> None:
        shift = -pixels * self.rect.size[axis] / self.window.size[axis]
        self.pan((0, shift) if axis else (shift, 0))

    def zoom(self, factor: float, about: Point) -> None:
        self._settle(self._scaled(factor, about, (0, 0)), slack=0)

    def show(self, cell: Cell) -> None:
        """Scroll just enough to bring a square and its neighbours into view."""
        wanted = self.rect_of(cell).inflate(2 * self.tile, 2 * self.tile)
        inside = wanted.clamp(self.area)
        self.pan((inside.x - wanted.x, inside.y - wanted.y))

    def shows(self, cell: Cell) -> bool:
        return self.window.collidepoint(self.rect_of(cell).center)

    def shown_at(self, cell: Cell) -> Cell:
        return (self._board[1] - 1 - cell[1], cell[0]) if self.turned else cell

    def cell_shown_at(self, shown: Cell) -> Cell:
        return (shown[1], self._board[1] - 1 - shown[0]) if self.turned else shown

    def rect_of(self, cell: Cell) -> Rect:
        column, row = self.shown_at(cell)
        tile = self.tile
        return Rect(self.rect.x + column * tile, self.rect.y + row * tile, tile, tile)

    def rect_of_shown(self, columns: range, rows: range) -> Rect:
        tile = self.tile
        return Rect(
            self.rect.x + columns.start * tile,
            self.rect.y + rows.start * tile,
            len(columns) * tile,
            len(rows) * tile,
        )

    def cell_at(self, at: Point) -> Cell | None:
        x = floor(at[0])
        y = floor(at[1])
        rect = self.rect
        if not self.window.collidepoint(x, y):
            return None
        return self.cell_shown_at(((x - rect.x) // self.tile, (y - rect.y) // self.tile))

    def point_at(self, at: Point) -> Point:
        """A screen position in squares of the board."""
        across = (at[0] - self.rect.x) / self.tile
        down = (at[1] - self.rect.y) / self.tile
        return (down, self._board[1] - across) if self.turned else (across, down)

    def to_screen(self, point: Point) -> Point:
        across, down = (self._board[1] - point[1], point[0]) if self.turned else point
        return self.rect.x + across * self.tile, self.rect.y + down * self.tile

    def shown_in(self, region: Rect) -> tuple[range, range]:
        """The columns and rows, as shown, that touch a part of the screen."""
        rect = self.rect
        tile = self.tile
        part = region.clip(rect).move(-rect.x, -rect.y)
        if not part:
            return range(0), range(0)
        return range(part.left // tile, -(-part.right // tile)), range(
            part.top // tile, -(-part.bottom // tile)
        )

    def scroll_bars(self, rim: int) -> dict[int, ScrollBar]:
        """For each axis that does not fit, a track in the board's rim and its thumb."""
        rect = self.rect
        window = self.window
        bars = {}
        for axis in (0, 1) if window != rect else ():
            shown = window.size[axis]
            whole = rect.size[axis]
            if whole > shown:
                track = (
                    Rect(window.right, window.y, rim, window.h)
                    if axis
                    else Rect(window.x, window.bottom, window.w, rim)
                )
                thumb = track.copy()
                length = max(shown * shown // whole, min(3 * rim, shown))
                thumb[axis] += (shown - length) * (window[axis] - rect[axis]) // (whole - shown)
                thumb[axis + 2] = length
                bars[axis] = ScrollBar(track, thumb)
        return bars

    def _scaled(self, factor: float, about: Point, shift: Point) -> Point:
        """Take a new zoom. Returns the corner that, after `shift`, keeps what is at `about` still."""
        if factor != 1 and self._layout:
            self._zoom = min(max(self._zoom * factor, self._least_zoom), self._most_zoom)
            self._chosen = round(self._zoom) != self._layout.start_tile
        scale = round(self._zoom) / self.tile
        x = self._corner[0] + shift[0]
        y = self._corner[1] + shift[1]
        return about[0] - (about[0] - x) * scale, about[1] - (about[1] - y) * scale

    def _settle(self, corner: Point, slack: float, since: Point | None = None) -> None:
        """`slack` is the share of the area that an edge may come into it. `since` is allowed in any case."""
        self._move_to(corner)
        centre = self._layout.centre if self._layout else (0, 0)
        within = []
        for axis in (0, 1):
            start = self.area[axis]
            room = self.area.size[axis]
            size = self.rect.size[axis]
            low, high = start + room - size, start
            if size <= room:
                low = high = min(max(centre[axis] - size // 2, high), low)
            if self.zoomed and slack:
                low = min(low, round(start + room * (1 - slack)) - size)
                high = max(high, round(start + room * slack))
            was = since[axis] if since else low
            within.append(min(max(corner[axis], min(low, was)), max(high, was)))
        self._move_to((within[0], within[1]))

    def _move_to(self, corner: Point) -> None:
        self._corner = corner
        self.tile = max(round(self._zoom), 1)
        self.rect = Rect(
            round(corner[0]), round(corner[1]), self.shape[0] * self.tile, self.shape[1] * self.tile
        )
        self.window = self.rect.clip(self.area)
