"""What each release stored opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime
from itertools import count

import pytest

from minesweeper.base.work import finish
from minesweeper.host.desktop.storage.database import Database
from minesweeper.profile.games.runs import waiting_run
from minesweeper.profile.history.queries import winning_values
from minesweeper.profile.history.records import Measure
from minesweeper.profile.history.rows import GameRow
from minesweeper.profile.opening import open_profile
from minesweeper.solver.positions.position import Position
from minesweeper.solver.positions.position_text import read_position
from tests.faults import LOCKED
from tests.helpers import (
    BEGINNER,
    SAMPLES,
    Killed,
    Mortal,
    World,
    best_times,
    carry,
    current_in,
    exported,
    finish_game,
    imported,
    new_store,
    replay_of,
    rows_of,
    text,
    totals,
)

V1_EXPORT = (SAMPLES / "v1" / "export.json").read_bytes()


def assert_holds_the_version_1_sample(profile, games=(2, 1, 0, 1)):
    assert profile.take_notices() == []
    assert profile.settings.theme == "dark"
    assert profile.settings.flag_key == "w"
    assert best_times(profile)[0] == 12_340
    assert totals(profile) == games
    standing = profile.history.records.standing(BEGINNER)
    assert replay_of(profile, standing.best()[0].id).played_game().status == "won"
    assert standing.best(Measure.SPEED)
    assert all(map(profile.games.has_replay, earlier := profile.history.baseline().games()))
    assert len(earlier) == 3
    assert profile.progress.lessons == {"numbers"}
    assert profile.streak(datetime(2026, 3, 14, 12)).length == 1
    assert profile.progress.days[date(2026, 3, 14)].ms == 61_000
    (waiting,) = profile.games.waiting()
    game = finish(profile.games.in_progress(waiting.recording.id).recording())
    assert game.ms == 4500
    assert game.track == [(4000, 24, 40)]
    assert str(game.played_game()) == text((SAMPLES / "v1" / "game-in-progress.txt").read_text())


@pytest.fixture
def old_folder(home):
    return shutil.copytree(SAMPLES / "v1" / "data", home)


def test_version_1_files_migrate_whole_with_no_rows_invented_and_are_left_as_they_were(old_folder):
    profile = open_profile(Database(old_folder))
    assert_holds_the_version_1_sample(profile)
    assert rows_of(profile) == []
    for sample in (SAMPLES / "v1" / "data").iterdir():
        assert (old_folder / sample.name).read_bytes() == sample.read_bytes()


def test_they_migrate_once(old_folder):
    open_profile(Database(old_folder)).history.reset(BEGINNER)
    assert totals(open_profile(Database(old_folder)))[0] == 0


def test_a_migration_that_is_killed_at_any_write_is_done_again(old_folder):
    for writes in range(1000):
        try:
            open_profile(Mortal(old_folder, writes))
            break
        except Killed:
            continue
    assert writes > 8
    assert_holds_the_version_1_sample(open_profile(Database(old_folder)))


def test_a_version_1_export_opens_whole_and_adds_nothing_to_its_own_folder(old_folder):
    for store in (new_store(), Database(old_folder)):
        profile = open_profile(store)
        for _ in range(2):
            imported(profile, V1_EXPORT)
        assert_holds_the_version_1_sample(profile)


def test_what_was_carried_over_travels_in_a_new_export(old_folder):
    world = World()
    other = current_in(new_store(), world)
    carry(current_in(Database(old_folder), world), other)
    assert_holds_the_version_1_sample(other.profile)


def test_an_old_export_from_a_device_that_never_lost_cuts_no_streak():
    def export_of(device, totals):
        body = json.loads(V1_EXPORT)
        body["records"]["ledgers"]["9x9x10 classic"]["by_device"] = {device: totals}
        return json.dumps(body).encode()

    profile = open_profile(new_store())
    for data in (export_of("a", [7, 6, 6, 6, 100]), export_of("b", [1, 1, 1, 1, 200])):
        imported(profile, data)
    assert totals(profile) == (8, 7, 6, 6)


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe\0", b"[]", b'{"version":1}', b"[" * 10**5], ids=range(5))
def test_lost_version_1_records_leave_the_best_times_to_be_read_from_the_replays(old_folder, damage):
    (old_folder / "records.json").write_bytes(damage)
    profile = open_profile(Database(old_folder))
    (notice,) = profile.take_notices()
    assert '"records"' in str(notice)
    assert best_times(profile) == [12_340]
    assert profile.settings.theme == "dark"


def assert_holds_the_version_2_sample(profile):
    assert_holds_the_version_1_sample(profile, games=(4, 2, 0, 1))
    won, lost, rush = rows_of(profile)
    assert profile.drills.lately() == {"1-2-1": (3, 2, 5000)}
    assert rush.boards == 1
    assert waiting_run(profile.store).cleared == 1
    assert won.outcome == "won"
    assert won.figures.ms == 20_000
    assert lost.outcome == "lost"
    assert profile.history.stars() == {lost.id}
    assert replay_of(profile, won.id).played_game().status == "won"


@pytest.mark.parametrize("version", ["v2", "v3"])
@pytest.mark.parametrize("way", ["folder", "export"])
def test_a_later_version_opens_whole(home, version, way):
    if way == "folder":
        profile = open_profile(Database(shutil.copytree(SAMPLES / version / "data", home)))
        assert profile.lesson_place("pairs") == 2
    else:
        profile = open_profile(new_store())
        imported(profile, (SAMPLES / version / "export.json").read_bytes())
    assert_holds_the_version_2_sample(profile)


@pytest.fixture
def folder_2(home):
    return shutil.copytree(SAMPLES / "v2" / "data", home)


def change_version_2(folder, *statements):
    with closing(sqlite3.connect(folder / "minesweeper.db")) as sql, sql:
        for statement in statements:
            sql.execute(statement)


def test_version_2_is_left_as_it_was_and_a_window_of_it_cannot_reach_the_new_data(folder_2):
    open_profile(Database(folder_2)).store.close()
    assert (folder_2 / "minesweeper.db").read_bytes() == (SAMPLES / "v2/data/minesweeper.db").read_bytes()
    change_version_2(folder_2, "DELETE FROM games", "UPDATE documents SET text = '{}'")
    assert_holds_the_version_2_sample(open_profile(Database(folder_2)))


def test_what_an_open_window_of_version_2_has_not_yet_moved_out_of_its_log_comes_too(folder_2):
    with closing(sqlite3.connect(folder_2 / "minesweeper.db", isolation_level=None)) as old_window:
        old_window.execute("PRAGMA journal_mode = WAL")
        old_window.execute("""UPDATE documents SET text = '{"volume":30}' WHERE key = 'settings'""")
        assert open_profile(Database(folder_2)).settings.volume == 30


def test_a_migration_of_version_2_that_is_killed_at_any_fact_is_done_again(folder_2):
    for writes in count():
        with suppress(Killed):
            open_profile(Mortal(folder_2, writes))
            break
    assert writes > 15
    assert_holds_the_version_2_sample(open_profile(Database(folder_2)))


def test_a_reset_of_version_2_hides_the_same_games_until_an_import(folder_2):
    """Its resets went by serial, and the win came into that store before the loss, though played after it."""
    later = """json_set(text, '$.order', 1880000000000)"""
    change_version_2(
        folder_2,
        f"UPDATE games SET text = {later} WHERE serial = 1",
        "INSERT INTO documents VALUES ('reset/9x9x10 classic', '1')",
    )
    profile = open_profile(Database(folder_2))
    assert [row.outcome for row in rows_of(profile) if isinstance(row, GameRow)] == ["lost"]
    imported(profile, (SAMPLES / "v2" / "export.json").read_bytes())
    assert totals(profile)[0] == 4


def test_version_2_that_is_locked_is_unread_and_migrates_later(folder_2, faults):
    faults.on = lambda path, statement: LOCKED if path.name == "minesweeper.db" else None
    assert open_profile(Database(folder_2)).unread
    faults.on = None
    assert_holds_the_version_2_sample(open_profile(Database(folder_2)))


def test_a_row_of_version_2_that_cannot_be_read_is_told_of_and_a_wrong_date_is_mended(folder_2):
    change_version_2(
        folder_2,
        "UPDATE games SET text = '[' WHERE serial = 1",
        "UPDATE games SET text = json_set(text, '$.when', 'soon', '$.new', 1) WHERE serial = 2",
    )
    profile = open_profile(Database(folder_2))
    assert "could not be read: 1" in str(*profile.take_notices())
    assert rows_of(profile)[0].when.year == 2026
    assert json.loads(exported(profile))["games"][0]["new"] == 1


@pytest.mark.parametrize(
    ("ours", "theirs", "counted", "best"),
    [
        (20, 15, (3, 2, 1, 1), [12_340, 24_500]),
        (5, 15, (3, 2, 1, 1), [12_340, 15_000]),
        (-5, 15, (3, 1, 0, 1), [12_340]),
        (5, -15, (3, 1, 0, 1), [12_340]),
    ],
)
def test_a_game_finished_both_here_and_in_version_1_counts_once(old_folder, ours, theirs, counted, best):
    """A negative time is a loss. The game had run for 4.5 s."""
    world = World()
    current = current_in(Database(old_folder), world)
    current.resume()
    finish_game(current, world, abs(ours), win=ours > 0)
    body = json.loads(V1_EXPORT)
    won = theirs > 0
    at = 1770001099000
    result = [
        at,
        f"{current.recording.id}19c1c499999",
        "9x9x10 classic",
        "2026-03-14",
        won,
        abs(theirs) * 1000,
        0,
    ]
    ledger = body["records"]["ledgers"]["9x9x10 classic"]
    ledger["by_device"]["a1"] = [3, 1 + won, int(won), 1, at]
    body["records"]["recent"].append(result)
    if won:
        ledger["best"].append(result)
        ledger["wins"].append([at, theirs * 1000])
    imported(current.profile, json.dumps(body).encode())
    assert totals(current.profile) == counted
    assert best_times(current.profile) == best
    assert finish(winning_values(current.profile.history, BEGINNER, Measure.TIME)) == best


@pytest.mark.parametrize("way", ["folder", "export"])
def test_all_that_release_1_2_stored_opens_whole(home, way):
    sample = SAMPLES / "v3" / "release-1.2"
    if way == "folder":
        profile = open_profile(Database(shutil.copytree(sample / "data", home)))
    else:
        profile = open_profile(new_store())
        imported(profile, (sample / "export.json").read_bytes())
    library, won, lost, daily, race = rows_of(profile)
    assert (profile.settings.name, profile.settings.square_size) == ("Zoë", 24)
    assert best_times(profile) == [7000]
    assert replay_of(profile, won.id).track == [(1000, 24, 40), (2000, 48, 32)]
    assert replay_of(profile, won.id).moves[1] == (2000, "c", None)
    assert replay_of(profile, library.id).player == "Bo"
    assert replay_of(profile, race.id).race.rival.name == "Ana"
    assert profile.history.stars() == {lost.id}
    assert profile.progress.days[date.fromisoformat(daily.daily)] == ("won", 50_000, True)
    assert sorted(profile.progress.puzzles.values()) == [2, 3]
    assert profile.drills.lately() == {"1-1": (4, 3, 6000), "fewest-clicks": (1, 1, 9000)}
    assert waiting_run(profile.store).ms_left == 86_000
    current = current_in(profile.store, World())
    assert current.ms == 40_000
    assert str(current.game) == text((sample / "game-in-progress.txt").read_text())


def test_a_position_link_of_release_1_2_opens():
    position = read_position((SAMPLES / "v3/release-1.2/position-link.txt").read_text())
    assert position == Position(("#F#", "121"), None, frozenset({"top", "left"}))
