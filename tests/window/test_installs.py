"""The executable, the wheel and a git URL, each played away from the checkout."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile

import pytest
from made_up_looks import screenshot

from minesweeper import Level, __version__
from tests.helpers import ROOT, copy_of_source, need_programs
from tests.window.driver import eventually


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_executable_plays_from_a_read_only_folder_with_spaces_and_accents(screen, tmp_path):
    run(sys.executable, ROOT / "tools" / "build_app.py", "--out", tmp_path / "dist")
    (archive,) = (tmp_path / "dist").glob(f"minesweeper-{__version__}-linux-*.tar.gz")
    assert archive.stat().st_size <= 25_000_000
    checksum = archive.with_name(f"{archive.name}.sha256").read_text()
    assert checksum.split() == [hashlib.sha256(archive.read_bytes()).hexdigest(), archive.name]
    place = tmp_path / "Jeux d'été"
    run("tar", "-xf", archive, "--one-top-level=" + str(place))
    shutil.rmtree(tmp_path / "dist")
    folder = place / "minesweeper"
    assert {"minesweeper.desktop", "minesweeper.png", "minesweeper.xml", "LICENCES.txt"} <= {
        path.name for path in folder.iterdir()
    }
    licences = (folder / "LICENCES.txt").read_text(encoding="utf-8")
    assert "from the system that made" not in licences
    for words in (
        "SIL OPEN FONT LICENSE",
        "GNU GENERAL PUBLIC LICENSE",
        "The FreeType Project LICENSE",
        "darkdetect",
    ):
        assert words in licences
    assert "Exec=minesweeper %F" in (folder / "minesweeper.desktop").read_text()
    run(sys.executable, ROOT / "tools" / "smoke_test.py", folder / "minesweeper")
    before = sorted(place.rglob("*"))
    run("chmod", "-R", "a-w", place)
    try:
        solved = run(folder / "minesweeper", "solve", "-", "--mines", "2", "--json", input="###\n121", env={})
        assert json.loads(solved)["safe"] == [[1, 0]]
        shot = screenshot(4, level=Level(9, 9, 10))
        (tmp_path / "shot").write_bytes(shot.data)
        assert run(folder / "minesweeper", "read", tmp_path / "shot", env={}).split() == list(shot.rows)
        with screen.running([folder / "minesweeper", "--seed", "3"], tmp_path, place) as window:
            window.win(seed=3)
            # The other scenes are imported late, which is how a freezer comes to miss one.
            shown = window.pixels()
            screen.xdotool("key", "m")
            assert eventually(lambda: window.pixels() != shown)
        assert sorted(place.rglob("*")) == before  # root can write anywhere, so check that it did not
    finally:
        run("chmod", "-R", "u+w", place)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_in_a_fresh_environment_plays(screen, tmp_path, source):
    copy = copy_of_source(tmp_path)
    if source == "wheel":
        run(
            sys.executable, "-m", "build", "--outdir", tmp_path, copy
        )  # the wheel is built from the source archive
        with tarfile.open(*tmp_path.glob("*.tar.gz")) as archive:
            assert any(name.endswith("assets/themes/dark.png") for name in archive.getnames())
        (wanted,) = tmp_path.glob("*.whl")
    else:
        need_programs("git")
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
        for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
            run("git", *identity, *words, cwd=copy)
        wanted = f"git+{copy.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "env/bin/python",
        "install",
        "--no-compile",
        wanted,
        cwd=tmp_path,
    )
    shutil.rmtree(copy)
    with screen.running([tmp_path / "env/bin/minesweeper", "--seed", "3"], tmp_path, tmp_path) as window:
        window.win(seed=3)
