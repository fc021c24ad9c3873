"""This migration reads stored data of version 2, which kept a few large documents beside its rows."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from minesweeper.base.work import Task
from minesweeper.profile.games.game_format import SERIES, GameText
from minesweeper.profile.games.runs import Run
from minesweeper.profile.history.legacy_totals import Baseline
from minesweeper.profile.history.rows import Category, GameRow, HistoryRow, row_from_json
from minesweeper.profile.merging import Bundle, merge, merge_days, merge_rows
from minesweeper.profile.profile import LESSON_PLACE, Profile
from minesweeper.profile.progress.completed import Progress
from minesweeper.profile.progress.drill_log import sitting_in
from minesweeper.profile.store.fields import DAMAGE, Json, day, decode, encode, identifier, is_name, read
from minesweeper.profile.store.protocol import Version2

_ROWS_AT_ONCE = 200
_REPLAYS_AT_ONCE = 20


class Version2Reader:
    """The reader merges a version 2 store into a profile, a slice at a time.

    `share` is how far it has got. `unread` counts the rows and games that could not be read.
    """

    def __init__(self, profile: Profile, old: Version2) -> None:
        self._profile = profile
        self._old = old
        self._replay_keys = old.keys("replay/")
        self._done = 0
        self.unread = 0

    @property
    def share(self) -> float:
        return min(self._done / (self._old.row_count + len(self._replay_keys) + 1), 1)

    def migrate(self) -> Task[None]:
        """What the first screen needs is all there after the first slice."""
        merge(self._profile, self._small_things())
        yield
        yield from self._rows()
        yield from self._replays()

    def _document(self, key: str) -> Json:
        return decode(self._old.scan(key).get(key))

    def _small_things(self) -> Bundle:
        bundle = Bundle(self._document("settings"), baseline=Baseline.from_json(self._document("baseline")))
        bundle.progress.lessons = Progress.from_json(self._document("progress")).lessons
        bundle.runs = read(lambda: [Run.from_json(self._document("run"))], [])
        bundle.in_progress = list(filter(None, map(self._game, self._old.keys("playing/"))))
        for key, text in self._old.scan("drill/").items():
            with suppress(*DAMAGE):
                identifier(key.removeprefix("drill/"))
                bundle.facts[key] = encode(sitting_in(decode(text)))
        for key in self._old.keys("star/"):
            with suppress(*DAMAGE):
                bundle.stars[identifier(key.removeprefix("star/"))] = (0, True)
        places = self._document("lesson-places").items()
        bundle.facts |= {LESSON_PLACE + name: encode([0, step]) for name, step in places if is_name(name)}
        return bundle

    def _game(self, key: str) -> GameText | None:
        parts = self._old.scan(f"parts/{key.partition('/')[2]}/")
        series = {
            name: "".join(text for part, text in parts.items() if f"/{name}" in part) for name in SERIES
        }
        game = read(partial(GameText.from_json, self._document(key) | series), None)
        self.unread += not game
        return game

    def _read_rows(self) -> Iterator[tuple[HistoryRow | None, Json, bool]]:
        """Each with its values, and whether a reset hid it. A reset went by the serials of that store."""
        resets = {
            key.removeprefix("reset/"): read(partial(int, text), 0)
            for key, text in self._old.scan("reset/").items()
        }
        for serial, text in self._old.rows():
            data = decode(text)
            row = read(partial(row_from_json, data), None)
            if resets and isinstance(row, GameRow):
                yield row, data, serial <= resets.get(str(row.category), 0)
            else:
                yield row, data, False

    def _rows(self) -> Task[None]:
        yield from self._resets()
        days = Bundle(progress=Progress.from_json(self._document("progress")))
        rows = self._read_rows()
        while page := list(islice(rows, _ROWS_AT_ONCE)):
            for hidden in (False, True):
                sound = [_mended(row, data) for row, data, is_hidden in page if row and is_hidden == hidden]
                merge_rows(self._profile, sound, shows_again=not hidden)
                days.rows += [data for data in sound if "daily" in data]
            self.unread += sum(not row for row, _, _ in page)
            self._done += len(page)
            yield
        with self._profile.store.transaction():
            merge_days(self._profile, days)

    def _resets(self) -> Task[None]:
        hidden: dict[Category, int] = {}
        for number, (row, _, is_hidden) in enumerate(self._read_rows() if self._old.keys("reset/") else ()):
            if is_hidden and isinstance(row, GameRow):
                hidden[row.category] = max(hidden.get(row.category, 1), row.order)
            if not number % _ROWS_AT_ONCE:
                yield
        for category, order in hidden.items():
            self._profile.history.hide_up_to(category, order)

    def _replays(self) -> Task[None]:
        for start in range(0, len(self._replay_keys), _REPLAYS_AT_ONCE):
            keys = self._replay_keys[start : start + _REPLAYS_AT_ONCE]
            merge(self._profile, Bundle(replays=list(filter(None, map(self._game, keys)))))
            self._done += len(keys)
            yield


def _mended(row: HistoryRow, data: Json) -> Json:
    """Each value as that version read it. Keys that it did not know are kept."""
    mended = data | row.to_json()
    if not read(partial(day, mended.get("daily")), None):
        mended.pop("daily", None)
    return mended
