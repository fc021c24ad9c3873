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
    """The keypad offers a number, which the first digit replaces."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        offered: int | None,
        most: int,
        enter: Callable[[int], object],
        leave_unknown: Callable[[], object] | None,
    ) -> None:
        """With `leave_unknown`, the player may also give no number at all."""
        words = _("From 1 to {most}").format(most=most)
        if leave_unknown:
            words = _("If you do not know, press OK without a number.")
        super().__init__(shell, title, words, [DialogButton("done", _("OK"), self._finish)])
        self._offered = offered
        self._most = most
        self._enter = enter
        self._leave_unknown = leave_unknown
        self._typed = ""

    @property
    def _number(self) -> str:
        return self._typed or ("?" if self._offered is None else str(self._offered))

    def _finish(self) -> None:
        if self._number.isdecimal():
            self._enter(int(self._number))
        elif self._leave_unknown:
            self._leave_unknown()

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
        if self._leave_unknown and not (digit or self._typed):
            self._offered = None
        self._typed = str(min(int(self._typed + digit), self._most)) if digit else self._typed[:-1]
        self.shell.announce(self._number)
