"""What stands when boards, days, rows and version 1's totals come from elsewhere."""

import json
from datetime import date, datetime
from io import BytesIO

import pytest

from minesweeper.base.stopwatch import StampedTime
from minesweeper.base.work import finish
from minesweeper.profile import errors
from minesweeper.profile.errors import TransferError
from minesweeper.profile.games.snapshots import ExportedBoard, Snapshot, Snapshots, SnapshotWriter
from minesweeper.profile.history.legacy_totals import LegacyTotals, LegacyWin, Totals
from minesweeper.profile.history.rows import Outcome
from minesweeper.profile.merge_rules import by_rank
from minesweeper.profile.merging import Bundle, merge_days, merge_rows, usable_settings
from minesweeper.profile.migrations.version_1 import read_export
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.completed import Attempt, DayResult, Progress
from minesweeper.profile.transfer.json_reader import JsonReader
from tests.helpers import BEGINNER, exported, imported, new_store
from tests.profile.test_stored_values import GAME, GAME_ROW, text_of

DAY = date(2026, 3, 14)


@pytest.fixture
def profile():
    return Profile(new_store())


def test_the_greater_rank_stands_and_the_text_breaks_a_tie():
    longer = by_rank(lambda text: (len(text),))
    assert [longer(*pair) for pair in (("b", "aa"), ("aa", "b"), ("a", "b"), ("b", "a"))] == [
        "aa",
        "aa",
        "b",
        "b",
    ]


def test_a_setting_from_elsewhere_needs_a_name_and_a_short_value():
    assert usable_settings({"new": "a" * 198, "long": "a" * 199, "a/b": 1}) == {"new": "a" * 198}


def board(step=0, moves="", stamp=10, lapses=(), round=0):
    return Snapshot({"step": step, "moves": moves}, frozenset(lapses), stamp=stamp, round=round)


@pytest.mark.parametrize(
    ("own", "theirs", "is_taken"),
    [
        pytest.param(board(1, stamp=20), board(2), True, id="a later step"),
        pytest.param(board(2), board(1, "a b", 20), False, id="an earlier step"),
        pytest.param(board(1, "long", 20), board(1, "a b"), True, id="more moves"),
        pytest.param(board(1, "a"), board(1, "b", 11), True, id="as far, and later"),
        pytest.param(board(1, "a", 11), board(1, "b"), False, id="as far, and earlier"),
        pytest.param(board(1, stamp=11, round=1), board(2), False, id="begun again since"),
        pytest.param(board(1, round=1), board(2), True, id="begun again before"),
        pytest.param(Snapshot(round=1), board(2), True, id="finished here"),
    ],
)
def test_of_two_copies_of_a_board_the_further_stands(own, theirs, is_taken):
    boards = Snapshots(new_store())
    boards.keep("lesson-a", own)
    boards.take_in(ExportedBoard("lesson-a", theirs, None))
    assert boards.get("lesson-a").state == (theirs if is_taken else own).state
    assert boards.get("lesson-a").round == own.round


def test_lapses_in_either_copy_count():
    boards = Snapshots(new_store())
    boards.keep("puzzle-a", board(2, lapses=["hint"]))
    boards.take_in(ExportedBoard("puzzle-a", board(1, lapses=["slip"]), None))
    assert boards.get("puzzle-a").lapses == {"hint", "slip"}


def test_another_version_of_a_position_is_kept_beside_it_once_and_comes_back_if_deleted():
    boards = Snapshots(new_store())
    boards.keep("position-a", board(1))
    theirs = ExportedBoard("position-a", board(2), {"rgb": "theirs"})
    for _ in range(2):
        boards.take_in(theirs)
        boards.take_in(theirs)
        (name,) = boards.all().keys() - {"position-a"}
        assert (boards.get(name).state, boards.attachment(name)) == (board(2).state, {"rgb": "theirs"})
        boards.delete(name)
    assert boards.all() == {"position-a": board(1)}
    assert boards.attachment("position-a") is None


