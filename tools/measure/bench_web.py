"""Times the web build on an emulated phone in Chromium, with the CPU slowed four times."""

import argparse
import functools
import http.server
import shutil
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from build_web import build, run_pygbag
from made_up_looks import screenshot
from playwright.sync_api import Browser, CDPSession, FilePayload, Page, sync_playwright
from timing import compare, percentile

from minesweeper import Game
from minesweeper.engine.layout import unpack_mines
from minesweeper.engine.level import EXPERT
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.layout import LayoutNeeds, lay_out

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
# Notes when each finger came down and lifted, and when the last part of each frame reached the canvas.
PROBE = """
window.touches = { touchstart: [], touchend: [] }; window.presents = [];
for (const type in touches) {
    addEventListener(type, (event) => {
        touches[type].push({ sent: event.timeStamp, heard: performance.now(), frame: presents.length });
    }, true);
}
const put = CanvasRenderingContext2D.prototype.putImageData;
let inFrame = false;
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    put.apply(this, all);
    presents[presents.length - inFrame] = performance.now();
    inFrame = true;
    queueMicrotask(() => (inFrame = false));
};
localStorage["minesweeper/settings"] = JSON.stringify({version: 1, level: "expert", lessons_offered: true});
"""

# Ms until the canvas changed, from when the debugging protocol sent a touch, and from when the page heard it.
Delays = dict[str, list[float]]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def add_sites(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runtime", metavar="DIR_OR_URL", help="pygbag's runtime (default: the public one)")
    parser.add_argument(
        "--peer", type=Path, metavar="DIR", help="a pygbag game to compare: main.py and page.tmpl"
    )


def build_sites(folder: Path, runtime: str | None, peer: Path | None) -> list[str]:
    """Returns where in the folder the game's site is, and then the peer's."""
    build(folder / "game", runtime)
    if not peer:
        return ["game"]
    (folder / "peer").mkdir()
    shutil.copyfile(peer / "main.py", folder / "peer" / "main.py")
    cdn = next((f"/game/{path.name}/" for path in (folder / "game").glob("runtime-*")), runtime)
    run_pygbag(folder / "peer", peer / "page.tmpl", cdn)
    return ["game", "peer/build/web"]


def visit(browser: Browser, url: str) -> tuple[Page, CDPSession]:
    page = browser.new_context(**PHONE, service_workers="block").new_page()
    page.add_init_script(PROBE)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url)
    page.wait_for_function(
        "window.minesweeperHost?.ready || window.page?.ready", timeout=300_000, polling=200
    )
    return page, devtools


def tap_at(page: Page, devtools: CDPSession, at: tuple[float, float]) -> None:
    touch(devtools, "Start", at)
    page.wait_for_timeout(100)
    touch(devtools, "End")
    page.wait_for_timeout(220)


def delays(page: Page, event: str) -> Delays:
    return {
        start: page.evaluate(f"touches.{event}.map((touch) => presents[touch.frame] - touch.{start})")
        for start in ("sent", "heard")
    }


def peer_taps(page: Page, devtools: CDPSession) -> Delays:
    page.wait_for_timeout(2000)
    for step in range(40):
        tap_at(page, devtools, (195, 100 + 15 * step))
    return delays(page, "touchstart")  # which is when it draws


def game_taps(page: Page, devtools: CDPSession, most: int = 120) -> tuple[Delays, Callable[[], None]]:
    """Also returns a way to dig a mine."""
    camera = Camera(30, 16)
    camera.adopt(lay_out((780, 1688), 2, LayoutNeeds((30, 16), touch=True)), 2)

    def tap(x: int, y: int) -> None:
        at = camera.rect_of((x, y))
        tap_at(page, devtools, (at.centerx / 2, at.centery / 2))

    page.wait_for_timeout(2000)
    tap(15, 8)
    mines = page.evaluate("minesweeperStore.scan('').map((fact) => JSON.parse(fact[2]).mines).find(Boolean)")
    taps = 1
    game = Game.from_mines(30, 16, unpack_mines(30, 16, bytes.fromhex(mines)))
    game.dig(15, 8)
    for cell in [(x, y) for x in range(30) for y in range(16)]:
        if taps < most and cell not in game.mines and game.dig(*cell):
            tap(*cell)
            taps += 1
    return delays(page, "touchend"), lambda: tap(*min(game.mines))


