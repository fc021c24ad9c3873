"""This screen lists the player's saved positions, to be opened again or deleted."""

from functools import partial

from minesweeper.play.analysis.kept_positions import KeptPosition, kept_positions
from minesweeper.ui.kit.buttons import IconButton, Item
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.widgets import TARGET, Remark, Widget
from minesweeper.ui.parts.positions import reopen_position
from minesweeper.words.language import _, labels
from minesweeper.words.quantities import date_and_time


class PositionsScreen(Page):
    def title(self) -> str:
        return _("Your positions")

    def content(self) -> list[Widget]:
        rows = [self._row(name, position) for name, position in kept_positions(self.profile).items()]
        return [*rows, Remark(_("Every position that you open stays here until you delete it."))]

    def _row(self, name: str, kept: KeptPosition) -> Row:
        position = kept.sketch.position
        size = f"{position.width}×{position.height}"
        when = date_and_time(kept.opened)
        item = Item(name, when, partial(reopen_position, self.shell, name), "grid", size)
        ask = partial(self._ask_to_delete, name, labels(size, when))
        return Row([item, IconButton(f"delete-{name}", _("Delete"), ask, "close")], [0, TARGET], gap=4)

    def _ask_to_delete(self, name: str, words: str) -> None:
        delete = DialogButton(
            "delete", _("Delete"), partial(self.profile.boards.delete, name), destructive=True
        )
        self.shell.ask(Dialog(self.shell, _("Delete this position?"), words, [delete]))
