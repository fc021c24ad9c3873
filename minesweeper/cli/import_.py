"""`minesweeper import`: merge an exported file into the player's data."""

from argparse import ArgumentParser, Namespace

from minesweeper.cli.data import own_profile
from minesweeper.cli.terminal import complain, fail, read_file, with_progress
from minesweeper.profile.errors import TransferError
from minesweeper.profile.export_reading import MAX_EXPORT_BYTES
from minesweeper.profile.profile import Profile
from minesweeper.profile.transfer import import_data
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.words.errors import error_line
from minesweeper.words.files import left_out_text, not_an_export
from minesweeper.words.language import _, ngettext

SUMMARY = "merge a file made by export into your data"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="- reads standard input")


async def run(options: Namespace) -> None:
    data = read_file(options.file, MAX_EXPORT_BYTES)
    if (contents := contents_of(data)) is not Contents.EXPORT:
        fail(_("cannot import {name}: {cause}").format(name=options.file, cause=not_an_export(contents)))
    with own_profile(accepts_loss=True) as profile:
        before = _played(profile)
        try:
            imported = with_progress(import_data(profile, data), lambda: _("reading"))
        except TransferError as error:
            fail(_("cannot import {name}: {cause}").format(name=options.file, cause=error_line(error)))
        added = _played(profile) - before
    if imported.left_out:
        complain(left_out_text(imported.left_out))
    print(
        ngettext("Imported, with {count} new game.", "Imported, with {count} new games.", added).format(
            count=added
        )
    )


def _played(profile: Profile) -> int:
    return sum(standing.played for standing in profile.history.records.standings.values())
