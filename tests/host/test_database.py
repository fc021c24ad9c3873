import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from minesweeper.base.work import finish
from minesweeper.host.desktop import database_file
from minesweeper.host.desktop.database import Database
from minesweeper.host.desktop.database_file import COPY, FILE
from minesweeper.play.classic import switching
from minesweeper.profile.profile import Profile
from minesweeper.profile.transfer import export_data
from tests.helpers import ROOT, World, best_times, current_in, dig, play_games, replay_of, rows_of, totals

PLAY_FOR_EVER = """
import sys
from pathlib import Path
from minesweeper.host.desktop.database import Database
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
    assert (home / "minesweeper-damaged-1.db").exists()


def test_a_damaged_copy_is_replaced(home):
    played(home, 5).store.close()
    (home / COPY).write_bytes(b"junk" * 999)
    played(home, 7).store.close()
    (home / FILE).write_bytes(b"")
    assert best_times(Profile(Database(home))) == [5000, 7000]


def test_a_file_from_a_newer_release_is_left_alone(home):
    played(home, 5).store.close()
    with closing(sqlite3.connect(home / FILE)) as sql:
        sql.execute("PRAGMA user_version = 3")
    before = (home / FILE).read_bytes()
    profile = played(home, 9)
    assert ["newer version" in str(notice) for notice in profile.take_notices()] == [True]
    profile.store.close()
    assert (home / FILE).read_bytes() == before


def test_while_the_file_cannot_be_written_play_goes_on_and_is_saved_later(home, monkeypatch):
    monkeypatch.setattr(database_file, "BUSY_SECONDS", 0.01)
    world = World()
    current = current_in(Database(home), world)
    play_games(current, world, 5)
    with closing(sqlite3.connect(home / FILE, isolation_level=None)) as stuck_window:
        stuck_window.execute("BEGIN IMMEDIATE")
        play_games(current, world, 7, 9)
        current.profile.choose(theme="dark")
        (notice,) = current.profile.take_notices()
        assert "Saving does not work" in str(notice)
        assert best_times(current.profile) == [5000, 7000, 9000]
    switching.start(current)
    dig(current, (4, 4))
    current.profile.store.close()
    later = current_in(Database(home), world)
    assert best_times(later.profile) == [5000, 7000, 9000]
    assert later.profile.settings.theme == "dark"
    assert str(later.game) == str(current.game)


def test_a_folder_that_cannot_be_made_stops_nothing_and_export_has_it_all(tmp_path):
    (tmp_path / "file").touch()
    profile = played(tmp_path / "file" / "data", 5)
    assert best_times(profile) == [5000]
    assert len(profile.take_notices()) == 1
    assert rows_of(profile)[0].id.encode() in finish(export_data(profile))
