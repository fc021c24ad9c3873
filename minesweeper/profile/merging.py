"""Merging writes imported or migrated data into the store. Repeating it, or stopping half way, is safe."""

from dataclasses import dataclass, field
from functools import partial

from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.games.runs import Run, end_run, keep_run
from minesweeper.profile.games.saved_games import GAME, NO_ENDING
from minesweeper.profile.games.snapshots import ExportedBoard
from minesweeper.profile.history.history import ROW
from minesweeper.profile.history.legacy_totals import Baseline
from minesweeper.profile.history.rows import RUSH, GameRow, ending_in
from minesweeper.profile.profile import SETTING, Profile
from minesweeper.profile.progress.completed import (
    Attempt,
    DayResult,
    Progress,
    keep_attempt,
    keep_lesson,
    keep_stars,
)
from minesweeper.profile.store.dated import offer_dated
from minesweeper.profile.store.fields import Json, day, decode, encode, is_name, read

_LONGEST_SETTING = 200  # letters


@dataclass
class Bundle:
    """A bundle is a batch of data from an export or an earlier version, already checked."""

    settings: Json = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    baseline: Baseline = field(default_factory=Baseline)
    rows: list[Json] = field(default_factory=list)
    stars: dict[str, tuple[int, bool]] = field(default_factory=dict)
    in_progress: list[GameText] = field(default_factory=list)
    replays: list[GameText] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # by key, of the kinds that need no more than keeping
    boards: list[ExportedBoard] = field(default_factory=list)
    not_taken: list[str] = field(default_factory=list)  # the paths in the file of what could not be read


def usable_settings(settings: Json) -> Json:
    """Those that only a later release knows are kept too."""
    return {
        name: value
        for name, value in settings.items()
        if is_name(name) and len(encode(value)) <= _LONGEST_SETTING
    }


def merge(profile: Profile, bundle: Bundle) -> list[str]:
    """All but its rows and days, which have functions of their own. Rows must come before their replays.

    Returns the ids of the games in progress that it added, or took further.
    """
    store = profile.store
    with store.transaction():
        for name, value in usable_settings(bundle.settings).items():
            offer_dated(store, SETTING + name, value)
        for lesson in bundle.progress.lessons:
            keep_lesson(store, lesson)
        for id, stars in bundle.progress.puzzles.items():
            keep_stars(store, id, stars)
        for key, fact in bundle.facts.items():
            store.keep(key, fact)
        profile.history.take_in_baseline(bundle.baseline)
        profile.history.take_in_stars(bundle.stars)
        for board in bundle.boards:
            profile.boards.take_in(board)
        for text in bundle.replays:
            if not profile.games.has_replay(text.head["id"]):
                row = store.read(ROW + text.head["id"])
                profile.games.keep_replay(text, ending_in(decode(row)) if row else NO_ENDING)
        for run in bundle.runs:
            if not profile.history.has_finished(run.id):
                keep_run(store, run)
        has_games = bundle.in_progress or bundle.baseline.categories
        return _merge_waiting(profile, bundle) if has_games else []


def merge_rows(profile: Profile, rows: list[Json], shows_again: bool = True) -> set[str]:
    """A game or a run that they finish waits here no longer.

    Returns the ids of those for which another ending stands here, so that their replays do not belong.
    """
    store = profile.store
    with store.transaction():
        known = store.read_many([ROW + row["id"] for row in rows])
        profile.history.take_in(rows, shows_again)
        new = [row for row in rows if ROW + row["id"] not in known]
        begun = store.read_many([GAME + row["id"] for row in new])
        for row in new:
            if row.get("kind") == RUSH:
                end_run(store, row["id"])
            elif GAME + row["id"] in begun and not profile.games.has_replay(row["id"]):
                profile.games.end_without_replay(row["id"], ending_in(row))
    endings = {key.removeprefix(ROW): ending_in(decode(text)) for key, text in known.items()}
    return {row["id"] for row in rows if endings.get(row["id"], NO_ENDING) > ending_in(row)}


def merge_days(profile: Profile, bundle: Bundle) -> None:
    """Each attempt goes under its game's id, so that one which ended twice goes by the ending that stands."""
    days = bundle.progress.days
    told = set()
    for row in (GameRow.from_json(data) for data in bundle.rows if data.get("daily")):
        if on := read(partial(day, row.daily), None):
            attempt = _attempt_of(row, days.get(on, Attempt(DayResult.STARTED)))
            keep_attempt(profile.store, on, row.id, attempt, row.outcome)
            told.add((on, attempt))
    for on, attempt in days.items():
        if (on, attempt) not in told:  # its game is not known, so its result stands in for the id
            keep_attempt(profile.store, on, attempt.result.name, attempt, None)


def _attempt_of(row: GameRow, best: Attempt) -> Attempt:
    """A row does not say whether it was begun in time. It cannot have been better than its day's best."""
    alike = best.ended(row.outcome, row.assisted, row.ms)
    unlike = best._replace(for_streak=not best.for_streak).ended(row.outcome, row.assisted, row.ms)
    return unlike if unlike.rank <= best.rank < alike.rank else alike


def _merge_waiting(profile: Profile, bundle: Bundle) -> list[str]:
    games = profile.games

    def move_counts() -> dict[str, int]:
        return {game.recording.id: game.move_count for game in games.waiting()}

    before = move_counts()
    for text in bundle.in_progress:
        games.keep_waiting(text)
    for id in move_counts().keys() & profile.history.whole_baseline().games_by_play_id().keys():
        games.end_without_replay(id, NO_ENDING)
    after = move_counts()
    ids = [text.head["id"] for text in bundle.in_progress]
    return [id for id in ids if after.get(id, -1) > before.get(id, -1)]
