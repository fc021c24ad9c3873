"""The keypad takes a number where there is no keyboard, since a canvas cannot bring up a phone's own."""

from collections.abc import Callable
from functools import partial

from minesweeper.controls.events import Event, Key
from minesweeper.ui.kit.buttons import Button, IconButton
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.words.language import _


class KeypadScreen(Dialog):
    def __init__(
        self, shell: Shell, title: str, value: int, most: int, enter: Callable[[int], object]
    ) -> None:
        done = DialogButton("done", _("OK"), lambda: enter(int(self._number)))
        super().__init__(shell, title, _("From 1 to {most}").format(most=most), [done])
        self._value = value
        self._most = most
        self._typed = ""

    @property
    def _number(self) -> str:
        return self._typed or str(self._value)

    def body(self, short: bool) -> list[Widget]:
        keys: list[Widget | None] = [self._digit(digit) for digit in "1234567890"]
        erase = IconButton("erase", _("Erase"), partial(self._type, ""), "back")
        erase.repeats = True
        shown = Text(self._number, 28, "text" if self._typed else "muted", "centre", id="number")
        rows = (
            [keys[:6], [*keys[6:], None, erase]]
            if short
            else [keys[:3], keys[3:6], keys[6:9], [None, keys[9], erase]]
        )
        return [shown, *(Row(row, gap=6) for row in rows)]

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and (event.text.isdecimal() or event.name == "backspace"):
            self._type(event.text if event.text.isdecimal() else "")
            self.shell.rearrange()
        else:
            super().handle(event)

    def _digit(self, digit: str) -> Button:
        key = Button(f"digit-{digit}", digit, partial(self._type, digit), size=20)
        key.repeats = True
        return key

    def _type(self, digit: str) -> None:
        """An empty `digit` erases the last one."""
        self._typed = str(min(int(self._typed + digit), self._most)) if digit else self._typed[:-1]
        self.shell.announce(self._number)
