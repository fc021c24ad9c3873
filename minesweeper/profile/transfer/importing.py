"""An import merges an exported file into a player's data."""

from typing import BinaryIO

from minesweeper.base.work import Task
from minesweeper.profile import errors
from minesweeper.profile.errors import TransferError
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.library import hide_doubles
from minesweeper.profile.merging import Bundle, merge, merge_days, merge_rows
from minesweeper.profile.profile import Profile
from minesweeper.profile.settings import THIS_SCREEN_ONLY
from minesweeper.profile.store.fields import DAMAGE, Json
from minesweeper.profile.transfer.export_reading import ExportFile
from minesweeper.profile.transfer.json_reader import MOST_LETTERS, TooLarge

_NEXT_GAME = ("level", "custom", "no_guess", "logic")
_KEYS = ("dig_key", "flag_key")
_STAGES = (0, 0.1, 0.3, 1)  # how much of the work is done after each reading of the file
_MOST_UNSAVED = 20_000  # facts that may wait in memory for a store in trouble


class Import:
    """An import checks all of a file, then merges it in. What belongs to this device stays as it is."""

    def __init__(self, profile: Profile, file: BinaryIO) -> None:
        self._profile = profile
        self._export = ExportFile(file)
        self._stage = 0
        self._days = Bundle()
        self._overruled: set[str] = set()
        self.brought: list[str] = []  # the ids of the games in progress that it added, or took further
        self.left_out = 0  # games whose moves could not be used
        self.not_taken: list[str] = []  # the paths in the file of what could not be read
        self.keeps_settings = False  # whether any of the file's gave way to another choice here

    @property
    def share(self) -> float:
        start, end = _STAGES[self._stage : self._stage + 2]
        return start + (end - start) * self._export.share_read

    def run(self) -> Task["Import"]:
        """Raises TransferError."""
        profile = self._profile
        try:
            yield from self._check()
            yield from self._merge()
        except MemoryError:
            raise TransferError(errors.OUT_OF_MEMORY) from None
        except OSError as error:
            raise TransferError(errors.UNREADABLE_EXPORT, reason=error.strerror) from None
        yield from profile.history.recount()
        if profile.records.library:
            yield from hide_doubles(profile)
            yield from profile.history.recount()
        profile.reload()
        while profile.store.saving:
            yield
        self._refuse_if_unsaved(most=0)
        return self

    def _check(self) -> Task[None]:
        try:
            yield from self._export.check()
        except TooLarge:
            raise TransferError(errors.PART_TOO_LARGE, megabytes=MOST_LETTERS // 1_000_000) from None
        except TransferError:
            raise
        except DAMAGE:
            raise TransferError(errors.DAMAGED_EXPORT) from None

    def _merge(self) -> Task[None]:
        records = self._profile.records
        has_played = bool(records.standings or records.runs or self._profile.games.waiting())
        for stage, in_full in ((1, False), (2, True)):
            self._stage = stage
            for bundle in self._export.bundles(in_full):
                if bundle:
                    bundle.settings = self._settings_to_take(bundle.settings, has_played)
                    yield from self._take(bundle)
                yield
            with self._profile.store.transaction():
                merge_days(self._profile, self._days)

    def _take(self, bundle: Bundle) -> Task[None]:
        self.not_taken += bundle.not_taken
        self._days.progress.days |= bundle.progress.days
        self._days.rows += [row for row in bundle.rows if row.get("daily")]
        replays = [text for text in bundle.replays if text.head["id"] not in self._overruled]
        bundle.replays = yield from self._sound_ones(replays, must_wait=False)
        bundle.in_progress = yield from self._sound_ones(bundle.in_progress, must_wait=True)
        for text in bundle.in_progress:
            text.head["touched"] = 0
        if bundle.rows:
            self._overruled |= merge_rows(self._profile, bundle.rows)
        self.brought += merge(self._profile, bundle)
        self._refuse_if_unsaved(_MOST_UNSAVED)

    def _sound_ones(self, texts: list[GameText], must_wait: bool) -> Task[list[GameText]]:
        sound = []
        for text in texts:
            try:
                game = yield from text.check()
            except ValueError:
                continue
            if not (must_wait and game.over):
                sound.append(text)
        self.left_out += len(texts) - len(sound)
        return sound

    def _settings_to_take(self, theirs: Json, has_played: bool) -> Json:
        """A choice already made here stands, and so does the level once anything has been played."""
        if not theirs:
            return {}
        ours = self._profile.stored_settings()
        kept = {*ours, *(_NEXT_GAME if has_played else ())}
        if not kept.isdisjoint(_KEYS):  # half of another pair could put both actions on one key
            kept.update(_KEYS)
        portable = {name: value for name, value in theirs.items() if name not in THIS_SCREEN_ONLY}
        self.keeps_settings |= any(portable[name] != ours.get(name) for name in kept & portable.keys())
        return {name: value for name, value in portable.items() if name not in kept}

    def _refuse_if_unsaved(self, most: int) -> None:
        store = self._profile.store
        if store.trouble and len(store.unsaved_keys()) >= most:
            raise TransferError(errors.IMPORT_NOT_SAVED, reason=store.trouble.facts["reason"])
