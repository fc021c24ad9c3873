"""The command line. Each command imports what it needs, so that the window opens quickly."""

import gc
import json
import os
import sys
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeVar

from minesweeper import __version__, host
from minesweeper.engine.codes import FixedBoard, read_code
from minesweeper.engine.level import Cell, Level, check_cell, parse_level

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from minesweeper.replay.recording import Recording

T = TypeVar("T")

MAX_COUNT = 1_000_000


def main(arguments: Sequence[str] | None = None) -> None:
    """The installed command. On the desktop nothing ever suspends, so it can do without loading asyncio."""
    with suppress(StopIteration):
        run(arguments).send(None)


async def run(arguments: Sequence[str] | None = None) -> None:
    """The entry for main.py. Ends in SystemExit if anything went wrong."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a windowed executable has neither
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    arguments = host.arguments() if arguments is None else arguments
    try:
        await (_obey(_parser().parse_args(arguments)) if arguments else _open_window())
        sys.stdout.flush()
    except BrokenPipeError:  # as when piped into head
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except OSError as error:
        _fail(f"{error.filename or 'output'}: {error.strerror}")
    except (ValueError, RuntimeError) as error:  # what the layers below raise, with the cause in words
        _fail(str(error))


async def _obey(options: "Namespace") -> None:
    if options.command == "solve":
        _solve(options)
    elif options.command == "generate":
        _generate(options)
    elif options.command != "replay":
        await _open_window(options.level, options.seed, options.board)
    else:
        recording = _replay(options)
        if not (options.json or options.to):
            await _open_window(options.level, options.seed, options.board, recording)


def _fail(message: str, status: int = 1) -> NoReturn:
    line = "".join(letter if letter.isprintable() else "?" for letter in message)
    print(f"minesweeper: {line}", file=sys.stderr)
    raise SystemExit(status)


def _parser() -> "ArgumentParser":
    import argparse

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            _fail(f"{message[:300]} (see --help)", 2)

    def value(parse: Callable[[str], T]) -> Callable[[str], T]:
        def parsed(text: str) -> T:
            try:
                return parse(text)
            except ValueError as error:
                raise argparse.ArgumentTypeError(str(error)) from None

        return parsed

    level, number = value(parse_level), value(_whole_number)
    level_help = "beginner, intermediate, expert or WxHxM (width, height, mines)"
    parser = Parser(
        prog="minesweeper",
        description="The classic game. With no command, opens its window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"minesweeper {__version__}")
    parser.add_argument("--level", type=level, help=level_help)
    parser.add_argument("--seed", type=number, metavar="N", help="deal the first board from this number")
    parser.add_argument("--board", type=value(read_code), metavar="CODE", help="open a shared board")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        made.add_argument("--json", action="store_true", help="print JSON")
        return made

    solve = command("solve", "print a position's certain squares, with reasons, and its odds")
    solve.add_argument("file", metavar="FILE", help="rows of # F . and 1 to 8; - reads standard input")
    solve.add_argument(
        "--mines", type=number, required=True, metavar="N", help="the board's total, flagged or not"
    )

    generate = command("generate", "print boards")
    generate.add_argument("--level", type=level, required=True, help=level_help)
    generate.add_argument("--no-guess", action="store_true", help="only boards that deduction can finish")
    generate.add_argument(
        "--first", type=value(_square), metavar="X,Y", help="the first dig (default: the centre)"
    )
    generate.add_argument(
        "--seed",
        type=number,
        default=argparse.SUPPRESS,
        metavar="N",
        help="of the first board; later ones count up",
    )
    generate.add_argument("--count", type=number, default=1, metavar="N", help="how many (default: 1)")

    replay = command("replay", "watch, analyse or convert an AVF, RMV, EVF or RAWVF file")
    replay.add_argument("file", metavar="FILE", help="- reads standard input")
    replay.add_argument("--to", type=Path, metavar="OUT.evf", help="write it as EVF")
    return parser


def _whole_number(text: str) -> int:
    try:
        return int(text if len(text) <= 200 else "")
    except ValueError:
        raise ValueError(f"{text[:40]!r} is not a whole number of up to 200 digits") from None


def _square(text: str) -> Cell:
    parts = text.strip("() ").split(",")
    if len(parts) != 2:
        raise ValueError(f"{text[:40]!r} is not X,Y, such as 3,3")
    return _whole_number(parts[0]), _whole_number(parts[1])


def _read(name: str, limit: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def _finish(task: Generator[None, None, T], status: Callable[[], str]) -> T:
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


def _solve(options: "Namespace") -> None:
    from minesweeper.solver import report
    from minesweeper.solver.hints import all_deductions
    from minesweeper.solver.odds import find_odds
    from minesweeper.solver.position import MAX_TEXT, Position, decode

    position = Position.parse(decode(_read(options.file, MAX_TEXT)), options.mines)
    odds = _finish(find_odds(position), lambda: "counting layouts")
    deductions = _finish(all_deductions(position, odds), lambda: "finding reasons")
    solved = (position, odds, deductions)
    print(json.dumps(report.as_data(*solved)) if options.json else report.as_text(*solved))


def _generate(options: "Namespace") -> None:
    from random import Random

    from minesweeper.engine.layout import deal, picture
    from minesweeper.solver.generator import find_no_guess

    level, done = options.level, 0
    first = options.first or (level.width // 2, level.height // 2)
    check_cell(first, level.width, level.height)
    if not 1 <= options.count <= MAX_COUNT:
        raise ValueError(f"--count must be from 1 to {MAX_COUNT:,}")

    def boards() -> Generator[None, None, None]:
        nonlocal done
        for done in range(options.count):
            seed = None if options.seed is None else options.seed + done
            mines = (
                (yield from find_no_guess(level, first, seed))
                if options.no_guess
                else deal(level, first, Random(seed))
            )
            if options.json:
                print(
                    json.dumps(
                        {"width": level.width, "height": level.height, "first": first, "mines": sorted(mines)}
                    )
                )
            else:
                heading = f"{level}, first dig at {first[0]},{first[1]}".ljust(40 * sys.stdout.isatty())
                print("\n" * bool(done) + heading, picture(level.width, level.height, mines), sep="\n")
            yield

    _finish(boards(), lambda: f"board {done + 1} of {options.count}")


async def _open_window(
    level: Level | None = None,
    seed: int | None = None,
    board: FixedBoard | None = None,
    replay: "Recording | None" = None,
) -> None:
    gc.disable()  # imports make many objects and no garbage, so collecting would only delay the window
    try:
        place = host.make_host()
        from minesweeper.ui.launch import play
    finally:
        gc.freeze()
        gc.enable()
    if not await play(place, level, seed, board, replay) and place.has_window:
        raise SystemExit(1)


def _replay(options: "Namespace") -> "Recording":
    from minesweeper.host.disk import write_atomically
    from minesweeper.replay import report
    from minesweeper.replay.errors import ReplayError
    from minesweeper.replay.formats import evf
    from minesweeper.replay.importing import MAX_FILE_BYTES, open_replay
    from minesweeper.replay.review import review

    try:
        game = _finish(open_replay(_read(options.file, MAX_FILE_BYTES)), lambda: "reading")
    except ReplayError as error:
        raise ValueError(f"cannot open {options.file}: {error}") from None
    if target := options.to:
        if target.suffix.lower() != ".evf":
            raise ValueError(f"--to writes EVF, so its name must end in .evf, unlike {target}")
        if target.exists() and options.file != "-" and target.samefile(options.file):
            raise ValueError(
                "--to names the file being read; choose another name, so that the original is kept"
            )
        try:
            write_atomically(target, evf.write(game))
        except OSError as error:
            raise ValueError(f"cannot write {target}: {error.strerror}") from None
    if options.json:
        print(json.dumps(report.as_data(game, _finish(review(game), lambda: "reviewing"))))
    return game
