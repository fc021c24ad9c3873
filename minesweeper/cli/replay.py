"""`minesweeper replay`: watch, analyse or convert a replay file."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from minesweeper.cli.terminal import fail, read_file, with_progress, write_file
from minesweeper.cli.window import open_window
from minesweeper.engine.metrics import count_islands, measure
from minesweeper.replay.errors import ReplayError
from minesweeper.replay.figures import play_through
from minesweeper.replay.formats import evf
from minesweeper.replay.importing import MAX_FILE_BYTES, open_replay
from minesweeper.replay.recording import Recording
from minesweeper.replay.review import Review, review
from minesweeper.solver.work import finish
from minesweeper.words.errors import error_line
from minesweeper.words.language import _

SUMMARY = "watch, analyse or convert an AVF, RMV, EVF or RAWVF file"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="- reads standard input")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--to", type=Path, metavar="OUT.evf", help="write it as EVF")


async def run(options: Namespace) -> None:
    try:
        recording = with_progress(open_replay(read_file(options.file, MAX_FILE_BYTES)), lambda: _("reading"))
    except ReplayError as error:
        fail(_("cannot open {name}: {cause}").format(name=options.file, cause=error_line(error)))
    if options.to:
        _convert(recording, options.file, options.to)
    if options.json:
        print(json.dumps(as_data(recording, with_progress(review(recording), lambda: _("reviewing")))))
    if not (options.json or options.to):
        await open_window(options.level, options.seed, options.board, recording)


def _convert(recording: Recording, source: str, target: Path) -> None:
    if target.suffix.lower() != ".evf":
        fail(_("--to writes EVF, so its name must end in .evf, unlike {name}").format(name=target))
    if target.exists() and source != "-" and target.samefile(source):
        fail(_("--to names the file being read; choose another name, so that the original is kept"))
    write_file(target, with_progress(evf.write(recording), lambda: _("writing")))


def as_data(recording: Recording, found: Review) -> dict[str, Any]:
    counted = finish(play_through(recording))
    game, figures, summary = counted.game, counted.figures(recording.ms), found.summary
    return {
        "width": recording.width,
        "height": recording.height,
        "mines": recording.mine_count,
        "player": recording.player,
        "outcome": str(game.status) if game.over else "unfinished",
        "seconds": figures.ms / 1000,
        "bbbv": figures.bbbv,
        "bbbv_solved": figures.bbbv_solved,
        "openings": measure(game).openings,
        "islands": count_islands(game),
        "left": figures.left,
        "right": figures.right,
        "chord": figures.chord,
        "no_flags": figures.no_flags,
        "review": [
            {
                "kind": mark.kind,
                "seconds": mark.ms / 1000,
                "square": mark.cell,
                "risk": mark.risk,
                "lowest_risk": mark.lowest_risk,
                "pause_seconds": mark.pause_ms and mark.pause_ms / 1000,
            }
            for mark in found.marks
        ],
        "review_complete": found.complete,
        "time": {
            **{topic: {"moves": moves, "seconds": ms / 1000} for topic, (moves, ms) in summary.spent.items()},
            "other": {
                "moves": sum(not step.topic for step in found.steps),
                "seconds": summary.other_ms / 1000,
            },
        },
        "wasted": {"flags": summary.waste.flags, "chords": summary.waste.chords, "digs": summary.waste.digs},
        "luck": summary.luck,
        "death": summary.death,
    }
