"""What each release stored opens whole."""

import json
import shutil
from datetime import date

import pytest

from minesweeper.base.work import finish
from minesweeper.host.desktop.database import Database
from minesweeper.profile.opening import open_profile
from minesweeper.profile.records import Measure
from minesweeper.profile.runs import waiting_run
from minesweeper.profile.transfer import import_data
from tests.helpers import (
    BEGINNER,
    SAMPLES,
    Killed,
    Mortal,
    World,
    best_times,
    carry,
    current_in,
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
    assert profile.streak(date(2026, 3, 14)) == 1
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
    assert writes > 20
    assert_holds_the_version_1_sample(open_profile(Database(old_folder)))


def test_a_version_1_export_opens_whole_and_adds_nothing_to_its_own_folder(old_folder):
    for store in (new_store(), Database(old_folder)):
        profile = open_profile(store)
        for _ in range(2):
            finish(import_data(profile, V1_EXPORT))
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
        finish(import_data(profile, data))
    assert totals(profile) == (8, 7, 6, 6)


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe\0", b"[]", b'{"version":1}', b"[" * 10**5], ids=range(5))
def test_lost_version_1_records_leave_the_best_times_to_be_read_from_the_replays(old_folder, damage):
    (old_folder / "records.json").write_bytes(damage)
    profile = open_profile(Database(old_folder))
    (notice,) = profile.take_notices()
    assert '"records"' in str(notice)
    assert best_times(profile) == [12_340]
    assert profile.settings.theme == "dark"


@pytest.mark.parametrize("way", ["folder", "export"])
def test_version_2_opens_whole(home, way):
    if way == "folder":
        profile = open_profile(Database(shutil.copytree(SAMPLES / "v2" / "data", home)))
    else:
        finish(
            import_data(profile := open_profile(new_store()), (SAMPLES / "v2" / "export.json").read_bytes())
        )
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
