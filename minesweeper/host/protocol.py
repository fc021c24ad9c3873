"""The Host protocol is all that the game asks of the desktop or the browser, which answer with events."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame

from minesweeper.base.environment import Environment
from minesweeper.base.work import Task
from minesweeper.controls.events import Event, KeyUp, PadGone, PadInput
from minesweeper.host.description import Description
from minesweeper.host.incoming import FileBeingWritten, Incoming, IncomingFiles, SavedFile
from minesweeper.profile.store.protocol import Store

WindowSize = tuple[int, int]


class Quit(NamedTuple):
    pass


class Away(NamedTuple):
    """The window was minimised or the tab hidden."""

    seconds_ago: float = 0


class Unfocused(NamedTuple):
    """The window lost the focus, so releases of buttons and keys that are down may never arrive."""


class ChangedElsewhere(NamedTuple):
    """Another window or tab may have changed the store."""


class Exposed(NamedTuple):
    """The window was uncovered or resized, so the frame must be presented again."""

    resized_by_player: bool = False


class WentBack(NamedTuple):
    """The browser's or the phone's own Back was used."""


class Copied(NamedTuple):
    succeeded: bool


class Typed(NamedTuple):
    """The player typed a whole line that was asked for, or the next letters while typing is taken."""

    text: str


ElementOrSquare = str | tuple[int, int]  # an element's id, or a square's place among the SquaresInView


class Activated(NamedTuple):
    """A screen reader or voice control pressed something."""

    target: ElementOrSquare


class Focused(NamedTuple):
    """A screen reader moved the page's focus."""

    target: ElementOrSquare


News = (
    Event
    | KeyUp
    | PadInput
    | PadGone
    | Quit
    | Away
    | Unfocused
    | ChangedElsewhere
    | Exposed
    | WentBack
    | Copied
    | Typed
    | SavedFile
    | FileBeingWritten
    | Activated
    | Focused
    | Incoming
    | IncomingFiles
)


class Lettering(Protocol):
    """This draws with the system's fonts the letters that ours lack. Sizes are in surface pixels."""

    def can_draw(self, letters: str) -> bool: ...

    def width(self, letters: str, size: int, bold: bool) -> int: ...

    def render(
        self, letters: str, size: int, bold: bool, colour: str, height: int, baseline: int
    ) -> pygame.Surface: ...


class Device(Environment, Protocol):
    """A device is the part of the host that a screen may use: clocks, the clipboard and files."""

    touch_first: bool
    has_share_sheet: bool
    can_speak: bool  # whether a screen reader could hear of it
    languages: list[str]  # the tags or locales that the system asks for, the most wanted first

    def vibrate(self) -> None: ...

    def link_to(self, part: str) -> str | None:
        """To this game, with `part` after the #. Only a page has an address."""

    def copy(self, text: str, to_share_sheet: bool = False) -> None:
        """Whether it reached the clipboard comes as news. A share sheet speaks for itself."""

    def ask_for_text(self, prompt: str) -> None:
        """The answer, if any, comes as news."""

    def ask_for_line(self, question: str, text: str, most: int) -> bool:
        """Returns whether the system has a field for that. The answer, if any, comes as news."""

    def take_typing(self, on: bool) -> None:
        """While on, letters come as news, in any script."""

    def ask_for_file(self, title: str) -> list[Path] | None:
        """Either opens the system's picker, or returns files for the game to offer in a list of its own."""

    def open_files(self, paths: list[Path]) -> None:
        """They come as news, as if they had been dropped."""

    def give_file(self, title: str, name: str, pieces: Iterable[bytes]) -> None:
        """A FileBeingWritten comes as news, unless the player thinks better of it."""


class Host(Device, Protocol):
    """A host is a Device that also has the window, the input and the store, which the main loop needs.

    Sizes are in CSS pixels; `density` is surface pixels to one of those.
    """

    @property
    def store(self) -> Store: ...

    surface: pygame.Surface
    density: float
    prefers_still: bool
    has_window: bool  # which files can be dropped on

    @property
    def prefers_dark(self) -> bool: ...

    def screen_size(self) -> WindowSize: ...

    def open(self, size: WindowSize) -> None: ...

    def resize(self, size: WindowSize) -> None: ...

    def toggle_full_screen(self) -> None: ...

    def news(self) -> list[News]: ...

    def present(self, changed: list[pygame.Rect]) -> None:
        """Show the surface, which differs from the last frame only in these parts."""

    async def next_frame(self, longest: float) -> None:
        """Wait for input, or for the next frame while anything moves, for `longest` seconds at most."""

    def open_audio(self) -> bool: ...

    def open_gamepads(self) -> None:
        """It can take a while, so it comes after the first frame."""

    def describe(self, description: Callable[[], Description], is_new_screen: bool) -> None:
        """All that is on the top screen. Only a host that has a use for it asks."""

    def catalogue(self, language: str) -> Task[bytes]:
        """A language's compiled translations. Raises OSError."""

    def set_language(self, language: str, page_texts: dict[str, str]) -> None: ...

    def lettering(self) -> Lettering:
        """For the language that was set."""

    def set_depth(self, screens: int) -> None:
        """How many screens lie over the board, for Back to go down through."""

    def set_backdrop(self, colour: str) -> None: ...

    def announce(self, text: str) -> None:
        """Say something to a screen reader."""

    def report_crash(self, details: str) -> None: ...
