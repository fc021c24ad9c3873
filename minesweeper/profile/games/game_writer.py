"""A game writer saves a game after each move, and notices when another window has changed it."""

from typing import NamedTuple

from minesweeper.base.stopwatch import StampedTime
from minesweeper.base.work import finish
from minesweeper.profile.games.game_fact import GameState, state_of, unfinished_game_text
from minesweeper.profile.games.game_format import (
    GameText,
    head_of,
    mines_text,
    moves_text,
    stored_time,
    track_text,
)
from minesweeper.profile.games.saved_games import GAME, SavedGames, chunk_key
from minesweeper.profile.history.rows import Ending
from minesweeper.profile.store.fields import Json, count_in, decode, encode
from minesweeper.profile.store.protocol import Store, checksum
from minesweeper.replay.recording import Recording

_CHUNK_LETTERS = 400  # past this, the newest moves close a chunk, so no save grows with the game


class _Link(NamedTuple):
    """A link names a chunk, which links to the one before it. The counts include all earlier chunks."""

    name: str
    moves: int
    points: int
    has_mines: bool


_NO_LINK = _Link("", 0, 0, False)


class GameWriter:
    def __init__(self, store: Store, recording: Recording, head: Json | None = None) -> None:
        """`head` is the one that the game was read with, if it came from the store."""
        self._store = store
        self._games = SavedGames(store)
        self._recording = recording
        self._key = GAME + recording.id
        self._head = head or {}
        self._link = _Link(*self._head.get("chunk") or _NO_LINK)
        self._track = recording.track
        self._forgiven = recording.forgiven
        self._revision: int = self._head.get("revision", 0)
        self._written = ""
        self._touched = 0

    def played_elsewhere(self) -> bool:
        """A game that was only dropped there can go on here."""
        if not (self._head and (stored := self._stored_elsewhere())):
            return False
        if state_of(stored).has_ended:
            return True
        moves_ahead = count_in(stored, "move_count") - count_in(self._head, "move_count")
        drafts_differ = "ms" in stored and stored.get("drafts") != self._head.get("drafts")
        has_new_help = bool(stored.get("assisted")) and not self._head["assisted"]
        return moves_ahead > 0 or (not moves_ahead and drafts_differ) or has_new_help

    def time_elsewhere(self) -> StampedTime | None:
        stored = self._stored_elsewhere()
        return stored_time(stored) if "ms" in stored else None

    def save_time(self, time: StampedTime) -> None:
        self._recording.ms = time.ms
        self._recording.saved_at = time.at
        text = self._store.read(self._key)
        if text == self._written:
            self._check_chunks()
            self.save(running=time.is_running)
        elif text and not state_of(stored := decode(text)).has_ended:
            news = {
                "ms": time.ms,
                "saved_at": time.at,
                "running": time.is_running,
                "touched": self._touch(),
                "view": self._recording.view,
            }
            stored["revision"] += 1
            self._store.keep(self._key, unfinished_game_text(stored | news))

    def save(self, **in_play: object) -> None:
        """With what only a game in play has. Call it inside the transaction that asked `played_elsewhere`."""
        self._revision += 1
        self._head = self._head | head_of(self._recording) | in_play
        self._head |= {"state": GameState.WAITING, "revision": self._revision, "touched": self._touch()}
        self._written = unfinished_game_text(self._head | self._newest_part())
        self._store.keep(self._key, self._written)

    def finish(self, ending: Ending) -> None:
        """Turn it into a replay."""
        self._games.keep_replay(finish(GameText.of(self._recording)), ending)
        self._head = {}

    def delete(self) -> None:
        self._games.delete(self._recording.id)
        self._head = {}

    def _stored_elsewhere(self) -> Json:
        """Empty unless another window has written it since this one did."""
        text = self._store.read(self._key)
        if text == self._written:
            return {}
        stored = decode(text)
        self._revision = max(self._revision, stored.get("revision", 0))
        self._check_chunks()
        return stored

    def _check_chunks(self) -> None:
        """They go with a game that another window has dropped. The next save then writes all again."""
        if self._link.name and not self._store.read(chunk_key(self._recording.id, self._link.name)):
            self._link = _NO_LINK

    def _touch(self) -> int:
        """A number that puts this game before all that wait, even if the clock has been set back."""
        if not self._touched:
            others = self._games.waiting()
            self._touched = others[0].touched + 1 if others else 1
        self._touched = max(self._touched, self._recording.saved_at)
        return self._touched

    def _newest_part(self) -> Json:
        """All that is in no chunk, after closing one if it has grown long."""
        recording = self._recording
        # The chunks are out of date once the track has been thinned, or the mines laid again.
        if recording.track is not self._track or recording.forgiven != self._forgiven:
            self._track = recording.track
            self._forgiven = recording.forgiven
            self._link = _NO_LINK
        link = self._link
        series = {
            "mines": "" if link.has_mines else mines_text(recording),
            "moves": moves_text(recording.moves[link.moves :]),
            "track": track_text(recording.track[link.points :]),
        }
        part = {"chunk": link if link.name else None, **series}
        if sum(map(len, series.values())) <= _CHUNK_LETTERS:
            return part
        text = encode(part)
        name = f"{len(recording.moves)}-{checksum(recording.id, text):08x}"
        self._store.keep(chunk_key(recording.id, name), text)
        self._link = _Link(name, len(recording.moves), len(recording.track), recording.mines is not None)
        return {"chunk": self._link, **dict.fromkeys(series, "")}
