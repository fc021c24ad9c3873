"""Putting another game on the table, with a question first where that would cost the player something."""

from collections.abc import Callable

from minesweeper.engine.codes import FixedBoard
from minesweeper.replay.recording import Kind, Recording
from minesweeper.ui.app import App
from minesweeper.ui.page import Dialog


def start_game(app: App, begin: Callable[[], object], always_ask: bool = False) -> None:
    def go() -> None:
        begin()
        app.back_to_game()
        app.fit_window()
        app.rearrange()

    table = app.table
    if (table.committed and app.profile.settings.confirm_restart) or (table.in_progress and always_ask):
        counts = table.committed and table.sitting.recording.kind is not Kind.IMPORTED
        cost = "It will count as a loss." if counts else "It will not be counted."
        app.push(Dialog(app, "Leave the game in progress?", cost, {"Leave it": go}, "Keep playing"))
    else:
        go()


def start_new(app: App, **settings: object) -> None:
    def begin() -> None:
        if settings:
            app.choose(**settings)
        app.table.new_game()

    start_game(app, begin)


def start_shared(app: App, board: FixedBoard) -> None:
    start_game(app, lambda: app.table.start(Recording.on_board(board, Kind.SHARED)), always_ask=True)
