"""The browser host runs the game in a web page. Its JavaScript side is assets/web/host.js."""

import asyncio
import base64
import errno
import time
import zlib
from collections.abc import Callable, Iterable
from datetime import date, datetime
from pathlib import Path
from typing import Any

import pygame

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task
from minesweeper.controls.events import Finger, PadInput, Phase
from minesweeper.controls.gamepad import PadControl
from minesweeper.host.browser.page import PageBridge, take_file
from minesweeper.host.browser.page_store import PageStore
from minesweeper.host.catalogues import catalogue_file
from minesweeper.host.description import Description, Element, SquaresInView
from minesweeper.host.errors import NOT_WRITTEN, UNREADABLE
from minesweeper.host.incoming import (
    MAX_INCOMING_BYTES,
    FileBeingWritten,
    Incoming,
    IncomingFiles,
    SavedFile,
    read_incoming,
)
from minesweeper.host.protocol import (
    Activated,
    Away,
    ChangedElsewhere,
    Copied,
    ElementOrSquare,
    Exposed,
    Focused,
    Lettering,
    News,
    Quit,
    Typed,
    WentBack,
    WindowSize,
)
from minesweeper.host.pygame_input import InputConverter
from minesweeper.replay.errors import TOO_LARGE

_PART_BYTES = 1_000_000


