"""This dialog takes the player's name, from a keyboard or letter by letter as on an arcade machine."""

from functools import partial
from string import ascii_uppercase

from minesweeper.controls.events import Event, Key
from minesweeper.engine.rival import LONGEST_NAME, clean_name
from minesweeper.ui.draw import text
from minesweeper.ui.kit.buttons import Button, IconButton
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.words.language import _


class NameScreen(Dialog):
    def __init__(self, shell: Shell, limit: str) -> None:
        done = DialogButton("done", _("OK"), lambda: shell.profile.choose(name=clean_name(self._typed)))
        super().__init__(shell, _("Your name"), limit, [done])
        self._typed = self.settings.name
        self.device.take_typing(True)

    def body(self, short: bool) -> list[Widget]:
        shown = Text(text.showable(self._typed) + "_", 22, align="centre", id="typed", style="bold")
        if not self.shell.by_gamepad:
            return [shown]
        keys: list[Widget] = [self._key(f"letter-{letter}", letter, letter) for letter in ascii_uppercase]
        erase = IconButton("erase", _("Erase"), self._erase, "back")
        erase.repeats = True
        keys += [self._key("space", "_", " "), erase]
        across = 10 if short else 7
        return [shown, *(Row(keys[start : start + across], gap=2) for start in range(0, len(keys), across))]

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == "backspace":
            self._erase()
            self.shell.rearrange()
        elif not (isinstance(event, Key) and event.name == "space"):  # which is typed, and presses nothing
            super().handle(event)

    def take_text(self, typed: str) -> None:
        self._typed = (self._typed + "".join(filter(str.isprintable, typed)))[:LONGEST_NAME]

    def close(self) -> None:
        super().close()
        self.device.take_typing(False)

    def _key(self, id: str, name: str, letter: str) -> Button:
        key = Button(id, name, partial(self.take_text, letter), css_height=44)
        key.repeats = True
        return key

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
