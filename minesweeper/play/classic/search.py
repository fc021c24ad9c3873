"""A no-guess game searches for its board at the first dig, which waits until one is found."""

from collections.abc import Callable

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

    def is_needed_for(self, verb: Verb, cell: Cell) -> bool:
        digs = verb is Verb.DIG and self._game.symbol(*cell) != "F"
        return digs and not self._game.laid and bool(KINDS[self._recording.kind].logic)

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
