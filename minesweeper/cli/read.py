"""`minesweeper read` prints the position in a screenshot as text."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from minesweeper.api.pictures import PictureReading, picture_reading
from minesweeper.base.errors import Refusal
from minesweeper.cli import values
from minesweeper.cli.terminal import fail, read_file, with_progress
from minesweeper.engine.grid import Cell
from minesweeper.picture import MOST_BYTES, errors
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.words.files import not_a_picture
from minesweeper.words.language import _

SUMMARY = "print the position in a screenshot as text"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("picture", metavar="PICTURE", help="a PNG, JPEG or WebP file; - reads standard input")
    add_size(parser)


def add_size(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--size", type=values.size, metavar="WxH", help="the board's columns and rows, if it is not found"
    )


async def run(options: Namespace) -> None:
    data = read_file(options.picture, MOST_BYTES)
    if (contents := contents_of(data)) is not Contents.PICTURE:
        fail(not_a_picture(contents))
    reading = read_with_progress(data, None, options.size)
    print(*reading.rows, sep="\n", flush=True)
    if reading.doubts:
        message = _("doubtful squares in the picture, as (column,row) from 0: {squares}")
        fail(message.format(squares=listed(reading.doubts)))


def read_with_progress(data: bytes, mines: int | None, size: tuple[int, int] | None) -> PictureReading:
    try:
        return with_progress(picture_reading(data, mines, size), lambda: _("reading the screenshot"))
    except Refusal as refusal:
        if refusal.cause == errors.NO_BOARD:
            fail(_("found no Minesweeper board in the picture: crop it to the board, and give --size WxH"))
        raise


def listed(cells: Iterable[Cell]) -> str:
    return " ".join(f"({x},{y})" for x, y in cells)
