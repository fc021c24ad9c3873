"""This form sets the width, height and mines of a custom board."""

from functools import partial

from minesweeper.controls.events import Event, Key
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.engine.level import Level, most_mines, parse_level
from minesweeper.ui.kit.buttons import Button, StepButton, stepper
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Remark, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.leaving import start_new
from minesweeper.words.language import _, ngettext, sentences

_MOST = {"width": MAX_SIDE, "height": MAX_SIDE, "mines": most_mines(MAX_SIDE, MAX_SIDE)}


class CustomScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        level = parse_level(self.settings.custom)
        self._values = {"width": level.width, "height": level.height, "mines": level.mines}
        self._wanted_mines = level.mines  # more than the size holds, until a size that does is typed
        self._typed: dict[str, str] = {}  # the digits so far, for the field being typed into

    def title(self) -> str:
        return _("Custom board")

    def content(self) -> list[Widget]:
        names = {"width": _("Width"), "height": _("Height"), "mines": _("Mines")}
        level = Level(**self._values)
        most = most_mines(level.width, level.height)
        advice = sentences(
            _("{share}% of the squares.").format(
                share=round(100 * level.mines / (level.width * level.height))
            ),
            ngettext(
                "This size takes at most {most} mine.", "This size takes at most {most} mines.", most
            ).format(most=most),
            _("Press a number to type it."),
        )
        play = partial(start_new, self.shell, level=str(level), custom=str(level))
        return [
            *(self._row(field, name) for field, name in names.items()),
            Remark(advice),
            Button("play", _("Play"), play, "play", "accent"),
        ]

    def handle(self, event: Event) -> None:
        focused = self.group.focused
        field = focused.field if isinstance(focused, StepButton) else self.group.focus
        if isinstance(event, Key) and event.text.isdecimal() and field in self._values:
            self._type(field, event.text)
            return
        if isinstance(event, Key) and "shift" not in event.name:
            self._typed = {}
        super().handle(event)

    def _row(self, field: str, name: str) -> Widget:
        value = self._values[field]
        keypad = partial(
            self.shell.go, routes.KEYPAD, name, value, _MOST[field], partial(self._set, field), None
        )
        return stepper(field, name, str(value), partial(self._change, field), keypad)

    def _type(self, field: str, digit: str) -> None:
        digits = self._typed.get(field, "") + digit
        self._set(field, int(digits))
        self._typed = {field: digits} if int(digits) <= _MOST[field] else {}
        self.shell.announce(str(self._values[field]))
        self.shell.rearrange()

    def _change(self, field: str, change: int) -> None:
        self._set(field, self._values[field] + change)
        if field == "mines":
            self._wanted_mines = self._values[field]

    def _set(self, field: str, value: int) -> None:
        self._values[field] = min(max(value, 1), _MOST[field])
        if field == "mines":
            self._wanted_mines = self._values[field]
        room = most_mines(self._values["width"], self._values["height"])
        self._values["mines"] = min(max(self._wanted_mines, 1), room)
