"""`load_replay` reads a replay file for a script. It is in docs/reference.md, so its names never change."""

import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from minesweeper.base.work import finish
from minesweeper.controls.actions import FLAGGING, Verb
from minesweeper.engine.grid import Cell
from minesweeper.replay.figures import play_through
from minesweeper.replay.importing import MAX_FILE_BYTES, open_replay
from minesweeper.replay.recording import Recording


@dataclass(frozen=True)
class ReplayMove:
    seconds: float
    action: str  # dig, flag or chord
    square: Cell | None  # None for a click off the board


@dataclass(frozen=True)
class Replay:
    """A replay is a recorded game with its figures, as a script sees it."""

    width: int
    height: int
    mines: frozenset[Cell]
    player: str
    date: datetime | None
    outcome: str  # won, lost or unfinished
    seconds: float
    bbbv: int
    bbbv_solved: int
    bbbv_per_second: float | None
    efficiency: float | None
    left: int
    right: int
    chord: int
    no_flags: bool
    moves: tuple[ReplayMove, ...]


def load_replay(file: str | os.PathLike[str] | bytes) -> Replay:
    """From a path, or a file's bytes. Raises ValueError, with the cause, for anything but a replay."""
    if not isinstance(file, bytes):
        with Path(file).open("rb") as opened:
            file = opened.read(MAX_FILE_BYTES + 1)
    return replay_of(finish(open_replay(file)))


def replay_of(recording: Recording) -> Replay:
    counted = finish(play_through(recording))
    game = counted.game
    figures = counted.figures(recording.ms)
    names = {Verb.DIG: "dig", **dict.fromkeys(FLAGGING, "flag")}
    return Replay(
        width=game.width,
        height=game.height,
        mines=game.mines,
        player=recording.player,
        date=recording.played_on,
        outcome=str(game.status) if game.over else "unfinished",
        seconds=figures.ms / 1000,
        bbbv=figures.bbbv,
        bbbv_solved=figures.bbbv_solved,
        bbbv_per_second=figures.speed,
        efficiency=figures.efficiency,
        left=figures.left,
        right=figures.right,
        chord=figures.chord,
        no_flags=figures.no_flags,
        moves=tuple(
            ReplayMove(ms / 1000, names.get(verb, "chord"), cell) for ms, verb, cell in recording.moves
        ),
    )
