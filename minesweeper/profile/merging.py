"""Merges data from elsewhere into a profile. It is a union: repeating it, or stopping half way, is safe."""

from dataclasses import dataclass, field
from datetime import date

from minesweeper.base.work import Task
from minesweeper.profile.baseline import Baseline
from minesweeper.profile.fields import Json, decode, encode, read
from minesweeper.profile.game_format import GameText
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress import Attempt, DayResult, Progress
from minesweeper.profile.rows import GameRow, HistoryRow
from minesweeper.profile.runs import RUN, Run, waiting_run

_ROWS_AT_ONCE = 100
_NEXT_GAME = ("level", "custom", "no_guess")
_KEYS = ("dig_key", "flag_key")


@dataclass
class Bundle:
    """Another installation's data, already checked."""

    settings: Json = field(default_factory=dict)
    progress: Json = field(default_factory=dict)
    baseline: Baseline = field(default_factory=Baseline)
    rows: list[tuple[HistoryRow, str]] = field(default_factory=list)  # each with all of its text
    stars: list[str] = field(default_factory=list)
    in_progress: list[GameText] = field(default_factory=list)
    replays: list[GameText] = field(default_factory=list)
    run: Run | None = None
    drills: dict[str, Json] = field(default_factory=dict)


def merge(profile: Profile, bundle: Bundle) -> Task[list[str]]:
    """Returns the ids of the games in progress that it added, or took further."""
    store = profile.store
    history = profile.history
    with store.transaction():
        _merge_settings(profile, bundle.settings)
        profile.advance(Progress.from_json(bundle.progress))
        profile.drills.merge(bundle.drills)
        baseline = history.baseline()
        baseline.merge(bundle.baseline)
        history.set_baseline(baseline)
    overruled = set()
    for start in range(0, len(bundle.rows), _ROWS_AT_ONCE):
        with store.transaction():
            overruled |= _merge_rows(profile, bundle.rows[start : start + _ROWS_AT_ONCE])
        yield
    for text in bundle.replays:
        with store.transaction():
            if text.head["id"] not in overruled and not profile.games.has_replay(text.head["id"]):
                profile.games.put(text, finished=True)
        yield
    with store.transaction():
        for id in bundle.stars:
            history.set_star(id, True)
        if bundle.run:
            _merge_run(profile, bundle.run)
        ended = baseline.games()
        added = [text.head["id"] for text in bundle.in_progress if _merge_game(profile, text, ended)]
    yield from history.recount()
    return added


def _merge_settings(profile: Profile, theirs: Json) -> None:
    """A choice already made here stands, and so does the level once anything has been played."""
    ours = decode(profile.store.read("settings"))
    kept = set(ours)
    if profile.store.last_serial() or profile.games.waiting() or profile.history.records.standings:
        kept.update(_NEXT_GAME)
    if not kept.isdisjoint(_KEYS):  # half of another pair could put both actions on one key
        kept.update(_KEYS)
    profile.store.write("settings", encode(ours | {key: theirs[key] for key in theirs.keys() - kept}))


def _merge_rows(profile: Profile, rows: list[tuple[HistoryRow, str]]) -> set[str]:
    """Returns the ids of the games that have another ending here, which stands."""
    merged = profile.history.take_in(rows)
    waiting = {game.recording.id for game in profile.games.waiting()}
    for own, offered, standing in merged:
        if offered.id in waiting or own not in (None, standing):  # an unfinished copy, or the other ending
            profile.games.delete(offered.id)
        if own not in (None, offered) and isinstance(standing, GameRow):
            _settle_day(profile, standing)
    return {offered.id for _, offered, standing in merged if standing != offered}


def _settle_day(profile: Profile, row: GameRow) -> None:
    """A daily board that was finished twice goes by the ending that counts."""
    if day := read(lambda: date.fromisoformat(row.daily), None):
        attempt = profile.progress.days.get(day, Attempt(DayResult.STARTED))
        profile.advance(
            Progress(days={day: attempt.ended(row.won, row.assisted, row.figures.ms)}), overrule=True
        )


def _merge_run(profile: Profile, theirs: Run) -> None:
    """Another run that is waiting here stands. Of two copies of one run, the one played further does."""
    ours = waiting_run(profile.store)
    if not ours or (ours.id == theirs.id and ours.ms < theirs.ms):
        profile.store.write(RUN, encode(theirs.to_json()))


def _merge_game(profile: Profile, text: GameText, ended_in_version_1: dict[str, GameRow]) -> bool:
    """Of two copies the one played further stands, and help taken in either counts."""
    id = text.head["id"]
    if profile.history.has_finished(id) or any(ended.startswith(id) for ended in ended_in_version_1):
        return False
    own = profile.games.in_progress(id)
    if own is None:
        profile.games.put(text, finished=False)
        return True
    further = max(own, text, key=lambda copy: copy.moves.count(" "))
    assisted = bool(own.head.get("assisted") or text.head.get("assisted"))
    head = further.head | {"assisted": assisted, "touched": own.head.get("touched", 0)}
    if further is text or assisted != own.head.get("assisted"):
        profile.games.put(further._replace(head=head), finished=False)
    return further is text
