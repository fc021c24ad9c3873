"""A scoreboard shows a page's main figure in large seven-segment digits."""

from pygame import Rect

from minesweeper.ui.draw import cabinet
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.widgets import Widget


class Scoreboard(Widget):
    """This shows a headline over its digits. `in_words` is what they mean, for a screen reader."""

    def __init__(
        self, id: str, headline: str, digits: str, in_words: str, is_best: bool = False, css_height: int = 104
    ) -> None:
        super().__init__(id, headline, in_words)
        self._digits = digits
        self._is_best = is_best
        self.css_height = css_height

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        inside = self.rect.inflate(-paint.px(28), -paint.px(22))
        cabinet.marquee(paint, self.rect, theme.led if self._is_best and theme.decorated else "")
        headline = Rect(inside.topleft, (inside.w, paint.px(26)))
        paint.label(self.name.upper(), headline, 18, theme.on_marquee, style="display")
        height = inside.h - paint.px(32)
        count = sum(symbol not in ".," for symbol in self._digits)
        digits = Rect(0, 0, min(height * 0.65 * count + paint.px(8), inside.w), height)
        digits.midbottom = inside.midbottom
        cabinet.display(paint, digits, self._digits)
        for left in (inside.left, digits.right):
            row = Rect(left, digits.centery - paint.px(6), digits.left - inside.left, paint.px(12))
            cabinet.bulbs(paint, row.inflate(-paint.px(12), 0), None)
