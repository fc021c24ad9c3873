"""These functions assemble the application from the command line's options, and run it."""

import traceback

from minesweeper.base.jobs import JobQueue
from minesweeper.host.protocol import Host
from minesweeper.play.classic.switching import take_up_last
from minesweeper.play.start import AS_LEFT, Start
from minesweeper.profile.games.bookmark import stored_bookmark
from minesweeper.profile.profile import Profile
from minesweeper.ui.parts.leaving import open_rush, start_shared
from minesweeper.ui.shell.app import App
from minesweeper.ui.shell.saving import begin_migration, show_migration
from minesweeper.words.languages import Language


def assemble(host: Host, start: Start = AS_LEFT, language: Language | None = None) -> App:
    profile = Profile(host.store)
    migration = begin_migration(profile)
    jobs = JobQueue()
    bookmark = stored_bookmark(profile.store)
    app = App(
        host, profile, take_up_last(profile, host, jobs, start.level, start.seed, start.kind), jobs, language
    )
    if bookmark and start == AS_LEFT:
        _resume(app, bookmark)
    if start.board:
        start_shared(app, start.board)
    if replay := start.replay:
        app.window.fit((replay.width, replay.height))
        app.watch(replay)
    if start.rush or start.daily_rush:
        open_rush(app, host.today() if start.daily_rush else None)
    if start.puzzle:
        from minesweeper.ui.parts.puzzle_course import (  # which stays out of start-up
            course_of,
            open_over_list,
        )

        open_over_list(app, course_of(app).puzzles[start.puzzle - 1])
    if not migration.is_done:
        show_migration(app, migration)
    return app


def _resume(app: App, bookmark: str) -> None:
    """Like a game, a board with a clock comes back paused."""
    from minesweeper.ui.shell.resuming import resume  # which a start on the game does not need

    resume(app, bookmark)
    for board in app.stack.boards:
        board.pause()


async def launch(host: Host, start: Start, language: Language | None) -> bool:
    """Returns whether the game ended without a crash."""
    try:
        await assemble(host, start, language).run()
    except Exception:
        host.report_crash(traceback.format_exc())
        return False
    return True
