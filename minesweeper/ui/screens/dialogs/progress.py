"""A progress bar blocks play during long work, since the records are wrong until that work ends."""

from collections.abc import Callable

from minesweeper.base.jobs import Job
from minesweeper.base.work import Task
from minesweeper.controls.events import Event
from minesweeper.ui.board.cards.notes import ProgressBar
from minesweeper.ui.kit.dialog import Dialog
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget


class ProgressScreen(Dialog):
    stays = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        words: str,
        share: Callable[[], float],
        work: Task[object],
        then: Callable[[], object],
    ) -> None:
        super().__init__(shell, title, words)
        self._share = share
        self.current.pause()
        Job(shell.jobs, shows_progress=True).start(self._work(work, then))

    def body(self, short: bool) -> list[Widget]:
        return [_Lamps(self._share, self.title)]

    def handle(self, event: Event) -> None:
        pass

    def replaces(self, other: object) -> bool:
        return False

    def _work(self, work: Task[object], then: Callable[[], object]) -> Task[None]:
        yield from work
        self.shell.dismiss(self)
        then()


class _Lamps(ProgressBar):
    css_height = 14
