"""Turns data from elsewhere into facts, and keeps them. Repeating that, or stopping half way, is safe."""

from dataclasses import dataclass, field
from functools import partial

from minesweeper.base.work import Task
from minesweeper.profile.baseline import Baseline
from minesweeper.profile.dated import offer_dated
from minesweeper.profile.fields import Json, day, encode, is_name, read
from minesweeper.profile.game_format import GameText
from minesweeper.profile.history import ROW
from minesweeper.profile.met_boards import keep_met
from minesweeper.profile.profile import SETTING, Profile
from minesweeper.profile.progress import Attempt, DayResult, Progress, keep_attempt, keep_lesson, keep_stars
from minesweeper.profile.rows import RUSH, GameRow, ending_in
from minesweeper.profile.runs import Run, end_run, keep_run
from minesweeper.profile.saved_games import GAME, NO_ENDING

_ROWS_AT_ONCE = 100
_LONGEST_SETTING = 200  # letters


@dataclass
class Bundle:
    """Data as versions 1 and 2 and an export hold it, already checked."""

    settings: Json = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    baseline: Baseline = field(default_factory=Baseline)
    rows: list[Json] = field(default_factory=list)
    stars: dict[str, tuple[int, bool]] = field(default_factory=dict)
    in_progress: list[GameText] = field(default_factory=list)
    replays: list[GameText] = field(default_factory=list)
    run: Run | None = None
    drills: dict[str, Json] = field(default_factory=dict)
    met: list[str] = field(default_factory=list)
    left_out: int = 0  # games whose moves could not be used


def merge(profile: Profile, bundle: Bundle) -> Task[list[str]]:
    """Returns the ids of the games in progress that it added, or took further."""
    store = profile.store
    with store.transaction():
        for name, value in bundle.settings.items():
            if is_name(name) and len(encode(value)) <= _LONGEST_SETTING:
                offer_dated(store, SETTING + name, value)
        for lesson in bundle.progress.lessons:
            keep_lesson(store, lesson)
        for id, stars in bundle.progress.puzzles.items():
            keep_stars(store, id, stars)
        for id in bundle.met:
            keep_met(store, id)
        merge_days(profile, bundle)
        profile.drills.take_in(bundle.drills)
        profile.history.take_in_baseline(bundle.baseline)
        profile.history.take_in_stars(bundle.stars)
    for start in range(0, len(bundle.rows), _ROWS_AT_ONCE):
        merge_rows(profile, bundle.rows[start : start + _ROWS_AT_ONCE])
        yield
    endings = {row["id"]: ending_in(row) for row in bundle.rows}
    for text in bundle.replays:
        with store.transaction():
            if not profile.games.has_replay(text.head["id"]):
                profile.games.keep_replay(text, endings.get(text.head["id"], NO_ENDING))
        yield
    with store.transaction():
        if bundle.run and not profile.history.has_finished(bundle.run.id):
            keep_run(store, bundle.run)
        return _merge_waiting(profile, bundle)


def merge_rows(profile: Profile, rows: list[Json], shows_again: bool = True) -> None:
    """A game or a run that they finish waits here no longer."""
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


def merge_days(profile: Profile, bundle: Bundle) -> None:
    """Each attempt goes under its game's id, so that one which ended twice goes by the ending that stands."""
    days = bundle.progress.days
    told = set()
    for row in (GameRow.from_json(data) for data in bundle.rows if data.get("daily")):
        if on := read(partial(day, row.daily), None):
            attempt = days.get(on, Attempt(DayResult.STARTED)).ended(row.outcome, row.assisted, row.ms)
            keep_attempt(profile.store, on, row.id, attempt, row.outcome)
            told.add((on, attempt.result))
    for on, attempt in days.items():
        if (on, attempt.result) not in told:  # its game is not known, so its result stands in for the id
            keep_attempt(profile.store, on, attempt.result.name, attempt, None)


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
