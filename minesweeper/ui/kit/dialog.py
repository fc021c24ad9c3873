"""A dialog shows a question or a message over the screen below."""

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
from minesweeper.ui.kit.widgets import Role, Text, Widget
from minesweeper.words.language import _, read_aloud


class DialogButton(NamedTuple):
    id: str
    name: str
    act: Callable[[], object]
    destructive: bool = False
    closes: bool = True


class Dialog(Screen):
    """Enter gives the first answer that destroys nothing. Esc, like the last button, only closes it."""

    see_through = True

    def __init__(
        self, shell: Shell, title: str, words: str, answers: Sequence[DialogButton] = (), close: str = ""
    ) -> None:
        super().__init__(shell)
        self.title = title
        self.words = words
        shell.announce(read_aloud(title, words))
        self._answers = [
            *answers,
            DialogButton("close", close or (_("Cancel") if answers else _("OK")), lambda: None),
        ]

    @property
    def _usual(self) -> DialogButton:
        return next(answer for answer in self._answers if not answer.destructive)

    def body(self, short: bool) -> list[Widget]:
        """What stands between the words and the answers."""
        return []

    def arrange(self, paint: Paint) -> None:
        buttons = [self._button(answer) for answer in self._answers]
        short = paint.size[1] < paint.px(480)
        rows: list[Widget] = [Row(buttons[::-1])] if short or len(buttons) < 3 else [*buttons]
        title = Text(self.title, 18, id="title")
        title.role = Role.HEADING
        words = Text(self.words, 14, "muted", id="words")
        column = Column([title, words, *self.body(short), *([] if self.stays else rows)])
        pad = paint.px(18)
        width = min(paint.size[0] - paint.px(24), paint.px(400)) - 2 * pad
        self._card = Rect(0, 0, width + 2 * pad, column.height(paint, width) + 2 * pad)
        self._card.center = paint.surface.get_rect().center
        self.group.show(paint.density, column.place(paint, self._card.inflate(-2 * pad, -2 * pad)))
        if self.shell.by_keyboard and self.group.focus is None and not self.stays:
            self.group.focus_on(self.group.controls[self._usual.id])

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == "escape":
            self.shell.back()
        elif not self.group.handle(event) and isinstance(event, Key) and event.name == "return":
            self._give(self._usual)

    def visuals(self, paint: Paint) -> list[Visual]:
        ground = Visual(paint.surface.get_rect(), ("dialog", *self._card), self._draw_card)
        return [ground, *self.group.visuals(paint)]

    def replaces(self, other: Screen) -> bool:
        """A question that is put twice is answered once."""
        return isinstance(other, Dialog) and other.title == self.title

    def keeps_clear(self) -> Rect:
        return self._card

    def _button(self, answer: DialogButton) -> Button:
        colour = "accent" if answer is self._usual else ""
        return Button(answer.id, answer.name, partial(self._give, answer), colour=colour)

    def _give(self, answer: DialogButton) -> None:
        if answer.closes:
            self.shell.back()
        answer.act()

    def _draw_card(self, paint: Paint) -> None:
        paint.dim()
        paint.card(self._card, paint.theme.neon)
