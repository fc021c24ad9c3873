"""The history stores one row for each finished game, under the game's id."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from minesweeper.base.work import Task, finish
from minesweeper.profile.history.legacy_totals import Baseline, LegacyTotals
from minesweeper.profile.history.records import Records
from minesweeper.profile.history.rows import Category, Ending, GameRow, HistoryRow, row_from_json
from minesweeper.profile.store.dated import dated_value, dated_values, keep_dated, offer_dated
from minesweeper.profile.store.fields import Json, count_in, decode, decode_list, encode, read
from minesweeper.profile.store.protocol import ROWS, Store, checksum, with_wholeness

ROW = "row/"
_BASELINE = "baseline/"
_RECORDS = "cache/records"
_DOUBLES = "cache/doubles"
_RESET = "reset/"
_STAR = "star/"
_CACHE_FORM = 5  # raise it when Records learns to count something new
_PAGE = 250  # rows: a few milliseconds of work


class Entry(NamedTuple):
    """An entry is a row of the history, together with the data that it was read from."""

    row: HistoryRow
    data: Json  # all that was stored of it
    counts: bool  # unless a reset hid it, or the same game stands elsewhere


class History:
    """The history counts each game once, however often and in whatever order it is added or imported.

    `records` is a cache of what the rows come to. It is stamped with the facts that it was made from, so
    anything that changes those without it, such as an import or another window, only makes it stale.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.records = Records()
        self._stamp: list[int] = []
        self.refresh()

    def refresh(self) -> bool:
        """Take up what other windows have added. Returns whether `records` is current; if not, `recount`."""
        stamp = self._current_stamp()
        if stamp == self._stamp:
            return True
        cache = dated_value(self._store, _RECORDS) or {}
        if cache.get("stamp") == stamp and (records := read(lambda: Records.from_json(cache), None)):
            self.records = records
            self._stamp = stamp
        elif not any(stamp[1:]):  # nothing has been played yet
            self.records = Records()
            self._stamp = stamp
        return stamp == self._stamp

    def recount(self) -> Task[None]:
        while not self.refresh():
            stamp = self._current_stamp()
            records, is_whole = yield from with_wholeness(self._store, self._count())
            with self._store.transaction():
                if stamp == self._current_stamp() and (is_whole or self._store.unread):
                    self._keep(records)

    def _count(self) -> Task[Records]:
        records = Records.starting_from(self.baseline())
        for page in self.pages(newest_first=False):
            for row in page:
                records.add(row)
            yield
        return records

    def has_finished(self, id: str) -> bool:
        return self._store.read(ROW + id) is not None

    def counts(self, id: str) -> bool:
        """Whether it has a row that is neither hidden by a reset nor a double."""
        data = decode(self._store.read(ROW + id))
        is_shown = bool(data) and data.get("shown", 0) >= _last_reset(row_from_json(data), self._resets())
        return is_shown and id not in self.doubles()

    def get(self, id: str) -> HistoryRow | None:
        text = self._store.read(ROW + id)
        return row_from_json(decode(text)) if text else self.baseline().games().get(id)

    def add(self, row: HistoryRow) -> None:
        """Enter a game that has just ended, after every other."""
        with self._store.transaction():
            finish(self.recount())
            is_known = self.has_finished(row.id) or row.id in self.whole_baseline().games_by_play_id()
            last = max([self._newest_order(), *self._resets().values()])
            row = row._replace(order=max(row.order, last + 1))
            self._store.keep(ROW + row.id, encode(row.to_json()))
            if is_known:
                finish(self.recount())
            else:
                self.records.add(row)
                self._keep(self.records)

    def take_in(self, rows: Sequence[Json], shows_again: bool = True) -> None:
        """Merge rows from elsewhere, which have been checked. Any that a reset hid here come back."""
        resets = self._resets() if shows_again else {}
        for data in rows:
            data = {name: value for name, value in data.items() if name != "shown"}
            if resets and (reset := _last_reset(row_from_json(data), resets)):
                data["shown"] = reset
            self._store.keep(ROW + data["id"], encode(data))

    def reset(self, category: Category) -> None:
        """Hides the category's rows so far. They stay finished, and an import shows them."""
        with self._store.transaction():
            last = self._resets().get(str(category), 0)
            self.hide_up_to(category, max(self._newest_order(), last + 1))
            if text := self._store.read(f"{_BASELINE}{category}"):
                self._keep_legacy(category, LegacyTotals(), decode(text)["era"] + 1)

    def hide_up_to(self, category: Category, order: int) -> None:
        offer_dated(self._store, f"{_RESET}{category}", True, order)

    def doubles(self) -> set[str]:
        """The library's rows that only repeat one of the player's own games."""
        return set(dated_value(self._store, _DOUBLES) or ())

    def keep_doubles(self, ids: set[str]) -> None:
        if ids != self.doubles():
            keep_dated(self._store, _DOUBLES, sorted(ids))

    # The baseline

    def baseline(self) -> Baseline:
        """Less any game that was finished here too, where this ending stands."""
        return self._settled_baseline()[0]

    def whole_baseline(self) -> Baseline:
        stored = self._store.scan(_BASELINE).items()
        parts = {
            Category.parse(key.removeprefix(_BASELINE)): LegacyTotals.from_json(decode(text))
            for key, text in stored
        }
        return Baseline({category: part for category, part in parts.items() if part != LegacyTotals()})

    def take_in_baseline(self, baseline: Baseline) -> None:
        for category, legacy in baseline.categories.items():
            era = count_in(decode(self._store.read(f"{_BASELINE}{category}")), "era")
            self._keep_legacy(category, legacy, era)

    def _keep_legacy(self, category: Category, legacy: LegacyTotals, era: int) -> None:
        self._store.keep(f"{_BASELINE}{category}", encode({"era": era, **legacy.to_json()}))

    def _settled_baseline(self) -> tuple[Baseline, set[str]]:
        """With the ids of the rows that give way to it."""
        baseline = self.whole_baseline()
        earlier = baseline.games_by_play_id()
        overruled = set()
        for text in self._store.read_many([ROW + id for id in earlier]).values():
            row = row_from_json(decode(text))
            game = earlier[row.id]
            if Ending.of(row.outcome, row.ms) >= Ending.of(game.outcome, game.ms):
                baseline.categories.get(game.category, LegacyTotals()).leave_out(game)
            else:
                overruled.add(row.id)
        return baseline, overruled

    # Reading

    def pages(self, newest_first: bool) -> Iterator[list[HistoryRow]]:
        """Every row that counts, a little at a time."""
        return ([entry.row for entry in page if entry.counts] for page in self.entries(newest_first))

    def game_pages(self, newest_first: bool) -> Iterator[list[GameRow]]:
        return ([row for row in page if isinstance(row, GameRow)] for page in self.pages(newest_first))

    def entries(self, newest_first: bool) -> Iterator[list[Entry]]:
        resets = self._resets()
        overruled = self._settled_baseline()[1] | self.doubles()

        def entry(data: Json) -> Entry:
            row = row_from_json(data)
            is_hidden = data.pop("shown", 0) < _last_reset(row, resets)
            return Entry(row, data, not is_hidden and row.id not in overruled)

        last = None
        while page := self._store.listed(ROWS, _PAGE, last, newest_first):
            yield [entry(decode(listed.text)) for listed in page]
            last = page[-1]

    # Stars

    def stars(self) -> set[str]:
        return {id for id, is_on in dated_values(self._store, _STAR).items() if is_on}

    def set_star(self, id: str, starred: bool) -> None:
        keep_dated(self._store, _STAR + id, starred)

    def star_changes(self) -> dict[str, tuple[int, bool]]:
        """When each star was last put on or taken off, and which."""
        stored = self._store.scan(_STAR).items()
        return {key.removeprefix(_STAR): tuple(decode_list(text)) for key, text in stored}

    def take_in_stars(self, changes: dict[str, tuple[int, bool]]) -> None:
        for id, (stamp, is_on) in changes.items():
            offer_dated(self._store, _STAR + id, is_on, stamp)

    def _newest_order(self) -> int:
        newest = self._store.listed(ROWS, 1, backward=True)
        return newest[0].position if newest else 0

    def _resets(self) -> dict[str, int]:
        """For each category that has been reset, the last `order` that is hidden."""
        stored = self._store.scan(_RESET).items()
        return {key.removeprefix(_RESET): decode_list(text)[0] for key, text in stored}

    def _current_stamp(self) -> list[int]:
        others = self._store.scan(_RESET) | self._store.scan(_BASELINE) | self._store.scan(_DOUBLES)
        return [_CACHE_FORM, self._store.digest(), sum(checksum(*fact) for fact in others.items())]

    def _keep(self, records: Records) -> None:
        self.records = records
        self._stamp = self._current_stamp()
        if not self._store.unread:
            keep_dated(self._store, _RECORDS, {"stamp": self._stamp, **records.to_json()})


def _last_reset(row: HistoryRow, resets: dict[str, int]) -> int:
    """0 unless it was played before one."""
    reset = resets.get(str(row.category), 0) if resets and isinstance(row, GameRow) else 0
    return reset if row.order <= reset else 0
