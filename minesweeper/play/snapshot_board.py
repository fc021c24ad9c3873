"""A snapshot board is saved whole after each change. Puzzles, lessons, drills and positions are such."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from minesweeper.base.stopwatch import StampedTime
from minesweeper.controls.actions import Action, Mode
from minesweeper.engine.game import Change
from minesweeper.play.events import Happened
from minesweeper.play.saved_board import SavedBoard
from minesweeper.profile.games.snapshots import SnapshotWriter
from minesweeper.profile.store.fields import DAMAGE, Json

P = ParamSpec("P")
B = TypeVar("B", bound="SnapshotBoard")


class SnapshotBoard(SavedBoard):
    """This board in play keeps all of its state as one stored fact, which each change replaces.

    A subclass supplies `_state`, `_restore` and `_set_up`, and calls `_take_up` with its board's name.
    Moves are saved without more ado. Any other method that changes the state is marked `@saved`.
    """

    _writer: SnapshotWriter
    _is_dealt = False  # whether a board that has just been set up could not be set up again from its name

    @property
    def in_progress(self) -> bool:
        """Only a board with a clock ever is."""
        return False

    @property
    def bookmark(self) -> str:
        return self._writer.name

    def act(self, action: Action) -> Change:
        if self.paused:
            return Change()
        change = Change()
        with self._turn() as ours:
            if ours:
                change = super().act(action)
                self._save()
        return change

    def _state(self) -> Json | None:
        """All that `_restore` needs, in JSON's own types. None for a board that is done with."""
        raise NotImplementedError

    def _restore(self, state: Json) -> None:
        """A state can come from any imported file, so this may raise one of DAMAGE."""
        raise NotImplementedError

    def _set_up(self) -> None:
        """The board as it starts."""
        raise NotImplementedError

    def _take_up(self, name: str, has_ended: bool = False) -> None:
        """The board of that name as it was left, or else as it starts. One that has ended stays so."""
        self._writer = SnapshotWriter(self.profile.store, name)
        held = self._writer.held
        self._lapses = held.lapses
        try:
            state = held.state or {}
            mode = Mode(state["mode"])
            self._restore(state)
        except DAMAGE:
            self._set_up()
            self._unchanged = None if self._is_dealt and not has_ended else self._snapshot()
            self._save()
        else:
            self.mode = mode
            self.drafts.restore(state.get("drafts"))
            self._unchanged = self._snapshot()
            self._start_clock_at(held.time)
        self._tell(Happened.REPLACED)

    def _snapshot(self) -> tuple[Json | None, frozenset[str]]:
        state = self._state()
        return state and state | {"mode": self.mode.value, "drafts": self.drafts.to_json()}, self._lapses

    @property
    def _stored_name(self) -> str:
        return self._writer.name

    def _save(self) -> None:
        """A board that has only been looked at is not stored, so it never stands over another device's."""
        snapshot = self._snapshot()
        if snapshot != self._unchanged:
            self._unchanged = snapshot
            self._shared_ms = self.stopwatch.bank()
            time = StampedTime(self._shared_ms, self.environment.unix_ms(), self.stopwatch.running)
            self._writer.save(*snapshot, time)

    def _follow_elsewhere(self) -> None:
        self.profile.refresh()
        has_ended = self.profile.boards.get(self._writer.name).state is None
        self._take_up(self._writer.name, has_ended)
        self._tell(Happened.ENDED_ELSEWHERE if has_ended else Happened.PLAYED_ELSEWHERE)


def saved(change: Callable[Concatenate[B, P], None]) -> Callable[Concatenate[B, P], None]:
    """Saves the board after the change. If another window has played on, that board is shown instead."""

    @wraps(change)
    def change_and_save(board: B, /, *arguments: P.args, **named: P.kwargs) -> None:
        with board._turn() as ours:
            if ours:
                change(board, *arguments, **named)
                board._save()

    return change_and_save
