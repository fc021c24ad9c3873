"""The help screen explains the rules and the controls."""

from minesweeper import __version__
from minesweeper.ui.draw import sprites, text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.words.advice import mark_meanings
from minesweeper.words.controls import HelpRow, gamepad_help, keyboard_help, mouse_help, touch_help
from minesweeper.words.language import _, labels, read_aloud


class HelpScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        if shell.by_keyboard:
            shell.announce(read_aloud(*(labels(*row) for row in self._keys())))

    def title(self) -> str:
        return _("Rules and controls")

    def content(self) -> list[Widget]:
        rules = (
            _("Dig every square that has no mine. The first dig is always safe."),
            _(
                "A number counts the mines that touch it, diagonals too. "
                "A blank touches none, and opens its neighbours."
            ),
            _(
                "Flag the squares that you know are mines. A flagged square cannot be dug. "
                "You need no flags to win."
            ),
            _(
                "When a number has that many flags around it, chord it to dig its other neighbours. "
                "A wrong flag sets off a mine."
            ),
        )
        scheme = self.current.scheme
        touch = _table(_("Touch"), touch_help(scheme))
        desk = _table(_("Mouse"), mouse_help(scheme))
        desk += _table(_("Keyboard"), self._keys())
        gamepad = _table(_("Gamepad"), gamepad_help(scheme)) if self.settings.gamepad_used else []
        return [
            Heading(_("Rules")),
            *(Text(rule, 14) for rule in rules),
            *gamepad,
            *(touch + desk if self.shell.by_touch else desk + touch),
            Heading(_("Marks in hints")),
            *(_MarkKey(name, meaning) for name, meaning in mark_meanings().items()),
            Heading(_("Version {version}").format(version=__version__)),
        ]

    def _keys(self) -> list[HelpRow]:
        return keyboard_help(self.current.scheme, self.settings.dig_key, self.settings.flag_key)


def _table(heading: str, rows: list[HelpRow]) -> list[Widget]:
    return [
        Heading(heading),
        *(
            Row([Text(text.showable(how), 14, "accent", style="bold"), Text(what, 14)], [112, 0])
            for how, what in rows
        ),
    ]


class _MarkKey(Widget):
    css_height = 32

    def __init__(self, mark: str, meaning: str) -> None:
        super().__init__(f"mark-{mark}", meaning)
        self._mark = mark

    def draw(self, paint: Paint, pressed: bool) -> None:
        side = self.rect.h
        under = {"number": "2", "counts-1": "3", "broken": "1"}.get(self._mark, "#")
        for sprite in (sprites.tile(paint.theme.key, under, side), sprites.mark(self._mark, side)):
            paint.surface.blit(sprite, self.rect)
        words = self.rect.inflate(-paint.px(44), 0).move(paint.px(22), 0)
        paint.two_line_label(self.name, words, 14, paint.theme.text, "left", "body")
