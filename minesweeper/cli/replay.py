"""`minesweeper replay` plays back, analyses or converts replays."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from minesweeper.base.work import finish
from minesweeper.cli import values
from minesweeper.cli.data import own_profile
from minesweeper.cli.report import COLUMNS, as_data, as_row
from minesweeper.cli.terminal import complain, fail, print_csv, read_file, with_progress, write_file
from minesweeper.cli.window import open_window
from minesweeper.engine.codes import write_challenge
from minesweeper.host.desktop.files import files_in
from minesweeper.play.start import Start
from minesweeper.profile.errors import DAMAGED_GAME
from minesweeper.replay import errors
from minesweeper.replay.challenging import challenge_from
from minesweeper.replay.contents import Contents, contents_of
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.formats import evf, mbf
from minesweeper.replay.importing import MAX_FILE_BYTES, SUFFIXES, open_replay
from minesweeper.replay.recording import Recording
from minesweeper.replay.review import review
from minesweeper.words.errors import error_line
from minesweeper.words.files import not_a_replay
from minesweeper.words.language import _

SUMMARY = "watch, analyse or convert AVF, RMV, EVF, MVF and RAWVF files, or your own games"


class _Unreadable(Exception):
    """A replay could not be opened. The message says why, in the player's language."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a file, a folder, an id from stats --csv, or - for standard input",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a line of JSON for each")
    form.add_argument("--csv", action="store_true", help="print a row for each")
    form.add_argument("--challenge", action="store_true", help="print a code with which a friend can race it")
    parser.add_argument("--name", type=values.name, help="with --challenge, the name that the friend sees")
    parser.add_argument("--moves", action="store_true", help="with --json, add the layout and the moves")
    parser.add_argument("--to", type=Path, metavar="OUT", help="write it as OUT.evf, or its board as OUT.mbf")


async def run(options: Namespace) -> None:
    if options.moves and not options.json:
        fail(_("--moves needs --json"), 2)
    if options.name is not None and not options.challenge:
        fail(_("--name needs --challenge"), 2)
    name, *others = options.files
    prints = options.json or options.csv
    is_batch = bool(others) or (name != "-" and Path(name).is_dir())
    if is_batch and (options.to or not prints):
        fail(_("several replays need --json or --csv, and cannot have --to"), 2)
    if is_batch:
        _print_batch(_names(options.files), options)
        return
    try:
        recording = _open(name, _("reading"))
    except _Unreadable as error:
        fail(_cannot_open(name, error))
    if options.to:
        _convert(recording, name, options.to)
    if options.json:
        print(json.dumps(_report(recording, _("reviewing"), options.moves)))
    elif options.csv:
        print_csv(COLUMNS, [as_row({"file": name, **_report(recording, _("reviewing"))})])
    elif options.challenge:
        challenge = with_progress(challenge_from(recording), lambda: _("reading"))
        print(write_challenge(challenge._replace(rival=challenge.rival._replace(name=options.name or ""))))
    elif not options.to:
        await open_window(
            Start(options.level, options.seed, None, options.board, recording), options.language
        )


def _names(given: list[str]) -> list[str]:
    names: list[str] = []
    for name in given:
        if name == "-" or not Path(name).is_dir():
            names.append(name)
        elif found := files_in(Path(name), SUFFIXES):
            names += map(str, found)
        else:
            complain(_("there is no replay in {name}").format(name=name))
    return names


def _print_batch(names: list[str], options: Namespace) -> None:
    """A file that cannot be read gets a line too, and makes the exit status 1."""
    failed = not names

    def reports() -> Iterator[dict[str, Any]]:
        nonlocal failed
        for number, name in enumerate(names, 1):
            status = _("replay {number} of {count}").format(number=number, count=len(names))
            if sys.stderr.isatty() and not sys.stdout.isatty():  # or the lines themselves show the progress
                print(status, end="\r" if number < len(names) else "\n", file=sys.stderr, flush=True)
            try:
                yield {"file": name, **_report(_open(name, status), status, options.moves)}
            except _Unreadable as error:
                failed = True
                complain(_cannot_open(name, error))
                yield {"file": name, "error": str(error)}

    if options.csv:
        print_csv(COLUMNS, map(as_row, reports()))
    else:
        for report in reports():
            print(json.dumps(report), flush=True)
    if failed:
        raise SystemExit(1)


def _open(name: str, status: str) -> Recording:
    try:
        if re.fullmatch("[0-9a-f]{1,32}", name) and not Path(name).exists():
            return _own_game(name)
        data = read_file(name, MAX_FILE_BYTES)
        if len(data) <= MAX_FILE_BYTES and (contents := contents_of(data)) is not Contents.REPLAY:
            raise _Unreadable(not_a_replay(contents))
        return with_progress(open_replay(data), lambda: status)
    except OSError as error:
        raise _Unreadable(error.strerror) from None
    except ReplayError as error:
        raise _Unreadable(error_line(error)) from None


def _own_game(id: str) -> Recording:
    with own_profile() as profile:
        row = profile.history.get(id)
        text = profile.games.replay(id)
    if not text:
        raise ReplayError(errors.REPLAY_NOT_KEPT if row else errors.NO_SUCH_GAME)
    if not text.size():
        raise ReplayError(DAMAGED_GAME)
    recording = finish(text.recording())
    recording.played_on = row.when if row else None
    return recording


def _cannot_open(name: str, error: _Unreadable) -> str:
    return _("cannot open {name}: {cause}").format(name=name, cause=error)


def _report(recording: Recording, status: str, with_moves: bool = False) -> dict[str, Any]:
    return as_data(recording, with_progress(review(recording), lambda: status), with_moves)


def _convert(recording: Recording, source: str, target: Path) -> None:
    suffix = target.suffix.lower()
    if suffix not in (".evf", ".mbf"):
        message = _("--to writes EVF or MBF, so its name must end in .evf or .mbf, unlike {name}")
        fail(message.format(name=target))
    if target.exists() and Path(source).exists() and target.samefile(source):
        fail(_("--to names the file being read; choose another name, so that the original is kept"))
    if suffix == ".evf":
        write_file(target, [with_progress(evf.write(recording), lambda: _("writing"))])
    else:
        write_file(target, [mbf.write(recording.width, recording.height, recording.mines or frozenset())])