def frame_rate(page: Page, name: str, seconds: float) -> None:
    """Over so long from the first frame after the last tap."""
    page.wait_for_timeout(1000 * seconds)
    times = page.evaluate("presents.slice(touches.touchend.at(-1).frame)")
    times = [time for time in times if time <= times[0] + 1000 * seconds]
    print(f"{name}: {(len(times) - 1) * 1000 / (times[-1] - times[0]):.1f} frames a second")


def touch(devtools: CDPSession, kind: str, *points: tuple[float, float]) -> None:
    fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
    devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def idling(page: Page) -> None:
    page.wait_for_timeout(1000)
    before = page.evaluate("presents.length")
    page.wait_for_timeout(10_000)
    print(
        f"Idle for 10 s with the timer running: {page.evaluate('presents.length') - before} frames presented"
    )


def panning(page: Page, devtools: CDPSession) -> None:
    touch(devtools, "Start", (150, 400), (250, 400))
    touch(devtools, "Move", (100, 400), (300, 400))
    touch(devtools, "End")
    page.wait_for_timeout(500)
    before = page.evaluate("presents.length")
    # Sent from the page: the debugging protocol waits for a frame after each event, and would set the pace.
    page.evaluate("""async () => {
        const send = (type, step) => {
            const [clientX, clientY] = [195 + 120 * Math.sin(step / 9), 420 + 200 * Math.cos(step / 9)];
            const finger = new Touch({ identifier: 1, target: canvas, clientX, clientY });
            const touches = type == "touchend" ? [] : [finger];
            canvas.dispatchEvent(new TouchEvent(type, { touches, changedTouches: [finger], bubbles: true }));
        };
        for (let step = 0; step <= 200; step++) {
            send(step == 0 ? "touchstart" : step == 200 ? "touchend" : "touchmove", step);
            await new Promise(requestAnimationFrame);
        }
    }""")
    times = page.evaluate(f"presents.slice({before})")
    print(
        f"Panning Expert, zoomed in: {(len(times) - 1) * 1000 / (times[-1] - times[0]):.1f} frames a second"
    )


def reading_pictures(page: Page) -> None:
    """From the pick until the position shows. The player takes three seconds over the first pick."""
    page.on("filechooser", lambda chooser: None)
    for id in ("menu", "solve", "file"):
        page.dispatch_event(f"[data-id={id}]", "click")
    page.wait_for_timeout(3000)
    seconds = []
    for seed in range(5):
        picture: FilePayload = {
            "name": "shot",
            "mimeType": "image/*",
            "buffer": screenshot(seed, level=EXPERT).data,
        }
        start = time.perf_counter()
        page.set_input_files("input[type=file]", picture)
        page.wait_for_selector("[data-id=picture]", timeout=60_000)
        seconds.append(f"{time.perf_counter() - start:.1f}")
        page.go_back()
        page.wait_for_timeout(1500)
    print("Reading Expert screenshots:", ", ".join(seconds), "s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_sites(parser)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        game, *peers = build_sites(Path(folder), options.runtime, options.peer)
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        theirs: Delays = {}
        for peer in peers:
            page, devtools = visit(browser, f"{address}/{peer}/")
            theirs = peer_taps(page, devtools)
            page.context.close()
        page, devtools = visit(browser, f"{address}/{game}/")
        ours, _ = game_taps(page, devtools)
        for start in ours:
            compare(f"A tap, from {start} to canvas", ours[start], "the peer", theirs.get(start, ()))
            late = (f"{percentile(times[start], 95):.0f} ms" for times in (ours, theirs) if times)
            print("  95th percentile", "; the peer ".join(late))
        idling(page)
        panning(page, devtools)
        reading_pictures(page)
        page.context.close()
        page, devtools = visit(browser, f"{address}/{game}/")
        game_taps(page, devtools, 1)[1]()
        frame_rate(page, "A loss on Expert", 0.9)
        page.context.close()
        page, devtools = visit(browser, f"{address}/{game}/")
        game_taps(page, devtools, 480)
        frame_rate(page, "A best time on Expert", 2.2)


if __name__ == "__main__":
    main()
