"""Passing messages at the top of the screen."""

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual

_SIZE, _MIDDLE = 13.5, 31


class Toasts:
    """One at a time, each for about as long as it takes to read."""

    def __init__(self) -> None:
        self._queue: list[str] = []
        self._age = 0.0
        self._card = Rect(0, 0, 0, 0)

    @property
    def showing(self) -> str:
        return self._queue[0] if self._queue else ""

    def add(self, message: str) -> None:
        if message not in self._queue:
            self._queue.append(message)

    def withdraw(self, message: str) -> None:
        if message == self.showing:
            self._age, self._card = 0, Rect(0, 0, 0, 0)
        if message in self._queue:
            self._queue.remove(message)

    def dismiss_at(self, at: Point) -> bool:
        """Returns whether a press fell on the message, and so must not reach the button that it hides."""
        hit = self._card.collidepoint(at)
        if hit:
            self.withdraw(self.showing)
        return hit

    def step(self, seconds: float) -> None:
        if self._queue:
            self._age += seconds
            if self._age > 1.5 + len(self.showing) / 16:
                self.withdraw(self.showing)

    def visuals(self, paint: Paint) -> list[Visual]:
        if not (message := self.showing):
            return []
        pad = paint.px(10)
        width = min(paint.size[0] - paint.px(16), paint.px(440)) - 2 * pad
        width = min(width, text.width_of(message, paint.px(_SIZE)) + pad)  # hide no more than it must
        words = Rect(0, 0, width, paint.paragraph_height(message, width, _SIZE))
        words.midtop = (paint.size[0] // 2, max(paint.px(_MIDDLE) - words.h // 2, pad + paint.px(3)))
        self._card = words.inflate(2 * pad, 2 * pad)

        def draw(paint: Paint) -> None:
            paint.box(self._card, paint.theme.text)
            paint.paragraph(message, words, _SIZE, paint.theme.panel, "centre")

        return [Visual(self._card, ("toast", message), draw)]
