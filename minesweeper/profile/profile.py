"""Everything that one player keeps. Each change reads the store first, as another window may have written."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from minesweeper.engine.errors import Problem
from minesweeper.profile.documents import Documents, encode
from minesweeper.profile.game_encoder import GameEncoder
from minesweeper.profile.progress import Progress
from minesweeper.profile.records import Category, Records, Result
from minesweeper.profile.settings import Settings
from minesweeper.profile.store import Store
from minesweeper.replay.fields import Json
from minesweeper.replay.recording import Recording

REPLAY_ROOM = 1_500_000  # characters: well inside the 5 MB that a browser gives a site

_GAME, _REPLAY = "game-", "replay-"


class Profile:
    def __init__(self, store: Store, device: str) -> None:
        """`device` names this installation's totals, unless the store already has a name for it."""
        self._documents = Documents(store)
        self._documents.make_room = self._drop_oldest_replay
        self._encoder = GameEncoder()
        self._unsaved_settings: Json = {}
        self._unsaved: dict[str, Recording] = {}
        self.settings = self._documents.load("settings", Settings.from_json) or Settings()
        self.records = self._documents.load("records", Records.from_json) or Records(device)
        self.progress = self._documents.load("progress", Progress.from_json) or Progress()

    def take_notices(self) -> list[Problem]:
        notices, self._documents.notices = self._documents.notices, []
        return notices

    def choose(self, **changes: Any) -> None:
        self._unsaved_settings |= changes
        with self._documents.store.locked():
            stored = self._documents.load("settings", Settings.from_json) or self.settings
            if self._documents.save("settings", encode(stored._replace(**self._unsaved_settings).to_json())):
                self._unsaved_settings = {}
        self.settings = self.settings._replace(**changes)

    def advance(self, progress: Progress) -> None:
        with self._documents.store.locked():
            self.refresh_progress()
            self.progress.merge(progress)
            self._documents.save("progress", encode(self.progress.to_json()))

    def refresh_progress(self) -> None:
        self.progress.merge(self._documents.load("progress", Progress.from_json) or Progress())

    def refresh_records(self) -> None:
        if stored := self._documents.load("records", Records.from_json):
            self.records.merge(stored)

    def record(self, game: Recording, won: bool, ranked: bool, today: date) -> int | None:
        """Enter a finished game. Returns the best time that stood before it."""
        # Two windows can each finish their copy of one saved game, so the time tells their replays apart.
        game = replace(game, id=f"{game.id[:16]}{game.saved_at:x}")
        text = self._encoder.encode(game)
        result = Result(game.saved_at, game.id, Category.of(game), today, won, game.ms, len(text))
        before: list[int | None] = []

        def enter(records: Records) -> None:
            before.append(records.best_ms(result.category))
            records.add(result, ranked)

        self._change_records(enter)
        self._save(_REPLAY + game.id, game, text)
        return before[0]

    def reset(self, category: Category, at: int) -> None:
        self._change_records(lambda records: records.reset(category, at))

    def take_in(self, records: Records, replays: Iterable[Recording]) -> None:
        self._change_records(lambda own: own.merge(records, heed_resets=False))
        wanted = self._replays_wanted()
        for game in replays:
            if game.id in wanted:
                self._save(_REPLAY + game.id, game)

    def replay(self, result: Result) -> Recording | None:
        return self._load(_REPLAY + result.id)

    def save_game(self, game: Recording) -> None:
        """Each game has a key of its own, so that games in two windows never write over each other."""
        self._save(_GAME + game.id, game)

    def has_finished(self, game: Recording) -> bool:
        return any(result.id.startswith(game.id) for result in self.records.listed_results())

    def catch_up(self) -> None:
        """Write whatever could not be written when it changed."""
        if "settings" in self._documents.behind:
            self.choose()
        if "progress" in self._documents.behind:
            self.advance(Progress())
        if "records" in self._documents.behind:
            self._change_records(lambda records: None)
        for key, game in list(self._unsaved.items()):
            if self._documents.save(key, encode(game.to_json())):
                del self._unsaved[key]

    def drop_game(self, game: Recording) -> None:
        self._delete(_GAME + game.id)

    def games_in_progress(self) -> list[Recording]:
        """The last one played comes last."""
        keys = {*self._documents.find(_GAME), *(key for key in self._unsaved if key.startswith(_GAME))}
        return sorted(filter(None, map(self._load, sorted(keys))), key=lambda game: game.saved_at)

    def _change_records(self, change: Callable[[Records], None]) -> None:
        with self._documents.store.locked():
            self.refresh_records()
            listed = {result.id for result in self.records.listed_results()}
            change(self.records)
            if self._documents.save("records", encode(self.records.to_json())):
                for name in listed - self._replays_wanted():
                    self._delete(_REPLAY + name)

    def _replays_wanted(self) -> set[str]:
        """Those of every best time and of the last game, then as many recent ones as there is room for."""
        kept = self.records.best_results() | set(self.records.recent[-1:])
        used = sum(result.size for result in kept)
        for result in reversed(self.records.recent):
            if result not in kept:
                used += result.size
                if used > REPLAY_ROOM:
                    break
                kept.add(result)
        return {result.id for result in kept}

    def _drop_oldest_replay(self) -> bool:
        """Make room in a full store, at the cost of an ordinary replay."""
        stored, best = self._documents.find(_REPLAY), self.records.best_results()
        for result in self.records.recent:
            if result not in best and _REPLAY + result.id in stored:
                self._documents.delete(_REPLAY + result.id)
                return _REPLAY + result.id not in self._documents.find(_REPLAY)
        return False

    def _load(self, key: str) -> Recording | None:
        return self._unsaved.get(key) or self._documents.load(key, Recording.from_json)

    def _save(self, key: str, game: Recording, text: str = "") -> None:
        was_failing = self._documents.failing
        if not self._documents.save(key, text or self._encoder.encode(game)):
            self._unsaved[key] = game  # it can still be watched and exported
            return
        self._unsaved.pop(key, None)
        if was_failing or key.startswith(_REPLAY):
            self.catch_up()
            self._documents.failing = (
                False  # what still does not fit waits for the game's end, not the next move
            )

    def _delete(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._documents.delete(key)
