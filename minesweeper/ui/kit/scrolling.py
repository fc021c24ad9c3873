"""A scroller moves widgets up and down inside a window, by wheel, key or finger."""

from collections.abc import Sequence

from pygame import Rect

from minesweeper.controls.events import Finger, Phase
from minesweeper.controls.touch import Drag, Touch
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.widgets import Widget


class Scroller:
    """The scroller moves its widgets' rectangles, so drawing and hit-testing need know nothing of it."""

    def __init__(self) -> None:
        self.widgets: Sequence[Widget] = ()
        self.window = Rect(0, 0, 0, 0)
        self.offset = 0.0
        self.overflow = 0
        self._touch = Touch()

    def show(self, widgets: Sequence[Widget], window: Rect, density: float) -> None:
        """Take widgets that are placed as if unscrolled, and keep the offset."""
        self.widgets = widgets
        self.window = window
        self._touch.density = density
        bottom = max((widget.rect.bottom for widget in widgets), default=0)
        self.overflow = max(bottom + round(14 * density) - window.bottom, 0) if widgets else 0
        wanted = self.offset
        self.offset = 0
        self.scroll_by(wanted)

    def scroll_by(self, pixels: float) -> bool:
        """Returns whether anything moved."""
        before = round(self.offset)
        self.offset = min(max(self.offset + pixels, 0), self.overflow)
        for widget in self.widgets:
            widget.rect.y -= round(self.offset) - before
        return round(self.offset) != before

    def reveal(self, widget: Widget) -> None:
        wanted = widget.rect.inflate(0, round(40 * self._touch.density))
        self.scroll_by(max(wanted.bottom - self.window.bottom, 0) + min(wanted.top - self.window.top, 0))

    def feed(self, finger: Finger) -> bool:
        """Returns whether the finger only caught a glide, and so presses nothing."""
        if not self.overflow:
            return False
        for drag in self._touch.feed(finger):
            if isinstance(drag, Drag):
                self.scroll_by(-drag.shift[1])
        return finger.phase is Phase.DOWN and not self._touch.can_tap

    def step(self, seconds: float) -> None:
        glide = self._touch.glide(seconds)
        if glide and not self.scroll_by(-glide.shift[1]) and abs(glide.shift[1]) >= 1:
            self._touch.stop_glide()

    def release(self) -> None:
        self._touch = Touch(self._touch.density)

    def visuals(self, paint: Paint) -> list[Visual]:
        if not self.overflow:
            return []
        window = self.window
        whole = self.window.h + self.overflow
        top = window.y + window.h * self.offset / whole
        length = window.h * window.h / whole
        bar = Rect(window.right - paint.px(6), top, paint.px(4), length)
        return [Visual(bar, "scroll bar", lambda paint: paint.box(bar, paint.theme.muted, 2))]
