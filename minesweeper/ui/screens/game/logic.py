"""This screen lets the player choose no-guess boards, and how hard their logic is."""

from functools import partial

from minesweeper.play.classic import switching
from minesweeper.play.classic.kinds import choose_logic, chosen_logic
from minesweeper.solver.logic import Logic
from minesweeper.ui.kit.buttons import Option
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import Remark, Text, Widget
from minesweeper.words.games import from_next_game
from minesweeper.words.language import _
from minesweeper.words.logic import logic_name, logic_promise


class LogicScreen(Page):
    def title(self) -> str:
        return _("No-guess boards")

    def content(self) -> list[Widget]:
        records = Remark(_("Each has its own best times. Medals are shared."))
        return [*map(self._row, (None, *Logic)), records]

    def _row(self, logic: Logic | None) -> Widget:
        is_chosen = logic is chosen_logic(self.settings)
        option = Option(f"logic-{logic or 'off'}", logic_name(logic), is_chosen, partial(self._choose, logic))
        option.group = self.title()
        return Row([option, Text(logic_promise(logic), 14)], [104, 0], gap=12)

    def _choose(self, logic: Logic | None) -> None:
        self.shell.back()
        if logic is chosen_logic(self.settings):
            return
        choose_logic(self.profile, logic)
        if self.current.game.laid:
            self.shell.toast(from_next_game())
        else:
            switching.start(self.current)
