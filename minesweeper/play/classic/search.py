"""A dig waits here for its mines to be laid: the first of a no-guess game, or a guess on a fair board."""

from collections.abc import Callable, Sequence

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.grid import Cell
from minesweeper.engine.level import Level
from minesweeper.play.classic.kinds import KINDS
from minesweeper.play.classic.recorded_game import RecordedGame
from minesweeper.play.events import Happened, Listener
from minesweeper.replay.recording import Kind
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.logic import Logic


class BoardSearch:
    """A search serves one game, and is true while under way. It makes the dig once it has a board."""

    def __init__(
        self, recorded: RecordedGame, jobs: JobQueue, tell: Listener, move: Callable[[Action], object]
    ) -> None:
        self._game = recorded.game
        self._recording = recorded.recording
        self._job = Job(jobs)
        self._tell = tell
        self._move = move
        self._first: Cell = (0, 0)

    def __bool__(self) -> bool:
        return bool(self._job)

    def takes_over(self, action: Action) -> bool:
        """Returns whether the move needs a search, which has then begun."""
        verb, cell = action
        game = self._game
        if not (cell and verb.digs and (self._recording.kind is Kind.FAIR or not game.laid)):
            return False
        dug = game.would_dig(cell, by_chord=verb is not Verb.DIG)
        if dug and not game.laid and KINDS[self._recording.kind].logic:
            self.start(cell)
        elif not game.mines.isdisjoint(dug):
            self._job.start(self._forgive(action, dug))
        return bool(self._job)

    def start(self, first: Cell) -> None:
        self._first = first
        self._job.start(self._search())
        self._tell(Happened.DEALING)

    def cancel(self) -> None:
        self._job.cancel()

    def try_again(self, seed: int) -> None:
        self._recording.seed = seed
        self.start(self._first)

    def settle_for_classic(self) -> None:
        self._recording.kind = Kind.CLASSIC
        self._move(Action(Verb.DIG, self._first))

    def _forgive(self, action: Action, dug: Sequence[Cell]) -> Task[None]:
        from minesweeper.solver.generating.fair import forgiving_layout  # a classic game never loads it

        recording = self._recording
        if mines := (yield from forgiving_layout(self._game, dug, recording.seed)):
            self._game.move_mines(mines)
            recording.forgiven += (len(recording.moves),)
        if self._move(action) and mines:
            self._tell(Happened.FORGIVEN)

    def _search(self) -> Task[None]:
        from minesweeper.solver.generating.generator import find_no_guess  # a classic game never loads it

        level = Level(self._game.width, self._game.height, self._game.mine_count)
        logic = KINDS[self._recording.kind].logic or Logic.NORMAL
        try:
            self._game.lay((yield from find_no_guess(level, self._first, self._recording.seed, logic)))
        except GaveUp:
            self._tell(Happened.NO_BOARD_FOUND)
        else:
            self._move(Action(Verb.DIG, self._first))
