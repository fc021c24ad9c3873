"""Times the web build's first and repeat visits over a slow link, beside a minimal pygbag game."""

import argparse
import functools
import gzip
import http.server
import shutil
import tempfile
import threading
import time
from io import BytesIO
from pathlib import Path
from typing import Any

from bench_web import PHONE, add_sites, build_sites
from playwright.sync_api import BrowserContext, sync_playwright
from timing import compare

BITS_A_SECOND = 10e6
LATENCY_SECONDS = 0.1
_COMPRESSED = (".js", ".mjs", ".json", ".wasm")
PROBE = """
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    put.apply(this, all);
    if (window.minesweeperHost || window.page) window.lastFrame = performance.now();
    queueMicrotask(() => (window.minesweeperHost ?? window.page).ready && (window.readyAt ??= lastFrame));
};
"""


@functools.cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class SlowHandler(http.server.SimpleHTTPRequestHandler):
    """All connections share one link. Throttling here, not in the browser, covers a service worker too."""

    protocol_version = "HTTP/1.1"
    link = threading.Lock()
    free_at = 0.0
    compresses = False

    def send_head(self) -> Any:
        time.sleep(LATENCY_SECONDS)
        path = Path(self.translate_path(self.path))
        if not (self.compresses and path.suffix in _COMPRESSED):
            return super().send_head()
        body = compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages sends
        super().end_headers()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while piece := source.read(16_384):
            with self.link:
                start = max(SlowHandler.free_at, time.monotonic() - 0.02)
                due = SlowHandler.free_at = start + 8 * len(piece) / BITS_A_SECOND
            time.sleep(max(due - time.monotonic(), 0))
            outputfile.write(piece)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def visit(context: BrowserContext, url: str, slowdown: int) -> float:
    """Ms from the address being entered to the first frame."""
    page = context.new_page()
    page.add_init_script(PROBE)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(url)
    ms: float = page.wait_for_function("window.readyAt", timeout=120_000, polling=200).json_value()
    page.wait_for_function("window.page || minesweeperHost.offlineReady", timeout=120_000, polling=200)
    page.wait_for_timeout(1500)
    page.close()
    return ms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_sites(parser)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--slowdown", type=int, default=1, help="how many times to slow the CPU")
    parser.add_argument("--gzip", action="store_true", help="serve as a host that compresses code does")
    options = parser.parse_args()
    SlowHandler.compresses = options.gzip
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        paths = build_sites(Path(folder), options.runtime, options.peer)
        for file in Path(folder).rglob("*.wasm"):
            compressed(file)  # now, and not during the first visit
        handler = functools.partial(SlowHandler, directory=folder)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first, repeat = ({path: list[float]() for path in paths} for _ in range(2))
        for run in range(options.runs):
            # Profiles on disk, since a private window caches little. The two take turns, to share any noise.
            contexts = {
                path: playwright.chromium.launch_persistent_context(
                    Path(folder, f"profile-{run}-{index}"), executable_path=shutil.which("chromium"), **PHONE
                )
                for index, path in enumerate(paths)
            }
            for times in (first, repeat, repeat, repeat):
                for path, context in contexts.items():
                    url = f"http://127.0.0.1:{server.server_port}/{path}/"
                    times[path].append(visit(context, url, options.slowdown))
            for context in contexts.values():
                context.close()
        for name, times in (("A first visit", first), ("A repeat visit", repeat)):
            compare(name, times[paths[0]], "the peer", times[paths[1]] if options.peer else ())


if __name__ == "__main__":
    main()
