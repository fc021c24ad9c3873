"""Everything that one player keeps."""

from datetime import date
from typing import Any

from minesweeper.base.errors import Problem
from minesweeper.profile.drilling import DrillLog
from minesweeper.profile.fields import decode, encode, read, whole
from minesweeper.profile.history import History
from minesweeper.profile.progress import Progress
from minesweeper.profile.saved_games import SavedGames
from minesweeper.profile.settings import settings_from_json, settings_to_json
from minesweeper.profile.store import Store

SETTINGS = "settings"
PROGRESS = "progress"

_LESSON_PLACES = "lesson-places"


class Profile:
    """Each change reads the store and writes it in one transaction, so no window undoes another's."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.history = History(store)
        self.games = SavedGames(store)
        self.drills = DrillLog(store)
        self.notices: list[Problem] = []
        self.reload()

    def reload(self) -> None:
        self.settings = settings_from_json(decode(self.store.read(SETTINGS)))
        self.refresh()

    def refresh(self) -> None:
        """Take up what other windows have done. Their settings stay theirs until the next start."""
        self.progress = Progress.from_json(decode(self.store.read(PROGRESS)))
        self.history.refresh()

    def take_notices(self) -> list[Problem]:
        notices = self.notices
        self.notices = []
        return notices + self.store.take_notices()

    def choose(self, **changes: Any) -> None:
        with self.store.transaction():
            self.store.write(SETTINGS, encode(decode(self.store.read(SETTINGS)) | settings_to_json(changes)))
        self.settings = self.settings._replace(**changes)

    def advance(self, progress: Progress, overrule: bool = False) -> None:
        """Merge it in. With `overrule`, its days stand even where the stored ones went better."""
        with self.store.transaction():
            stored = decode(self.store.read(PROGRESS))
            self.progress = Progress.from_json(stored)
            self.progress.merge(progress)
            if overrule:
                self.progress.days |= progress.days
            self.store.write(PROGRESS, encode(self.progress.written_over(stored)))

    def lesson_place(self, name: str) -> int:
        """The step at which a lesson was left."""
        return read(lambda: whole(decode(self.store.read(_LESSON_PLACES))[name]), 0)

    def keep_lesson_place(self, name: str, step: int) -> None:
        with self.store.transaction():
            self.store.write(_LESSON_PLACES, encode(decode(self.store.read(_LESSON_PLACES)) | {name: step}))

    def waiting_days(self) -> dict[date, str]:
        """The daily boards whose first attempt is in progress here, with the ids of those games."""
        begun = (game.recording for game in self.games.waiting() if game.move_count)
        return {recording.day: recording.id for recording in begun if recording.day}

    def streak(self, today: date) -> int:
        return self.progress.streak(today, self.waiting_days())
