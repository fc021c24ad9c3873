"""The commands share these helpers for reading and writing files, showing progress and reporting errors."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NoReturn, TypeVar

from minesweeper.base.work import Task
from minesweeper.host.desktop.disk import write_whole
from minesweeper.words.language import _

T = TypeVar("T")


def as_plain_line(text: str) -> str:
    """With `?` for whatever would break a line, steer a terminal or fail to be written."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]", "?", text)


def complain(message: str) -> None:
    print(f"minesweeper: {as_plain_line(message)}", file=sys.stderr)


def fail(message: str, status: int = 1) -> NoReturn:
    complain(message)
    raise SystemExit(status)


def read_file(name: str, limit: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it. `-` is standard input."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def write_file(path: Path, pieces: Iterable[bytes]) -> None:
    try:
        with_progress(write_whole(path, pieces), lambda: _("writing"))
    except OSError as error:
        fail(_("cannot write {name}: {cause}").format(name=path, cause=error.strerror))


def print_csv(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    import csv

    def cell(value: object) -> object:
        if isinstance(value, bool):
            return str(value).lower()
        if not isinstance(value, str):
            return value
        text = as_plain_line(value)
        is_like_formula = text.lstrip().startswith(("=", "+", "-", "@"))  # which a spreadsheet would run
        return f"'{text}" if is_like_formula else text

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(map(cell, row) for row in rows)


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
