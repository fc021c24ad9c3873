"""These functions read text, a screenshot or files from the desktop's clipboard."""

import os
import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pygame

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop import files
from minesweeper.host.incoming import Incoming, IncomingFiles


def read_text() -> Incoming | None:
    with suppress(pygame.error, UnicodeError):
        if text := pygame.scrap.get_text():
            return Incoming(text.encode(errors="replace"))
    return None


def read_image() -> Incoming | IncomingFiles:
    """SDL 2 knows only text. This may wait for another program, so it is not for the loop's thread."""
    try:
        copied = _grab()
    except FileNotFoundError:
        return Incoming(b"", "", Problem(errors.NO_CLIPBOARD_PROGRAM))
    except (OSError, subprocess.TimeoutExpired) as error:
        return Incoming(b"", "", Problem(errors.UNREADABLE, reason=str(error)))
    if isinstance(copied, list):
        return files.read_all(list(map(Path, copied)))
    return Incoming(copied, "", None if copied else Problem(errors.EMPTY_CLIPBOARD))


if sys.platform == "linux":

    def _grab() -> bytes | list[str]:
        """Pillow would only run these same programs, and add 3 MB to the download."""
        is_wayland = "WAYLAND_DISPLAY" in os.environ
        command = "wl-paste -t image" if is_wayland else "xclip -selection clipboard -t image/png -o"
        return subprocess.run(command.split(), capture_output=True, timeout=10).stdout

else:

    def _grab() -> bytes | list[str]:
        from PIL import Image, ImageGrab

        try:
            copied = ImageGrab.grabclipboard()
        except Image.DecompressionBombError as error:
            raise OSError(error) from None
        if not isinstance(copied, Image.Image):
            return copied or b""
        file = BytesIO()
        copied.save(file, "PNG", compress_level=1)
        return file.getvalue()
