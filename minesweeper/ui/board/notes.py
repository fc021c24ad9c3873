"""What stands under a board: a card of words, or a caption when there is nothing to say."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from minesweeper.ui.board.layout import WIDE_NOTE
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.widgets import Control, Role, Widget
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import percentage

_BUTTON_WIDTH, _BUTTON_HEIGHT = 56, 44


class _Measure(NamedTuple):
    width: int  # of the words
    height: int
    stacked: bool  # whether the buttons go one above the other


class _Surface(Control):
    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.icon("close", (self.rect.x + paint.px(17), self.rect.centery), 16, paint.theme.muted)


class Note(Widget):
    """A card with a title as its name and words as its value, and up to two small buttons at its side."""

    def __init__(self, title: str, words: str, buttons: Sequence[Button] = (), colour: str = "text") -> None:
        super().__init__("note", title, words)
        self._buttons, self._colour = buttons, colour
        self._aside: Control | None = None

    def float_over(self, put_aside: Callable[[], object]) -> None:
        """It will lie over the board. A press on it then puts it aside, and reaches no square."""
        self._aside = _Surface("aside", _("Put aside"), put_aside)

    def _measure(self, paint: Paint, width: int) -> _Measure:
        stacked = width < paint.px(WIDE_NOTE)
        columns = min(len(self._buttons), 1) if stacked else len(self._buttons)
        room = max(width - paint.px((58 if self._aside else 36) + columns * (_BUTTON_WIDTH + 2)), 1)
        title = paint.px(21) if self.name else 0
        return _Measure(room, title + paint.paragraph_height(self.value, room, 13.5), stacked)

    def height(self, paint: Paint, width: int) -> int:
        words = self._measure(paint, width)
        rows = len(self._buttons) if words.stacked else min(len(self._buttons), 1)
        return max(words.height + paint.px(18), paint.px(rows * (_BUTTON_HEIGHT + 2) + 8))

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        self.rect = Rect(rect.x + paint.px(6), rect.y, rect.w - paint.px(12), rect.h - paint.px(4))
        words = self._measure(paint, rect.w)
        self._words = Rect(
            self.rect.x + paint.px(34 if self._aside else 12),
            self.rect.centery - words.height // 2,
            words.width,
            words.height,
        )
        width, height = paint.px(_BUTTON_WIDTH), paint.px(_BUTTON_HEIGHT)
        for index, button in enumerate(self._buttons):
            button.rect = Rect(0, 0, width, height)
            button.rect.midright = (self.rect.right - paint.px(4), self.rect.centery)
            if words.stacked:
                button.rect.y += round((index - (len(self._buttons) - 1) / 2) * (height + paint.px(2)))
            else:
                button.rect.x -= (len(self._buttons) - 1 - index) * (width + paint.px(4))
        if self._aside:
            self._aside.rect = self.rect
        return [self, *filter(None, [self._aside]), *self._buttons]

    def draw(self, paint: Paint, pressed: bool) -> None:
        if self._aside:
            paint.box(self.rect.inflate(paint.px(4), paint.px(4)), paint.theme.text, 14)
        paint.card(self.rect)
        words = self._words.copy()
        if self.name:
            line = Rect(words.x, words.y, words.w, paint.px(20))
            paint.label(self.name, line, 16, getattr(paint.theme, self._colour), "left")
            words.y += paint.px(21)
        paint.paragraph(self.value, words, 13.5, paint.theme.text)


class ProgressBar(Widget):
    role = Role.PROGRESS

    def __init__(self, share: Callable[[], float]) -> None:
        super().__init__("progress", _("Cleared"))
        self._share = share

    @property
    def value(self) -> str:
        return percentage(self._share())

    def look(self) -> int:
        return round(self.rect.w * self._share())

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, bar = paint.theme, self.rect
        paint.box(bar, blend(theme.background, theme.text, 0.18), 4)
        if done := self.look():
            paint.box(Rect(bar.x, bar.y, max(done, bar.h), bar.h), theme.accent, 4)


class Caption(Widget):
    """It asks for no room, and shows as much as fits."""

    def __init__(self, title: str, words: str, progress: ProgressBar) -> None:
        super().__init__("caption", title, words)
        self._progress = progress

    def height(self, paint: Paint, width: int) -> int:
        return 0

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        self.rect, self._roomy = rect, rect.h >= paint.px(60)
        bar = Rect(0, 0, min(rect.w - paint.px(24), paint.px(220)), paint.px(8))
        bar.center = (rect.centerx, rect.centery + paint.px(18))
        return [self, *self._progress.place(paint, bar)] if self._roomy else [self]

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, line = paint.theme, Rect(0, 0, self.rect.w - paint.px(24), paint.px(20))
        line.center = self.rect.center
        if self._roomy:
            paint.label(self.name, line.move(0, -paint.px(22)), 16, theme.text)
            paint.label(self.value, line.move(0, -paint.px(2)), 13, theme.muted)
        elif self.rect.h >= paint.px(18):
            paint.label(labels(self.name, self.value), line, 13, theme.muted)
