"""An export file is read and checked here in small batches. docs/formats.md gives the format."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, BinaryIO

from minesweeper.base.work import Task, finish
from minesweeper.profile import errors
from minesweeper.profile.errors import TransferError
from minesweeper.profile.fact_kinds import FactKind, Form, plain_kinds
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.games.runs import Run
from minesweeper.profile.games.snapshots import ExportedBoard
from minesweeper.profile.history.legacy_totals import Baseline
from minesweeper.profile.history.races import RaceRow
from minesweeper.profile.history.rows import RUSH, Outcome, moment, parse_size
from minesweeper.profile.merging import Bundle, usable_settings
from minesweeper.profile.migrations import version_1
from minesweeper.profile.progress.completed import Progress, attempt_in, stars_in
from minesweeper.profile.store.fields import (
    MOST,
    Json,
    day,
    encode,
    identifier,
    is_name,
    object_in,
    read,
    typed,
    what_is_missing,
    whole,
)
from minesweeper.profile.transfer.json_reader import JsonReader, TooLarge

FORMAT = "minesweeper-data"
EXPORT_VERSION = 2

_GAMES_IN_FULL = ("in_progress", "run", "other_runs", "replays")  # what becomes of these depends on the rows
_LONG_LISTS = ("games", "replays", "in_progress", "other_runs", "boards", "stars")
_LONG_OBJECTS = ("star_changes",)
_NEEDED = {
    1: {"settings", "progress", "records", "games", "replays"},
    2: {"settings", "progress", "baseline", "stars", "games", "in_progress", "replays"},
}
_HOLD_NO_DATA = ("format", "version", "partial")
_LETTERS_AT_ONCE = 25_000  # a few milliseconds of work
_COUNTS = ("order", "ms", "left", "right", "chord", "score", "boards")


class ExportFile:
    """This is an export file that is open for reading.

    Any read may raise TransferError, TooLarge or DAMAGE.
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._size = file.seek(0, 2)
        self._version = 0

    @property
    def share_read(self) -> float:
        return self._file.tell() / self._size

    def check(self) -> Task[None]:
        """Reads all of it. Only a game's moves can still prove wrong, which costs that game alone."""
        yield from self._find_version()
        seen = set()
        rows = 0
        for name, piece in self._pieces():
            seen.add(name)
            if name == "progress":
                _check_progress(typed(piece, dict))
            if self._version == 1:
                version_1.check_part(name, piece)
            else:
                for row in _bundle_of(name, piece).rows:
                    rows += 1
                    _check_row(f"games {rows}", row)
            yield
        if not seen >= _NEEDED[self._version]:
            raise TransferError(errors.DAMAGED_EXPORT)

    def bundles(self, in_full: bool) -> Iterator[Bundle | None]:
        """Either the games that it holds in full, or all the rest. None marks work that gave no bundle."""
        if self._version > 1:
            for name, piece in self._pieces():
                yield _bundle_of(name, piece) if (name in _GAMES_IN_FULL) == in_full else None
        elif in_full:  # that version kept few games, and its records need their replays
            bundle = yield from version_1.read_export(self._pieces())
            yield bundle

    def _find_version(self) -> Task[None]:
        """An editor that sorts keys puts it last."""
        if JsonReader(self._file).peek() != "{":
            raise TransferError(errors.NOT_AN_EXPORT)
        found = {}
        try:
            for name, piece in self._pieces():
                if name in ("format", "version"):
                    found[name] = piece
                if len(found) == 2:
                    break
                is_game_list = name in ("games", "replays")
                if is_game_list and not all(isinstance(game, dict) and game for game in piece):
                    break
                yield
        except TooLarge:
            if "format" in found:
                raise
        if found.get("format") != FORMAT:
            raise TransferError(errors.NOT_AN_EXPORT)
        self._version = whole(found["version"], 1)
        if self._version > EXPORT_VERSION:
            raise TransferError(errors.NEWER_EXPORT)

    def _pieces(self) -> Iterator[tuple[str, Any]]:
        """Each part by its name. A long one comes as several short ones of the same shape."""
        reader = JsonReader(self._file)
        plain = [kind.export for kind in plain_kinds().values()]
        for name in reader.members():
            if name in (*_LONG_LISTS, *plain) and reader.peek() == "[":
                items = (reader.value() for _ in reader.items())
                yield from ((name, batch) for batch in _in_batches(items, reader))
            elif name in (*_LONG_OBJECTS, *plain) and reader.peek() == "{":
                members = ((key, reader.value()) for key in reader.members())
                yield from ((name, dict(batch)) for batch in _in_batches(members, reader))
            else:
                yield name, reader.value()
        if reader.peek():
            raise ValueError("something follows the end")


