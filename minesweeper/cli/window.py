"""`minesweeper` with no command opens the game's window."""

import gc
from pathlib import Path

from minesweeper import host
from minesweeper.play.start import AS_LEFT, Start
from minesweeper.words.languages import Language


async def open_window(
    start: Start = AS_LEFT, language: Language | None = None, files: list[Path] | None = None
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
    ended_well = await launch(chosen_host, start, language)
    if not ended_well and chosen_host.has_window:
        raise SystemExit(1)