def test_a_writer_tells_another_windows_time_from_its_move_whatever_the_clock_says():
    store = new_store()
    one = SnapshotWriter(store, "drill-a")
    one.save({"step": 1}, frozenset(), StampedTime(0, 500))
    other = SnapshotWriter(store, "drill-a")
    assert one.time_elsewhere() is None
    other.save_time(time := StampedTime(70, 100, True))
    assert (one.time_elsewhere(), one.played_elsewhere()) == (time, False)
    other.save({"step": 1}, frozenset({"hint"}), time)
    assert one.played_elsewhere()
    other.save(None, frozenset(), time)
    one.save_time(time)
    assert (one.time_elsewhere(), one.played_elsewhere()) == (None, True)
    assert Snapshots(store).get("drill-a") == Snapshot(round=1)


def days_after(profile, rows, days):
    merge_days(profile, Bundle(progress=Progress(days=days), rows=[row.to_json() for row in rows]))
    profile.refresh()
    return profile.progress.days


@pytest.mark.parametrize(
    ("changes", "best", "expected"),
    [
        ({}, None, Attempt(DayResult.WON, 1000)),
        ({"assisted": True}, None, Attempt(DayResult.HELPED, 1000)),
        ({"outcome": Outcome.LOST}, None, Attempt(DayResult.LOST, 1000)),
        ({}, Attempt(DayResult.WON_LATE, 1000, False), Attempt(DayResult.WON_LATE, 1000, False)),
        ({}, Attempt(DayResult.WON, 2000), Attempt(DayResult.WON, 2000)),
        ({"daily": "soon"}, Attempt(DayResult.LOST, 5), Attempt(DayResult.LOST, 5)),
    ],
)
def test_a_daily_row_gives_its_day_a_result_that_is_no_better_than_the_days_best(
    profile, changes, best, expected
):
    row = GAME_ROW._replace(**{"daily": DAY.isoformat()} | changes)
    assert days_after(profile, [GAME_ROW, row], {DAY: best} if best else {}) == {DAY: expected}


def test_a_daily_game_that_was_also_lost_here_stays_lost(profile):
    profile.keep_attempt(DAY, GAME_ROW.id, lost := Attempt(DayResult.LOST, 5), Outcome.LOST)
    row = GAME_ROW._replace(daily=DAY.isoformat())
    assert days_after(profile, [row], {DAY: Attempt(DayResult.WON, 1000)}) == {DAY: lost}


def test_a_row_ends_the_game_that_waits_here_and_says_if_another_ending_stands(profile):
    profile.games.keep_waiting(text_of(GAME))
    assert merge_rows(profile, [GAME_ROW.to_json()]) == set()
    assert profile.games.stored(GAME.id)["state"] == "finished"
    assert merge_rows(profile, [GAME_ROW.to_json()]) == set()
    assert merge_rows(profile, [GAME_ROW._replace(outcome=Outcome.LEFT).to_json()]) == {GAME.id}


@pytest.mark.parametrize(
    ("devices", "expected"),
    [
        ([], (0, 0, 0, 0, 0)),
        ([(5, 4, 3, 3, 10), (2, 1, 1, 1, 20)], (7, 5, 1, 3, 20)),
        ([(2, 2, 2, 2, 20), (5, 4, 3, 4, 10)], (7, 6, 3, 4, 20)),
    ],
)
def test_old_totals_add_up_and_only_a_device_that_has_lost_ends_a_streak(devices, expected):
    assert LegacyTotals({str(each): Totals(*each) for each in devices}).totals == expected


@pytest.mark.parametrize(
    ("results", "left_out", "before", "after"),
    [
        ("LWW", 1, (3, 2, 2, 2), (2, 1, 1, 1)),
        ("LWW", 2, (9, 8, 2, 5), (8, 7, 1, 5)),
        ("WWLWW", 4, (5, 4, 2, 2), (4, 3, 1, 2)),
        ("WLW", 0, (3, 2, 1, 1), (2, 1, 1, 1)),
        ("WL", 1, (2, 1, 0, 1), (1, 1, 0, 1)),
        ("W", 0, (0, 0, 0, 0), (0, 0, 0, 0)),
    ],
)
def test_a_game_is_left_out_of_old_totals_as_if_it_had_never_been_played(results, left_out, before, after):
    outcomes = {"W": Outcome.WON, "L": Outcome.LOST}
    rows = [
        GAME_ROW._replace(id=f"{at}", order=at, outcome=outcomes[each]) for at, each in enumerate(results)
    ]
    game = rows[left_out]
    recent = {row.id: row for row in reversed(rows)}
    legacy = LegacyTotals(
        {"pc": Totals(*before, 7)}, {game.id: game}, recent, {LegacyWin(game.order, game.ms)}
    )
    legacy.leave_out(game)
    assert legacy.totals == (*after, 7)
    assert (legacy.best, legacy.wins, len(legacy.recent)) == ({}, set(), len(rows) - 1)


