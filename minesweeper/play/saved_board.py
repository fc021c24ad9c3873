"""A saved board is written to the store as it is played, and another window may be showing it too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from minesweeper.base.environment import Environment
from minesweeper.base.stopwatch import StampedTime
from minesweeper.controls.schemes import ControlScheme
from minesweeper.play.board import Obscured
from minesweeper.play.timed_board import TimedBoard
from minesweeper.profile.profile import Profile

# A second from one save to the next, and a second for a save that was still on its way.
_MOST_UNSAVED_MS = 2000


class Writer(Protocol):
    """A writer saves one board for one window, and notices what other windows have saved."""

    def played_elsewhere(self) -> bool:
        """Whether it has had a move, or ended, since this window last read or wrote it."""

    def time_elsewhere(self) -> StampedTime | None:
        """The time that is stored, unless this window wrote it."""

    def save_time(self, time: StampedTime) -> None:
        """Changes nothing else, so a window that is out of date may call it."""


class SavedBoard(TimedBoard):
    """This board counts once the time that any window showed it, and never overwrites another's move.

    A subclass sets `_writer`, and supplies `_stored_name`, `_save` and `_follow_elsewhere`. It writes only
    in a `_turn`.
    """

    _writer: Writer

    def __init__(self, profile: Profile, environment: Environment) -> None:
        super().__init__(environment)
        self.profile = profile
        self._shared_ms = 0  # what the stopwatch showed when this window last looked in the store
        self._shared_at = 0  # and when that was
        self._followed: tuple[str, float] | None = None  # the running stopwatch, as the host knows it

    @property
    def scheme(self) -> ControlScheme:
        settings = self.profile.settings
        return ControlScheme(self.mode, settings.click_chords, settings.question_marks, settings.number_flags)

    def switch_mode(self) -> None:
        with self._turn() as ours:
            if ours and self._has_modes():
                super().switch_mode()
                self._save()

    def pause(self, seconds_ago: float = 0) -> None:
        was_running = self.stopwatch.running
        super().pause(seconds_ago)
        if was_running:
            self._save_time(seconds_ago)
            self._report_stopwatch()

    def resume(self) -> None:
        self.refresh()
        if not self._is_loading():
            super().resume()
        if self.stopwatch.running:
            self._save_time()

    def set_obscured(self, cover: Obscured) -> None:
        if self._obscured is Obscured.SCREEN and cover is not Obscured.SCREEN:
            self.refresh()
        was_running = self.stopwatch.running
        super().set_obscured(cover)
        if was_running != self.stopwatch.running:
            self._save_time()

    def tick(self) -> None:
        """A phone can end the page with no warning, so the time is saved each second."""
        if self.stopwatch.running and self.ms // 1000 != self._shared_ms // 1000:
            self._save_time()
        self._report_stopwatch()

    def refresh(self) -> None:
        if self.stopwatch.running:
            self._save_time()
        else:
            with self._turn():
                pass

    @property
    def _stored_name(self) -> str:
        raise NotImplementedError

    def _draft(self, change: Callable[[], object]) -> None:
        with self._turn() as ours:
            if ours:
                super()._draft(change)
                self._save()

    def _is_loading(self) -> bool:
        return False

    def _save(self) -> None:
        raise NotImplementedError

    def _follow_elsewhere(self) -> None:
        """Show the board as the store has it."""
        raise NotImplementedError

    def _start_clock_at(self, stored: StampedTime) -> None:
        """For a board that has just been dealt or read. One that is in progress begins paused."""
        self.paused = self.in_progress
        self.stopwatch.stop()
        self._shared_ms = self._as_last_seen(stored).ms if self.in_progress else stored.ms
        self.stopwatch.set(self._shared_ms)

    def _as_last_seen(self, stored: StampedTime) -> StampedTime:
        """With the time since it was saved, if it was left running. Doubt counts against the player."""
        left = self.environment.ms_when_left(self._stored_name)
        since = self.environment.unix_ms() - stored.at
        if left is not None and left >= stored.ms:
            unsaved = left - stored.ms
        elif stored.is_running:
            unsaved = since if 0 <= since < _MOST_UNSAVED_MS else _MOST_UNSAVED_MS
        else:
            unsaved = 0
        return StampedTime(stored.ms + unsaved, stored.at + unsaved)

    def _report_stopwatch(self) -> None:
        zero = self.stopwatch.zero
        running = None if zero is None else (self._stored_name, zero)
        if running == self._followed:
            return
        if self._followed:
            self.environment.follow_stopwatch(self._followed[0], None)
        if running:
            self.environment.follow_stopwatch(running[0], self.ms)
        self._followed = running

    @contextmanager
    def _turn(self, seconds_ago: float = 0) -> Iterator[bool]:
        """One transaction. False if another window has played on, whose board is then shown instead."""
        with self.profile.store.transaction():
            has_new_time = self._join_times(seconds_ago)
            ours = not self._writer.played_elsewhere()
            if has_new_time and not ours:
                self._writer.save_time(self._stamped_time()._replace(is_running=False))
            yield ours
        if not ours:
            self._follow_elsewhere()

    def _save_time(self, seconds_ago: float = 0) -> None:
        with self._turn(seconds_ago) as ours:
            if ours:
                self._writer.save_time(self._stamped_time())

    def _stamped_time(self) -> StampedTime:
        return StampedTime(self._shared_ms, self._shared_at, self.stopwatch.running)

    def _join_times(self, seconds_ago: float) -> bool:
        """Takes in the time that other windows have counted. Returns whether this one has counted any."""
        own = StampedTime(self.stopwatch.bank(), self.environment.unix_ms() - round(seconds_ago * 1000))
        counted_here = own.ms - self._shared_ms
        if theirs := self._writer.time_elsewhere():
            if not self.stopwatch.running:
                theirs = self._as_last_seen(theirs)
            # What was counted here before they saved is in their time already.
            since_then = min(max(own.at - theirs.at, 0), counted_here)
            at = max(own.at, theirs.at) if seconds_ago else own.at
            own = StampedTime(max(own.ms, theirs.ms + since_then), at)
            self.stopwatch.set(own.ms)
        self._shared_ms = own.ms
        self._shared_at = own.at
        return counted_here > 0
