import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest

from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.host.desktop.storage import sqlite, upkeep
from minesweeper.host.desktop.storage.data_files import COPY, FILE
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import switching
from minesweeper.profile.history.rows import Outcome
from minesweeper.profile.opening import open_profile
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.completed import Attempt, DayResult, Progress
from tests.faults import DAMAGED, FULL, locked
from tests.helpers import (
    ROOT,
    SAMPLES,
    World,
    best_times,
    current_in,
    dig,
    exported,
    play_games,
    replay_of,
    rows_of,
    skip_where_open_files_cannot_move,
    totals,
)
from tests.test_cli import run as run_command
from tests.window.driver import eventually

pytestmark = pytest.mark.usefixtures("impatient_store")

PLAY_FOR_EVER = """
import sys
from pathlib import Path
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.classic import switching
from tests.helpers import World, current_in, dig, safe_covered
current = current_in(Database(Path(sys.argv[1])), World(int(sys.argv[2])))
while True:
    current.resume()
    dig(current, next(safe_covered(current.game)))
    print(current.recording.id, len(current.recording.moves), current.game.over, flush=True)
    if current.game.over:
        switching.start(current)
"""


def played(home, *seconds):
    world = World(len(list(home.glob("*"))) * 1000)
    current = current_in(Database(home), world)
    play_games(current, world, *seconds)
    return current.profile


def test_a_process_killed_outright_loses_no_move_and_counts_no_game_twice(home):
    finished = set()
    for run in range(1, 9):
        command = [sys.executable, "-c", PLAY_FOR_EVER, home, str(run * 10**6)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            lines = [process.stdout.readline() for _ in range(40 + 7 * run)]
            process.send_signal(getattr(signal, "SIGKILL", signal.SIGTERM))
            lines = [line.split() for line in lines + process.stdout.readlines() if line.endswith("\n")]
        finished |= {id for id, _, over in lines if over == "True"}
        with closing(Database(home)) as store:
            profile = Profile(store)
            id, moves, _ = lines[-1]
            rows = rows_of(profile)
            assert finished <= {row.id for row in rows}
            assert totals(profile)[0] == len(rows)
            assert all(replay_of(profile, row.id).played_game().status == "won" for row in rows)
            stored = profile.games.in_progress(id) or profile.games.replay(id)
            assert len(finish(stored.recording()).moves) >= int(moves)
            assert profile.take_notices() == []


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"junk" * 999,
        lambda data: data[:5000],
        lambda data: data[:4096].ljust(len(data), b"\xff"),
    ],
    ids=["empty", "junk", "cut off", "spoilt pages"],
)
def test_a_damaged_file_is_set_aside_and_the_good_copy_takes_its_place(home, spoil):
    played(home, 5, 7).store.close()
    damaged = spoil((home / FILE).read_bytes())
    (home / FILE).write_bytes(damaged)
    profile = played(home, 9)
    (notice,) = profile.take_notices()
    assert "last good copy" in str(notice)
    profile.store.close()
    assert best_times(Profile(Database(home))) == [5000, 7000, 9000]
    assert (home / "minesweeper-3-damaged-1.db").exists() == bool(damaged)


def test_a_damaged_copy_is_replaced(home):
    played(home, 5).store.close()
    (home / COPY).write_bytes(b"junk" * 999)
    played(home, 7).store.close()
    (home / FILE).write_bytes(b"")
    assert best_times(Profile(Database(home))) == [5000, 7000]


def test_while_the_file_is_locked_play_goes_on_and_is_saved_later(home):
    world = World()
    current = current_in(Database(home), world)
    play_games(current, world, 5)
    with locked(home):
        play_games(current, world, 7, 9)
        current.profile.choose(theme="dark")
        assert not current.profile.store.tick()
        assert "Saving does not work" in str(current.profile.trouble)
        assert best_times(current.profile) == [5000, 7000, 9000]
    switching.start(current)
    dig(current, (4, 4))
    assert current.profile.store.tick()
    assert current.profile.trouble is None
    later = current_in(Database(home), world)
    assert best_times(later.profile) == [5000, 7000, 9000]
    assert later.profile.settings.theme == "dark"
    assert str(later.game) == str(current.game)


def test_a_lesson_finished_during_a_lock_does_not_undo_the_daily_win_that_held_it(home):
    day = date(2026, 3, 14)
    one = Profile(Database(home))
    two = Profile(Database(home))
    with two.store.transaction():
        two.keep_attempt(day, "1", Attempt(DayResult.WON, 9000), Outcome.WON)
        one.finish_lesson("flags")
    assert one.trouble
    one.store.close()
    assert Profile(Database(home)).progress == Progress({"flags"}, {day: Attempt(DayResult.WON, 9000)})


def test_what_was_unsaved_on_quitting_comes_back_from_the_copy(home):
    played(home, 5).store.close()
    store = Database(home)
    with locked(home):
        world = World(50_000)
        play_games(current_in(store, world), world, 7)
        store.close()
    store = Database(home)
    store.check()
    assert best_times(Profile(store)) == [5000, 7000]


def test_a_folder_that_cannot_be_made_stops_nothing_and_its_export_is_marked_as_partial(tmp_path):
    (tmp_path / "file").touch()
    profile = played(tmp_path / "file" / "data", 5)
    assert best_times(profile) == [5000]
    data = exported(profile)
    assert profile.unread
    assert b"only the latest play" in data
    assert rows_of(profile)[0].id.encode() in data


