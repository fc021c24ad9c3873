"""The build itself, which needs no browser."""

import subprocess
import sys

from build_web import without_docstrings

from minesweeper.host import SCRIPTS
from tests.helpers import ROOT


def build(*words):
    return subprocess.run(
        [sys.executable, ROOT / "tools/build_web.py", *words], capture_output=True, text=True
    )


def test_the_default_site_is_small_and_loads_the_public_runtime(tmp_path):
    assert build("--out", tmp_path).returncode == 0
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 1_500_000
    assert (tmp_path / "LICENCES.txt").read_text(encoding="utf-8").count("SIL OPEN FONT LICENSE Version") == 2
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert 'src="https://pygame-web.github.io/cdn/0.9.3/pythons.js"' in page
    assert "{{" not in page + (tmp_path / "worker.js").read_text()


def test_the_scripts_are_ascii_for_pygbags_stock_page():
    assert all((ROOT / "assets/web" / name).read_bytes().isascii() for name in SCRIPTS)


def test_a_runtime_folder_is_copied_into_the_site(tmp_path):
    (tmp_path / "runtime").mkdir()
    assert (
        "neither a URL nor a folder"
        in build("--out", tmp_path / "site", "--runtime", tmp_path / "runtime").stderr
    )
    (tmp_path / "runtime/pythons.js").write_text("// loader")
    build("--out", tmp_path / "site", "--runtime", tmp_path / "runtime")
    assert (tmp_path / "site/runtime/pythons.js").read_text() == "// loader"
    assert 'src="runtime/pythons.js"' in (tmp_path / "site/index.html").read_text(encoding="utf-8")


def test_a_folder_with_other_files_is_not_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert "left alone" in build("--out", tmp_path).stderr
    assert (tmp_path / "thesis.txt").read_text() == "mine"


def test_docstrings_stay_out_of_the_site_and_every_line_keeps_its_number():
    source = '''"""Of the module."""\ndef f():\n    """One.\n\n    Two."""\n    return "kept"\n'''
    assert without_docstrings(source) == 'pass\ndef f():\n    pass\n\n\n    return "kept"\n'
