"""`minesweeper` with no command opens the game's window."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper import host
from minesweeper.engine.codes import Challenge, FixedBoard
from minesweeper.engine.level import Level
from minesweeper.solver.logic import Logic
from minesweeper.words.languages import Language

if TYPE_CHECKING:
    from minesweeper.replay.recording import Recording


async def open_window(
    level: Level | None = None,
    seed: int | None = None,
    board: FixedBoard | Challenge | None = None,
    replay: "Recording | None" = None,
    rush: bool = False,
    logic: Logic | None = None,
    language: Language | None = None,
    puzzle: int | None = None,
    files: list[Path] | None = None,
) -> None:
    gc.disable()  # imports make many objects and no garbage, so collecting would only delay the window
    try:
        chosen_host = await host.make_host()
        from minesweeper.ui.shell.launch import launch  # which loads pygame: no command needs its window
    finally:
        gc.freeze()
        gc.enable()
    if files:
        chosen_host.open_files(files)
    ended_well = await launch(chosen_host, level, seed, board, replay, rush, logic, language, puzzle)
    if not ended_well and chosen_host.has_window:
        raise SystemExit(1)