def test_version_1s_results_become_rows_and_what_cannot_be_read_is_named():
    result = [7, "a1", str(BEGINNER), "2026-03-14", True, 1000, 0]
    helped = [8, "b2", "9x9x10 assisted", "2026-03-14", False, 5, 0]
    ledgers = {
        str(BEGINNER): {"best": [result, ["damaged"]], "by_device": {"pc": [1, 1, 1, 1, 7]}},
        "9x9x11 classic": {"wins": [[1, 2], [3]]},
        "9x9x12 classic": {"by_device": {"pc": [1]}},
        "9x9x13 classic": 5,
    }
    bundle = finish(read_export([("records", {"ledgers": ledgers, "recent": [helped]})]))
    games = bundle.baseline.games()
    figures = GAME_ROW.figures._make((1000, 0, 0, 0, 0, 0, False, False))
    assert games["a1"] == GAME_ROW._replace(when=datetime(2026, 3, 14), figures=figures)
    assert (games["b2"].outcome, games["b2"].assisted, games["b2"].ranked) == (Outcome.LOST, True, False)
    paths = ["9x9x11 classic/wins", "9x9x12 classic/by_device/pc", "9x9x13 classic"]
    assert bundle.not_taken == [f"records/ledgers/{path}" for path in paths]


def export_with(**parts):
    return json.dumps(json.loads(exported(Profile(new_store()))) | parts).encode()


def refusal_of(profile, data):
    with pytest.raises(TransferError) as refusal:
        imported(profile, data)
    return refusal.value.cause, refusal.value.facts


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("ms", 2**48 + 1),
        ("bbbv", 82),
        ("solved", 82),
        ("when", "soon"),
        ("daily", 5),
        ("race", []),
        ("outcome", "drawn"),
        ("kind", "a b"),
    ],
)
def test_a_wrong_value_in_an_exported_row_is_named_with_its_place(profile, key, value):
    sound = GAME_ROW.to_json() | {"bbbv": 81, "race": {"name": "", "ms": 0}}
    data = export_with(games=[sound, sound | {key: value}])
    assert refusal_of(profile, data) == (errors.WRONG_VALUE, {"part": "games 2", "key": key})


@pytest.mark.parametrize(
    ("parts", "part", "key"),
    [
        ({"progress": {"puzzles": {"z": 1}}}, "progress", "puzzles"),
        ({"progress": {"puzzles": {"a": 4}}}, "progress", "puzzles"),
        ({"progress": {"days": {"é" + "x" * 50: ["won", 1, True]}}}, "progress", "\\xe9" + "x" * 39),
        ({"progress": {"days": {"2026-03-14": ["won"]}}}, "progress", "2026-03-14"),
        ({"drills": {"a": {"day": 5}}}, "drills", "day"),
    ],
)
def test_wrong_progress_in_an_export_is_named(profile, parts, part, key):
    assert refusal_of(profile, export_with(**parts)) == (errors.WRONG_VALUE, {"part": part, "key": key})


def test_an_import_names_what_it_could_not_take(profile):
    parts = {
        "settings": {"a/b": 1},
        "progress": {"lessons": [5]},
        "baseline": {"more": 1},
        "places": {"a": "b"},
    }
    paths = ["baseline/more", "later", "places/a", "progress/lessons", "settings/a/b"]
    assert sorted(imported(profile, export_with(later=1, **parts)).not_taken) == paths


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"{1: 2}", "a key is no string"), (b'{"a" 2}', ": is missing"), (b'{"a": 2', "} is missing")],
)
def test_bad_json_says_what_is_wrong(data, reason):
    reader = JsonReader(BytesIO(data))
    with pytest.raises(ValueError, match=f"^{reason}$"):
        [reader.value() for _ in reader.members()]
