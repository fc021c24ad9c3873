"""The last games."""

from minesweeper.profile.records import Result
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.results import watch_result
from minesweeper.ui.kit.widgets import Text, Widget
from minesweeper.words.games import category_name
from minesweeper.words.language import _
from minesweeper.words.quantities import duration


class RecentScreen(Page):
    def title(self) -> str:
        return _("Recent games")

    def content(self) -> list[Widget]:
        return [*map(self._item, reversed(self.shell.profile.records.recent))] or [
            Text(_("No games yet."), 14, "muted")
        ]

    def _item(self, result: Result) -> Item:
        outcome, icon = (_("won, {time}"), "tick") if result.won else (_("lost, {time}"), "close")
        name, value = category_name(result.category), outcome.format(time=duration(result.ms))
        return Item(result.id, name, lambda: watch_result(self.shell, result), icon, value)
