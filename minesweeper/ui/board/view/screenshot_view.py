"""A screenshot is shown beside the board that was read from it, with the same squares in the same places."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from minesweeper.engine.grid import Cell
from minesweeper.ui.board.view.board_view import mark_rect
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.layout import COMFORTABLE_TILE, Dimensions, Layout
from minesweeper.ui.board.view.marks import SquareMark
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual

_GAP = 10
_CLOSE_TILE = 24


class ScreenshotView:
    """The view's `picture` shows `size` squares, and one square's width all around them."""

    def __init__(self, picture: Surface, size: Dimensions) -> None:
        self._picture = picture
        self._pitch = (picture.get_width() / (size[0] + 2), picture.get_height() / (size[1] + 2))
        self._way = (0, 0)  # from the board to the screenshot
        self._scaled: tuple[object, Surface] = (None, picture)

    def share(self, layout: Layout, board: Dimensions, paint: Paint, is_close: bool) -> Layout:
        """The board keeps the right or the lower half of its area, whichever shows it larger.

        If it `is_close`, it starts large enough for a finger to mend a square.
        """
        area = layout.area
        gap = paint.px(_GAP)
        halves = [
            area.move_to(width=max((area.w - gap) // 2, 1)).move_to(right=area.right),
            area.move_to(height=max((area.h - gap) // 2, 1)).move_to(bottom=area.bottom),
        ]
        tiles = [
            max(min(half.w // board[0], half.h // board[1], paint.px(COMFORTABLE_TILE)), 1) for half in halves
        ]
        axis = int(tiles[1] > tiles[0])
        self._way = (0, -1) if axis else (-1, 0)
        half = halves[axis]
        tile = max(tiles[axis], paint.px(4))
        shown = Rect(0, 0, board[0] * tile, board[1] * tile).move_to(center=half.center)
        shown[axis] = half[axis]  # close to the screenshot
        start = max(tile, paint.px(_CLOSE_TILE)) if is_close else tile
        centre = shown.center if start == tile else half.center
        return layout._replace(area=half, centre=centre, tile=tile, start_tile=start, fixed_tile=0)

    def visual(self, paint: Paint, camera: Camera, margin: Cell, marks: Sequence[SquareMark]) -> Visual:
        """`margin` is how many squares the board has before those of the screenshot."""
        window = camera.window
        gap = paint.px(_GAP)
        shift = (self._way[0] * (window.w + gap), self._way[1] * (window.h + gap))
        squares = ((name, camera.rect_of(cell).move(shift)) for name, cell in marks)
        rings = tuple((name, tuple(mark_rect(paint, name, square))) for name, square in squares)
        look = ("screenshot", *camera.rect, margin, rings)
        return Visual(
            window.move(shift), look, partial(self._draw, camera, margin, shift, rings), opaque=True
        )

    def _draw(
        self,
        camera: Camera,
        margin: Cell,
        shift: Cell,
        rings: Sequence[tuple[str, tuple[int, ...]]],
        paint: Paint,
    ) -> None:
        window = camera.window
        paint.fill("#000000", window.move(shift))
        corner = camera.rect_of((margin[0] - 1, margin[1] - 1))
        scale = (camera.tile / self._pitch[0], camera.tile / self._pitch[1])
        left = (window.x - corner.x) / scale[0]
        top = (window.y - corner.y) / scale[1]
        source = Rect(left, top, window.w / scale[0] + 2, window.h / scale[1] + 2).clip(
            self._picture.get_rect()
        )
        if source:
            if self._scaled[0] != (*source, scale):
                part = self._picture.subsurface(source)
                self._scaled = ((*source, scale), pygame.transform.smoothscale_by(part, scale))
            at = (corner.x + source.x * scale[0] + shift[0], corner.y + source.y * scale[1] + shift[1])
            paint.surface.blit(self._scaled[1], at)
        for name, place in rings:
            paint.surface.blit(sprites.mark(name, place[2]), place[:2])
