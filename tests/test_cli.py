import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from made_up_looks import screenshot

from minesweeper import FixedBoard, Game, Level, __version__, bbbv, read_code, write_code
from minesweeper.base.work import finish
from minesweeper.controls.actions import Verb
from minesweeper.engine.codes import read_shared
from minesweeper.replay.formats import evf
from minesweeper.replay.recording import Move, Recording
from minesweeper.solver import no_guess_mines
from tests.helpers import ROOT, SAMPLES
from tests.replay.test_files import avf_file, rawvf_file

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
        ("--puzzle 201", "from 1 to 200"),
        ("generate --puzzle 1 --level expert", "not allowed with"),
        ("--bogus", "unrecognized"),
        ("--seed 1 slove", "neither a file nor one of the commands"),
        ("solve nowhere.txt --mines 3", "nowhere.txt: No such file"),
        ("solve - --mines 3", "no grid"),
        ("solve assets/wordmark.png", "no Minesweeper board"),
        ("solve - --open-edges up", "not a list of sides"),
        ("read README.md", "not a PNG or JPEG"),
        ("import assets/icons.png", "seems to be a picture. It is not data exported"),
        ("--board README.md", "A board is a code"),
        ("replay abc123 --json", "none of your games has that id"),
        ("replay README.md main.py", "need --json or --csv"),
        ("generate --level beginner --bbbv 9-3", "not a range"),
        ("generate --level beginner --bbbv 200-", "1 to 71"),
        ("generate --level expert --bbbv 1-2", "gave up"),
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
    assert bool(status)
    assert printed == ""
    assert complaint.count("\n") == 1
    assert cause in complaint


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_solve_prints_json(encoding):
    status, printed, _ = run(
        "solve", "-", "--mines", 2, "--json", given="Partie d'été\r\n?;?;?\r\n1;2;1\r\n".encode(encoding)
    )
    solved = json.loads(printed)
    assert status == 0
    assert solved["safe"] == [[1, 0]]
    assert solved["mines"] == [[0, 0], [2, 0]]
    assert solved["probabilities"] == [[1, 0, 1], [None] * 3]
    assert solved["best"] == {"square": [1, 0], "risk": 0, "win_chance": 1}


def test_solve_prints_reasons_and_odds():
    printed = run("solve", "-", "--mines", 2, given=b"###\n121")[1]
    assert "safe (1,0); mine (0,0) (2,0); from (0,1) (1,1) (2,1)\n    These read 1-2-1." in printed
    assert " 100%   0% 100%" in printed
    assert printed.startswith("Read 3 columns and 2 rows")
    assert "--mines" in run("solve", "-", given=b"###\n121")[2]
    assert json.loads(run("solve", "-", "--json", given=b"2x1x1\n1H")[1])["best"] is None


