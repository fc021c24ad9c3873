"""`minesweeper read`: the position in a screenshot, as text."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Collection

from minesweeper.cli.terminal import fail, read_file, with_progress
from minesweeper.engine.level import Cell
from minesweeper.picture import MOST_BYTES
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.words.files import not_a_picture
from minesweeper.words.language import _

SUMMARY = "print the position in a screenshot as text"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("picture", metavar="PICTURE", help="a PNG or JPEG file; - reads standard input")


async def run(options: Namespace) -> None:
    data = read_file(options.picture, MOST_BYTES)
    if (contents := contents_of(data)) is not Contents.PICTURE:
        fail(not_a_picture(contents))
    rows, doubts = read_picture(data)
    print(*rows, sep="\n", flush=True)
    refuse_doubts(doubts)


def read_picture(data: bytes) -> tuple[tuple[str, ...], frozenset[Cell]]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from minesweeper.picture.reader import PictureReader  # which loads pygame

    reading = with_progress(PictureReader(data).read(), lambda: _("reading the picture"))
    return reading.rows, reading.doubts


def refuse_doubts(doubts: Collection[Cell]) -> None:
    if doubts:
        squares = " ".join(f"({x},{y})" for x, y in sorted(doubts, key=lambda cell: cell[::-1]))
        fail(_("doubtful squares in the picture, as (column,row) from 0: {squares}").format(squares=squares))
