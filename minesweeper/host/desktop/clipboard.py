"""What a player has copied: text, a picture or files."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pygame

from minesweeper.base.errors import Problem
from minesweeper.host import errors
from minesweeper.host.desktop import files
from minesweeper.host.offers import Offered, OfferedFiles


def offer_text() -> Offered | None:
    with suppress(pygame.error, UnicodeError):
        if text := pygame.scrap.get_text():
            return Offered(text.encode(errors="replace"))
    return None


def offer_picture() -> Offered | OfferedFiles:
    """SDL 2 knows only text. This may wait for another program, so it is not for the loop's thread."""
    from PIL import Image, ImageGrab

    try:
        copied = ImageGrab.grabclipboard()
        if isinstance(copied, list):
            return files.offer_all(list(map(Path, copied)))
        if copied:
            copied.save(file := BytesIO(), "PNG", compress_level=1)
            return Offered(file.getvalue())
    except NotImplementedError:
        return Offered(b"", "", Problem(errors.NO_CLIPBOARD_PROGRAM))
    except (OSError, Image.DecompressionBombError) as error:
        return Offered(b"", "", Problem(errors.UNREADABLE, reason=str(error)))
    return Offered(b"", "", Problem(errors.EMPTY_CLIPBOARD))
