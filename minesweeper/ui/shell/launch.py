"""These functions assemble the application from the command line's options, and run it."""

import traceback

from minesweeper.base.jobs import JobQueue
from minesweeper.engine.codes import Challenge, FixedBoard
from minesweeper.engine.level import Level
from minesweeper.host.protocol import Host
from minesweeper.play.classic.switching import take_up_last
from minesweeper.profile.games.bookmark import stored_bookmark
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Recording
from minesweeper.solver.logic import Logic
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.leaving import start_shared
from minesweeper.ui.shell.app import App
from minesweeper.ui.shell.saving import begin_migration, show_migration
from minesweeper.words.languages import Language


def assemble(
    host: Host,
    level: Level | None = None,
    seed: int | None = None,
    board: FixedBoard | Challenge | None = None,
    replay: Recording | None = None,
    rush: bool = False,
    logic: Logic | None = None,
    language: Language | None = None,
    puzzle: int | None = None,
) -> App:
    profile = Profile(host.store)
    migration = begin_migration(profile)
    jobs = JobQueue()
    bookmark = stored_bookmark(profile.store)
    app = App(host, profile, take_up_last(profile, host, jobs, level, seed, logic), jobs, language)
    if bookmark and all(asked is None for asked in (level, seed, board, replay, logic, puzzle)) and not rush:
        _resume(app, bookmark)
    if board:
        start_shared(app, board)
    if replay:
        app.window.fit((replay.width, replay.height))
        app.watch(replay)
    if rush:
        app.go(routes.RUSH)
    if puzzle:
        app.go(routes.PUZZLES)
        app.go(routes.PUZZLE, puzzle)
    if not migration.is_done:
        show_migration(app, migration)
    return app


def _resume(app: App, bookmark: str) -> None:
    """Like a game, a board with a clock comes back paused."""
    from minesweeper.ui.shell.resuming import resume  # which a start on the game does not need

    resume(app, bookmark)
    for board in app.stack.boards:
        board.pause()


async def launch(
    host: Host,
    level: Level | None,
    seed: int | None,
    board: FixedBoard | Challenge | None,
    replay: Recording | None,
    rush: bool,
    logic: Logic | None,
    language: Language | None,
    puzzle: int | None,
) -> bool:
    """Returns whether the game ended without a crash."""
    try:
        await assemble(host, level, seed, board, replay, rush, logic, language, puzzle).run()
    except Exception:
        host.report_crash(traceback.format_exc())
        return False
    return True
