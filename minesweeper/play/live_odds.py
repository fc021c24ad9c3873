"""The odds that lie over a board."""

from collections.abc import Mapping

from minesweeper.engine.game import Game, Status
from minesweeper.engine.level import Cell
from minesweeper.play.events import Happened, Listener
from minesweeper.play.jobs import Job, JobQueue
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.work import Task


class LiveOdds:
    """`chance` is never stale: it is empty while they are off, or are being counted."""

    def __init__(self, jobs: JobQueue, tell: Listener) -> None:
        self.on = False
        self.chance: Mapping[Cell, float] = {}
        self._job, self._tell = Job(jobs), tell

    def switch(self, on: bool, game: Game) -> None:
        self.on = on
        self.recount(game)

    def recount(self, game: Game) -> None:
        self._job.cancel()
        self.chance = {}
        if self.on and game.status is Status.PLAYING:
            self._job.start(self._count(game))

    def _count(self, game: Game) -> Task[None]:
        from minesweeper.solver.odds import find_odds
        from minesweeper.solver.position import Position

        try:
            self.chance = (yield from find_odds(Position.of(game))).chance
        except GaveUp:
            self._tell(Happened.NO_ODDS)