def test_a_restore_that_fails_on_a_full_disk_leaves_the_copy_whole_and_is_finished_later(home, faults):
    played(home, *[-1] * 30).store.close()
    (home / FILE).write_bytes(b"junk" * 999)
    faults.on = lambda path, statement: FULL if statement == "COMMIT" else None
    profile = played(home, 5)
    assert profile.unread
    assert totals(profile)[0] == 1
    faults.on = None
    profile.store.close()
    (home / FILE).unlink()
    assert totals(Profile(Database(home)))[0] == 31


def test_a_window_follows_when_another_has_set_the_file_aside(home, faults):
    skip_where_open_files_cannot_move()
    world = World()
    first = current_in(Database(home), world)
    play_games(first, world, 5)
    faults.once(DAMAGED)
    second = current_in(Database(home), world)
    assert (home / "minesweeper-3-damaged-1.db").exists()
    play_games(first, world, 7)
    play_games(second, world, 9)
    assert best_times(Profile(Database(home))) == [5000, 7000, 9000]


def test_the_upkeep_finds_damage_that_no_read_has_met(home, monkeypatch):
    played(home, 5, 7).store.close()
    data = (home / FILE).read_bytes()
    (home / FILE).write_bytes(data.replace(b'"ms":7000,"bbbv"', b'"ms":3000,"bbbv"'))
    monkeypatch.setattr(upkeep, "_FIRST_CHECK_SECONDS", 0)
    store = Database(home)
    assert eventually(store.tick)
    assert "last good copy" in str(*store.take_notices())
    assert [row.ms for row in rows_of(Profile(store))] == [5000, 7000]


def test_a_full_disk_costs_no_replay(home, faults):
    jobs = JobQueue()
    world = World()
    current = current_in(Database(home), world, "16x16x40", jobs=jobs)
    games = current.profile.games
    play_games(current, world, *range(10, 70))
    ids = [row.id for row in rows_of(current.profile)]
    faults.on = lambda path, statement: FULL if statement == "COMMIT" else None
    for _ in range(4):
        play_games(current, world, -1)
        jobs.finish()
    assert "the disk is full" in str(current.profile.trouble)
    assert all(map(games.has_replay, ids))


@pytest.mark.parametrize("version", [2, 3])
def test_one_flipped_bit_leaves_every_game_right_or_gives_a_message(home, tmp_path, version):
    if version == 2:
        shutil.copytree(SAMPLES / "v2" / "data", home)
        shutil.copy(home / "minesweeper.db", home / "minesweeper-copy.db")
    else:
        played(home, *[5, -1] * 10).store.close()
    name = "minesweeper.db" if version == 2 else FILE
    files = {path.name: path.read_bytes() for path in home.iterdir()}
    rng = Random(version)
    used = [place for place, byte in enumerate(files[name]) if byte or place % 4096 < 12]

    def games_after(flip):
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        for each, data in files.items():
            data = bytearray(data)
            if flip is not None and each == name:
                data[flip] ^= 1 << rng.randrange(8)
            (folder / each).write_bytes(data)
        with closing(Database(folder)) as store:
            store.check()
            profile = open_profile(store)
            body = json.loads(exported(profile))
            return [body["games"], body["replays"]], profile.take_notices() or profile.trouble

    right, _ = games_after(None)
    messages = 0
    for _ in range(150):
        flip = rng.choice(used)
        games, message = games_after(flip)
        messages += bool(message)
        assert games == right or message, files[name][flip - 40 : flip + 1]
        assert games == right or version == 2 or "Saving does not work" in str(message)
    assert messages > 30


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        ("//server/share/a b.db", "file:////server/share/a%20b.db"),
        ("C:/games/#1?.db", "file:///C:/games/%231%3F.db"),
        ("/home/é.db", "file:///home/%C3%A9.db"),
    ],
)
def test_an_address_never_has_a_host(path, uri):
    assert sqlite.address(path) == uri


def test_the_file_system_is_that_of_the_nearest_mount():
    mounts = "a / ext4 rw 0 0\nb /mnt/my\\040share cifs rw 0 0\nc /mnt/my\\040share/local tmpfs rw 0 0"
    kinds = [
        sqlite.file_system_of(path, mounts)
        for path in ("/mnt/my share/x", "/mnt/my shares", "/mnt/my share/local")
    ]
    assert kinds == ["cifs", "ext4", "tmpfs"]


def test_on_a_network_share_no_log_or_shared_memory_is_used(home, monkeypatch):
    played(home, 5).store.close()
    monkeypatch.setattr(sqlite, "is_on_network", lambda folder: True)
    profile = played(home, 7)
    assert sorted(path.name for path in home.iterdir()) == [COPY, FILE]
    assert best_times(Profile(Database(home))) == [5000, 7000]
    assert profile.trouble is None


@pytest.mark.parametrize("facts_at_once", [1, 1000], ids=["play", "import"])
def test_no_window_can_write_while_the_log_is_moved_into_the_file(home, faults, facts_at_once):
    could_write = []

    def try_to_write(path, statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as other_window:
                try:
                    other_window.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError:
                    could_write.append(False)
                else:
                    could_write.append(True)

    store = Database(home)
    faults.on = try_to_write
    for commit in range(300 if facts_at_once == 1 else 5):
        with store.transaction():
            for fact in range(facts_at_once):
                store.keep(f"met/{commit}-{fact}", "1")
    store.tick()
    store.close()
    assert could_write == [False]


def test_a_start_where_no_file_can_grow_still_reads_all(home):
    resource = pytest.importorskip("resource")
    played(home, 5).store.close()
    status, printed, _ = run_command(
        "export", "-", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert status == 0
    assert len(json.loads(printed)["games"]) == 1
