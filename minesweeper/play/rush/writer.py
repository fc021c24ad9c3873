"""One window's hold on the waiting run."""

from minesweeper.base.stopwatch import StampedTime
from minesweeper.play.rush import rules
from minesweeper.profile.fields import encode
from minesweeper.profile.runs import RUN, Run, waiting_run
from minesweeper.profile.store import Store


class RunWriter:
    """`waiting` is the run that the store held when this window last read or wrote it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._text = store.read(RUN)
        self.waiting = waiting_run(store)
        self._progress = _progress_of(self.waiting)
        self._ended = False

    def played_elsewhere(self) -> bool:
        if self._ended:
            return False
        if self._store.read(RUN) == self._text:
            return bool(self.waiting and self._store.rows_by_id([self.waiting.id]))
        return _progress_of(waiting_run(self._store)) != self._progress

    def time_elsewhere(self) -> StampedTime | None:
        if self._store.read(RUN) != self._text and (stored := self._same_run()):
            return StampedTime(stored.ms, stored.saved_at)
        return None

    def save_time(self, time: StampedTime) -> None:
        is_current = self._store.read(RUN) == self._text
        if run := self.waiting if is_current else self._same_run():
            rules.pass_time(run, time.ms)
            run.saved_at = time.at
            if is_current:
                self.save(run)
            else:
                self._store.write(RUN, encode(run.to_json()))

    def save(self, run: Run) -> None:
        self.waiting = run
        self._progress = _progress_of(run)
        self._text = encode(run.to_json())
        self._store.write(RUN, self._text)

    def end(self) -> None:
        self.waiting = None
        self._ended = True
        self._store.write(RUN, None)

    def _same_run(self) -> Run | None:
        stored = waiting_run(self._store)
        return stored if stored and self.waiting and stored.id == self.waiting.id else None


def _progress_of(run: Run | None) -> tuple[str, int] | None:
    return (run.id, run.clicks) if run else None
