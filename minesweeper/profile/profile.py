"""A profile gives access to all of one player's saved data: settings, history, games and progress."""

from datetime import date, datetime
from functools import partial
from typing import Any

from minesweeper.base.errors import Problem
from minesweeper.profile.fact_kinds import kind_of
from minesweeper.profile.games.saved_games import SavedGames
from minesweeper.profile.games.snapshots import Snapshots
from minesweeper.profile.history.history import History
from minesweeper.profile.history.records import Records
from minesweeper.profile.history.rows import Outcome
from minesweeper.profile.progress.completed import (
    Attempt,
    keep_attempt,
    keep_lesson,
    keep_stars,
    stored_progress,
)
from minesweeper.profile.progress.drill_log import DrillLog
from minesweeper.profile.progress.streaks import GRACE, Streak, streak_of
from minesweeper.profile.settings import settings_from_json
from minesweeper.profile.store.dated import dated_value, dated_values, keep_dated
from minesweeper.profile.store.fields import Json, read, whole
from minesweeper.profile.store.protocol import Store

SETTING = "setting/"
LESSON_PLACE = "place/"


class Profile:
    """A profile stores each change as one small fact under its own key, so no window undoes another's."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.history = History(store)
        self.games = SavedGames(store)
        self.boards = Snapshots(store)
        self.drills = DrillLog(store)
        self.notices: list[Problem] = []
        self.unmigrated: Problem | None = None  # why an earlier release's data could not be taken in
        self.reload()

    @property
    def records(self) -> Records:
        return self.history.records

    @property
    def trouble(self) -> Problem | None:
        return self.store.trouble or self.unmigrated

    @property
    def is_full(self) -> bool:
        return self.store.is_full

    @property
    def unread(self) -> bool:
        """Whether the player may have more than this shows."""
        return self.store.unread or bool(self.unmigrated)

    @property
    def has_unsaved_play(self) -> bool:
        """Whether quitting now could lose any."""
        return bool(self.store.trouble) and any(kind_of(key).is_play for key in self.store.unsaved_keys())

    def reload(self) -> None:
        self.settings = settings_from_json(self.stored_settings())
        self.refresh()

    def refresh(self) -> None:
        """Take up what other windows have done. Their settings stay theirs until the next start."""
        self.progress = stored_progress(self.store)
        self.history.refresh()

    def take_notices(self) -> list[Problem]:
        notices = self.notices
        self.notices = []
        return notices + self.store.take_notices()

    def stored_settings(self) -> Json:
        return dated_values(self.store, SETTING)

    def choose(self, **changes: Any) -> None:
        chosen = self.settings._replace(**changes)  # This raises for a name that is no setting.
        with self.store.transaction():
            for name, value in changes.items():
                keep_dated(self.store, SETTING + name, value)
        self.settings = chosen

    def finish_lesson(self, name: str) -> None:
        keep_lesson(self.store, name)
        self.progress = stored_progress(self.store)

    def finish_puzzle(self, id: str, stars: int) -> None:
        keep_stars(self.store, id, stars)
        self.progress = stored_progress(self.store)

    def keep_attempt(self, day: date, game_id: str, attempt: Attempt, outcome: Outcome | None = None) -> None:
        keep_attempt(self.store, day, game_id, attempt, outcome)
        self.progress = stored_progress(self.store)

    def lesson_place(self, name: str) -> int:
        """The step at which a lesson was left."""
        return read(partial(whole, dated_value(self.store, LESSON_PLACE + name)), 0)

    def keep_lesson_place(self, name: str, step: int) -> None:
        keep_dated(self.store, LESSON_PLACE + name, step)

    def waiting_days(self) -> dict[date, str]:
        """The daily boards whose first attempt is in progress here, with the ids of those games."""
        begun = (game.recording for game in self.games.waiting() if game.move_count)
        return {recording.day: recording.id for recording in begun if recording.day}

    def open_days(self, now: datetime) -> dict[date, str]:
        """The daily boards here that can still add to the streak, with the ids of those games."""
        found = {}
        for recording, move_count, _touched in self.games.waiting():
            if attempt := recording.day and self.progress.days.get(recording.day):
                is_open = attempt.is_open and move_count > 0
            else:
                is_open = recording.dealt_on_its_day and recording.day == (now - GRACE).date()
            if recording.day and is_open:
                found[recording.day] = recording.id
        return found

    def streak(self, now: datetime) -> Streak:
        return streak_of(self.progress.days, now.date(), self.open_days(now))
