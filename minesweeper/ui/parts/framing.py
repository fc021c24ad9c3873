"""This widget shows a screenshot under a frame, which the player drags to fit the board."""

from math import dist

import pygame
from pygame import FRect, Rect, Surface, Vector2

from minesweeper.controls.events import Point
from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, around
from minesweeper.ui.kit.widgets import Role, Widget
from minesweeper.words.language import _

_REACH = 26  # CSS pixels, within which a press takes hold of a side
_LOUPE = 104
_MAGNIFICATION = 3
_INK = "#141824"
_LINE = "#ffd23c"


class Framing(Widget):
    """The `frame` is in the screenshot's pixels. A drag moves the sides near it, or draws a new frame."""

    role = Role.IMAGE
    opaque = True

    def __init__(self, picture: Surface, frame: Rect, size: tuple[int, int]) -> None:
        super().__init__(
            "framing", _("The screenshot. Arrow keys move the frame, and with Shift they resize it.")
        )
        self._picture = picture
        self._shown = Surface((0, 0))
        self._scale = 1.0
        self._density = 1.0
        self._sides = [float(side) for side in (*frame.topleft, *frame.bottomright)]
        self._held: dict[int, float] = {}  # how far each side that is being dragged is from the pointer
        self._is_new = False
        self._pointer = Vector2()
        self.size = size

    @property
    def frame(self) -> Rect:
        left, right = sorted(map(round, self._sides[0::2]))
        top, bottom = sorted(map(round, self._sides[1::2]))
        return Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    @property
    def is_held(self) -> bool:
        return bool(self._held)

    def look(self) -> tuple[object, ...]:
        return *self._sides, self.size, self.is_held

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        self._density = paint.density
        room = rect.inflate(-paint.px(24), -paint.px(24))  # so that a finger can reach the screenshot's edge
        width, height = self._picture.get_size()
        self._scale = max(min(room.w / width, room.h / height), 1 / max(width, height))
        size = (max(round(width * self._scale), 1), max(round(height * self._scale), 1))
        if self._shown.get_size() != size:
            self._shown = pygame.transform.smoothscale(self._picture, size)
        return super().place(paint, rect)

    def grab(self, at: Point) -> None:
        self._pointer = point = self._in_picture(at)
        reach = _REACH * self._density / self._scale
        self._held = {}
        if FRect(self.frame).inflate(2 * reach, 2 * reach).collidepoint(point):
            for axis in (0, 1):
                offset, side = min((abs(self._sides[side] - point[axis]), side) for side in (axis, axis + 2))
                if offset < reach:
                    self._held[side] = self._sides[side] - point[axis]
        self._is_new = not self._held
        if self._is_new:
            self._held = {2: 0, 3: 0}

    def drag(self, at: Point) -> None:
        point = self._in_picture(at)
        if self._is_new:
            if dist(point, self._pointer) * self._scale < _REACH * self._density:  # a tap spoils no frame
                return
            self._is_new = False
            for axis in (0, 1):
                self._move(axis, self._pointer[axis])
        for side, offset in self._held.items():
            self._move(side, point[side % 2] + offset)
        self._pointer = point

    def let_go(self) -> None:
        self._held = {}
        self._sides = [*self.frame.topleft, *self.frame.bottomright]

    def nudge(self, way: tuple[int, int], resizes: bool, repeat: int) -> None:
        """A held key goes ever faster."""
        step = min(1 + repeat, 12) * max(1 / self._scale, 1)
        for side in (2, 3) if resizes else range(4):
            self._move(side, self._sides[side] + way[side % 2] * step)
        self.let_go()

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.fill(paint.theme.well, self.rect)
        area = self._shown.get_rect(center=self.rect.center)
        paint.surface.blit(self._shown, area)
        frame = Rect([round(length * self._scale) for length in self.frame]).move(area.topleft)
        for part in around(area, frame):
            paint.surface.fill("#707070", part, pygame.BLEND_RGB_MULT)
        self._draw_grid(paint, frame)
        for corner in (frame.topleft, frame.topright, frame.bottomleft, frame.bottomright):
            paint.centred(sprites.disc(paint.px(9), _INK), corner)
            paint.centred(sprites.disc(paint.px(7), _LINE), corner)
        if self._held and not self._is_new:
            self._draw_loupe(paint)

    def _draw_grid(self, paint: Paint, frame: Rect) -> None:
        columns, rows = self.size
        thin = max(paint.px(1), 1)
        for column in range(1, columns):
            paint.fill(_LINE, Rect(frame.x + round(frame.w * column / columns), frame.y, thin, frame.h))
        for row in range(1, rows):
            paint.fill(_LINE, Rect(frame.x, frame.y + round(frame.h * row / rows), frame.w, thin))
        pygame.draw.rect(paint.surface, _INK, frame.inflate(4 * thin, 4 * thin), 4 * thin)
        pygame.draw.rect(paint.surface, _LINE, frame.inflate(2 * thin, 2 * thin), 2 * thin)

    def _draw_loupe(self, paint: Paint) -> None:
        """It shows what the finger hides, in the upper corner that is further from it."""
        spot = self._pointer.copy()
        for side in self._held:
            spot[side % 2] = self._sides[side]
        side = paint.px(_LOUPE)
        loupe = Rect(self.rect.x + paint.px(6), self.rect.y + paint.px(6), side, side)
        if spot.x < self._picture.get_width() / 2:
            loupe.right = self.rect.right - paint.px(6)
        zoom = self._scale * _MAGNIFICATION
        part = Surface([max(round(side / zoom), 1)] * 2, 0, 32)
        part.blit(self._picture, Vector2(part.get_size()) / 2 - spot)
        glass = pygame.transform.smoothscale(part, loupe.size)
        corner = (self.frame.topleft - spot) * zoom + glass.get_rect().center
        pygame.draw.rect(glass, _LINE, Rect(corner, Vector2(self.frame.size) * zoom), paint.px(1.5))
        paint.fill(_INK, loupe.inflate(paint.px(6), paint.px(6)))
        paint.surface.blit(glass, loupe)

    def _in_picture(self, at: Point) -> Vector2:
        return (Vector2(at) - self._shown.get_rect(center=self.rect.center).topleft) / self._scale

    def _move(self, side: int, to: float) -> None:
        self._sides[side] = min(max(to, 0), self._picture.get_size()[side % 2])
