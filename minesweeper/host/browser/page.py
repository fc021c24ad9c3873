"""The bridge calls the page's JavaScript, in ASCII JSON. Its other end is assets/web/host.js."""

import errno
import json
import platform
from pathlib import Path
from typing import Any, BinaryIO

from minesweeper.host import ASSETS, SCRIPTS

# The bridge copies a string a letter at a time, so anything long goes through a file.
_LONGEST_STRING = 4000
_LONG_TEXT = Path("/tmp/bridge-text")
_BYTES = Path("/tmp/bridge-bytes")


class PageBridge:
    def __init__(self) -> None:
        window = platform.window  # type: ignore[attr-defined]  # pygbag replaces this module
        if not window.eval("'minesweeperHost' in window"):  # pygbag's stock page lacks our scripts
            window.eval("".join((ASSETS / "web" / name).read_text() for name in SCRIPTS))
        host = window.minesweeperHost
        self._poll = host.poll
        self._call = host.call

    def poll(self) -> Any:
        text = self._poll()
        return _decode(text) if text else {}

    def call(self, name: str, *arguments: object) -> Any:
        """Raises OSError for any error in the page."""
        text = json.dumps(arguments)
        if len(text) > _LONGEST_STRING:
            _LONG_TEXT.write_text(text)
            text = str(_LONG_TEXT)
        answer = _decode(self._call(name, text))
        if "error" in answer:
            raise OSError(errno.EIO, answer["error"])
        return answer.get("value")

    def hand_over(self, name: str, data: bytearray, *arguments: object) -> None:
        """Calls a function with the name of a file that holds the data, and any other arguments."""
        _BYTES.write_bytes(data)
        self.call(name, str(_BYTES), *arguments)


def take_file(name: str) -> BinaryIO:
    """One that the page has written. Its memory is freed once it is closed."""
    path = Path(name)
    file = path.open("rb")
    path.unlink()
    return file


def _decode(text: str) -> Any:
    if not text.startswith("/"):
        return json.loads(text)
    with take_file(text) as file:
        return json.load(file)
