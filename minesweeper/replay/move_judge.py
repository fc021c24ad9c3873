"""The judge classifies each move of a replay by the rule that proved it, or as a guess with its risk."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import Judgement
from minesweeper.solver.guessing.unsettled import Unsettled
from minesweeper.solver.odds.counting import Odds, find_odds, odds_budget
from minesweeper.solver.odds.frontier import BitClue, Frontier
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.local_proof import LocalProver
from minesweeper.solver.proofs.simplest import simplest_proof
from minesweeper.solver.proofs.verdict import judge
from minesweeper.solver.topics import Topic, hardest, topic_of

REVIEW_BUDGET = 20_000_000

_JUDGING_COST = 100_000  # for a guess
_PROVING_COST = 30  # for each square of the board


class JudgedMove(NamedTuple):
    topic: Topic | None = None
    judgement: Judgement = Judgement.UNKNOWN
    cell: Cell | None = None  # the riskiest that was dug, unless all were safe
    risk: float = 0
    lowest_risk: float = 0
    survival: float = 1  # of the whole move
    is_best: bool = False


class MoveJudge:
    """The judge is shown one game's moves in order. Past its budget it raises GaveUp.

    What one proof settled is known after it, so a pattern counts once.
    """

    def __init__(self, is_fair_board: bool = False) -> None:
        self._is_fair_board = is_fair_board
        self._budget = odds_budget(REVIEW_BUDGET)
        self._local_prover = LocalProver()
        self._safe: set[Cell] = set()
        self._mines: set[Cell] = set()

    def read_flag(self, before: Game, cell: Cell) -> Task[JudgedMove]:
        return self._as_seen((yield from self._read_flag(before, cell)), before, [cell])

    def read_dig(self, before: Game, dug: list[Cell]) -> Task[JudgedMove]:
        return self._as_seen((yield from self._read_dig(before, dug)), before, dug)

    def _as_seen(self, judged: JudgedMove, before: Game, cells: list[Cell]) -> JudgedMove:
        """The solver's own proof stands only where nothing showed it on sight."""
        if judged.topic in (None, Topic.GUESS):
            return judged
        seen = [
            self._local_prover.topic_of_move(before, cell) or judged.topic
            for cell in ([judged.cell] if judged.cell else cells)
        ]
        return judged._replace(topic=hardest(filter(None, seen)))

    def _read_flag(self, before: Game, cell: Cell) -> Task[JudgedMove]:
        odds = yield from self._odds_unless_plain(before, [cell])
        if not odds:
            return JudgedMove(Topic.SINGLE if cell in self._mines else None)
        if odds.chance[cell] < 1:
            return JudgedMove(Topic.GUESS if odds.chance[cell] else None)
        return JudgedMove((yield from self._prove(odds, [cell])))

    def _read_dig(self, before: Game, dug: list[Cell]) -> Task[JudgedMove]:
        odds = yield from self._odds_unless_plain(before, dug)
        if not odds and self._safe.issuperset(dug):
            return JudgedMove(Topic.SINGLE, Judgement.SAFE)
        odds = odds or (yield from find_odds(Position.of(before), self._budget))
        riskiest = max(dug, key=odds.chance.__getitem__)
        risk = odds.chance[riskiest]
        lowest = min(odds.chance.values())
        if not risk:
            return JudgedMove((yield from self._prove(odds, dug)), Judgement.SAFE)
        if risk == 1:
            topic = yield from self._prove(odds, [riskiest])
            return JudgedMove(topic, Judgement.PROVABLE_MINE, riskiest, risk, lowest, 0)
        self._budget.spend(_JUDGING_COST)
        yield  # on the largest boards, each of the next three steps fills a frame
        verdict = yield from judge(odds, riskiest, self._is_fair_board)
        if self._is_fair_board and verdict.judgement is Judgement.FORCED_GUESS:
            return JudgedMove(Topic.GUESS, verdict.judgement, riskiest, is_best=True)
        yield
        unsettled = Unsettled(odds)
        yield
        doubtful = [unsettled.grid.index(cell) for cell in dug if odds.chance[cell]]
        cases = (yield from unsettled.suppose([BitClue(0, 0, doubtful)], self._budget)).cases
        survival = sum(case.chance for case in cases)
        return JudgedMove(
            Topic.GUESS, verdict.judgement, riskiest, risk, lowest, survival, not verdict.better
        )

    def _odds_unless_plain(self, game: Game, cells: list[Cell]) -> Task[Odds | None]:
        """None if single numbers settle all of the cells, given what is known."""
        if all(cell in self._safe or cell in self._mines for cell in cells):
            return None
        if self._budget.spend(game.width * game.height // 4):
            yield
        frontier = Frontier(Position.of(game))
        grid = frontier.grid
        frontier.mines = grid.mask(self._mines)
        frontier.safe = grid.mask(self._safe) & frontier.covered
        yield from frontier.settle(self._budget)
        self._safe = set(grid.cells_of(frontier.safe))
        self._mines = set(grid.cells_of(frontier.mines))
        if all(cell in self._safe or cell in self._mines for cell in cells):
            return None
        return (yield from find_odds(frontier.position, self._budget))

    def _prove(self, odds: Odds, cells: list[Cell]) -> Task[Topic]:
        topics = [Topic.SINGLE]
        for cell in cells:
            if cell not in self._safe and cell not in self._mines:
                self._budget.spend(_PROVING_COST * odds.frontier.grid.size)
                for step in (yield from simplest_proof(odds, self._mines, cell)):
                    self._safe.update(step.safe)
                    self._mines.update(step.mines)
                    topics.append(topic_of(step))
        return hardest(topics)
