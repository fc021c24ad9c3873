"""The camera maps a board's squares to pixels on the screen, as the player pans and zooms."""

from math import floor
from typing import NamedTuple

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.engine.grid import Cell
from minesweeper.ui.board.view.layout import COMFORTABLE_TILE, Layout

_SMALLEST_TILE = 10
_SLACK = 0.5


class ScrollBar(NamedTuple):
    track: Rect
    thumb: Rect


class Viewpoint(NamedTuple):
    """A viewpoint is a camera's state, in terms that outlast a change of screen."""

    tile: float  # in CSS pixels, or 0 where the player has not zoomed
    x: float  # the point of the board, in squares, at the middle of the area
    y: float
    is_loose: bool = False  # whether an edge of the board has been dragged into the area


class Camera:
    """The camera keeps a board in its area. A turned board shows each square at another column and row.

    Only the player changes `viewpoint`. A layout shows it as nearly as it can, and leaves it as it is.
    """

    def __init__(self, width: int, height: int, start: Viewpoint | None = None) -> None:
        self._board = (width, height)
        self.viewpoint = start or Viewpoint(0, width / 2, height / 2)
        self._home: Rect | None = None  # the area in which the viewpoint was chosen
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

    @property
    def zoomed(self) -> bool:
        """Whether the board is too large to show whole."""
        return self.rect.w > self.area.w or self.rect.h > self.area.h

    def adopt(self, layout: Layout, density: float) -> None:
        before = self._layout
        if layout == before and density == self._density:
            return
        if before and before.fixed_tile != layout.fixed_tile:  # the player has asked for that size
            self.viewpoint = self.viewpoint._replace(tile=0)
        only_height = bool(before and density == self._density and _differ_only_in_height(before, layout))
        self._zoom = self.viewpoint.tile * density or self._usual_zoom(layout, only_height)
        self._layout = layout
        self._density = density
        self.area = layout.area
        self.turned = layout.turned
        self.shape = self._board[::-1] if self.turned else self._board
        smallest = max(min(layout.tile, 16 * density), _SMALLEST_TILE * density)
        self._least_zoom = min(smallest, self._zoom)
        self._most_zoom = 2 * COMFORTABLE_TILE * density
        self._home = self._home or self.area
        # As an address bar slides, the board stays where it is, and more or less of it shows.
        is_home = self._home.move_to(height=self.area.h) == self.area
        middle = self._home.center if is_home else self.area.center
        self._move_to((0, 0))
        x, y = self.to_screen((self.viewpoint.x, self.viewpoint.y))
        corner = (middle[0] - x, middle[1] - y)
        self._move_to(corner)
        if not (self.viewpoint.is_loose and self.zoomed):
            self._settle(corner, slack=0)

    def _usual_zoom(self, layout: Layout, only_height: bool) -> float:
        """An address bar neither resizes a board that scrolls, nor flips one that was whole into that."""
        if not only_height:
            return layout.start_tile
        if self.zoomed:
            return self._zoom if layout.tile < self._zoom else layout.start_tile
        can_stay_whole = not layout.fixed_tile and 18 * self._density <= layout.tile < layout.start_tile
        return layout.tile if can_stay_whole else layout.start_tile

    def pan(self, shift: Point) -> None:
        """No further than the board's edges, or than it has already been dragged past them."""
        self._move((self._corner[0] + shift[0], self._corner[1] + shift[1]), slack=0, since=self._corner)

    def drag(self, shift: Point, factor: float, about: Point) -> None:
        """Follow fingers. An edge of a zoomed board can come as far as the middle, within a thumb's reach."""
        self._move(self._scaled(factor, about, shift), _SLACK)

    def drag_bar(self, axis: int, pixels: float) -> None:
        shift = -pixels * self.rect.size[axis] / self.window.size[axis]
        self.pan((0, shift) if axis else (shift, 0))

    def zoom(self, factor: float, about: Point) -> None:
        self._move(self._scaled(factor, about, (0, 0)), slack=0)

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
        if not self.window.collidepoint(x, y):
            return None
        return self.cell_shown_at(((x - self.rect.x) // self.tile, (y - self.rect.y) // self.tile))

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
                if axis:
                    track = Rect(window.right, window.y, rim, window.h)
                else:
                    track = Rect(window.x, window.bottom, window.w, rim)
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
            is_usual = round(self._zoom) == self._layout.start_tile
            self.viewpoint = self.viewpoint._replace(tile=0 if is_usual else self._zoom / self._density)
        scale = round(self._zoom) / self.tile
        x = self._corner[0] + shift[0]
        y = self._corner[1] + shift[1]
        return about[0] - (about[0] - x) * scale, about[1] - (about[1] - y) * scale

    def _move(self, corner: Point, slack: float, since: Point | None = None) -> None:
        """The player's own move. One that changes nothing leaves the viewpoint alone."""
        before = self.rect
        self._settle(corner, slack, since)
        if self.rect != before:
            is_loose = any(
                not low <= at <= high
                for at, (low, high) in zip(self.rect.topleft, self._limits(0), strict=True)
            )
            self.viewpoint = Viewpoint(self.viewpoint.tile, *self.point_at(self.area.center), is_loose)
            self._home = self.area

    def _settle(self, corner: Point, slack: float, since: Point | None = None) -> None:
        """`slack` is the share of the area that an edge may come into it. `since` is allowed in any case."""
        self._move_to(corner)
        within = []
        for axis, (low, high) in enumerate(self._limits(slack)):
            was = since[axis] if since else low
            within.append(min(max(corner[axis], min(low, was)), max(high, was)))
        self._move_to((within[0], within[1]))

    def _limits(self, slack: float) -> list[tuple[int, int]]:
        """For each axis, the least and the most that the board's corner may be."""
        centre = self._layout.centre if self._layout else (0, 0)
        limits = []
        for axis in (0, 1):
            start = self.area[axis]
            room = self.area.size[axis]
            size = self.rect.size[axis]
            low = start + room - size
            high = start
            if size <= room:
                low = high = min(max(centre[axis] - size // 2, high), low)
            if self.zoomed and slack:
                low = min(low, round(start + room * (1 - slack)) - size)
                high = max(high, round(start + room * slack))
            limits.append((low, high))
        return limits

    def _move_to(self, corner: Point) -> None:
        self._corner = corner
        self.tile = max(round(self._zoom), 1)
        self.rect = Rect(
            round(corner[0]), round(corner[1]), self.shape[0] * self.tile, self.shape[1] * self.tile
        )
        self.window = self.rect.clip(self.area)


def _differ_only_in_height(one: Layout, other: Layout) -> bool:
    is_alike = one.turned == other.turned and one.fixed_tile == other.fixed_tile
    return is_alike and (one.area.x, one.area.w) == (other.area.x, other.area.w)
