"""Plays a built site in Chromium with every other host blocked. Exits with 1 unless all of it works.

usage: python tools/play_site.py [DIR]
"""

import functools
import http.server
import shutil
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Page, expect, sync_playwright

PATIENCE_MS = 60_000
ONLY_THIS_COMPUTER = ("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server")


class Handler(http.server.SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # so that only the site's own cache can serve offline
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def start(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_function("window.minesweeperHost?.ready || document.getElementById('trouble')")
    if trouble := page.query_selector("#trouble"):
        raise AssertionError(trouble.inner_text())


def press(page: Page, selector: str) -> None:
    box = page.wait_for_selector(selector, state="attached")
    if not (place := box and box.bounding_box()):
        raise AssertionError(f"{selector} is not on the screen")
    page.wait_for_timeout(600)  # or it would be half of a double tap
    page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)


def goes_on(page: Page, square: str, shown: str) -> None:
    """A game in progress comes back paused."""
    page.wait_for_function("!minesweeperStore.status().saving")
    start(page, page.url)
    press(page, "[data-id=timer]")
    expect(page.locator(square)).to_have_attribute("aria-label", shown)


def steps(page: Page, server: http.server.ThreadingHTTPServer) -> Iterator[str]:
    """Names each step before taking it."""
    yield "a start"
    start(page, f"http://127.0.0.1:{server.server_port}/")
    yield "a dig"
    square = "#squares > :nth-child(5) > :nth-child(5)"
    covered = page.get_attribute(square, "aria-label") or ""
    press(page, square)
    expect(page.locator(square)).not_to_have_attribute("aria-label", covered)
    shown = page.get_attribute(square, "aria-label") or ""
    yield "a hint"
    press(page, "[data-id=hint]")
    press(page, "[data-id=show]")
    expect(page.locator("[data-id=note]")).to_contain_text("safe")
    yield "a reload"
    goes_on(page, square, shown)
    yield "an offline start"
    page.wait_for_function("minesweeperHost.offlineReady")
    server.shutdown()
    server.server_close()
    goes_on(page, square, shown)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "build/web")
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    own = f"http://127.0.0.1:{server.server_port}/"
    faults: list[str] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=ONLY_THIS_COMPUTER
        )
        context = browser.new_context(
            viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale="en"
        )
        asked: set[str] = set()
        context.on("request", lambda request: asked.add(request.url))
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(f"error: {error}"))
        page.on(
            "console", lambda line: faults.append(f"logged: {line.text}") if line.type == "error" else None
        )
        step = ""
        try:
            for step in steps(page, server):
                print(f"Trying {step}")
        except (AssertionError, Error) as error:
            faults.append(f"{step} failed: {error}")
    faults += [
        f"asked another host: {url}" for url in asked if url.startswith("http") and not url.startswith(own)
    ]
    if faults:
        sys.exit("\n".join(["play_site: the site does not play.", *faults]))
    print("The site plays.")


if __name__ == "__main__":
    main()
