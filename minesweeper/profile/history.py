"""The history: one row for each finished game, under the game's id."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from minesweeper.base.work import Task, finish
from minesweeper.profile.baseline import Baseline
from minesweeper.profile.fields import decode, encode, read, whole
from minesweeper.profile.records import Records
from minesweeper.profile.rows import Category, GameRow, HistoryRow, Outcome, row_from_json
from minesweeper.profile.store import Store, StoredRow

_BASELINE = "baseline"
_RECORDS = "records"
_RESET = "reset/"
_REVISION = "revision"
_STAR = "star/"
_CACHE_FORM = 2  # raise it when Records learns to count something new
_PAGE = 250  # rows: a few milliseconds of work


class Merged(NamedTuple):
    own: HistoryRow | None
    offered: HistoryRow
    standing: HistoryRow  # whichever of the two now counts


class History:
    """Counts each game once, however often and in whatever order it is added or imported.

    `records` is a cache of what the rows come to. It is stamped with the state that it was made from, so
    anything that writes rows without it, such as an import or another release, only makes it stale.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.records = Records()
        self._stamp: list[object] = []
        self.refresh()

    def refresh(self) -> bool:
        """Take up what other windows have added. Returns whether `records` is current; if not, `recount`."""
        stamp = self._current_stamp()
        if stamp == self._stamp:
            return True
        cache = decode(self._store.read(_RECORDS))
        if cache.get("stamp") == stamp and (records := read(lambda: Records.from_json(cache), None)):
            self.records = records
            self._stamp = stamp
        elif not any(stamp[1:]):  # nothing has been played yet
            self._stamp = stamp
        return stamp == self._stamp

    def recount(self) -> Task[None]:
        while not self.refresh():
            stamp = self._current_stamp()
            records = Records.starting_from(self.baseline())
            for page in self.pages(newest_first=False):
                for row in page:
                    records.add(row)
                yield
            with self._store.transaction():
                if stamp == self._current_stamp():
                    self._keep(records)

    def has_finished(self, id: str) -> bool:
        return bool(self._store.rows_by_id([id]))

    def get(self, id: str) -> HistoryRow | None:
        stored = self._store.rows_by_id([id]).get(id)
        return _row_in(stored.text) if stored else self.baseline().games().get(id)

    def add(self, row: HistoryRow) -> None:
        """Enter a game that has just ended, after every other."""
        with self._store.transaction():
            finish(self.recount())
            newest = [last.order for stored in self._store.rows(0, 1, True) if (last := _row_in(stored.text))]
            row = row._replace(order=max([row.order, *(order + 1 for order in newest)]))
            self._store.put_row(row.id, row.order, encode(row.to_json()))
            self.records.add(row)
            self._keep(self.records)

    def take_in(self, rows: Sequence[tuple[HistoryRow, str]]) -> list[Merged]:
        """Merge some rows from elsewhere, each with all of its text."""
        found = self._store.rows_by_id([row.id for row, _ in rows])
        resets = self._resets()
        merged = []
        for offered, text in rows:
            stored = found.get(offered.id)
            own = _row_in(stored.text) if stored else None
            if stored and own and _precedence(own, stored.text) >= _precedence(offered, text):
                merged.append(Merged(own, offered, own))
                if _is_hidden(own, stored, resets):
                    self._store.put_row(
                        own.id, own.order, stored.text
                    )  # a new serial takes it past the reset
            else:
                merged.append(Merged(own, offered, offered))
                self._store.put_row(offered.id, offered.order, text)
        return merged

    def reset(self, category: Category) -> None:
        """Leaves a marker that hides the category's rows so far.

        They stay finished, and an import shows them.
        """
        with self._store.transaction():
            self._store.write(f"{_RESET}{category}", str(self._store.last_serial()))
            baseline = self.baseline()
            baseline.categories.pop(category, None)
            baseline.recent = {id: row for id, row in baseline.recent.items() if row.category != category}
            self.set_baseline(baseline)

    def baseline(self) -> Baseline:
        return Baseline.from_json(decode(self._store.read(_BASELINE)))

    def set_baseline(self, baseline: Baseline) -> None:
        self._store.write(_BASELINE, encode(baseline.to_json()))
        self._store.write(_REVISION, str(self._number(_REVISION) + 1))

    def pages(self, newest_first: bool) -> Iterator[list[HistoryRow]]:
        """Every row that counts, a little at a time."""
        return ([row for row, _ in page] for page in self.pages_with_text(newest_first))

    def game_pages(self, newest_first: bool) -> Iterator[list[GameRow]]:
        return ([row for row in page if isinstance(row, GameRow)] for page in self.pages(newest_first))

    def pages_with_text(self, newest_first: bool) -> Iterator[list[tuple[HistoryRow, str]]]:
        resets = self._resets()

        skip = 0
        while page := self._store.rows(skip, _PAGE, newest_first):
            yield [
                (row, stored.text)
                for stored in page
                if (row := _row_in(stored.text)) and not _is_hidden(row, stored, resets)
            ]
            skip += len(page)

    def stars(self) -> set[str]:
        return {key.removeprefix(_STAR) for key in self._store.scan(_STAR)}

    def set_star(self, id: str, starred: bool) -> None:
        self._store.write(_STAR + id, "1" if starred else None)

    def _number(self, key: str) -> int:
        return read(lambda: whole(int(self._store.read(key) or 0)), 0)

    def _resets(self) -> dict[str, int]:
        """For each category that has been reset, the last serial that is hidden."""
        return {key.removeprefix(_RESET): self._number(key) for key in self._store.scan(_RESET)}

    def _current_stamp(self) -> list[object]:
        return [_CACHE_FORM, self._store.last_serial(), self._number(_REVISION)]

    def _keep(self, records: Records) -> None:
        self.records = records
        self._stamp = self._current_stamp()
        self._store.write(_RECORDS, encode({"stamp": self._stamp, **records.to_json()}))


def _is_hidden(row: HistoryRow, stored: StoredRow, resets: dict[str, int]) -> bool:
    return bool(resets) and isinstance(row, GameRow) and stored.serial <= resets.get(str(row.category), 0)


def _row_in(text: str) -> HistoryRow | None:
    return read(partial(_parse, text), None)


def _parse(text: str) -> HistoryRow:
    return row_from_json(json.loads(text))


def _precedence(row: HistoryRow, text: str) -> tuple[int, int, str]:
    """Needs no clock, so every device picks alike.

    Of two wins the slower stands: the other knew the board.
    """
    return list(Outcome).index(row.outcome), row.ms, text
