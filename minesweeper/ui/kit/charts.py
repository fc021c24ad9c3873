"""These widgets show statistics, as single figures or as a chart."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil

from pygame import Rect

from minesweeper.ui.draw import sprites
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.widgets import Control, Role, Widget

_MOST_DOTS = 200


class FigureCard(Widget):
    """This card shows a value over its name."""

    css_height = 60

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.card(self.rect)
        inside = self.rect.inflate(-paint.px(8), 0)
        paint.label(self.value, inside.move(0, -paint.px(9)), 21, paint.theme.text, style="display")
        paint.label(self.name, inside.move(0, paint.px(15)), 12, paint.theme.muted, style="body")


class BestCard(Control):
    """This card shows a record over its date."""

    def draw(self, paint: Paint, pressed: bool) -> None:
        face = paint.key(self.rect, paint.theme.panel, pressed).inflate(-paint.px(20), 0)
        paint.label(self.name, face.move(0, -paint.px(8)), 15, paint.theme.text, "left", "display")
        paint.label(self.value, face.move(0, paint.px(10)), 11.5, paint.theme.muted, "left", "body")


class Chart(Widget):
    """A chart plots values from oldest to newest, as dots under a line for their running average."""

    role = Role.IMAGE
    css_height = 150

    def __init__(
        self, name: str, values: Sequence[float], as_text: Callable[[float], str], id: str = "chart"
    ) -> None:
        window = min(max(len(values) // 10, 3), 100)
        sums = [0, *accumulate(values)]
        shown = range(len(values) - 1, -1, -ceil(len(values) / _MOST_DOTS))[::-1]
        self._dots = [values[index] for index in shown]
        self._line = [
            (sums[index + 1] - sums[max(index + 1 - window, 0)]) / min(index + 1, window) for index in shown
        ]
        self._as_text = as_text
        super().__init__(id, name, as_text(self._line[-1]))

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        low = min(self._dots + self._line)
        high = max(self._dots + self._line)
        paint.card(self.rect)
        plot = self.rect.inflate(-paint.px(88), -paint.px(36)).move(paint.px(28), 0)
        for value, y in ((high, plot.top), (low, plot.bottom)):
            paint.fill(blend(theme.panel, theme.text, 0.2), Rect(plot.x, y, plot.w, paint.px(1)))
            margin = Rect(self.rect.x + paint.px(4), y - paint.px(10), paint.px(58), paint.px(20))
            paint.label(self._as_text(value), margin, 12, theme.muted, "right")

        def points(values: list[float]) -> list[tuple[float, float]]:
            across = plot.w / (len(values) - 1)
            up = plot.h / (high - low or 1)
            return [
                (plot.x + across * index, plot.bottom - up * (value - low))
                for index, value in enumerate(values)
            ]

        dot = sprites.disc(paint.px(4 if len(self._dots) < 50 else 2), theme.muted)
        for point in points(self._dots):
            paint.centred(dot, point)
        paint.line(points(self._line), theme.accent, 2.5)
