"""This screen lists the replays that version 1.0 kept.

They count through its totals, so the history has no rows for them.
"""

from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Widget
from minesweeper.ui.parts.results import result_row
from minesweeper.words.language import _


class EarlierScreen(Page):
    def title(self) -> str:
        return _("Replays from version 1.0")

    def content(self) -> list[Widget]:
        history = self.profile.history
        rows = sorted(history.baseline().games().values(), key=lambda row: -row.order)
        stars = history.stars()
        return [result_row(self.shell, row, row.id in stars, knows_time=False) for row in rows]
