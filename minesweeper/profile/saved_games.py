"""Games in progress and replays, which are one kind of record under two kinds of key."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from minesweeper.base.stopwatch import StampedTime
from minesweeper.profile.fields import Json, decode, encode, read, whole
from minesweeper.profile.game_format import (
    GameText,
    head_of,
    mines_text,
    moves_text,
    recording_in,
    track_text,
)
from minesweeper.profile.store import Store
from minesweeper.replay.recording import Recording

T = TypeVar("T")

_PLAYING = "playing/"
_REPLAY = "replay/"
_PARTS = "parts/"
_DROPPED = "dropped"
_PART = 32  # moves or points that close a part. A save rewrites only the last one


class Waiting(NamedTuple):
    """A game in progress, as far as its head tells."""

    recording: Recording  # with no mines or moves
    move_count: int
    touched: int  # highest for the one last played here, and 0 for one that was only imported


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def waiting(self) -> list[Waiting]:
        """The one last played comes first.

        One that only a later release can play is left out, and left alone.
        """
        found = (read(partial(_waiting, decode(text)), None) for text in self._store.scan(_PLAYING).values())
        return sorted(
            filter(None, found), key=lambda game: (game.touched, game.recording.saved_at), reverse=True
        )

    def in_progress(self, id: str) -> GameText | None:
        return self._text(_PLAYING, id)

    def replay(self, id: str) -> GameText | None:
        return self._text(_REPLAY, id)

    def replay_ids(self) -> list[str]:
        return [key.removeprefix(_REPLAY) for key in self._store.scan(_REPLAY)]

    def has_replay(self, id: str) -> bool:
        return self._store.read(_REPLAY + id) is not None

    def put(self, text: GameText, finished: bool) -> None:
        """In place of whatever is stored for that game."""
        id = text.head["id"]
        with self._store.transaction():
            self.delete(id)
            self._store.write((_REPLAY if finished else _PLAYING) + id, encode(text.head))
            self._store.write(f"{_PARTS}{id}/mines", text.mines)
            for name, items in (("moves", text.moves), ("track", text.track)):
                self._store.write(f"{_PARTS}{id}/{name}/000000", items)

    def drop(self, id: str) -> None:
        """Take it out of those that wait, but keep it for Undo, in place of any other."""
        if text := self.in_progress(id):
            self._store.write(_DROPPED, encode(text.to_json()))
        self.delete(id)

    def dropped(self) -> Waiting | None:
        """The game that Undo would bring back."""
        dropped = read(partial(_waiting, decode(self._store.read(_DROPPED))), None)
        return dropped if dropped and not self._store.rows_by_id([dropped.recording.id]) else None

    def bring_back(self) -> Recording | None:
        """Lets the dropped game wait again. If another window has played on in it, that copy stands."""
        with self._store.transaction():
            dropped = self.dropped()
            text = read(lambda: GameText.from_json(decode(self._store.read(_DROPPED))), None)
            if dropped and text and not self.in_progress(dropped.recording.id):
                self.put(text, finished=False)
            self.forget_dropped()
        return dropped.recording if dropped else None

    def forget_dropped(self) -> None:
        self._store.write(_DROPPED, None)

    def writer(self, recording: Recording, head: Json | None = None) -> "GameWriter":
        return GameWriter(self._store, recording, head)

    def delete(self, id: str) -> None:
        with self._store.transaction():
            for key in (_PLAYING + id, _REPLAY + id, *self._store.scan(f"{_PARTS}{id}/")):
                self._store.write(key, None)

    def _text(self, kind: str, id: str) -> GameText | None:
        with self._store.transaction():
            head = self._store.read(kind + id)
            parts = self._store.scan(f"{_PARTS}{id}/")
        texts = {
            name: "".join(text for key, text in parts.items() if f"/{name}" in key)
            for name in ("mines", "moves", "track")
        }
        return GameText(decode(head), texts["mines"], texts["moves"], texts["track"]) if head else None


def _waiting(head: Json) -> Waiting:
    count, touched = (read(partial(whole, head.get(key)), 0) for key in ("move_count", "touched"))
    return Waiting(recording_in(head), count, touched)


class _Series(Generic[T]):
    """The moves or the track of one game, in numbered parts."""

    def __init__(
        self, store: Store, prefix: str, as_text: Callable[[Sequence[T]], str], stored: Sequence[T] | None
    ) -> None:
        self._store = store
        self._prefix = prefix
        self._as_text = as_text
        self._items = stored
        self._saved = self._part_start = len(stored or ())
        self._part = len(store.scan(prefix)) if stored is not None else 0

    def save(self, items: Sequence[T]) -> None:
        """A list that only grew is appended to. Any other replaces what is stored."""
        if items is not self._items:
            self._items = items
            self._saved = 0
            self._part_start = 0
            self._part = 0
            for key in self._store.scan(self._prefix):
                self._store.write(key, None)
        if len(items) > self._saved:
            self._store.write(f"{self._prefix}{self._part:06}", self._as_text(items[self._part_start :]))
            self._saved = len(items)
            if self._saved - self._part_start >= _PART:
                self._part_start = self._saved
                self._part = self._part + 1


class GameWriter:
    """Saves one game for one window, a move at a time, and knows when another window has changed it."""

    def __init__(self, store: Store, recording: Recording, head: Json | None = None) -> None:
        """`head` is the one that the game was read with, if it came from the store."""
        self._store = store
        self._recording = recording
        self._head = head
        self._key = _PLAYING + recording.id
        self._parts = f"{_PARTS}{recording.id}/"
        self._written = ""
        self._touched = 0
        self._begin(is_stored=head is not None)

    def played_elsewhere(self) -> bool:
        if self._head is None:
            return False
        text = self._store.read(self._key)
        if text == self._written:
            return False
        if text is None:
            if self._store.rows_by_id([self._recording.id]):
                return True
            self._begin(is_stored=False)  # it was only dropped there, so here it can go on
            return False
        stored = decode(text)
        return any(stored.get(key) != self._head.get(key) for key in ("move_count", "assisted"))

    def time_elsewhere(self) -> StampedTime | None:
        text = self._store.read(self._key)
        if text is None or text == self._written:
            return None
        head = decode(text)
        return read(lambda: StampedTime(whole(head["ms"]), whole(head["saved_at"])), None)

    def save_time(self, time: StampedTime) -> None:
        self._recording.ms = time.ms
        self._recording.saved_at = time.at
        text = self._store.read(self._key)
        if text is None:
            return
        if text == self._written:
            self.save()
        else:
            news = {"ms": time.ms, "saved_at": time.at, "touched": self._touch()}
            self._store.write(self._key, encode(decode(text) | news))

    def save(self) -> None:
        """Call it inside the transaction that asked `played_elsewhere`."""
        self._head = {**(self._head or {}), **head_of(self._recording), "touched": self._touch()}
        self._written = encode(self._head)
        self._save_parts()
        self._store.write(self._key, self._written)

    def finish(self) -> None:
        """Turn it into a replay."""
        self._save_parts()
        self._store.write(_REPLAY + self._recording.id, encode(head_of(self._recording)))
        self._store.write(self._key, None)
        self._head = None

    def delete(self) -> None:
        SavedGames(self._store).delete(self._recording.id)
        self._head = None

    def _touch(self) -> int:
        """A number that puts this game before all that wait, even if the clock has been set back."""
        if not self._touched:
            others = SavedGames(self._store).waiting()
            self._touched = others[0].touched + 1 if others else 1
        self._touched = max(self._touched, self._recording.saved_at)
        return self._touched

    def _begin(self, is_stored: bool) -> None:
        store = self._store
        recording = self._recording
        self._has_mines = is_stored and recording.mines is not None
        self._moves = _Series(
            store, f"{self._parts}moves/", moves_text, recording.moves if is_stored else None
        )
        self._track = _Series(
            store, f"{self._parts}track/", track_text, recording.track if is_stored else None
        )

    def _save_parts(self) -> None:
        if not self._has_mines and self._recording.mines is not None:
            self._has_mines = True
            self._store.write(f"{self._parts}mines", mines_text(self._recording))
        self._moves.save(self._recording.moves)
        self._track.save(self._recording.track)
