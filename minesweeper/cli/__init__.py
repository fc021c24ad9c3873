"""This package is the command line.

Commands load only if there are arguments, so the window opens quickly.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path

from minesweeper import host
from minesweeper.base.errors import Problem
from minesweeper.cli.terminal import fail
from minesweeper.cli.window import open_window
from minesweeper.words.errors import error_line


def main(arguments: Sequence[str] | None = None) -> None:
    """The installed command. On the desktop nothing ever suspends, so it can do without loading asyncio."""
    with suppress(StopIteration):
        run(arguments).send(None)


async def run(arguments: Sequence[str] | None = None) -> None:
    """The entry for main.py. Ends in SystemExit if anything went wrong."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a windowed executable has no stdout or stderr
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        elif isinstance(stream := getattr(sys, name), TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows gives a pipe its code page
    arguments = host.arguments() if arguments is None else arguments
    try:
        if arguments:
            from minesweeper.cli.parser import obey

            await obey(arguments)
        else:
            await open_window()
        sys.stdout.flush()
    except BrokenPipeError:  # as when piped into head
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except OSError as error:
        fail(f"{error.filename or 'output'}: {error.strerror}")
    except Problem as problem:
        fail(error_line(problem))
