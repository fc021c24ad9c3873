"""A screenshot is read behind a progress bar, and then opened as a position."""

from collections.abc import Callable
from functools import partial

from minesweeper.base.errors import Problem
from minesweeper.base.work import Task
from minesweeper.picture.reader import PictureReader
from minesweeper.picture.reading import Reading
from minesweeper.picture.thumbnail import Screenshot
from minesweeper.play.analysis.editor import Editor
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.positions import analysis_of
from minesweeper.words.language import _


def read_and_open(
    shell: Shell,
    reader: PictureReader,
    work: Task[Reading],
    refuse: Callable[[Problem], object],
    before_opening: Callable[[], object] = lambda: None,
) -> None:
    outcomes: list[Reading | Problem] = []

    def read() -> Task[None]:
        try:
            outcomes.append((yield from work))
        except Problem as problem:
            outcomes.append(problem)

    def show() -> None:
        (outcome,) = outcomes
        if isinstance(outcome, Problem):
            refuse(outcome)
        else:
            before_opening()
            _open(shell, reader, outcome)

    title = _("Reading the screenshot")
    shell.go(routes.PROGRESS, title, _("Looking for the board."), lambda: reader.share_done, read(), show)


def _open(shell: Shell, reader: PictureReader, reading: Reading) -> None:
    """The counter's total is used unasked only if it is that of a level of this size, whose ends are seen."""
    position = reading.position()
    counted = reading.counted_total
    if counted == position.usual_total and not reading.unseen_ends:
        position = reading.position(counted)
    screenshot = Screenshot(reading.picture, reading.size)
    analysis = analysis_of(shell, Editor(position, reading.alike), screenshot, counted)
    shell.go(routes.POSITION, analysis, screenshot, partial(shell.go, routes.FRAME, reader, reading))
