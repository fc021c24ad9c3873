"""The live odds give each covered square's chance of a mine, and are counted again after each move."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.engine.game import Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.play.events import Happened, Listener
from minesweeper.solver.errors import GaveUp

if TYPE_CHECKING:
    from minesweeper.solver.odds.frontier import Frontier

_MOST_FAR_SHOWN = 12
_SUGGESTED = 4


class LiveOdds:
    """This holds a board's odds. `chance` is never stale: it is empty while they are off or being counted.

    Squares far from any number all have one risk, `far`. `chance` leaves them out, but for a few to suggest
    where they are the safest.
    """

    def __init__(self, jobs: JobQueue, tell: Listener) -> None:
        self.on = False
        self.chance: Mapping[Cell, float] = {}
        self.far: float | None = None
        self._job = Job(jobs)
        self._tell = tell

    def switch(self, on: bool, game: Game) -> None:
        self.on = on
        self.recount(game)

    def recount(self, game: Game) -> None:
        self._job.cancel()
        self.chance = {}
        self.far = None
        if self.on and game.status is Status.PLAYING:
            self._job.start(self._count(game))

    def _count(self, game: Game) -> Task[None]:
        from minesweeper.solver.odds.counting import find_odds
        from minesweeper.solver.positions.position import Position

        try:
            odds = yield from find_odds(Position.of(game))
        except GaveUp:
            self._tell(Happened.NO_ODDS)
            return
        self.chance, self.far = odds_to_show(odds.frontier, odds.chance)
        self._tell(Happened.ODDS)


def odds_to_show(frontier: "Frontier", chance: dict[Cell, float]) -> tuple[dict[Cell, float], float | None]:
    """With the one risk of the far squares, if they are left out."""
    position = frontier.position
    far = [cell for cell in frontier.grid.cells_of(frontier.beyond) if cell in chance]
    if len(far) <= _MOST_FAR_SHOWN or chance[far[0]] in (0, 1):
        return chance, None
    risk = chance[far[0]]
    # With the fewest neighbours, a corner is the likeliest to be a blank.
    far.sort(key=lambda cell: (0 < cell[0] < position.width - 1) + (0 < cell[1] < position.height - 1))
    shown = dict(chance)
    for cell in far[_SUGGESTED if risk == min(chance.values()) else 0 :]:
        del shown[cell]
    return shown, risk
