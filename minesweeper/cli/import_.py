"""`minesweeper import` merges an exported file into the player's data, or adds replays to the library."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import datetime
from io import BytesIO
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile

from minesweeper.base.work import Task
from minesweeper.cli.data import own_profile
from minesweeper.cli.terminal import complain, fail, with_progress
from minesweeper.host.desktop.files import files_in
from minesweeper.host.incoming import Incoming, read_incoming
from minesweeper.play.learn.library_import import LibraryImport
from minesweeper.profile.errors import IMPORT_NOT_SAVED, TransferError
from minesweeper.profile.profile import Profile
from minesweeper.profile.transfer.importing import Import
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.words.errors import error_line
from minesweeper.words.files import import_remarks, kept_settings_text, not_an_export
from minesweeper.words.language import _, ngettext
from minesweeper.words.quantities import percentage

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
    if importer.keeps_settings:
        print(kept_settings_text())
    if importer.has_failed:
        raise SystemExit(1)


class _Importer:
    """The importer takes in each file in turn. It reports a bad one and goes on to the next."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._library = LibraryImport(profile, datetime.now())
        self._has_merged = False
        self.has_failed = False
        self.keeps_settings = False
        self.status = _("reading")

    @property
    def has_taken_any(self) -> bool:
        return bool(self._has_merged or self._library.added or self._library.known)

    def take_all(self, paths: list[str]) -> Task[None]:
        names = [name for path in dict.fromkeys(paths) for name in self._files_in(path)]
        for number, name in enumerate(names, 1):
            if len(names) > 1:
                self.status = _("replay {number} of {count}").format(number=number, count=len(names))
            try:
                yield from self._take(name)
            except OSError as error:
                self._refuse(name, error.strerror or str(error))
            except TransferError as error:
                self._refuse(name, error_line(error))
        yield from self._library.finish()

    def _files_in(self, path: str) -> list[str]:
        if path == "-" or not Path(path).is_dir():
            return [path]
        if not (found := files_in(Path(path))):
            self.has_failed = True
            complain(_("there is no replay in {name}").format(name=path))
        return list(map(str, found))

    def _take(self, name: str) -> Task[None]:
        incoming = _read(name)
        contents = contents_of(incoming.data)
        if contents is Contents.EXPORT:
            with incoming.export or BytesIO(incoming.data) as file:
                importing = Import(self._profile, file)
                for _slice in importing.run():
                    self.status = f"{_('reading')}: {percentage(importing.share)}"
                    yield
            self._has_merged = True
            self.keeps_settings |= importing.keeps_settings
            for remark in import_remarks(importing):
                complain(remark)
        elif contents in (Contents.REPLAY, Contents.REPLAY_SET):
            changed = datetime.fromtimestamp(incoming.changed_at) if incoming.changed_at > 0 else None
            yield from self._library.take(name, incoming.data, changed)
            while self._library.bad:
                bad_name, problem = self._library.bad.pop(0)
                self._refuse(bad_name, error_line(problem))
        else:
            self._refuse(name, not_an_export(contents))

    def _refuse(self, name: str, cause: str) -> None:
        self.has_failed = True
        complain(_("cannot import {name}: {cause}").format(name=name, cause=cause))


def _read(name: str) -> Incoming:
    """An export is read several times over, so one that comes through a pipe goes into a file first."""
    if name == "-":
        incoming = read_incoming(sys.stdin.buffer if sys.stdin else BytesIO(), name, 0)
    else:
        path = Path(name)
        incoming = read_incoming(path.open("rb"), name, path.stat().st_mtime)
    if not incoming.export or incoming.export.seekable():
        return incoming
    copy = TemporaryFile()  # noqa: SIM115 (whoever takes the file closes it)
    with incoming.export as pipe:
        copy.write(incoming.data)
        copyfileobj(pipe, copy)
    return incoming._replace(export=copy)


def _games_in(profile: Profile) -> int:
    records = profile.records
    return sum(standing.played for standing in records.standings.values()) + records.library.total()
