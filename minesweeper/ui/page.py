"""The two plain kinds of scene: a page that scrolls, and a question over the scene below."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from pygame import Rect

from minesweeper.controls.events import Event, Key
from minesweeper.ui.paint import Paint
from minesweeper.ui.scene import Scene
from minesweeper.ui.widgets import TARGET, Button, Row, Text, Widget, icon_button, stack

if TYPE_CHECKING:
    from minesweeper.ui.app import App

_COLUMN, _BAR = 460, 58


class Page(Scene):
    title = ""
    least_width = 0  # for content that needs more than a narrow screen leaves between the margins

    def content(self) -> list[Widget]:
        raise NotImplementedError

    def arrange(self, paint: Paint) -> None:
        (width, height), bar = paint.size, paint.px(_BAR)
        column = min(max(width - paint.px(28), paint.px(self.least_width)), paint.px(_COLUMN), width)
        left, side = (width - column) // 2, paint.px(TARGET)
        back = icon_button("Back", self.app.pop, "back")
        fixed = back.place(paint, Rect(max(left, paint.px(8)), (bar - side) // 2, side, side))
        self._title_rect = Rect(back.rect.right + 4, 0, width - 2 * back.rect.right - 8, bar)
        body, _ = stack(paint, self.content(), left, bar + paint.px(12), column)
        self.panel.show(paint.density, fixed, body, Rect(0, bar, width, height - bar))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name in ("escape", "backspace"):
            if not event.repeat:
                self.app.pop()
        else:
            self.panel.handle(event)

    def spoken(self) -> str:
        return super().spoken() or self.title

    def draw(self, paint: Paint) -> None:
        paint.surface.fill(paint.theme.background)
        paint.band(Rect(0, 0, paint.size[0], paint.px(_BAR)))
        paint.label(self.title, self._title_rect, 19, paint.theme.text)
        self.panel.draw(paint)
        self.draw_spinner(paint, paint.surface.get_rect().center)


class Dialog(Scene):
    """The first answer is the one that Enter gives. Esc, like the last, only closes it."""

    see_through = True

    def __init__(
        self,
        app: "App",
        title: str,
        words: str,
        answers: Mapping[str, Callable[[], object]],
        close: str = "Cancel",
    ) -> None:
        super().__init__(app)
        self.title, self.words = title, words
        self._answers: dict[str, Callable[[], object]] = {**answers, close: lambda: None}

    def arrange(self, paint: Paint) -> None:
        def button(label: str, colour: str) -> Button:
            def answer() -> None:
                self.app.pop()
                self._answers[label]()

            return Button(label, answer, colour=colour)

        buttons = [button(label, "" if place else "accent") for place, label in enumerate(self._answers)]
        side_by_side = len(buttons) < 3 or paint.size[1] < paint.px(420)
        rows: list[Widget] = [Row(buttons[::-1])] if side_by_side else [*buttons]
        widgets = [Text(self.title, 18), Text(self.words, 14, "muted"), *rows]
        pad = paint.px(16)
        width = min(paint.size[0] - paint.px(24), paint.px(400)) - 2 * pad
        self._card = Rect(0, 0, width + 2 * pad, stack(paint, widgets, 0, 0, width)[1] + 2 * pad)
        self._card.center = paint.surface.get_rect().center
        self.panel.show(
            paint.density, stack(paint, widgets, self._card.x + pad, self._card.y + pad, width)[0]
        )
        if self.app.by_keyboard and self.panel.focus is None:
            self.panel.focus_on(self.panel.controls.index(buttons[0]))
        self._first = buttons[0]

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == "escape":
            self.app.pop()
        elif not self.panel.handle(event) and isinstance(event, Key) and event.name == "return":
            self._first.on_press()

    def spoken(self) -> str:
        return f"{self.title} {self.words} {super().spoken()}"

    def draw(self, paint: Paint) -> None:
        paint.dim()
        paint.box(self._card.inflate(paint.px(3), paint.px(3)), paint.theme.frame, 13)
        paint.card(self._card)
        self.panel.draw(paint)
