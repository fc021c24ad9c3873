"""The build itself, which needs no browser."""

import json
import os
import socket
import subprocess
import sys
from functools import partial
from hashlib import sha256
from zipfile import ZipFile

import pytest
from build_web import without_docstrings
from web_runtime import gather, wheel_in, write_files

from minesweeper.host import SCRIPTS
from tests.browser.phone import Server
from tests.helpers import ROOT

PUBLIC_LAYOUT = {
    **{
        f"0.9.3/{name}": name
        for name in (
            "pythons.js",
            "cpythonrc.py",
            "empty.html",
            "empty.ogg",
            *(f"cpython312/main.{end}" for end in ("js", "wasm", "data")),
        )
    },
    "index-0.9.3-cp312.json": json.dumps(
        {"pygame": "cp312/pygame_ce-9-<abi>-<abi>-<api>.whl", "PIL": "other.whl"}
    ),
    "cp312/pygame_ce-9-cp312-cp312-wasm32_bi_emscripten.whl": "wheel",
}


@pytest.fixture
def build(tmp_path):
    """Its proxy is a closed port, so it reaches no host but this computer."""
    with socket.create_server(("127.0.0.1", 0)) as closed:
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
    environment = os.environ | {"https_proxy": proxy, "no_proxy": "127.0.0.1"}
    command = [
        sys.executable,
        ROOT / "tools/build_web.py",
        "--out",
        tmp_path / "site",
        "--cache",
        tmp_path / "cache",
    ]
    return lambda *words: subprocess.run([*command, *words], capture_output=True, text=True, env=environment)


@pytest.fixture
def cdn(tmp_path):
    write_files({name: text.encode() for name, text in PUBLIC_LAYOUT.items()}, tmp_path / "cdn")
    return tmp_path / "cdn"


def runtime_in(site):
    (folder,) = site.glob("runtime-*")
    return folder


def test_with_no_network_the_site_is_built_whole_and_small_and_says_what_it_leans_on(build, tmp_path):
    done = build()
    site = tmp_path / "site"
    assert (done.returncode, "leans on the public host" in done.stdout) == (0, True)
    (archive,) = site.glob("*.apk")
    first = [
        archive,
        max(site.glob("*.zz"), key=os.path.getsize),
        *site.glob("*.html"),
        *site.glob("*.[pw][ne][gb]*"),
    ]
    assert sum(path.stat().st_size for path in first) < 1_600_000
    modules = {f"assets/{path.relative_to(ROOT).as_posix()}" for path in (ROOT / "minesweeper").rglob("*.py")}
    assert all(
        name.startswith(("assets/minesweeper/cli/", "assets/minesweeper/host/desktop/"))
        for name in modules - set(ZipFile(archive).namelist())
    )
    assert (site / "LICENCES.txt").read_text(encoding="utf-8").count("SIL OPEN FONT LICENSE Version") == 2
    page = (site / "index.html").read_text(encoding="utf-8")
    assert 'src="https://pygame-web.github.io/cdn/0.9.3/pythons.js"' in page
    assert "{{" not in page + (site / "worker.js").read_text()


def test_the_scripts_are_ascii_for_pygbags_stock_page():
    assert all((ROOT / "assets/web" / name).read_bytes().isascii() for name in SCRIPTS)


def test_a_runtime_folder_is_copied_with_its_wheel_hashes_and_licences(build, cdn, tmp_path):
    assert "neither a URL nor a folder" in build("--runtime", cdn).stderr
    assert "changed" not in build("--runtime", cdn / "0.9.3").stdout
    runtime = runtime_in(site := tmp_path / "site")
    sums = dict(line.split()[::-1] for line in (runtime / "SHA256SUMS").read_text().splitlines())
    assert sums == {
        name.removeprefix("0.9.3/"): sha256(text.encode()).hexdigest() for name, text in PUBLIC_LAYOUT.items()
    }
    assert all((runtime / name).is_file() for name in sums)
    assert f'src="{runtime.name}/pythons.js"' in (site / "index.html").read_text(encoding="utf-8")
    assert "CPython" in (site / "LICENCES.txt").read_text(encoding="utf-8")
    (cdn / "0.9.3/pythons.js").write_text("another")
    assert "pythons.js has changed since the last build" in build("--runtime", cdn / "0.9.3").stdout
    assert runtime_in(site) != runtime


def test_a_host_is_fetched_once_and_what_it_changes_is_named_but_taken_only_on_request(cdn, tmp_path, capsys):
    server = Server(cdn)
    fetch = partial(gather, f"{server.url}0.9.3/", tmp_path / "cache")
    files = fetch()
    assert set(files) == {name.removeprefix("0.9.3/") for name in PUBLIC_LAYOUT}
    assert (fetch(), capsys.readouterr().out) == (files, "")
    (changed := cdn / "0.9.3/cpythonrc.py").write_text("another")
    os.utime(changed, (2e9, 2e9))
    assert fetch() == files
    assert "cpythonrc.py has changed on its host" in capsys.readouterr().out
    assert fetch(refresh=True)["cpythonrc.py"] == b"another"
    assert "cpythonrc.py has changed since the last build" in capsys.readouterr().out
    server.close()
    assert fetch()["cpythonrc.py"] == b"another"


def test_an_index_cannot_send_a_wheel_out_of_the_site():
    with pytest.raises(ValueError, match="names no wheel"):
        wheel_in(b'{"pygame": "../../pygame.whl"}')


def test_a_folder_with_other_files_is_not_replaced(build, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert "left alone" in build("--out", tmp_path).stderr
    assert (tmp_path / "thesis.txt").read_text() == "mine"


def test_docstrings_stay_out_of_the_site_and_every_line_keeps_its_number():
    source = '''"""Of the module."""\ndef f():\n    """One.\n\n    Two."""\n    return "kept"\n'''
    assert without_docstrings(source) == 'pass\ndef f():\n    pass\n\n\n    return "kept"\n'
