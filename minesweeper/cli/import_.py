"""`minesweeper import`: merge an exported file into the player's data, or put replays in the library."""

from argparse import ArgumentParser, Namespace
from datetime import datetime
from pathlib import Path

from minesweeper.base.work import Task
from minesweeper.cli.data import own_profile
from minesweeper.cli.terminal import complain, fail, read_file, with_progress
from minesweeper.host.desktop.files import files_in
from minesweeper.play.learn.shelving import Shelving
from minesweeper.profile.errors import IMPORT_NOT_SAVED, TransferError
from minesweeper.profile.export_reading import MAX_EXPORT_BYTES
from minesweeper.profile.profile import Profile
from minesweeper.profile.transfer import import_data
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.words.errors import error_line
from minesweeper.words.files import left_out_text, not_an_export
from minesweeper.words.language import _, ngettext

SUMMARY = "merge a file made by export into your data, or add other programs' replays to your library"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file or a folder; - reads standard input")


async def run(options: Namespace) -> None:
    with own_profile(accepts_loss=True) as profile:
        before = _games_in(profile)
        importer = _Importer(profile)
        with_progress(importer.take_all(options.paths), lambda: importer.status)
        added = _games_in(profile) - before
        if trouble := importer.has_taken_any and profile.store.trouble:
            fail(_(IMPORT_NOT_SAVED).format(reason=trouble.facts["reason"]))
    if importer.has_taken_any:
        text = ngettext("Imported, with {count} new game.", "Imported, with {count} new games.", added)
        print(text.format(count=added))
    if importer.has_failed:
        raise SystemExit(1)


class _Importer:
    """A bad file is named and passed over."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._shelving = Shelving(profile, datetime.now())
        self._has_merged = False
        self.has_failed = False
        self.status = _("reading")

    @property
    def has_taken_any(self) -> bool:
        return bool(self._has_merged or self._shelving.added or self._shelving.known)

    def take_all(self, paths: list[str]) -> Task[None]:
        names = [name for path in paths for name in self._files_in(path)]
        for number, name in enumerate(names, 1):
            if len(names) > 1:
                self.status = _("replay {number} of {count}").format(number=number, count=len(names))
            try:
                yield from self._take(name)
            except OSError as error:
                self._refuse(name, error.strerror or str(error))
            except TransferError as error:
                self._refuse(name, error_line(error))
        yield from self._shelving.finish()

    def _files_in(self, path: str) -> list[str]:
        if path == "-" or not Path(path).is_dir():
            return [path]
        if not (found := files_in(Path(path))):
            self.has_failed = True
            complain(_("there is no replay in {name}").format(name=path))
        return list(map(str, found))

    def _take(self, name: str) -> Task[None]:
        data = read_file(name, MAX_EXPORT_BYTES)
        contents = contents_of(data)
        if contents is Contents.EXPORT:
            imported = yield from import_data(self._profile, data)
            self._has_merged = True
            if imported.left_out:
                complain(left_out_text(imported.left_out))
        elif contents in (Contents.REPLAY, Contents.REPLAY_SET):
            changed = None if name == "-" else datetime.fromtimestamp(Path(name).stat().st_mtime)
            yield from self._shelving.take(name, data, changed)
            while self._shelving.bad:
                bad_name, problem = self._shelving.bad.pop(0)
                self._refuse(bad_name, error_line(problem))
        else:
            self._refuse(name, not_an_export(contents))

    def _refuse(self, name: str, cause: str) -> None:
        self.has_failed = True
        complain(_("cannot import {name}: {cause}").format(name=name, cause=cause))


def _games_in(profile: Profile) -> int:
    records = profile.history.records
    return sum(standing.played for standing in records.standings.values()) + records.library.total()
