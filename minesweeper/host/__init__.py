"""The host hides what differs between the desktop and a browser. Importing it does not load pygame."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.host.protocol import Host

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

SCRIPTS = (
    "database.js",
    "earlier.js",
    "store.js",
    "stopwatches.js",
    "going_back.js",
    "overlay.js",
    "pointers.js",
    "gamepads.js",
    "copying.js",
    "lettering.js",
    "language.js",
    "files.js",
    "asking.js",
    "host.js",
)  # in assets/web, in this order

_IN_BROWSER = sys.platform == "emscripten"


def arguments() -> list[str]:
    """The command line. In a browser there is none: what pygbag puts there comes from the address."""
    return [] if _IN_BROWSER else sys.argv[1:]


async def make_host() -> "Host":
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if _IN_BROWSER:
        from minesweeper.host.browser.host import BrowserHost

        host = BrowserHost()
        await host.wait_for_store()
        return host
    from minesweeper.host.desktop.host import DesktopHost

    return DesktopHost()
