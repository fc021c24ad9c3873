import os
import shutil
from pathlib import Path

import pytest
from build_web import build

from tests.browser.phone import LAUNCH_FLAGS, UPRIGHT, Phone, Server, new_context
from tests.helpers import need_programs


@pytest.fixture(scope="session")
def runtime():
    """Its URL, and its server if it is a folder."""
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
    build(folder / "some/folder", runtime[0], tmp_path_factory.mktemp("cache"))
    yield server
    server.close()


@pytest.fixture(scope="session")
def site(host):
    return f"{host.url}some/folder/"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    need_programs("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=LAUNCH_FLAGS)


@pytest.fixture(scope="module")
def spare_tab(browser, site):
    """It keeps alive what earlier visits compiled, which is half the cost of a start."""
    tab = new_context(browser).new_page()
    tab.goto(f"{site}icon-192.png")
    return tab


@pytest.fixture
def new_phone(browser, spare_tab, host):
    """A phone with no data. Unless it has options of its own, it may have the site in its caches."""
    contexts = []

    def make(size=UPRIGHT, touch=True, first_visit=False, **options):
        if touch and not first_visit and not options:
            return Phone(spare_tab.context, size)
        contexts.append(new_context(browser, touch, **options))
        return Phone(contexts[-1], size, touch)

    yield make
    for context in contexts:
        context.close()
    for page in spare_tab.context.pages:
        if page is not spare_tab:
            # A busy page outlives `close`, and could save again after its data has been cleared.
            tools = spare_tab.context.new_cdp_session(page)
            tools.send("Emulation.setScriptExecutionDisabled", {"value": True})
            page.close()
    spare_tab.evaluate("localStorage.clear()")  # in the process that holds the next tab's copy of it
    data = {"origin": host.url.rstrip("/"), "storageTypes": "indexeddb"}
    spare_tab.context.new_cdp_session(spare_tab).send("Storage.clearDataForOrigin", data)
