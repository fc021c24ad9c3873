"""The desktop host runs the game in a native window."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import pygame
import pygame.pkgdata

from minesweeper.base.work import Task
from minesweeper.controls.events import Finger, Key
from minesweeper.host import ASSETS, errors
from minesweeper.host.catalogues import catalogue_file
from minesweeper.host.description import Description
from minesweeper.host.desktop.appearance import Appearance
from minesweeper.host.desktop.disk import data_folder
from minesweeper.host.desktop.presenting import presenter
from minesweeper.host.desktop.scaling import desktop_scale, monitor_scale
from minesweeper.host.desktop.storage.database import Database
from minesweeper.host.desktop.storage.stopwatch_notes import StopwatchNotes
from minesweeper.host.errors import NoDisplay
from minesweeper.host.incoming import Incoming
from minesweeper.host.protocol import (
    Away,
    ChangedElsewhere,
    Copied,
    Exposed,
    Lettering,
    News,
    Quit,
    Typed,
    WindowSize,
)
from minesweeper.host.pygame_input import InputConverter

if TYPE_CHECKING:
    from minesweeper.host.desktop.exchange import Exchange
    from minesweeper.host.desktop.gamepads import Gamepads

SMALLEST_WINDOW = (320, 200)

_FRAME = 1 / 120
_ALERT_SECONDS = 2.0  # after any input
_NAP = 1 / 50  # between looks at the queue, when nothing is happening
_SDL_SETTINGS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window into a blur
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that focuses the window counts
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}


class DesktopHost:
    """This is the Host for Linux, Windows and macOS. None of its coroutines ever suspends."""

    touch_first = has_share_sheet = prefers_still = False
    has_window = True
    can_speak = False

    def __init__(self) -> None:
        for name, value in _SDL_SETTINGS.items():
            os.environ.setdefault(name, value)
        if getattr(sys, "frozen", False):  # or a file dialog would load our libraries in place of its own
            os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        # pygame has set these from the script's name, which would not match the .desktop file.
        os.environ.update(SDL_VIDEO_X11_WMCLASS="minesweeper", SDL_VIDEO_WAYLAND_WMCLASS="minesweeper")
        self._scale = self.density = desktop_scale(_start_video())
        self.store = Database(data_folder())
        self._stopwatches = StopwatchNotes(data_folder() / "stopwatches.json")
        self.languages = _system_languages()
        self._language = ""
        self._appearance = Appearance(self.store)
        self._should_ask = True
        self.surface = pygame.Surface((1, 1))
        self._converter = InputConverter(sys.platform == "darwin", sys.platform != "darwin")
        self._waiting: list[pygame.event.Event] = []
        self._answers: list[News] = []
        self._exchange: Exchange | None = None
        self._gamepads: Gamepads | None = None
        self._last_input = self._last_frame = self._last_look = 0.0
        self._full_screen = self._maximised = self._presented = False
        self._postponed: WindowSize | None = None  # asked for while the window filled the screen

    @property
    def prefers_dark(self) -> bool:
        return self._appearance.is_dark

    @property
    def exchange(self) -> "Exchange":
        if not self._exchange:
            from minesweeper.host.desktop.exchange import Exchange

            self._exchange = Exchange()
        return self._exchange

    @property
    def _fills_screen(self) -> bool:
        return self._full_screen or self._maximised

    def screen_size(self) -> WindowSize:
        width, height = pygame.display.get_desktop_sizes()[0]
        return int(width / self._scale), int(height / self._scale)

    def open(self, size: WindowSize) -> None:
        self._size = self._scaled(size)
        pygame.pkgdata.getResource = _open_pygame_file  # type: ignore[assignment]
        self.window = pygame.Window("Minesweeper", self._size, resizable=True, allow_high_dpi=True)
        self._present = presenter(self.window)
        self.window.minimum_size = self._scaled(SMALLEST_WINDOW)
        self.window.set_icon(pygame.image.load(ASSETS / "icons" / "icon-64.png"))
        pygame.key.stop_text_input()  # or holding a letter opens an input method's window
        self._measure()

    def resize(self, size: WindowSize) -> None:
        self._postponed = size if self._fills_screen else None
        if self._postponed:
            return
        x, y = self.window.position
        width, height = self.window.size
        self.window.size = self._size = new_width, new_height = self._scaled(size)
        screen_width, screen_height = pygame.display.get_desktop_sizes()[0]
        if 0 <= x < screen_width and 0 <= y < screen_height:  # a window on another monitor is not moved
            x = min(max(x + (width - new_width) // 2, 0), max(screen_width - new_width, 0))
            y = min(max(y + (height - new_height) // 2, 40), max(screen_height - new_height, 0))
            self.window.position = (x, y)
        self._measure()

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def news(self) -> list[News]:
        events = self._waiting + pygame.event.get()
        self._waiting = []
        news = self._answers
        self._answers = []
        looked = self._last_look
        now = self.monotonic()
        self._last_look = now
        if self.store.trouble:
            self._stopwatches.note(now)
        if events:
            self._last_input = time.monotonic()
            self._measure()
        for event in events:
            item = self._converter.convert(event, self.surface.get_size(), self.density / self._scale)
            if isinstance(item, Finger):  # pygame gives no time: it came at some point since the last look
                news.append(item._replace(time=now, doubt=now - looked))
            elif isinstance(item, Key) and item.command and item.latin == "v":
                self.ask_for_text("")
            elif item is not None or (item := self._window_news(event)) is not None:
                news.append(item)
        if dropped := [Path(event.file) for event in events if event.type == pygame.DROPFILE]:
            self.open_files(dropped)
        if self._exchange:
            news += self._exchange.take_news()
        if self._postponed and self.window.size == self._size and not self._fills_screen:
            self.resize(self._postponed)
            news.append(Exposed())
        return news

    def _window_news(self, event: pygame.event.Event) -> News | None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            return Quit()
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            return Away()
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._should_ask = True
            return ChangedElsewhere()
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSHOWN) and self._follow_monitor():
            return Exposed()
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            chosen = self.window.size != self._size and not self._fills_screen
            if chosen:
                self._size = self.window.size
            return Exposed(chosen)
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text)
        if event.type == pygame.DROPTEXT:
            return Incoming(event.text.encode(errors="replace"))
        return self._gamepads.convert(event) if self._gamepads else None

    def open_gamepads(self) -> None:
        from minesweeper.host.desktop.gamepads import Gamepads

        self._gamepads = Gamepads()

    def present(self, changed: list[pygame.Rect]) -> None:
        self._present(changed)
        self._presented = True

    async def next_frame(self, longest: float) -> None:
        if self._should_ask:
            self._should_ask = False
            self._appearance.ask_again()
        rest = self._last_frame + _FRAME - time.monotonic()
        if rest > 0.001 and longest:
            # Waiting on the queue answers within a millisecond, but idles at three times a sleep's cost.
            if time.monotonic() - self._last_input < _ALERT_SECONDS:
                event = pygame.event.wait(int(rest * 1000))
                if event.type != pygame.NOEVENT:
                    self._waiting.append(event)
            elif self._presented:
                time.sleep(rest)
            else:
                deadline = time.monotonic() + longest
                while not pygame.event.peek() and (rest := deadline - time.monotonic()) > 0:
                    time.sleep(min(rest, _NAP))
            self._last_look = self.monotonic()  # any event would have ended the wait
        self._last_frame = time.monotonic()
        self._presented = False

    def open_audio(self) -> bool:
        try:
            with _no_native_stderr():  # without a sound card, ALSA prints a screenful
                pygame.mixer.init(44_100, -16, 2, 512)
        except (pygame.error, NotImplementedError):
            return False
        return True

    def monotonic(self) -> float:
        return time.perf_counter()  # on Windows, monotonic() has ticks of 16 ms

    def unix_ms(self) -> int:
        return int(time.time() * 1000)

    def now(self) -> datetime:
        return datetime.now()

    def today(self) -> date:
        return date.today()

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(6))

    def follow_stopwatch(self, name: str, ms: int | None) -> None:
        self._stopwatches.follow(name, ms, self.monotonic())

    def ms_when_left(self, name: str) -> int | None:
        return self._stopwatches.noted_ms(name)

    def set_backdrop(self, colour: str) -> None:
        """A window has nothing behind its surface."""

    def vibrate(self) -> None:
        """A desktop has no motor."""

    def announce(self, text: str) -> None:
        """SDL 2 has no way to reach a screen reader."""

    def link_to(self, part: str) -> str | None:
        return None

    def copy(self, text: str, to_share_sheet: bool = False) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self._answers.append(Copied(False))
        else:
            self._answers.append(Copied(True))

    def describe(self, description: Callable[[], Description], is_new_screen: bool) -> None:
        """SDL offers screen readers nothing."""

    def catalogue(self, language: str) -> Task[bytes]:
        yield from ()
        return catalogue_file(language).read_bytes()

    def set_language(self, language: str, page_texts: dict[str, str]) -> None:
        self._language = language

    def lettering(self) -> Lettering:
        from minesweeper.host.desktop.system_fonts import SystemFonts

        return SystemFonts(self._language)

    def set_depth(self, screens: int) -> None:
        """A window has no Back of its own."""

    def ask_for_text(self, prompt: str) -> None:
        self.exchange.paste()

    def ask_for_line(self, question: str, text: str, most: int) -> bool:
        return False

    def take_typing(self, on: bool) -> None:
        (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def ask_for_file(self, title: str) -> list[Path] | None:
        return self.exchange.ask_for_file(title)

    def open_files(self, paths: list[Path]) -> None:
        self.exchange.open_files(paths)

    def give_file(self, title: str, name: str, pieces: Iterable[bytes]) -> None:
        self.exchange.give_file(title, name, pieces)

    def report_crash(self, details: str) -> None:
        log = self.store.folder / "crash.log"
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            log.write_text(details, encoding="utf-8", errors="replace")
            message = f"Minesweeper hit an error and has to close. The details are in {log}"
        except OSError:
            message = f"Minesweeper hit an error and has to close: {details.strip().splitlines()[-1]}"
        print(message, file=sys.stderr, flush=True)
        if getattr(sys, "frozen", False):  # started from an icon, where nobody sees the terminal
            with suppress(pygame.error):
                pygame.display.message_box("Minesweeper", message, "error")

    def _follow_monitor(self) -> bool:
        """Returns whether the scale changed.

        The window grows about its middle, so it stays on that monitor.
        """
        rect = pygame.Rect(self.window.position, self.window.size)
        scale = monitor_scale(*rect.center) if pygame.display.get_driver() == "windows" else None
        if scale is None or scale == self._scale:
            return False
        rect = rect.scale_by(scale / self._scale)
        self._scale = scale
        self.window.minimum_size = self._scaled(SMALLEST_WINDOW)
        if not self._fills_screen:
            self.window.position = rect.topleft
            self.window.size = rect.size
            self._size = rect.size
        self._measure()
        return True

    def _scaled(self, size: WindowSize) -> WindowSize:
        return round(size[0] * self._scale), round(size[1] * self._scale)

    def _measure(self) -> None:
        self.surface = self.window.get_surface()
        self.density = self._scale * self.surface.get_width() / self.window.size[0]


def _start_video() -> str:
    chosen = "SDL_VIDEODRIVER" in os.environ
    try:
        with _no_native_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(errors.NO_WINDOW, reason=str(error)) from None
    # With no display SDL quietly draws to nowhere.
    if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and not chosen:
        raise NoDisplay(errors.NO_DISPLAY)
    return pygame.display.get_driver()


def _open_pygame_file(name: str) -> BinaryIO:
    """Each window fetches pygame's icon. Its own way to that loads zipfile, which slows the start by 2%."""
    return Path(pygame.__file__).with_name(name).open("rb")


@contextmanager
def _no_native_stderr() -> Iterator[None]:
    try:
        kept = os.dup(2)
    except OSError:  # a windowed program has no stderr
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _system_languages() -> list[str]:
    """The environment comes first, in gettext's order: SDL would take LANG over the others."""
    names = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    if asked := next(names, None):
        return asked.split(":")
    return [f"{each['language']}-{each['country'] or ''}" for each in pygame.system.get_pref_locales()]
