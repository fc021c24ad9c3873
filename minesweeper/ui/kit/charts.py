"""Widgets that show figures."""

import pygame
from pygame import Rect

from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.widgets import Role, Widget
from minesweeper.words.quantities import duration


class FigureCard(Widget):
    """A value over its name."""

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(60)

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.card(self.rect)
        inside = self.rect.inflate(-paint.px(8), 0)
        paint.label(self.value, inside.move(0, -paint.px(9)), 21, paint.theme.text)
        paint.label(self.name, inside.move(0, paint.px(15)), 12, paint.theme.muted)


class Chart(Widget):
    """Winning times, oldest on the left."""

    role = Role.IMAGE

    def __init__(self, name: str, times: list[int]) -> None:
        super().__init__("chart", name)
        self._times = times

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(140)

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, times, low, high = paint.theme, self._times, min(self._times), max(self._times)
        paint.card(self.rect)
        plot = self.rect.inflate(-paint.px(88), -paint.px(36)).move(paint.px(28), 0)
        for ms, y in ((high, plot.top), (low, plot.bottom)):
            paint.fill(blend(theme.panel, theme.text, 0.2), Rect(plot.x, y, plot.w, paint.px(1)))
            margin = Rect(self.rect.x + paint.px(4), y - paint.px(10), paint.px(58), paint.px(20))
            paint.label(duration(ms), margin, 12, theme.muted, "right")
        points = [
            (
                plot.x + plot.w * index / (len(times) - 1),
                plot.bottom - plot.h * (ms - low) / (high - low or 1),
            )
            for index, ms in enumerate(times)
        ]
        pygame.draw.aalines(paint.surface, theme.muted, False, points)
        for point, ms in zip(points, times, strict=True):
            radius, colour = (5, theme.good) if ms == low else (3, theme.accent)
            paint.centred(sprites.disc(paint.px(radius), colour), point)
