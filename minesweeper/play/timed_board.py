"""A timed board is a board in play that has a stopwatch and can be paused."""

from minesweeper.base.environment import Environment
from minesweeper.base.stopwatch import Stopwatch
from minesweeper.play.board import Obscured
from minesweeper.play.events import Happened
from minesweeper.play.plain_board import PlainBoard


class TimedBoard(PlainBoard):
    """The stopwatch runs while the board is in progress, and neither paused nor under another screen.

    A subclass supplies `in_progress`, and calls `_run_or_stop` when that changes.
    """

    # Whether anything that covers it pauses it. If not, it goes on as soon as it can be seen again.
    _pauses_when_obscured = True

    def __init__(self, environment: Environment) -> None:
        super().__init__()
        self.environment = environment
        self.stopwatch = Stopwatch(environment.monotonic)
        self._obscured = Obscured.NOTHING

    @property
    def in_progress(self) -> bool:
        raise NotImplementedError

    @property
    def ms(self) -> int:
        return self.stopwatch.ms

    @property
    def timer_seconds(self) -> int:
        return self.ms // 1000

    def pause(self, seconds_ago: float = 0) -> None:
        if self.in_progress and not self.paused:
            self.paused = True
            self._run_or_stop(seconds_ago)
            self._tell(Happened.PAUSED)

    def resume(self) -> None:
        if self.paused:
            self.paused = False
            self._run_or_stop()
            self._tell(Happened.RESUMED)

    def set_obscured(self, cover: Obscured) -> None:
        self._obscured = cover
        if self._pauses_when_obscured and cover is not Obscured.NOTHING:
            self.pause()
        self._run_or_stop()

    def close(self) -> None:
        self.pause()

    def _run_or_stop(self, seconds_ago: float = 0) -> None:
        if self.in_progress and not self.paused and self._obscured is not Obscured.SCREEN:
            self.stopwatch.start()
        else:
            self.stopwatch.stop(seconds_ago)