def _bundle_of(name: str, piece: Any) -> Bundle:
    if name in _READERS:
        return _READERS[name](piece)
    for kind_name, kind in plain_kinds().items():
        if kind.export == name:
            return _plain_facts(kind_name, kind, piece)
    return Bundle(not_taken=[] if name in _HOLD_NO_DATA else [name])


def _plain_facts(kind_name: str, kind: FactKind, piece: Any) -> Bundle:
    given = dict.fromkeys(typed(piece, list)) if kind.form is Form.NAMES else typed(piece, dict)
    checked = ((name, kind.check(name, value)) for name, value in given.items())
    taken = {name: value for name, value in checked if value is not None}
    facts = {
        f"{kind_name}/{name}": encode([0, value] if kind.form is Form.DATED_VALUES else value)
        for name, value in taken.items()
    }
    missing = what_is_missing(kind.export, piece, list(taken) if kind.form is Form.NAMES else taken)
    return Bundle(facts=facts, not_taken=missing)


def _in_batches(items: Iterator[Any], reader: JsonReader) -> Iterator[list[Any]]:
    batch = []
    start = reader.letters_read
    for item in items:
        batch.append(item)
        if reader.letters_read - start > _LETTERS_AT_ONCE:
            yield batch
            batch = []
            start = reader.letters_read
    yield batch


def _settings(given: Json) -> Bundle:
    taken = usable_settings(given)
    return Bundle(settings=taken, not_taken=what_is_missing("settings", given, taken))


def _progress(given: Json) -> Bundle:
    progress = Progress.from_json(given)
    return Bundle(progress=progress, not_taken=what_is_missing("progress", given, progress.to_json()))


def _baseline(given: Json) -> Bundle:
    baseline = Baseline.from_json(given)
    return Bundle(baseline=baseline, not_taken=what_is_missing("baseline", given, baseline.to_json()))


def _star_changes(given: Json) -> Bundle:
    stars = {identifier(id): (whole(at, 0, MOST), typed(is_on, bool)) for id, (at, is_on) in given.items()}
    return Bundle(stars=stars)


def _runs(given: list[Json], touched: int) -> Bundle:
    for run in typed(given, list):
        finish(GameText.from_json(run["board"]).check())
    return Bundle(runs=[Run.from_json(run | {"touched": touched}) for run in given])


def _games(given: list[Json]) -> list[GameText]:
    return [GameText.from_json(game) for game in typed(given, list)]


_READERS: dict[str, Callable[[Any], Bundle]] = {
    "settings": _settings,
    "progress": _progress,
    "baseline": _baseline,
    "stars": lambda ids: Bundle(stars={identifier(id): (0, True) for id in typed(ids, list)}),
    "star_changes": _star_changes,
    "boards": lambda boards: Bundle(boards=list(map(ExportedBoard.from_json, typed(boards, list)))),
    "run": lambda run: _runs([run] if run else [], touched=1),
    "other_runs": partial(_runs, touched=0),
    "in_progress": lambda games: Bundle(in_progress=_games(games)),
    "games": lambda rows: Bundle(rows=typed(rows, list)),
    "replays": lambda games: Bundle(replays=_games(games)),
}


def _check(part: str, key: str, reads: Callable[[], object]) -> None:
    if read(lambda: [reads()], None) is None:
        raise TransferError(errors.WRONG_VALUE, part=part, key=ascii(key[:40])[1:-1])


def _check_progress(progress: Json) -> None:
    for id, stars in object_in(progress, "puzzles").items():
        _check("progress", "puzzles", partial(identifier, id))
        _check("progress", "puzzles", partial(stars_in, stars))
    for on, attempt in object_in(progress, "days").items():
        _check("progress", on, partial(day, on))
        _check("progress", on, partial(attempt_in, attempt))


def _check_row(part: str, row: Json) -> None:
    """A key that is missing is read as nothing. One that is there must be right."""
    identifier(row["id"])
    width, height, _mines = parse_size(row["level"])
    on_board = partial(whole, high=MOST if row.get("kind") == RUSH else width * height)
    readers: dict[str, Callable[[object], object]] = {
        **dict.fromkeys(_COUNTS, partial(whole, high=MOST)),
        **dict.fromkeys(("bbbv", "solved"), on_board),
        "when": moment,
        "daily": day,
        "race": lambda race: RaceRow.from_json(typed(race, dict)),
        "outcome": lambda name: Outcome(typed(name, str)),
        "kind": lambda name: whole(int(is_name(name)), 1),
    }
    for key in sorted(readers.keys() & row.keys()):
        _check(part, key, partial(readers[key], row[key]))
