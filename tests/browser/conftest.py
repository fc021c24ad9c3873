import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.phone import LAUNCH_FLAGS, Phone, Server
from tests.helpers import ROOT, need_programs


@pytest.fixture(scope="session")
def runtime():
    """Its URL, and its server if it is a folder. That is a second origin, as in real use."""
    place = os.environ.get("PYGBAG_RUNTIME")
    if not place:
        pytest.skip("PYGBAG_RUNTIME does not name a folder or URL with pygbag's runtime")
    server = None if "://" in place else Server(Path(place).resolve())
    yield (server.url if server else place), server
    if server:
        server.close()


@pytest.fixture(scope="session")
def host(runtime, tmp_path_factory):
    server = Server(folder := tmp_path_factory.mktemp("host"))
    server.folder = folder
    command = [
        sys.executable,
        ROOT / "tools/build_web.py",
        "--runtime",
        runtime[0],
        "--out",
        folder / "some/folder",
    ]
    subprocess.run(command, check=True)
    yield server
    server.close()


@pytest.fixture(scope="session")
def site(host):
    return f"{host.url}some/folder/"


@pytest.fixture(scope="module")
def browser(runtime):
    from playwright.sync_api import sync_playwright

    need_programs("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=LAUNCH_FLAGS)


@pytest.fixture
def new_phone(browser):
    phones = []

    def make(*arguments, **options):
        phones.append(Phone(browser, *arguments, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
