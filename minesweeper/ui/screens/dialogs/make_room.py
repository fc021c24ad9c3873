"""This screen lets the player choose which replays to delete when the device is full."""

from functools import partial

from minesweeper.base.work import Task
from minesweeper.profile.making_room import ReplayGroup, deletable_replays, delete_replays
from minesweeper.ui.kit.buttons import Button, Item
from minesweeper.ui.kit.dialog import Dialog, DialogButton
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Heading, Remark, Text, Widget
from minesweeper.ui.parts.files import export
from minesweeper.words.language import _, ngettext
from minesweeper.words.quantities import decimal


class MakeRoomScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._groups: dict[ReplayGroup, dict[str, int]] | None = None
        self.new_job().start(self._count())

    def title(self) -> str:
        return _("Make room")

    def content(self) -> list[Widget]:
        if self.profile.trouble:
            words = _("Free some space on this device, or delete replays here. An export keeps them all.")
        else:
            words = _("There is room again, and everything is saved.")
        widgets: list[Widget] = [
            Text(words, id="words"),
            Button("export", _("Export"), partial(export, self.shell), "share", "accent"),
        ]
        if not self._groups:
            return widgets
        names = {
            ReplayGroup.LOST: _("Games not won"),
            ReplayGroup.WON: _("Wins"),
            ReplayGroup.LIBRARY: _("Library"),
        }
        widgets.append(Heading(_("Delete replays")))
        for group, sizes in self._groups.items():
            size = _("{size} MB").format(size=decimal(max(sum(sizes.values()) / 1e6, 0.1), 1))
            widgets.append(Item(group, names[group], partial(self._ask, list(sizes)), "close", size))
        return [*widgets, Remark(_("Records and starred games keep their replays."))]

    def _count(self) -> Task[None]:
        self._groups = yield from deletable_replays(self.profile)

    def _ask(self, ids: list[str]) -> None:
        question = ngettext("Delete {count} replay?", "Delete {count} replays?", len(ids))
        words = _("The games stay in your history, and in every total.")
        delete = DialogButton("delete", _("Delete"), partial(self._delete, ids), destructive=True)
        self.shell.ask(Dialog(self.shell, question.format(count=len(ids)), words, [delete]))

    def _delete(self, ids: list[str]) -> None:
        def work() -> Task[None]:
            yield from delete_replays(self.profile, ids)
            yield from self._count()

        self._groups = None
        self.shell.run_in_background(work())
