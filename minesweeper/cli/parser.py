"""The parser reads the command line's arguments and runs the command that they name."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from minesweeper import __version__
from minesweeper.cli import export, generate, import_, read, replay, solve, stats, values
from minesweeper.cli.terminal import fail
from minesweeper.cli.window import open_window
from minesweeper.host.catalogues import catalogue_file
from minesweeper.play.classic.kinds import kind_with
from minesweeper.play.start import Start
from minesweeper.replay.recording import Kind
from minesweeper.words.language import _, use_catalogue
from minesweeper.words.languages import ENGLISH, LANGUAGES

# Each module has a SUMMARY, an add_arguments and a run.
_COMMANDS = {
    "solve": solve,
    "read": read,
    "generate": generate,
    "replay": replay,
    "stats": stats,
    "export": export,
    "import": import_,
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        fail(f"{message[:300]} (see --help)", 2)


async def obey(arguments: Sequence[str]) -> None:
    # It is read first, wherever it stands, so that the other flags' errors are in that language.
    chosen, others = _language_parser().parse_known_args(arguments)
    is_translated = chosen.language not in (None, ENGLISH)
    use_catalogue(catalogue_file(chosen.language.tag).read_bytes() if is_translated else None)
    options = _parser(takes_files=_names_files(others)).parse_args(others)
    options.language = chosen.language
    if options.command:
        await _COMMANDS[options.command].run(options)
    else:
        start = Start(
            options.level,
            options.seed,
            _kind_in(options),
            options.board,
            rush=options.rush,
            puzzle=options.puzzle,
            daily_rush=options.daily_rush,
        )
        await open_window(start, options.language, options.files)


def _kind_in(options: argparse.Namespace) -> Kind | None:
    logic = values.logic_in(options)
    if logic and options.fair:
        fail(_("a board is either fair or needs no guess, so --fair cannot go with --no-guess or --logic"), 2)
    return kind_with(logic) if logic else Kind.FAIR if options.fair else None


def _language_parser() -> _Parser:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", type=values.language, metavar="TAG", help=", ".join(LANGUAGES))
    return parser


def _names_files(arguments: list[str]) -> bool:
    """A command's name wins over a file's."""
    parser = _Parser(add_help=False, allow_abbrev=False)
    for flag in ("--level", "--seed", "--board", "--logic", "--puzzle"):
        parser.add_argument(flag, nargs="?")
    parser.add_argument("words", nargs=argparse.REMAINDER)
    words = parser.parse_known_args(arguments)[0].words
    return bool(words) and words[0] not in _COMMANDS


def _existing_file(name: str) -> Path:
    if not os.path.exists(name):  # noqa: PTH110 (Path raises for a name that is too long)
        message = _("{name!r} is neither a file nor one of the commands {commands}")
        raise argparse.ArgumentTypeError(message.format(name=name[:80], commands=", ".join(_COMMANDS)))
    return Path(name)


def _parser(takes_files: bool) -> _Parser:
    description = "The classic game. With no command, opens its window, and in it any FILE that is named."
    shared = [_language_parser()]
    parser = _Parser(prog="minesweeper", description=description, parents=shared, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"minesweeper {__version__}")
    parser.add_argument("--level", type=values.level, help=values.LEVEL_HELP)
    parser.add_argument(
        "--seed", type=values.whole_number, metavar="N", help="deal the first board from this number"
    )
    parser.add_argument(
        "--board", type=values.board, metavar="CODE", help="open a shared board, a challenge or an MBF file"
    )
    values.add_logic(parser, default=None)
    parser.add_argument("--fair", action="store_true", help="boards on which a forced guess never loses")
    parser.add_argument("--puzzle", type=values.puzzle_number, metavar="N", help="open a puzzle, from 1")
    parser.add_argument("--rush", action="store_true", help="start a Rush run, or go on with one")
    parser.add_argument("--daily-rush", action="store_true", help="play today's Rush run")
    parser.set_defaults(command=None, files=[])
    if takes_files:
        parser.add_argument("files", nargs="+", type=_existing_file, metavar="FILE")
        return parser
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, command in _COMMANDS.items():
        summary = command.SUMMARY
        command.add_arguments(
            commands.add_parser(name, help=summary, description=summary, parents=shared, allow_abbrev=False)
        )
    return parser
