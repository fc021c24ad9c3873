"""Drives the built site in Chromium as an emulated phone, with real touch input."""

import functools
import http.server
import io
import json
import threading
import time

import pygame

from minesweeper.base.work import finish
from minesweeper.engine.level import parse_level
from minesweeper.profile.profile import Profile
from minesweeper.ui.board.view.camera import Camera
from minesweeper.ui.board.view.layout import LayoutNeeds, lay_out
from tests.helpers import new_store, rows_of

UPRIGHT = (390, 844)
SIDEWAYS = (844, 390)
LAUNCH_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    "--process-per-site",  # so that a new tab finds the WebAssembly compiled already
]
_LISTEN = """window.heard = [];
    new MutationObserver(() => heard.push(document.querySelector("[aria-live]")?.textContent))
        .observe(document, { childList: true, subtree: true })"""
MIDDLE_OF = """(id) => {
    const box = document.querySelector(`[data-id="${id}"]`)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2] }"""


def square_on_page(size, cell):
    """On Beginner, with a mouse."""
    camera = Camera(9, 9)
    camera.adopt(lay_out(size, 1, LayoutNeeds((9, 9), note_beside=True)), 1)
    return camera.rect_of(cell).center


class Server:
    """A static host that sends what pygbag's public one sends."""

    def __init__(self, folder):
        self.up = True
        self.asked = []
        server = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                server.asked.append(self.path)
                if server.up:  # otherwise the connection just closes
                    super().do_GET()

            def end_headers(self):
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Cache-Control", "no-store")  # Only our own cache can serve offline.
                super().end_headers()

            def log_message(self, *_):
                pass

        self._http = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Handler, directory=folder)
        )
        self._http.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._http.server_port}/"
        threading.Thread(target=self._http.serve_forever, daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()


def new_context(browser, touch=True, **options):
    device = {"device_scale_factor": 3, "has_touch": True, "is_mobile": True} if touch else {}
    return browser.new_context(**device, **options)


class Phone:
    """Positions are in CSS pixels. It aims by the game's own layout, and reads state from storage."""

    def __init__(self, context, size=UPRIGHT, touch=True):
        self.context = context
        self.touch = touch
        self.density = 2 if touch else 1
        self.dialogs = []
        self.stays = False  # when a browser asks whether to leave the page
        self.level = parse_level("beginner")
        self._size = size
        self._scripts = [_LISTEN]
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.set_viewport_size(dict(zip(("width", "height"), self._size, strict=True)))
        self.page.set_default_timeout(60_000)
        self.page.on("dialog", self._on_dialog)
        self.send = self.context.new_cdp_session(self.page).send
        for script in self._scripts:
            self.page.add_init_script(script)

    def before_each_load(self, script):
        self._scripts.append(script)
        self.page.add_init_script(script)

    def _on_dialog(self, dialog):
        self.dialogs.append(dialog.message)
        if self.stays:
            dialog.dismiss()
        else:
            dialog.accept("")

    def open(self, url, **settings):
        """The settings go in as the first release stored them, so they come through its migration."""
        if settings:
            self.level = parse_level(settings.get("level", "beginner"))
            stored = json.dumps(json.dumps({"version": 1, "lessons_offered": True, **settings}))
            self.before_each_load(f"localStorage['minesweeper/settings'] ??= {stored}")
        self.page.goto(url)
        if settings:  # the game starts without a database that is slow to open, and so without them
            self.page.wait_for_function("!minesweeperStore.status().unread")
        return self.ready()

    def ready(self):
        self.page.wait_for_function("window.minesweeperHost?.ready")
        self.frames()
        return self

    def reload(self):
        self.page.reload()
        self.ready()

    def frames(self, count=3):
        self.page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame) }", count)

    def rotate(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        self.frames(6)

    @property
    def layout(self):
        size = [self.density * side for side in self.page.viewport_size.values()]
        return lay_out(size, self.density, LayoutNeeds((self.level.width, self.level.height), self.touch))

    @property
    def camera(self):
        """As it stands before any pan or pinch."""
        camera = Camera(self.level.width, self.level.height)
        camera.adopt(self.layout, self.density)
        return camera

    def css(self, rect):
        return rect.centerx / self.density, rect.centery / self.density

    def square(self, cell):
        return self.css(self.camera.rect_of(cell))

    @property
    def mode_button(self):
        return self.css(self.layout.foot_slots[1])

    def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
        self.frames(2)

    def tap(self, *points):
        for point in points:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        self.frames()

    def pause(self):
        """Long enough that the next press is no double tap."""
        self.page.wait_for_timeout(600)

    def drag(self, start, end):
        """Ends with the finger at rest, so that nothing glides."""
        self.fingers("Start", start)
        self.fingers("Move", end)
        self.frames(20)
        self.fingers("End")

    def hold(self, seconds):
        """Game time, which falls behind real time only when frames stall."""
        deadline = time.monotonic() + seconds
        self.frames(6)
        while time.monotonic() < deadline:
            self.frames(1)

    def choose(self, *labels):
        """Press buttons by keyboard, finding each by what a screen reader finds in focus."""
        for label in labels:
            for _ in range(40):
                self.keys("Tab")
                if label in self.focused:
                    break
            else:
                raise AssertionError(f"no {label!r} took the focus")
            self.keys("Enter")

    def keys(self, *names):
        for name in names:
            self.page.keyboard.press(name)
            self.frames(2)

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")

    def hear(self, words):
        """Waits until a screen reader has been told them."""
        self.page.wait_for_function("words => heard.some((text) => text?.includes(words))", arg=words)

    @property
    def profile(self):
        """A copy of the page's, once that is safe in IndexedDB."""
        self.page.wait_for_function("!minesweeperStore.status().saving")
        store = new_store()
        with store.transaction():
            for key, _, text in self.page.evaluate("minesweeperStore.scan('')"):
                store.keep(key, text)
        return Profile(store)

    @property
    def recording(self):
        """The game played last, finished or not."""
        profile = self.profile
        games = profile.games
        texts = [games.in_progress(game.recording.id) for game in games.waiting()]
        texts += [games.replay(row.id) for row in rows_of(profile)]
        return finish(max(texts, key=lambda text: text.head["saved_at"]).recording()) if texts else None

    @property
    def game(self):
        return self.recording.played_game()

    def picture(self):
        return pygame.image.load(io.BytesIO(self.page.screenshot(scale="css")))
