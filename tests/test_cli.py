import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from minesweeper import Game, Level, __version__
from minesweeper.solver import no_guess_mines
from tests.helpers import ROOT, SAMPLES
from tests.replay.test_files import avf_file

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")


def run(*words, given=b"", start=("-m", "minesweeper"), **options):
    environment = {name: value for name, value in os.environ.items() if name not in NO_DISPLAY}
    command = [sys.executable, *start, *map(str, words)]
    done = subprocess.run(command, input=given, cwd=ROOT, env=environment, capture_output=True, **options)
    return done.returncode, done.stdout.decode().replace("\r", ""), done.stderr.decode()


@pytest.mark.parametrize("start", [("-m", "minesweeper"), ("main.py",)])
def test_version_and_help(start):
    assert run("--version", start=start) == (0, f"minesweeper {__version__}\n", "")
    assert "--level" in run("--help", start=start)[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--level hard", "not beginner, intermediate, expert or WxHxM"),
        ("--level 9x9x75", "0 to 72 mines"),
        ("--level 300x9x5", "from 1 to 255"),
        ("--seed x", "not a whole number"),
        ("--board MS1xabc", "damaged"),
        ("--bogus", "unrecognized"),
        ("solve nowhere.txt --mines 3", "nowhere.txt: No such file"),
        ("solve - --mines 3", "no grid"),
        ("solve -", "--mines"),
        ("generate --level expert --first 30,0", "off the 30x16 board"),
        ("generate --level expert --first 3", "not X,Y"),
        ("generate --level expert --count 0", "from 1 to"),
        ("generate --level 2x12x5 --no-guess", "gave up"),
        ("import README.md", "not data exported"),
        ("export nowhere/out.json", "cannot write"),
        ("replay README.md --json", "not an AVF"),
        pytest.param(
            "", "no display", marks=pytest.mark.skipif(sys.platform != "linux", reason="always has one")
        ),
    ],
)
def test_bad_input_gets_one_clear_line(words, cause):
    status, printed, complaint = run(*words.split())
    assert (bool(status), printed, complaint.count("\n")) == (True, "", 1)
    assert cause in complaint


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_solve_prints_json(encoding):
    status, printed, _ = run(
        "solve", "-", "--mines", 2, "--json", given="Partie d'été\r\n?;?;?\r\n1;2;1\r\n".encode(encoding)
    )
    solved = json.loads(printed)
    assert (status, solved["safe"], solved["mines"]) == (0, [[1, 0]], [[0, 0], [2, 0]])
    assert solved["probabilities"] == [[1, 0, 1], [None] * 3]


def test_solve_prints_reasons_and_odds():
    printed = run("solve", "-", "--mines", 2, given=b"###\n121")[1]
    assert "safe (1,0); mine (0,0) (2,0); from (0,1) (1,1) (2,1)\n    These read 1-2-1." in printed
    assert " 100%   0% 100%" in printed


def test_generate_prints_the_boards_that_the_seeds_give():
    lines = run("generate", "--level", "beginner", "--first", "0,8", "--seed", 7, "--count", 2, "--json")[
        1
    ].splitlines()
    for seed, line in zip((7, 8), lines, strict=True):
        game = Game(Level(9, 9, 10), seed)
        game.dig(0, 8)
        assert json.loads(line) == {
            "width": 9,
            "height": 9,
            "first": [0, 8],
            "mines": sorted(map(list, game.mines)),
        }
    _, *rows = run("generate", "--level", "expert", "--no-guess", "--seed", 1)[1].splitlines()
    printed = {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "*"}
    assert printed == no_guess_mines(Level(30, 16, 99), first=(15, 8), seed=1)


def test_replay_reports_and_converts_with_no_window(tmp_path):
    (tmp_path / "misnamed.evf").write_bytes(avf_file())
    assert (
        "the original is kept"
        in run("replay", tmp_path / "misnamed.evf", "--to", tmp_path / "misnamed.evf")[2]
    )
    assert run("replay", tmp_path / "misnamed.evf", "--to", tmp_path / "out.evf") == (0, "", "")
    report = json.loads(run("replay", tmp_path / "out.evf", "--json")[1])
    expected = {"width": 4, "height": 2, "mines": 1, "outcome": "won", "seconds": 1.5, "bbbv": 2, "left": 2}
    assert report.items() >= expected.items()
    assert [mark["kind"] for mark in report["review"]] == ["pause", "forced guess"]


def test_a_long_run_shows_progress_on_a_terminal():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    words = ["-m", "minesweeper", "generate", "--level", "expert", "--no-guess", "--count", "1000000"]
    with subprocess.Popen(
        [sys.executable, *words], cwd=ROOT, stdout=subprocess.DEVNULL, stderr=theirs
    ) as process:
        shown = os.read(ours, 200)
        process.terminate()
    assert b" of 1000000" in shown


def test_stats_export_and_import_need_no_window(tmp_path, home, monkeypatch):
    shutil.copytree(SAMPLES / "v2" / "data", home)
    stats = json.loads(run("stats", "--json")[1])
    beginner = next(found for found in stats["categories"] if found["level"] == "9x9x10")
    assert beginner.items() >= {"kind": "classic", "played": 4, "won": 2, "best": [12.34, 20]}.items()
    assert [(game["seconds"], game["moves"]) for game in stats["in_progress"]] == [(4.5, 2)]
    assert [(run["score"], run["boards"]) for run in stats["rush"]["best"]] == [(50, 1)]
    won, lost, rush = csv.DictReader(io.StringIO(run("stats", "--csv")[1]))
    assert (
        " ".join(won) == "id date level kind outcome seconds bbbv bbbv_solved left right chord no_flags score"
    )
    assert (won["seconds"], won["no_flags"], lost["outcome"], lost["date"][:10]) == (
        "20.0",
        "true",
        "lost",
        "2026-03-14",
    )
    assert (rush["kind"], rush["score"], won["score"]) == ("rush", "50", "")
    assert re.search(r"Beginner +4 +2 +0 +1 +12.34", run("stats")[1])

    assert run("export", tmp_path / "all.json") == (0, "", "")
    assert "part of your saved data" in run("export", home / "minesweeper.db")[2]
    monkeypatch.setenv("MINESWEEPER_HOME", str(tmp_path / "other"))
    assert [run("import", tmp_path / "all.json")[1] for _ in range(2)] == [
        f"Imported, with {count} new games.\n" for count in (5, 0)
    ]
    assert json.loads(run("stats", "--json")[1]) == stats
