"""The widgets around a board: the displays, the face, the Mode button and the note."""

from collections.abc import Callable, Sequence

from pygame import Rect

from minesweeper.controls.actions import Mode
from minesweeper.ui import sprites
from minesweeper.ui.layout import WIDE_NOTE
from minesweeper.ui.paint import Paint, blend
from minesweeper.ui.widgets import TARGET, Button, Control, Row, Widget

_NOTE_BUTTON = (56, 44)


def three_digits(value: int) -> str:
    return f"{value:03}"


class Display(Widget):
    def __init__(self, read: Callable[[], int]) -> None:
        super().__init__()
        self._read = read

    def state(self) -> str:
        return three_digits(self._read())

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.display(self.rect, self.state())


class Timer(Control):
    def __init__(self, read: Callable[[], int], on_press: Callable[[], object]) -> None:
        super().__init__("Pause", on_press)
        self._read = read

    def state(self) -> str:
        return three_digits(self._read())

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.display(self.rect, self.state())


class Face(Control):
    def __init__(self, mood: Callable[[], str], on_press: Callable[[], object]) -> None:
        super().__init__("Restart", on_press)
        self.mood = mood

    def state(self) -> str:
        return self.mood()

    def draw(self, paint: Paint, pressed: bool) -> None:
        face = paint.key(self.rect, paint.theme.button, pressed)
        paint.centred(sprites.face(self.mood(), max(self.rect.w * 3 // 4, 1)), face.center)


def mode_button(mode: Mode, switch: Callable[[], object]) -> Button:
    return Button(mode.title(), switch, icon=mode, colour=mode, size=20)


class Note(Widget):
    """A card of words under the board, with up to two small buttons at its side."""

    def __init__(self, title: str, words: str, buttons: Sequence[Button] = (), colour: str = "text") -> None:
        super().__init__()
        self.title, self.words, self._buttons, self._colour = title, words, buttons, colour

    def _measure(self, paint: Paint, width: int) -> tuple[int, int, bool]:
        """The width and height of the words, and whether the buttons go one above the other."""
        stacked = width < paint.px(WIDE_NOTE)
        columns = min(len(self._buttons), 1) if stacked else len(self._buttons)
        room = max(width - paint.px(36 + columns * (_NOTE_BUTTON[0] + 2)), 1)
        words = paint.paragraph_height(self.words, room, 13.5)
        return room, words + paint.px(21) * bool(self.title), stacked

    def height(self, paint: Paint, width: int) -> int:
        _, words, stacked = self._measure(paint, width)
        rows = len(self._buttons) if stacked else min(len(self._buttons), 1)
        return max(words + paint.px(18), paint.px(rows * (_NOTE_BUTTON[1] + 2) + 8))

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        self.rect = Rect(rect.x + paint.px(6), rect.y, rect.w - paint.px(12), rect.h - paint.px(4))
        room, height, stacked = self._measure(paint, rect.w)
        self._words = Rect(self.rect.x + paint.px(12), self.rect.centery - height // 2, room, height)
        width, tall = map(paint.px, _NOTE_BUTTON)
        for place, button in enumerate(self._buttons):
            button.rect = Rect(0, 0, width, tall)
            button.rect.midright = (self.rect.right - paint.px(4), self.rect.centery)
            if stacked:
                button.rect.y += round((place - (len(self._buttons) - 1) / 2) * (tall + paint.px(2)))
            else:
                button.rect.x -= (len(self._buttons) - 1 - place) * (width + paint.px(4))
        return [self, *self._buttons]

    def draw(self, paint: Paint, pressed: bool) -> None:
        paint.card(self.rect)
        words = self._words.copy()
        if self.title:
            line = Rect(words.x, words.y, words.w, paint.px(20))
            paint.label(self.title, line, 16, getattr(paint.theme, self._colour), "left")
            words.y += paint.px(21)
        paint.paragraph(self.words, words, 13.5, paint.theme.text)


class Tray(Widget):
    """A replay's words, timeline and buttons. On a wide screen the buttons go beside the timeline."""

    def __init__(self, words: Widget, timeline: Widget, buttons: Widget) -> None:
        super().__init__()
        self._words, self._timeline, self._buttons = words, timeline, buttons

    def _rows(self, paint: Paint, width: int) -> list[Widget]:
        if width < paint.px(WIDE_NOTE):
            return [self._timeline, self._buttons]
        return [Row([self._timeline, self._buttons], [0, 250])]

    def height(self, paint: Paint, width: int) -> int:
        words = self._words.height(paint, width - paint.px(20))
        return words + paint.px(16 + TARGET * len(self._rows(paint, width)))

    def place(self, paint: Paint, rect: Rect) -> list[Widget]:
        rows, tall = self._rows(paint, rect.w), paint.px(TARGET)
        free = rect.inflate(-paint.px(20), -paint.px(12))
        free.h -= tall * len(rows)
        placed = self._words.place(paint, Rect(free.x, free.y, free.w, free.h - paint.px(4)))
        for place, row in enumerate(rows):
            placed += row.place(paint, Rect(free.x, free.bottom + place * tall, free.w, tall))
        return placed


class Progress(Widget):
    def __init__(self, share: Callable[[], float]) -> None:
        super().__init__()
        self._share = share

    def state(self) -> int:
        return round(self.rect.w * self._share())

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme, bar = paint.theme, self.rect
        paint.box(bar, blend(theme.background, theme.text, 0.18), 4)
        if done := self.state():
            paint.box(Rect(bar.x, bar.y, max(done, bar.h), bar.h), theme.accent, 4)


class Caption(Widget):
    """What fills the note's place when there is nothing to say. It asks for no room."""

    def __init__(self, title: str, words: str, progress: Progress) -> None:
        super().__init__()
        self.title, self.words, self._progress = title, words, progress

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
            paint.label(self.title, line.move(0, -paint.px(22)), 16, theme.text)
            paint.label(self.words, line.move(0, -paint.px(2)), 13, theme.muted)
        elif self.rect.h >= paint.px(18):
            paint.label(f"{self.title} · {self.words}", line, 13, theme.muted)
