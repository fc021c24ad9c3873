"""Passing messages at the top of the screen, one at a time."""

from pygame import Rect

from minesweeper.controls.events import Point
from minesweeper.ui import text
from minesweeper.ui.layout import HEAD
from minesweeper.ui.paint import Paint

_SIZE = 13.5


class Toasts:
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

    def step(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        self._age += seconds * bool(self._queue)
        expired = self._age > 1.5 + len(self.showing) / 16
        if expired:
            self.withdraw(self.showing)
        return expired

    def draw(self, paint: Paint) -> None:
        if not self._queue:
            return
        pad = paint.px(10)
        width = min(paint.size[0] - paint.px(16), paint.px(440)) - 2 * pad
        width = min(width, text.width_of(self.showing, paint.px(_SIZE)) + pad)  # hide no more than it must
        words = Rect(0, 0, width, paint.paragraph_height(self.showing, width, _SIZE))
        words.midtop = (paint.size[0] // 2, max((paint.px(HEAD) - words.h) // 2, pad + paint.px(3)))
        self._card = words.inflate(2 * pad, 2 * pad)
        paint.box(self._card, paint.theme.text)
        paint.paragraph(self.showing, words, _SIZE, paint.theme.panel, "centre")
