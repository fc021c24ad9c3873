"""This screen lets the player choose classic, fair or no-guess boards."""

from functools import partial

from minesweeper.play.classic import switching
from minesweeper.play.classic.kinds import chosen_kind, settings_for
from minesweeper.replay.recording import Kind
from minesweeper.ui.kit.buttons import Option
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import Heading, Remark, Text, Widget
from minesweeper.words.games import from_next_game
from minesweeper.words.language import _
from minesweeper.words.logic import choice_name, choice_promise

_CHOICES = {
    "off": Kind.CLASSIC,
    "fair": Kind.FAIR,
    "easy": Kind.EASY,
    "normal": Kind.NO_GUESS,
    "hard": Kind.HARD,
}


class LogicScreen(Page):
    def title(self) -> str:
        return _("Fair or no-guess")

    def content(self) -> list[Widget]:
        rows = [self._row(name, kind) for name, kind in _CHOICES.items()]
        records = Remark(_("Each has its own best times. Medals are shared."))
        return [*rows[:2], Heading(_("No-guess boards")), *rows[2:], records]

    def _row(self, name: str, kind: Kind) -> Widget:
        is_chosen = kind is chosen_kind(self.settings)
        option = Option(f"logic-{name}", choice_name(kind), is_chosen, partial(self._choose, kind))
        option.group = self.title()
        return Row([option, Text(choice_promise(kind), 14)], [104, 0], gap=12)

    def _choose(self, kind: Kind) -> None:
        self.shell.back()
        if kind is chosen_kind(self.settings):
            return
        self.profile.choose(**settings_for(kind))
        if self.current.game.laid:
            self.shell.toast(from_next_game())
        else:
            switching.start(self.current)
