"""A short visit in WebKit, which every iPhone uses, and in Firefox."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from functools import partial

import pytest
from xvfb import virtual_screen

from minesweeper.engine.codes import read_code
from tests.browser.phone import MIDDLE_OF, square_on_page
from tests.helpers import SAMPLES, need_programs
from tests.window.driver import eventually

# Stands in for the system's file dialog. The test counts only calls that the browser accepted.
SPY = """
window.pickers = 0; window.heard = [];
HTMLInputElement.prototype.showPicker = () =>
    navigator.userActivation?.isActive === false || window.pickers++;
new MutationObserver(() => heard.push(announcer.textContent)).observe(announcer, { childList: true });
const write = navigator.clipboard.writeText.bind(navigator.clipboard);
navigator.clipboard.writeText = (text) => write(text).then(() => (window.copied = text));
"""
_MINES = "return minesweeperStore.scan('game/').map(([, , text]) => JSON.parse(text).mines)[0]"
_SCREEN = "return [overlay.textContent, heard.length, window.pickers]"


class Visit:
    """Presses with a real mouse, through the X server."""

    def __init__(self, run, go, display):
        self.run = run
        self.go = go
        self._environment = {**os.environ, "DISPLAY": display}

    def open(self, url):
        self.go(url)
        eventually(lambda: self.run("return window.minesweeperHost?.ready"), 120)
        self.run(SPY)
        # Where the page lies on the screen, from a movement that it hears.
        self.run("addEventListener('mousemove', (event) => (window.seenAt = [event.clientX, event.clientY]))")
        x, y = eventually(self._wiggle)
        self._origin = (301 - x, 300 - y)

    def _wiggle(self):
        for x in (300, 301):
            self.xdotool("mousemove", x, 300, "sleep", 0.3)
        return self.run("return window.seenAt")

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self._environment, check=True)

    def click(self, at):
        self.xdotool(
            "mousemove",
            *(round(side + shift) for side, shift in zip(at, self._origin, strict=True)),
            "click",
            1,
        )

    def square(self, cell):
        self.click(square_on_page(self.run("return [innerWidth, innerHeight]"), cell))

    def press(self, *ids):
        for id in ids:
            at = eventually(partial(self.run, f"return ({MIDDLE_OF})({id!r})"))
            before = self.run(_SCREEN)
            self.click(at)
            eventually(lambda before=before: self.run(_SCREEN) != before)
            self.pause()

    def pause(self):
        """Or the next press might be half of a double tap. A busy page draws late, so wait for frames too."""
        self.run("window.drawn = 0; requestAnimationFrame(() => setTimeout(() => (window.drawn = 1), 500))")
        eventually(lambda: self.run("return window.drawn"))

    def hear(self, words):
        eventually(lambda: any(words in text for text in self.run("return heard")))


def webkit(stack, display, folder):
    from selenium import webdriver

    need_programs("WebKitWebDriver")
    # WebKit's own sandbox needs namespaces that a container may not give.
    environment = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    driver = stack.enter_context(webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service))
    return Visit(driver.execute_script, driver.get, display)


def firefox(stack, display, folder):
    from marionette_driver.marionette import Marionette

    need_programs("firefox-esr")
    stack.enter_context(pytest.MonkeyPatch.context()).setenv("DISPLAY", display)
    # Marionette deletes whatever is at the log's path, so that must never be the null device.
    client = Marionette(bin=shutil.which("firefox-esr"), port=0, gecko_log=str(folder / "gecko.log"))
    stack.callback(client.instance.profile.cleanup)
    stack.callback(client.cleanup)
    client.start_session()
    return Visit(lambda script: client.execute_script(script, sandbox=None), client.navigate, display)


@pytest.mark.parametrize("browser", [webkit, firefox])
def test_start_dig_import_copy_and_reload(browser, site, tmp_path):
    need_programs("Xvfb", "xdotool")
    with virtual_screen(tmp_path, (1400, 1000)) as (display, _), ExitStack() as stack:
        visit = browser(stack, display, tmp_path)
        visit.open(site)
        visit.square((4, 4))
        mines = int(eventually(lambda: visit.run(_MINES)), 16)
        visit.square(divmod(88 - mines.bit_length(), 9)[::-1])
        visit.hear("You lost")
        visit.pause()

        visit.press("details", "share", "copy-code")
        visit.hear("Copied.")
        assert read_code(visit.run("return window.copied")).first == (4, 4)

        visit.press("back", "back", "menu", "settings", "import")
        assert visit.run("return window.pickers") == 1
        export = json.dumps((SAMPLES / "v2" / "export.json").read_text())
        visit.run(f"""const files = new DataTransfer(), input = document.querySelector("input[type=file]");
            files.items.add(new File([{export}], "a.json"));
            input.files = files.files; input.dispatchEvent(new Event("change"))""")
        visit.hear("Imported")
        visit.pause()  # the page is still going back to the board

        visit.open(site)
        assert visit.run("return minesweeperStore.scan('row/').length") == 4  # one played, three imported
