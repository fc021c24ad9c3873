"""Snapshots save the boards that are small enough to store whole: puzzles, lessons, drills and positions."""

from typing import Any, NamedTuple
from zlib import crc32

from minesweeper.base.stopwatch import StampedTime
from minesweeper.profile.games.game_format import stored_time
from minesweeper.profile.store.dated import dated_value, keep_dated
from minesweeper.profile.store.fields import MOST, Json, count_in, decode, encode, is_name, typed, whole
from minesweeper.profile.store.protocol import Store

POSITION = "position-"  # how the name of each position begins

_SWITCHES = ("mode", "editing")
_BOARD = "board/"
_ATTACHMENT = "attachment/"


class Snapshot(NamedTuple):
    """A snapshot is a board as it is stored. Only the mode that saved it knows what `state` means."""

    state: Json | None = None  # None once it has been finished or deleted
    lapses: frozenset[str] = frozenset()  # such as a hint. No other copy of this round takes them away
    time: StampedTime = StampedTime(0, 0)
    stamp: int = 0  # Unix time in ms, but always past the last
    round: int = 0  # how often it has been finished or deleted

    def to_json(self) -> Json:
        return {
            "round": self.round,
            "stamp": self.stamp,
            "state": self.state,
            "ms": self.time.ms,
            "saved_at": max(self.time.at, 0),
            "running": self.time.is_running,
            "lapses": sorted(self.lapses),
        }

    @classmethod
    def from_json(cls, data: Json) -> "Snapshot":
        lapses = frozenset(data.get("lapses", ()))
        return cls(
            data.get("state"), lapses, stored_time(data), count_in(data, "stamp"), count_in(data, "round")
        )


class ExportedBoard(NamedTuple):
    """An exported board is a snapshot with its name and attachment, as an export file holds it."""

    name: str
    snapshot: Snapshot
    attachment: Json | None

    def to_json(self) -> Json:
        snapshot = {key: value for key, value in self.snapshot.to_json().items() if key != "round"}
        return {"name": self.name, **snapshot, "attachment": self.attachment}

    @classmethod
    def from_json(cls, data: Json) -> "ExportedBoard":
        if not (is_name(data["name"]) and all(map(is_name, typed(data["lapses"], list)))):
            raise ValueError("a board or a lapse has no name that it could have")
        typed(data["state"], dict)
        whole(data["stamp"], 0, MOST)
        attachment = data["attachment"] and typed(data["attachment"], dict)
        return cls(data["name"], Snapshot.from_json(data), attachment)


class Snapshots:
    """Snapshots are stored by board name.

    An attachment holds what is too large to write with every change.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, name: str) -> Snapshot:
        return Snapshot.from_json(decode(self._store.read(_BOARD + name)))

    def all(self, prefix: str = "") -> dict[str, Snapshot]:
        """Those in progress whose names begin so."""
        stored = self._store.scan(_BOARD + prefix).items()
        found = {key.removeprefix(_BOARD): Snapshot.from_json(decode(text)) for key, text in stored}
        return {name: snapshot for name, snapshot in found.items() if snapshot.state is not None}

    def keep(self, name: str, snapshot: Snapshot) -> None:
        self._store.keep(_BOARD + name, encode(snapshot.to_json()))

    def delete(self, name: str) -> None:
        with self._store.transaction():
            self.keep(name, Snapshot(round=self.get(name).round + 1))
            self.attach(name, None)

    def attachment(self, name: str) -> Any:
        return dated_value(self._store, _ATTACHMENT + name)

    def attach(self, name: str, attachment: Json | None) -> None:
        if attachment != self.attachment(name):
            keep_dated(self._store, _ATTACHMENT + name, attachment)

    def take_in(self, board: ExportedBoard) -> None:
        """Of two copies the further stands, but two versions of a position are both kept.

        One that was finished or deleted here comes back, unless it has been begun again since.
        """
        own = self.get(board.name)
        theirs = board.snapshot._replace(round=own.round)
        if own.state is None or _work_in(own) == _work_in(theirs):
            self._take(board.name, theirs, board.attachment)
        elif board.name.startswith(POSITION):
            self._keep_beside(board)
        elif not (own.round and theirs.stamp < own.stamp):
            further = max(own, theirs, key=_progress)
            stamp = max(own.stamp, theirs.stamp) + 1
            self.keep(board.name, further._replace(stamp=stamp, lapses=own.lapses | theirs.lapses))

    def _keep_beside(self, board: ExportedBoard) -> None:
        work = _work_in(board.snapshot)
        if work not in map(_work_in, self.all(POSITION).values()):
            name = f"{POSITION}{crc32((board.name + encode(work)).encode()):x}"
            self._take(name, board.snapshot._replace(round=self.get(name).round), board.attachment)

    def _take(self, name: str, snapshot: Snapshot, attachment: Json | None) -> None:
        self.keep(name, snapshot)
        if attachment:
            self.attach(name, attachment)


def _work_in(snapshot: Snapshot) -> Json:
    return {key: value for key, value in sorted((snapshot.state or {}).items()) if key not in _SWITCHES}


def _progress(snapshot: Snapshot) -> tuple[int, int, int]:
    state = snapshot.state or {}
    return count_in(state, "step"), len(str(state.get("moves", "")).split()), snapshot.stamp


class SnapshotWriter:
    """A writer saves one board for one window. `held` is the board as that window last read or wrote it."""

    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self._snapshots = Snapshots(store)
        self.held = self._snapshots.get(name)

    def played_elsewhere(self) -> bool:
        stored = self._snapshots.get(self.name)
        held = self.held
        is_behind = (stored.round, stored.stamp) < (held.round, held.stamp)  # as after damage
        return not is_behind and (stored.state, stored.lapses) != (held.state, held.lapses)

    def time_elsewhere(self) -> StampedTime | None:
        stored = self._snapshots.get(self.name)
        is_news = stored.stamp > self.held.stamp and stored.state == self.held.state
        return stored.time if is_news else None

    def save_time(self, time: StampedTime) -> None:
        if self.held.state is not None and not self.played_elsewhere():
            self.save(self.held.state, self.held.lapses, time)

    def save(self, state: Json | None, lapses: frozenset[str], time: StampedTime) -> None:
        stored = self._snapshots.get(self.name)
        round = max(stored.round, self.held.round)
        stamp = max(time.at, stored.stamp + 1, self.held.stamp + 1)
        self.held = (
            Snapshot(round=round + 1) if state is None else Snapshot(state, lapses, time, stamp, round)
        )
        self._snapshots.keep(self.name, self.held)