def test_generate_prints_the_boards_that_the_seeds_give():
    lines = run("generate", "--level", "beginner", "--first", "0,8", "--seed", 7, "--count", 2, "--json")[
        1
    ].splitlines()
    for seed, line in zip((7, 8), lines, strict=True):
        game = Game(Level(9, 9, 10), seed)
        game.dig(0, 8)
        assert json.loads(line) == {
            "bbbv": bbbv(game),
            "code": write_code(FixedBoard(9, 9, game.mines, (0, 8))),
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
    assert won["seconds"] == "20.0"
    assert won["no_flags"] == "true"
    assert lost["outcome"] == "lost"
    assert lost["date"][:10] == "2026-03-14"
    assert rush["kind"] == "rush"
    assert rush["score"] == "50"
    assert won["score"] == ""
    assert re.search(r"Beginner +4 +2 +0 +1 +12.34", run("stats")[1])

    assert run("export", tmp_path / "all.json") == (0, "", "")
    assert "part of your saved data" in run("export", home / "minesweeper-3.db")[2]
    monkeypatch.setenv("MINESWEEPER_HOME", str(tmp_path / "other"))
    assert [run("import", tmp_path / "all.json")[1] for _ in range(2)] == [
        f"Imported, with {count} new games.\n" for count in (5, 0)
    ]
    assert json.loads(run("stats", "--json")[1]) == stats


def test_generate_keeps_to_a_range_of_3bv():
    lines = run("generate", "--level", "beginner", "--bbbv", "30-32", "--count", 5, "--seed", 1, "--json")[1]
    boards = [read_code(json.loads(line)["code"]) for line in lines.splitlines()]
    assert len(set(boards)) == 5
    assert {bbbv(board) for board in boards} <= {30, 31, 32}


def test_a_folder_gets_a_line_for_each_file_and_a_bad_one_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as a pipe has on Windows
    for name, data in {
        "a.avf": avf_file(),
        "b.evf": b"\x89PNG",
        "c.RAWVF": rawvf_file("=王()".encode()),
        "d.txt": b"",
    }.items():
        (tmp_path / name).write_bytes(data)
    status, printed, complaint = run("replay", tmp_path, "--csv")
    first, bad, last = csv.DictReader(io.StringIO(printed))
    assert status == 1
    assert "b.evf" in complaint
    assert ("a picture" in bad["error"]) is True
    assert first["date"] == "2026-01-01T10:00:00"
    assert first["efficiency"] == "1.0"
    assert last["player"] == "'=王()"
    status, printed, _ = run("replay", tmp_path / "a.avf", tmp_path / "c.RAWVF", "--json", "--moves")
    first, last = map(json.loads, printed.splitlines())
    assert status == 0
    assert last["player"] == "=王()"
    assert first["layout"] == [[3, 0]]
    assert first["moves"][1] == {"seconds": 1.5, "action": "dig", "square": [3, 1], "topic": "guess"}
    assert sum(part["seconds"] for part in first["time"].values()) == first["seconds"]


def test_the_players_own_game_opens_by_the_id_that_stats_prints(home, tmp_path):
    shutil.copytree(SAMPLES / "v2" / "data", home)
    row = next(csv.DictReader(io.StringIO(run("stats", "--csv")[1])))
    report = json.loads(run("replay", row["id"], "--json", "--moves", "--to", tmp_path / "board.mbf")[1])
    assert report["date"] == row["date"]
    assert report["seconds"] == 20
    assert report["outcome"] == "won"
    assert (tmp_path / "board.mbf").read_bytes() == bytes(
        [9, 9, 0, 10, *(side for mine in report["layout"] for side in mine)]
    )


def test_the_examples_in_the_manual_run(tmp_path):
    (tmp_path / "shot.png").write_bytes(screenshot(4).data)
    (tmp_path / "replays").mkdir()
    (tmp_path / "replays" / "game.avf").write_bytes(avf_file())
    (tmp_path / "replays" / "notes.txt").write_text("not a replay")
    manual = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    printed = []
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        check = f"import sys; assert ('pygame' in sys.modules) is {'read_picture' in example}"
        command = [sys.executable, "-c", f"{example}\n{check}"]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        printed.append(
            subprocess.run(
                command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
            ).stdout
        )
    assert "already touches" in printed[-2]
    assert printed[-2].splitlines()[-1].startswith("won a board of 3BV")
    assert "game.avf: won in 1.5 s, 1.33 3BV/s, 2 moves" in printed[-1]
    assert "notes.txt: it is not" in printed[-1]


def test_commands_print_english_unless_asked_and_json_keys_never_change(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    solve = ("solve", "-", "--mines", 2)
    position = b"###\n121"
    assert "Certain squares" in run(*solve, given=position)[1]
    assert "Spalten" in run("--language", "de", *solve, given=position)[1]
    english, russian = (
        json.loads(run(*solve, "--json", *flag, given=position)[1]) for flag in ((), ("--language", "ru"))
    )
    assert re.search("[а-я]", russian["reasons"][0].pop("text"))
    del english["reasons"][0]["text"]
    assert english["reasons"][0] == russian["reasons"][0]
    assert english.keys() == russian.keys()
    assert "zh-Hans" in run("--language", "xx")[2]


@pytest.mark.parametrize("name", ["minesweeper.db", "minesweeper-3.db"])
@pytest.mark.parametrize(
    "spoil", [Path.mkdir, lambda path: path.write_bytes(b"junk" * 999)], ids=["folder", "junk"]
)
def test_a_store_that_cannot_be_read_is_neither_exported_nor_counted(tmp_path, home, name, spoil):
    home.mkdir()
    spoil(home / name)
    backup = tmp_path / "backup.json"
    backup.write_text("all my games")
    for command in (["export", backup], ["stats", "--json"], ["export", backup]):
        status, printed, complaint = run(*command)
        assert (status, printed) == (1, "")
        assert "be read" in complaint
    assert backup.read_text() == "all my games"
    assert (home / name).exists()


def test_replays_are_imported_as_rows_and_a_bad_one_is_named(tmp_path):
    folder = tmp_path / "replays"
    folder.mkdir()
    (folder / "good.avf").write_bytes(avf_file())
    (folder / "bad.avf").write_bytes(avf_file()[:40])
    status, said, complaint = run("import", folder, folder / "good.avf")
    assert (status, said) == (1, "Imported, with 1 new game.\n")
    assert "bad.avf" in complaint
    assert [row["kind"] for row in csv.DictReader(io.StringIO(run("stats", "--csv")[1]))] == ["library"]
    assert json.loads(run("stats", "--json")[1])["categories"] == []


def test_one_mine_is_singular():
    assert "with 1 mine in all" in run("solve", "-", "--mines", 1, given=b"##\n11")[1]
    assert "at most 1 mine, not 2" in run("solve", "-", "--mines", 2, given=b"##\n11")[2]


def test_generate_takes_a_logic_or_a_puzzle_and_stats_counts_puzzles():
    hard = json.loads(
        run("generate", "--level", "beginner", "--logic", "hard", "--no-guess", "--seed", 1, "--json")[1]
    )
    assert set(map(tuple, hard["mines"])) == no_guess_mines(Level(9, 9, 10), (4, 4), 1, logic="hard")
    puzzle = json.loads(run("generate", "--puzzle", 120, "--json")[1])
    assert list(puzzle) == ["width", "height", "mines", "open", "holes", "silent", "totals"]
    assert not [cell for cell in puzzle["open"] if cell in puzzle["mines"]]
    assert "Certain squares" in run("solve", "-", given=run("generate", "--puzzle", 1)[1].encode())[1]
    assert json.loads(run("stats", "--json")[1])["puzzles"] == {"total": 200, "solved": 0, "stars": 0}


def test_a_won_replay_becomes_a_challenge_and_a_lost_one_does_not():
    def replay_with(*digs):
        moves = [Move(1000 * index, Verb.DIG, cell) for index, cell in enumerate(digs)]
        return finish(evf.write(Recording(3, 1, 1, frozenset({(1, 0)}), moves=moves, ms=1000)))

    status, code, _ = run("replay", "-", "--challenge", "--name", "Ана", given=replay_with((0, 0), (2, 0)))
    assert (status, read_code(code)) == (0, FixedBoard(3, 1, frozenset({(1, 0)}), (0, 0)))
    assert (read_shared(code).rival.name, read_shared(code).rival.ms) == ("Ана", 1000)
    assert "that was won" in run("replay", "-", "--challenge", given=replay_with((0, 0), (1, 0)))[2]
    assert "at most 16" in run("replay", "-", "--challenge", "--name", "x" * 17)[2]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_files_name_stays_in_its_cell_and_sends_the_terminal_nothing(tmp_path):
    names = {
        "a\r=1": "a?=1",
        "b\x1b[2J": "b?[2J",
        "c\n\x9b": "c??",
        "d\udcff": "d?",
        "é\u202f王": "é\u202f王",
    }
    for name in names:
        (tmp_path / f"{name}.avf").write_bytes(avf_file())
    status, printed, _ = run("replay", tmp_path, "--csv")
    assert status == 0
    cells = [row["file"] for row in csv.DictReader(io.StringIO(printed))]
    assert cells == [f"{tmp_path}/{shown}.avf" for shown in names.values()]


def test_a_puzzle_of_the_second_book_lists_its_holes_silent_squares_and_totals():
    puzzle = json.loads(run("generate", "--puzzle", 200, "--json")[1])
    assert puzzle["holes"]
    assert puzzle["silent"]
    assert puzzle["totals"]
    for total in puzzle["totals"]:
        assert sum(square in puzzle["mines"] for square in total["squares"]) == total["mines"]
    assert not any(square in puzzle["mines"] + puzzle["open"] for square in puzzle["holes"])