def _as_incoming(item: dict[str, Any]) -> Incoming:
    if "text" in item:
        return Incoming(item["text"].encode(errors="replace"))
    if "tooLarge" in item:
        return Incoming(b"", item["name"], Problem(TOO_LARGE, megabytes=MAX_INCOMING_BYTES // 1_000_000))
    if "error" in item:
        return Incoming(b"", item["name"], Problem(UNREADABLE, reason=item["error"]))
    return read_incoming(take_file(item["file"]), item["name"], item["changed"] / 1000)


def _target(told: str | list[int]) -> ElementOrSquare:
    return told if isinstance(told, str) else (told[0], told[1])


class BrowserHost:
    """This is the Host for a page. Nothing in it blocks: answers that take time come back as news."""

    has_window = False
    can_speak = True

    def __init__(self) -> None:
        self._page = PageBridge()
        self.store = PageStore(self._page.call)
        self._presented = False
        self._answers: list[News] = []
        self._elements: dict[str, Element] = {}
        self._grid: SquaresInView | None = None
        pygame.display.init()
        pygame.display.set_caption("Minesweeper")
        self.surface = pygame.Surface((0, 0))
        view = self._page.call("view")
        self._converter = InputConverter(control_click=view["mac"], fingers=False)
        self.languages: list[str] = self._page.call("languages")
        self._adopt(view)

    async def wait_for_store(self) -> None:
        while not self.store.is_ready:
            await asyncio.sleep(0)
        self.store.hear_of_change()

    def _adopt(self, view: dict[str, Any]) -> None:
        if tuple(view["size"]) != self.surface.get_size():
            self.surface = pygame.display.set_mode(view["size"])
            self._elements = {}
            self._grid = None
        self.density: float = view["density"]
        self.touch_first: bool = view["touch"]
        self.has_share_sheet: bool = view["shareSheet"]
        self.prefers_dark: bool = view["dark"]
        self.prefers_still: bool = view["still"]

    def screen_size(self) -> WindowSize:
        width, height = self.surface.get_size()
        return int(width / self.density), int(height / self.density)

    def open(self, size: WindowSize) -> None:
        """The page sizes the canvas."""

    def resize(self, size: WindowSize) -> None:
        """The page sizes the canvas."""

    def toggle_full_screen(self) -> None:
        """The browser keeps F11 for itself."""

    def news(self) -> list[News]:
        report = self._page.poll()
        if "stored" in report:
            self.store.hear_of_change()
        size = self.surface.get_size()
        now = self.monotonic()
        converted = (self._converter.convert(event, size, 1) for event in pygame.event.get())
        news = self._answers + [item for item in converted if item is not None]
        self._answers = []
        if "hiddenFor" in report:  # first, or anything else would count the time away as play
            news.insert(0, Away(report["hiddenFor"]))
        for phase, x, y, finger, seconds_ago in report.get("touches", ()):
            news.append(Finger(Phase[phase.upper()], (x * size[0], y * size[1]), finger, now - seconds_ago))
        news += [WentBack() for _ in report.get("back", ())]
        news += [PadInput(list(PadControl)[place], value) for place, value in report.get("gamepad", ())]
        news += map(Typed, report.get("typed", ()))
        news += map(Copied, report.get("copied", ()))
        news += [Focused(_target(target)) for target in report.get("focused", ())]
        news += [Activated(_target(target)) for target in report.get("activated", ())]
        if "view" in report:
            self._adopt(report["view"])
            news.append(Exposed())
        if "stored" in report:
            news.append(ChangedElsewhere())
        if "stayed" in report:
            news.append(Quit())
        if "files" in report:
            news.append(IncomingFiles(report["files"], self._read_file))
        return news + [_as_incoming(each) for each in report.get("incoming", ())]

    def _read_file(self, index: int) -> Task[Incoming]:
        while not (item := self._page.call("file", index)):
            yield
        return _as_incoming(item)

    def present(self, changed: list[pygame.Rect]) -> None:
        if not (self._presented and self._patch(changed)):
            pygame.display.flip()
        if not self._presented:
            self._presented = True
            self._page.call("ready", MAX_INCOMING_BYTES)

    def _patch(self, rects: list[pygame.Rect]) -> bool:
        """SDL copies only whole frames to the canvas. Returns whether the page copied just these parts."""
        surface = self.surface
        if surface.get_masks()[:3] != (0xFF, 0xFF00, 0xFF0000):
            return False
        try:
            self._page.call(
                "patch", surface._pixels_address, surface.get_pitch(), [tuple(rect) for rect in rects]
            )
        except OSError:  # as on a runtime that presents through WebGL
            return False
        return True

    async def next_frame(self, longest: float) -> None:
        await asyncio.sleep(0)

    def open_audio(self) -> bool:
        try:
            pygame.mixer.init(channels=1, buffer=1024)  # the page copies each sample on its one thread
        except (pygame.error, NotImplementedError):
            return False
        return True

    def open_gamepads(self) -> None:
        """The page watches for them."""

    def monotonic(self) -> float:
        return time.monotonic()

    def unix_ms(self) -> int:
        return int(time.time() * 1000)

    def now(self) -> datetime:
        return datetime(*self._page.call("now"))  # the runtime itself knows no time zone

    def today(self) -> date:
        return self.now().date()

    def entropy(self) -> int:
        return int(self._page.call("entropy"))

    def follow_stopwatch(self, name: str, ms: int | None) -> None:
        self._page.call("followStopwatch", name, ms)

    def ms_when_left(self, name: str) -> int | None:
        ms: int | None = self._page.call("msWhenLeft", name)
        return ms

    def set_backdrop(self, colour: str) -> None:
        self._page.call("backdrop", colour)

    def vibrate(self) -> None:
        self._page.call("vibrate")

    def announce(self, text: str) -> None:
        self._page.call("announce", text)

    def link_to(self, part: str) -> str | None:
        return f"{self._page.call('address')}#{part}"

    def copy(self, text: str, to_share_sheet: bool = False) -> None:
        self._page.call("copy", text, to_share_sheet)

    def describe(self, description: Callable[[], Description], is_new_screen: bool) -> None:
        """Only what has changed crosses over."""
        elements, grid, is_dialog = description()
        before = {} if is_new_screen else self._elements
        self._elements = {element.id: element for element in elements}
        changed = [element._asdict() for element in elements if element != before.get(element.id)]
        if changed or grid != self._grid or list(before) != list(self._elements):
            squares = grid and (grid == self._grid or grid._asdict())
            self._page.call("describe", changed, list(self._elements), squares, is_new_screen, is_dialog)
        self._grid = grid

    def catalogue(self, language: str) -> Task[bytes]:
        """Our site keeps them out of the archive, so that nobody waits for a language that is not theirs."""
        if catalogue_file(language).exists():
            return catalogue_file(language).read_bytes()
        while (packed := self._page.call("catalogue", language)) is None:
            yield
        try:
            return zlib.decompress(base64.b64decode(packed))
        except zlib.error:
            self._page.call("rejectCatalogue", language)
            raise OSError(errno.EIO, "the catalogue is damaged") from None

    def set_language(self, language: str, page_texts: dict[str, str]) -> None:
        self._page.call("language", language, page_texts)

    def lettering(self) -> Lettering:
        from minesweeper.host.browser.page_fonts import PageFonts

        return PageFonts(self._page.call)

    def set_depth(self, screens: int) -> None:
        self._page.call("depth", screens)

    def ask_for_text(self, prompt: str) -> None:
        self._page.call("askForText", prompt)

    def ask_for_line(self, question: str, text: str, most: int) -> bool:
        self._page.call("askForLine", question, text, most)
        return True

    def take_typing(self, on: bool) -> None:
        """Only a field of the page can take typing."""

    def ask_for_file(self, title: str) -> list[Path] | None:
        self._page.call("askForFile")
        return None

    def open_files(self, paths: list[Path]) -> None:
        """A page is given no paths."""

    def give_file(self, title: str, name: str, pieces: Iterable[bytes]) -> None:
        self._answers.append(FileBeingWritten(self._download(name, pieces)))

    def _download(self, name: str, pieces: Iterable[bytes]) -> Task[SavedFile]:
        """The page gathers the parts, and a browser may keep those on its disk."""
        download = self._page.call("beginDownload")
        part = bytearray()
        try:
            for piece in pieces:
                part += piece
                if len(part) > _PART_BYTES:
                    self._page.hand_over("addToDownload", part, download)
                    part.clear()
                yield
            self._page.hand_over("addToDownload", part, download)
            self._page.call("endDownload", download, name)
        except OSError as error:
            return SavedFile(name, None, Problem(NOT_WRITTEN, reason=error.strerror))
        return SavedFile(name)

    def report_crash(self, details: str) -> None:
        self._page.call("crash", details)
