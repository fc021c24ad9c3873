"""The solver's part in a game: hints, odds and the verdict on a loss. Each loads when first wanted."""

from minesweeper.controls.actions import Verb
from minesweeper.engine.game import OPEN_SYMBOLS, Change, Status
from minesweeper.engine.level import Cell, block
from minesweeper.play.events import Happened, Listener
from minesweeper.play.jobs import Job, JobQueue
from minesweeper.play.live_odds import LiveOdds
from minesweeper.play.timed_game import TimedGame
from minesweeper.replay.figures import play_through
from minesweeper.solver.advice import Advice, Finding, Verdict
from minesweeper.solver.work import Task


class Coach:
    """Lasts for one game. A hint stays while it is being acted on, and goes at any other move."""

    def __init__(self, timed: TimedGame, jobs: JobQueue, tell: Listener) -> None:
        self._timed, self._game, self._tell = timed, timed.game, tell
        self._job = Job(jobs)
        self.steps: list[Advice] = []
        self.index = 0
        self.odds = LiveOdds(jobs, tell)
        self.verdict: Verdict | None = None

    @property
    def hint(self) -> Advice | None:
        return self.steps[self.index] if self.index < len(self.steps) else None

    def next_hint(self, near: Cell) -> None:
        """Ask for a hint, or go on to its next step, or put it away."""
        if self.hint:
            self._show(self.steps, self.index + 1)
        elif self._game.status is Status.READY:
            self._show(
                [Advice(Finding.START_ON_STAR if self._timed.start_square else Finding.START_ANYWHERE)]
            )
        else:
            self._job.start(self._find_hint(near))

    def follow(self, change: Change) -> None:
        self._job.cancel()
        if self._game.over:
            self.stop()
            if self._game.status is Status.LOST:
                self._job.start(self._judge())
        elif change.opened:
            self.odds.recount(self._game)
        if hint := self.hint:
            if {*hint.pointers.safe, *hint.pointers.mines}.isdisjoint(change.opened + change.marked):
                self._show([])
            while self.hint and self._is_done(self.hint):
                self._show(self.steps, self.index + 1)

    def stop(self) -> None:
        self._job.cancel()
        self.steps = []
        self.odds.switch(False, self._game)

    def _is_done(self, hint: Advice) -> bool:
        symbol, safe, mines = self._game.symbol, hint.pointers.safe, hint.pointers.mines
        dug = all(symbol(*cell) in OPEN_SYMBOLS for cell in safe)
        return bool(safe or mines) and dug and all(symbol(*cell) == "F" for cell in mines)

    def _show(self, steps: list[Advice], index: int = 0) -> None:
        self.steps, self.index = steps, index
        self._tell(Happened.ADVICE)

    def _find_hint(self, near: Cell) -> Task[None]:
        from minesweeper.solver.hints import find_hint
        from minesweeper.solver.position import Position

        self._show((yield from find_hint(Position.of(self._game), near)))

    def _judge(self) -> Task[None]:
        from minesweeper.solver.position import Position
        from minesweeper.solver.verdict import verdict_on_chord, verdict_on_dig

        game, recording = self._game, self._timed.recording
        _, verb, cell = recording.moves[-1]
        assert cell, "the move that ended a game was on the board"
        if verb is Verb.DIG:  # a fatal dig opens nothing, so the numbers are as they were
            self.verdict = yield from verdict_on_dig(Position.of(game), cell)
        else:
            before = Position.of((yield from play_through(recording.up_to(len(recording.moves) - 1))).game)
            wrong = [near for near in block(cell, game.width, game.height) if game.symbol(*near) == "X"]
            self.verdict = yield from verdict_on_chord(before, cell, wrong)
        self._tell(Happened.ADVICE)
