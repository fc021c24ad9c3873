"""A question or a message over the screen below."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from minesweeper.controls.events import Event, Key
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.buttons import Button
from minesweeper.ui.kit.rows import Column, Row
from minesweeper.ui.kit.screen import Screen, Shell
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.words.language import _, sentences


class Answer(NamedTuple):
    id: str
    name: str
    act: Callable[[], object]


class Dialog(Screen):
    """The first answer is the one that Enter gives. Esc, like the last button, only closes it."""

    see_through = True

    def __init__(
        self, shell: Shell, title: str, words: str, answers: Sequence[Answer] = (), close: str = ""
    ) -> None:
        super().__init__(shell)
        self.title, self.words = title, words
        if not shell.by_keyboard:  # with a keyboard, it is read out along with the focus
            shell.announce(sentences(title, words))
        self._answers = [
            *answers,
            Answer("close", close or (_("Cancel") if answers else _("OK")), lambda: None),
        ]

    def arrange(self, paint: Paint) -> None:
        buttons = [
            Button(answer.id, answer.name, partial(self._give, answer), colour="" if index else "accent")
            for index, answer in enumerate(self._answers)
        ]
        side_by_side = len(buttons) < 3 or paint.size[1] < paint.px(420)
        rows: list[Widget] = [Row(buttons[::-1])] if side_by_side else [*buttons]
        column = Column([Text(self.title, 18, id="title"), Text(self.words, 14, "muted", id="words"), *rows])
        pad = paint.px(16)
        width = min(paint.size[0] - paint.px(24), paint.px(400)) - 2 * pad
        self._card = Rect(0, 0, width + 2 * pad, column.height(paint, width) + 2 * pad)
        self._card.center = paint.surface.get_rect().center
        self.group.show(paint.density, column.place(paint, self._card.inflate(-2 * pad, -2 * pad)))
        if self.shell.by_keyboard and self.group.focus is None:
            self.group.focus_on(buttons[0])

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == "escape":
            self.shell.back()
        elif not self.group.handle(event) and isinstance(event, Key) and event.name == "return":
            self._give(self._answers[0])

    def spoken(self) -> str:
        return sentences(self.title, self.words, super().spoken())

    def visuals(self, paint: Paint) -> list[Visual]:
        ground = Visual(paint.surface.get_rect(), ("dialog", *self._card), self._draw_card)
        return [ground, *self.group.visuals(paint)]

    def _give(self, answer: Answer) -> None:
        self.shell.back()
        answer.act()

    def _draw_card(self, paint: Paint) -> None:
        paint.dim()
        paint.box(self._card.inflate(paint.px(3), paint.px(3)), paint.theme.frame, 13)
        paint.card(self._card)
