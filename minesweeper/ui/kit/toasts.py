"""A toast is a short message that shows over the screen and goes away by itself."""

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.screen import Screen

_SIZE = 13.5
_PAD = 10


class Toasts:
    """This queue shows one toast at a time, each for about as long as it takes to read."""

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
            self._age = 0
            self._card = Rect(0, 0, 0, 0)
        if message in self._queue:
            self._queue.remove(message)

    def covers(self, at: Point) -> bool:
        return self._card.collidepoint(at)

    def dismiss_at(self, at: Point) -> bool:
        """Returns whether a press fell on the message, and so must not reach the square that it hides."""
        hit = self.covers(at)
        if hit:
            self.withdraw(self.showing)
        return hit

    def step(self, seconds: float) -> None:
        if self._queue:
            self._age += seconds
            if self._age > 1.5 + len(self.showing) / 16:
                self.withdraw(self.showing)

    def card(self, paint: Paint) -> Rect:
        """At no position yet, and empty without a message."""
        if not (message := self.showing):
            return Rect(0, 0, 0, 0)
        pad = paint.px(_PAD)
        sideways = paint.size[0] > 1.25 * paint.size[1]
        width = min(paint.size[0] - paint.px(200 if sideways else 16), paint.px(440)) - 2 * pad
        needed = text.width_of(message, paint.px(_SIZE)) + pad
        width = max(min(width, needed), pad)  # hide no more than it must
        return Rect(0, 0, width + 2 * pad, paint.paragraph_height(message, width, _SIZE, "bold") + 2 * pad)

    def visuals(self, paint: Paint, screen: Screen) -> list[Visual]:
        if not (message := self.showing):
            return []
        card = self._card = screen.message_spot(paint, self.card(paint))

        def draw(paint: Paint) -> None:
            paint.box(card, paint.theme.text)
            words = card.inflate(-2 * paint.px(_PAD), -2 * paint.px(_PAD))
            paint.paragraph(message, words, _SIZE, paint.theme.panel, "centre", "bold")

        return [Visual(card, ("toast", message), draw)]
