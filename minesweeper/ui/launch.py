"""Puts the parts together and runs them."""

from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.level import Level
from minesweeper.host.protocol import Host, Offered
from minesweeper.play.table import Table
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Recording
from minesweeper.ui.app import App
from minesweeper.ui.scenes.game import GameScene
from minesweeper.ui.scenes.starting import start_shared


def assemble(
    host: Host,
    level: Level | None = None,
    seed: int | None = None,
    board: FixedBoard | None = None,
    replay: Recording | None = None,
) -> App:
    profile = Profile(host.store, f"{host.entropy():x}")
    app = App(host, profile, Table(profile, host, level, seed))

    def on_offer(offer: Offered) -> None:
        from minesweeper.ui.scenes.opening import take_offer

        take_offer(app, offer)

    app.on_offer = on_offer
    app.push(GameScene(app))
    if board:
        start_shared(app, board)
    if replay:
        from minesweeper.ui.scenes.viewer import watch

        app.fit_window((replay.width, replay.height))
        watch(app, replay)
    return app


async def play(
    host: Host, level: Level | None, seed: int | None, board: FixedBoard | None, replay: Recording | None
) -> bool:
    """Returns whether the game ended without a crash."""
    try:
        await assemble(host, level, seed, board, replay).run()
    except Exception:
        import traceback

        host.report_crash(traceback.format_exc())
        return False
    return True
