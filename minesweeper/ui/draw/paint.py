"""Paint draws the few shapes that every screen is made of, in the current theme and pixel density."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Rect

from minesweeper.ui.draw import sprites, text
from minesweeper.ui.draw.text import Style
from minesweeper.ui.draw.theme import Theme

Align = Literal["left", "centre", "right"]


_DROP = {"body": -0.02, "bold": -0.02, "display": 0.03}  # what centres the capitals, as a share of the size


@lru_cache(maxsize=128)
def blend(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def around(rect: Rect, hole: Rect) -> list[Rect]:
    """All of a rectangle but a hole: drawing what is about to be covered costs a slow phone milliseconds."""
    if not (hole := hole.clip(rect)):
        return [rect]
    return [
        Rect(rect.x, rect.y, rect.w, hole.top - rect.top),
        Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.h),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.h),
    ]


class Paint:
    """Paint wraps a surface. Rectangles are in surface pixels; radii and text sizes are in CSS pixels."""

    def __init__(self, surface: pygame.Surface, theme: Theme, density: float) -> None:
        self.surface = surface
        self.theme = theme
        self.density = density
        self.size = surface.get_size()

    def px(self, css: float) -> int:
        return round(css * self.density)

    def fill(self, colour: str, rect: Rect) -> None:
        # Surface.fill shifts a rectangle that starts off the surface, so clip it first.
        self.surface.fill(colour, rect.clip(self.surface.get_clip()))

    def centred(self, sprite: pygame.Surface, centre: tuple[float, float]) -> None:
        self.surface.blit(sprite, sprite.get_rect(center=(round(centre[0]), round(centre[1]))))

    def fill_around(self, colour: str, rect: Rect, hole: Rect) -> None:
        for part in around(rect, hole):
            self.fill(colour, part)

    def box(self, rect: Rect, colour: str, radius: float = 10, hole: Rect | None = None) -> None:
        corner = 0 if self.theme.bevel else min(self.px(radius), rect.w // 2, rect.h // 2)
        middle = rect.inflate(-2 * max(corner, 0), 0)
        if hole:
            self.fill_around(colour, middle, hole)
        else:
            self.fill(colour, middle)
        if corner <= 0:
            return
        disc = sprites.disc(corner, colour)
        for x, from_x in ((rect.left, 0), (rect.right - corner, corner)):
            for y, from_y in ((rect.top, 0), (rect.bottom - corner, corner)):
                self.surface.blit(disc, (x, y), (from_x, from_y, corner, corner))
            self.fill(colour, Rect(x, rect.top + corner, corner, rect.h - 2 * corner))

    def line(self, points: Sequence[tuple[float, float]], colour: str, width: float) -> None:
        """Smooth and thick, which pygame's own lines are not both."""
        pen = sprites.disc(max(self.px(width / 2), 1), colour)
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = max(round(max(abs(x1 - x0), abs(y1 - y0))), 1)
            for step in range(steps + 1):
                self.centred(pen, (x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps))

    def bevel(self, rect: Rect, width: int, sunken: bool = False) -> None:
        light, dark = ("#7b7b7b", "#ffffff") if sunken else ("#ffffff", "#7b7b7b")
        for inset in range(width):
            edge = rect.inflate(-2 * inset, -2 * inset)
            self.fill(dark, Rect(edge.left, edge.bottom - 1, edge.w, 1))
            self.fill(dark, Rect(edge.right - 1, edge.top, 1, edge.h))
            self.fill(light, Rect(edge.left, edge.top, edge.w - 1, 1))
            self.fill(light, Rect(edge.left, edge.top, 1, edge.h - 1))

    def card(self, rect: Rect, edge: str = "") -> None:
        if self.theme.bevel:
            self.fill(self.theme.panel, rect)
            self.bevel(rect, self.px(2))
        else:
            inside = rect.inflate(-2 * self.px(2), -2 * self.px(2))
            self.box(rect, edge or self.theme.edge, 14, hole=inside)
            self.box(inside, self.theme.panel, 12)

    def well(self, rect: Rect, radius: float = 12) -> None:
        """A recess."""
        if self.theme.well == self.theme.background:
            self.box(rect, self.theme.edge, radius)
            rect = rect.inflate(-2 * self.px(1), -2 * self.px(1))
        self.box(rect, self.theme.well, radius)
        if self.theme.bevel:
            self.bevel(rect, self.px(2), sunken=True)

    def key(self, rect: Rect, colour: str, pressed: bool) -> Rect:
        """A button's body, which sinks when pressed. Returns its face."""
        if self.theme.bevel:
            self.fill(colour, rect)
            self.bevel(rect, self.px(2), pressed)
            return rect.move(self.px(1), self.px(1)) if pressed else rect.copy()
        line = self.px(2)
        lip = self.px(4)
        sunk = self.px(3) if pressed else 0
        outline = Rect(rect.x, rect.y + sunk, rect.w, rect.h - sunk)
        side = outline.inflate(-2 * line, -2 * line)
        face = Rect(side.x, side.y, side.w, side.h - lip + sunk)
        self.box(outline, self.theme.edge, 13, hole=side)
        if self.theme.decorated:
            self.box(side, blend(colour, "#1a0a50", 0.36), 11, hole=face)
            self.box(
                Rect(face.topleft, (face.w, min(self.px(24), face.h))), blend(colour, "#ffffff", 0.24), 11
            )
            self.box(Rect(face.x, face.y + line, face.w, face.h - line), colour, 11)
        else:
            self.box(side, colour, 11)
        return face

    def label(
        self, words: str, rect: Rect, size: float, colour: str, align: Align = "centre", style: Style = "bold"
    ) -> None:
        """One line, made to fit."""
        if not words:
            return
        sprite = text.render(*text.fit(words, self.px(size), rect.w, style), colour, style)
        box = sprite.get_rect(center=(rect.centerx, rect.centery + self.px(size * _DROP[style])))
        if align != "centre":
            box.x = rect.left if align == "left" else rect.right - box.w
        self.surface.blit(sprite, box)

    def two_line_label(
        self, words: str, rect: Rect, size: float, colour: str, align: Align = "centre", style: Style = "bold"
    ) -> None:
        """One line if it nearly fits, and otherwise two smaller ones."""
        small = size * 0.87
        if text.width_of(words, self.px(small), style) <= rect.w or " " not in words:
            self.label(words, rect, size, colour, align, style)
            return
        for line, way in zip(text.halves(words), (-1, 1), strict=True):
            self.label(line, rect.move(0, way * self.px(small * 0.58)), small, colour, align, style)

    def paragraph_height(self, words: str, width: int, size: float, style: Style = "body") -> int:
        lines = text.wrap(words, self.px(size), width, style) if words else ()
        return len(lines) * text.line_height(self.px(size))

    def paragraph(
        self, words: str, rect: Rect, size: float, colour: str, align: Align = "left", style: Style = "body"
    ) -> None:
        step = text.line_height(self.px(size))
        for row, line in enumerate(text.wrap(words, self.px(size), rect.w, style)):
            self.label(line, Rect(rect.x, rect.y + row * step, rect.w, step), size, colour, align, style)

    def icon(self, name: str, centre: tuple[float, float], size: float, colour: str) -> None:
        self.centred(sprites.icon(name, self.px(size), colour), centre)

    def dim(self) -> None:
        self.surface.fill((110, 110, 120), special_flags=pygame.BLEND_RGB_MULT)
