"""A position that was brought in to be looked at."""

from typing import Self

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.actions import Action
from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell
from minesweeper.play.events import Happened
from minesweeper.play.live_odds import LiveOdds
from minesweeper.play.plain_board import PlainBoard
from minesweeper.play.walk import Walk
from minesweeper.solver.advice import BestMove
from minesweeper.solver.guess import find_best_move
from minesweeper.solver.hints import explain, find_hint
from minesweeper.solver.odds import Odds, find_odds
from minesweeper.solver.position import Position


class Analysis(PlainBoard):
    """`walk` leads to the best move, or proves the square that was `asked` about if that is certain."""

    def __init__(self, odds: Odds, best: BestMove | None, jobs: JobQueue) -> None:
        super().__init__()
        self.position = odds.frontier.position
        self._odds = odds
        self.best = best
        self.game = Game.to_look_at(self.position.rows, self.position.mines)
        self.walk = Walk()
        self.asked: Cell | None = None
        self.odds = LiveOdds(jobs, self._tell)
        self._job = Job(jobs)

    @classmethod
    def load(cls, position: Position, jobs: JobQueue) -> Task[Self]:
        """Raises what `probabilities` raises."""
        odds = yield from find_odds(position)
        has_move = min(odds.chance.values(), default=1) < 1
        return cls(odds, (yield from find_best_move(odds)) if has_move else None, jobs)

    @property
    def risk_asked(self) -> float | None:
        return self._odds.chance[self.asked] if self.asked else None

    def begin(self) -> None:
        self.odds.switch(True, self.game)
        self.ask(None)

    def ask(self, cell: Cell | None) -> None:
        """About a covered square, or with None for the best move."""
        if cell is None or cell in self._odds.chance:
            self.asked = cell
            self.walk = Walk()
            self._job.start(self._explain())

    def close(self) -> None:
        self._job.cancel()
        self.odds.switch(False, self.game)

    def _play(self, action: Action) -> Change:
        """A press on a square asks about it."""
        if action.cell:
            self.ask(action.cell)
        return Change()

    def _has_modes(self) -> bool:
        return False

    def _explain(self) -> Task[None]:
        if self.asked and self.risk_asked in (0, 1):
            self.walk = Walk((yield from explain(self.position, self._odds, self.asked)))
        elif self.best and not self.asked:
            steps = yield from find_hint(self.position, self.best.square)
            self.walk = Walk(steps[-1:] if self.best.risk else steps)
        self._tell(Happened.ADVICE)
