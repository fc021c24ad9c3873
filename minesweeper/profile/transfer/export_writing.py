"""An export is all of a player's data as one JSON file, written here a small piece at a time."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain

from minesweeper.profile import errors
from minesweeper.profile.errors import TransferError
from minesweeper.profile.fact_kinds import Form, plain_kinds
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.games.runs import waiting_runs
from minesweeper.profile.games.snapshots import ExportedBoard
from minesweeper.profile.profile import Profile
from minesweeper.profile.settings import THIS_SCREEN_ONLY
from minesweeper.profile.store.dated import dated_values
from minesweeper.profile.store.fields import Json, count_in, encode
from minesweeper.profile.transfer.export_reading import EXPORT_VERSION, FORMAT

_PARTIAL = "The saved data could not be read. This is only the latest play."
_in_order = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


def export_pieces(profile: Profile, is_whole: bool) -> Iterator[bytes]:
    """Unless it `is_whole`, the file says so. If it is, and the store fails on the way, this raises."""
    head: Json = {"format": FORMAT, "version": EXPORT_VERSION} | ({} if is_whole else {"partial": _PARTIAL})
    yield encode(head).removesuffix("}").encode()
    for name, texts in _parts(profile):
        yield f',\n"{name}":'.encode()
        for text in texts:
            if is_whole and profile.unread:
                raise TransferError(errors.EXPORT_CUT_SHORT)
            yield text.encode()
    yield b"}\n"


def _parts(profile: Profile) -> Iterator[tuple[str, Iterable[str]]]:
    """What is in play is read before the rows, so a game that ends meanwhile is there twice, not never."""
    history = profile.history
    settings = profile.stored_settings().items()
    yield "settings", [encode({name: value for name, value in settings if name not in THIS_SCREEN_ONLY})]
    profile.refresh()
    yield "progress", [encode(profile.progress.to_json())]
    yield "baseline", [encode(history.whole_baseline().to_json())]
    yield "stars", [encode(sorted(history.stars()))]
    yield "star_changes", [encode(history.star_changes())]
    for name, kind in plain_kinds().items():
        yield kind.export, [_in_order(_plain_facts(profile, f"{name}/", kind.form))]
    yield "boards", _as_list(_boards(profile))
    yield "in_progress", _as_list(_games_in_progress(profile))
    runs = [encode(_untouched(run.to_json())) for run in waiting_runs(profile.store)]
    yield "run", runs[:1] or ["null"]
    yield "other_runs", _as_list([sorted(runs[1:])])
    last_order = 0

    def rows() -> Iterator[list[str]]:
        nonlocal last_order
        for page in history.entries(newest_first=False):
            last_order = page[-1].row.order
            yield [encode(entry.data) for entry in page if entry.counts]

    yield "games", _as_list(rows())
    yield "replays", _as_list(_replays(profile, last_order))


def _plain_facts(profile: Profile, prefix: str, form: Form) -> object:
    if form is Form.DATED_VALUES:
        return dated_values(profile.store, prefix)
    values = {key.removeprefix(prefix): json.loads(text) for key, text in profile.store.scan(prefix).items()}
    return sorted(values) if form is Form.NAMES else values


def _as_list(pages: Iterable[list[str]]) -> Iterator[str]:
    """An item to a line. A page that is empty gives an empty text, so that the caller gets its turn."""
    yield "["
    before = "\n"
    for page in pages:
        yield before + ",\n".join(page) if page else ""
        before = ",\n" if page else before
    yield "]"


def _untouched(data: Json) -> Json:
    """Which game goes first is each device's own affair."""
    return {key: value for key, value in data.items() if key != "touched"}


def _game_text(game: GameText) -> str:
    return _in_order(_untouched(game.to_json()) | {"saved_at": count_in(game.head, "saved_at")})


def _boards(profile: Profile) -> Iterator[list[str]]:
    for name, snapshot in profile.boards.all().items():
        yield [encode(ExportedBoard(name, snapshot, profile.boards.attachment(name)).to_json())]


def _games_in_progress(profile: Profile) -> Iterator[list[str]]:
    waiting = [game.recording for game in profile.games.waiting()]
    for recording in sorted(waiting, key=lambda game: (game.saved_at, game.id), reverse=True):
        if game := profile.games.in_progress(recording.id):
            yield [_game_text(game)]


def _replays(profile: Profile, last_order: int) -> Iterator[list[str]]:
    """Only of the games whose rows were written."""

    pages = profile.history.game_pages(newest_first=False)
    ids = (row.id for page in pages for row in page if row.order <= last_order)
    for id in chain(sorted(profile.history.whole_baseline().games()), ids):
        replay = profile.games.replay(id)
        yield [_game_text(replay)] if replay else []
