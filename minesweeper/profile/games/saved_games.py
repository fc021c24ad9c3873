"""This lists, loads and stores games in progress and replays, and keeps one dropped game for Undo."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from minesweeper.profile.games.game_fact import GameState, state_of, unfinished_game_text
from minesweeper.profile.games.game_format import SERIES, GameText, recording_in
from minesweeper.profile.games.packing import pack, unpack
from minesweeper.profile.history.history import ROW
from minesweeper.profile.history.rows import Ending, ending_in
from minesweeper.profile.store.dated import dated_value, keep_dated
from minesweeper.profile.store.fields import Json, count_in, decode, encode, read
from minesweeper.profile.store.protocol import WAITING_GAMES, Store, whole_list
from minesweeper.replay.recording import Recording

GAME = "game/"
_UNDO = "undo"
_PACKED = "packed"
NO_ENDING = Ending(0, 0)  # for a replay of version 1, which has no row


class Waiting(NamedTuple):
    """A waiting game is one in progress, described by its head alone."""

    recording: Recording  # with no mines or moves
    move_count: int
    touched: int  # highest for the one last played here, and 0 for one that was only imported


def chunk_key(id: str, name: str) -> str:
    return f"chunk/{id}/{name}"


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def waiting(self) -> list[Waiting]:
        """The one last played comes first. One that only a later release can play is left out."""
        heads = [decode(listed.text) for listed in whole_list(self._store, WAITING_GAMES)]
        finished = self._store.read_many([ROW + head["id"] for head in heads])
        found = (read(partial(_waiting, head), None) for head in heads if ROW + head["id"] not in finished)
        return sorted(
            filter(None, found), key=lambda game: (game.touched, game.recording.saved_at), reverse=True
        )

    def in_progress(self, id: str) -> GameText | None:
        """None too if a chunk of it is missing."""
        game = self.stored(id)
        if state_of(game) is not GameState.WAITING or self._store.read(ROW + id):
            return None
        chunks = self._store.scan(chunk_key(id, ""))
        parts = [game]
        while link := parts[-1].get("chunk"):
            if not (text := chunks.get(chunk_key(id, link[0]))):
                return None
            parts.append(decode(text))
        return GameText(_head(game), *("".join(part[name] for part in reversed(parts)) for name in SERIES))

    def replay(self, id: str) -> GameText | None:
        """Only one with the ending that stands."""
        game = self._with_replay(id)
        if _PACKED in game:
            return unpack(game[_PACKED])
        return GameText(_head(game), *(game[name] for name in SERIES)) if game else None

    def has_replay(self, id: str) -> bool:
        return bool(self._with_replay(id))

    def replay_sizes(self, ids: Iterable[str]) -> dict[str, int]:
        """In bytes, for those of a few hundred games that have one."""
        stored = self._store.read_many([GAME + id for id in ids]).items()
        return {key.removeprefix(GAME): len(text) for key, text in stored if _holds_replay(decode(text))}

    def stored(self, id: str) -> Json:
        """Empty if there is none."""
        return decode(self._store.read(GAME + id))

    def keep_waiting(self, text: GameText) -> None:
        """A copy that waits here with as many moves stands. One that was dropped here comes back."""
        own = self.stored(text.head["id"])
        revision = count_in(own, "revision") + 1 if own and state_of(own) is not GameState.WAITING else 0
        counts = {name: count_in(text.head, name) for name in ("ms", "saved_at", "touched")}
        game = text.to_json() | counts | {"state": GameState.WAITING, "revision": revision}
        self._store.keep(GAME + text.head["id"], unfinished_game_text(game))

    def keep_replay(self, text: GameText, ending: Ending) -> None:
        self._keep_ended(text.head["id"], ending, {_PACKED: pack(text)})

    def end_without_replay(self, id: str, ending: Ending) -> None:
        self._keep_ended(id, ending, {})

    def drop_replay(self, id: str) -> None:
        if _holds_replay(game := self.stored(id)):
            self.end_without_replay(id, Ending(*game["ending"]))

    def delete(self, id: str) -> None:
        game = self.stored(id)
        if game and not state_of(game).has_ended:
            remains = {name: game[name] for name in ("id", "move_count", "revision")}
            self._change_state(remains, GameState.GONE)

    # Undo

    def drop(self, id: str) -> None:
        """Take it out of those that wait, but keep it for Undo, in place of any other."""
        with self._store.transaction():
            game = self.stored(id)
            if state_of(game) is GameState.WAITING:
                self.forget_dropped(but=id)
                self._change_state(game, GameState.LEFT)
                keep_dated(self._store, _UNDO, id)

    def dropped(self) -> Waiting | None:
        """The game that Undo would bring back."""
        id = dated_value(self._store, _UNDO)
        game = self.stored(id) if id else {}
        is_there = state_of(game) in (GameState.LEFT, GameState.WAITING)
        return read(partial(_waiting, game), None) if is_there else None

    def bring_back(self) -> Recording | None:
        """Lets the dropped game wait again, with any moves that another window has made in it since."""
        with self._store.transaction():
            if dropped := self.dropped():
                self._change_state(self.stored(dropped.recording.id), GameState.WAITING)
            self.forget_dropped()
        return dropped.recording if dropped else None

    def forget_dropped(self, but: str = "") -> None:
        if id := dated_value(self._store, _UNDO):
            if id != but and state_of(self.stored(id)) is GameState.LEFT:
                self.delete(id)
            keep_dated(self._store, _UNDO, "")

    def _change_state(self, game: Json, state: GameState) -> None:
        changed = game | {"state": state, "revision": game["revision"] + 1}
        self._store.keep(GAME + game["id"], unfinished_game_text(changed))

    def _with_replay(self, id: str) -> Json:
        game = self.stored(id)
        if not _holds_replay(game):
            return {}
        row = self._store.read(ROW + id)
        return {} if row and ending_in(decode(row)) != Ending(*game["ending"]) else game

    def _keep_ended(self, id: str, ending: Ending, content: Json) -> None:
        revision = count_in(self.stored(id), "revision") + 1
        game = content | {"state": GameState.FINISHED, "ending": ending, "revision": revision}
        self._store.keep(GAME + id, encode(game))


def _holds_replay(game: Json) -> bool:
    return _PACKED in game or state_of(game) is GameState.REPLAY


def _head(game: Json) -> Json:
    return {name: value for name, value in game.items() if name not in SERIES}


def _waiting(head: Json) -> Waiting:
    return Waiting(recording_in(head), count_in(head, "move_count"), count_in(head, "touched"))
