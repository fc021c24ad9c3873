"""What the commands share: reading a file, showing progress and failing."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from minesweeper.solver.work import Task

T = TypeVar("T")


def fail(message: str, status: int = 1) -> NoReturn:
    line = "".join(letter if letter.isprintable() else "?" for letter in message)
    print(f"minesweeper: {line}", file=sys.stderr)
    raise SystemExit(status)


def read_file(name: str, limit: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it. `-` is standard input."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def with_progress(task: Task[T], status: Callable[[], str]) -> T:
    """Exhaust a task. On a terminal, one that takes a while shows its progress."""
    started = shown = time.monotonic()
    terminal = sys.stderr.isatty()
    try:
        while True:
            next(task)
            if terminal and time.monotonic() - shown > 0.25:
                shown = time.monotonic()
                print(f"\r{status()}, {shown - started:.0f} s\r", end="", file=sys.stderr, flush=True)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        if shown > started:
            print(" " * 60, end="\r", file=sys.stderr, flush=True)
