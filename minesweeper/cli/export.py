"""`minesweeper export` writes all of the player's data to one file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from minesweeper.cli.data import own_profile
from minesweeper.cli.terminal import fail, write_file
from minesweeper.host.desktop.disk import data_folder
from minesweeper.profile.transfer.export_writing import export_pieces
from minesweeper.words.language import _

SUMMARY = "write your games, records, settings and replays to one file"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="- writes to standard output")


async def run(options: Namespace) -> None:
    target = Path(options.file)
    if target.exists() and target.resolve().parent == data_folder().resolve():
        fail(_("{name} is part of your saved data; choose another name").format(name=target))
    with own_profile() as profile:
        pieces = export_pieces(profile, is_whole=True)
        if options.file == "-":
            sys.stdout.buffer.writelines(pieces)
        else:
            write_file(target, pieces)
