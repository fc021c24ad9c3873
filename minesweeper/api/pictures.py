"""`read_picture` reads a screenshot for a script. It is in docs/reference.md, so its names never change."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task, finish
from minesweeper.engine.grid import MAX_SIDE, Cell
from minesweeper.picture import MOST_BYTES, errors
from minesweeper.solver.positions.notation import agreed_total
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.doubts import ranked_doubts


@dataclass(frozen=True)
class PictureReading:
    rows: tuple[str, ...]
    doubts: tuple[Cell, ...]  # the one that is most worth checking comes first
    lost: bool
    counted_total: int | None
    position: Position = field(repr=False)  # for the solver, and no part of the promise


def read_picture(
    file: str | os.PathLike[str] | bytes, mines: int | None = None, size: tuple[int, int] | None = None
) -> PictureReading:
    """From a path, or a file's bytes. Raises ValueError, with the cause, if it finds no board."""
    if not isinstance(file, bytes):
        with Path(file).open("rb") as opened:
            file = opened.read(MOST_BYTES + 1)
    return finish(picture_reading(file, mines, size))


def picture_reading(data: bytes, mines: int | None, size: tuple[int, int] | None) -> Task[PictureReading]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from minesweeper.picture.reader import PictureReader  # which loads pygame

    total = None if mines is None else agreed_total(None, mines)
    if size and not all(isinstance(side, int) and 1 <= side <= MAX_SIDE for side in size):
        raise Refusal(errors.BAD_SIZE, limit=MAX_SIDE)
    reader = PictureReader(data)
    reading = yield from reader.read_as((size[0], size[1])) if size else reader.read()
    position = reading.position(total)
    doubts = yield from ranked_doubts(position)
    return PictureReading(reading.rows, tuple(doubts), bool(position.loss), reading.counted_total, position)
