"""The wait while an earlier release's games are taken in."""

from minesweeper.base.jobs import Job
from minesweeper.base.work import Task
from minesweeper.controls.events import Event
from minesweeper.profile.opening import Migration
from minesweeper.ui.board.notes import ProgressBar
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget
from minesweeper.words.language import _


class MigrationScreen(Dialog):
    """It has no way out, since the records would be wrong until it is done."""

    stays = True

    def __init__(self, shell: Shell, migration: Migration) -> None:
        super().__init__(
            shell, _("Moving your games"), _("This happens once. It is safe to close the game meanwhile.")
        )
        self._migration = migration
        Job(shell.jobs, shows_progress=True).start(self._migrate())

    def body(self, short: bool) -> list[Widget]:
        return [_Lamps(lambda: self._migration.share, self.title)]

    def handle(self, event: Event) -> None:
        pass

    def _migrate(self) -> Task[None]:
        yield from self._migration.task
        self.shell.dismiss(self)
        self.shell.refresh()


class _Lamps(ProgressBar):
    def height(self, paint: Paint, width: int) -> int:
        return paint.px(14)
