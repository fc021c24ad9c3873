"""The writer saves a Rush run in progress, and notices when another window has played it."""

from datetime import date

from minesweeper.base.stopwatch import StampedTime
from minesweeper.play.rush import rules
from minesweeper.profile.games.runs import Run, end_run, keep_run, waiting_run, waiting_text
from minesweeper.profile.store.protocol import Store


class RunWriter:
    """This saves a run. `waiting` is what the store held when this window last read or wrote it."""

    def __init__(self, store: Store, day: date | None = None) -> None:
        self._day = day
        self._store = store
        self._text = waiting_text(store, day)
        self.waiting = waiting_run(store, day)
        self._progress = _progress_of(self.waiting)
        self._ended = False

    def played_elsewhere(self) -> bool:
        if self._ended or self._is_current():
            return False
        stored = waiting_run(self._store, self._day)
        if self._store.unread or (stored and self.waiting and self._is_behind(stored, self.waiting)):
            return False
        return _progress_of(stored) != self._progress

    def time_elsewhere(self) -> StampedTime | None:
        if not self._is_current() and (stored := self._same_run()):
            return stored.time
        return None

    def save_time(self, time: StampedTime) -> None:
        is_current = self._is_current()
        if run := self.waiting if is_current else self._same_run():
            rules.pass_time(run, time.ms)
            run.saved_at = time.at
            run.is_running = time.is_running
            if is_current:
                self.save(run)
            else:
                run.revision += 1
                keep_run(self._store, run)

    def save(self, run: Run) -> None:
        stored = None if self._is_current() else self._same_run()
        run.revision = max(run.revision, stored.revision if stored else 0) + 1
        run.touched = max(run.touched, run.saved_at, 2)
        self.waiting = run
        self._progress = _progress_of(run)
        self._text = keep_run(self._store, run)

    def end(self, run: Run) -> None:
        self.waiting = None
        self._ended = True
        end_run(self._store, run.id)

    def _is_current(self) -> bool:
        return waiting_text(self._store, self._day) == self._text

    @staticmethod
    def _is_behind(stored: Run, own: Run) -> bool:
        """As a store is that has gone back to its good copy."""
        return stored.id == own.id and stored.clicks < own.clicks

    def _same_run(self) -> Run | None:
        stored = waiting_run(self._store, self._day)
        return stored if stored and self.waiting and stored.id == self.waiting.id else None


def _progress_of(run: Run | None) -> tuple[str, int] | None:
    return (run.id, run.clicks) if run else None
