"""Hints keeps one game's hint, odds and verdict on a loss up to date as the player moves."""

from collections.abc import Mapping

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.actions import Verb
from minesweeper.engine.game import OPEN_SYMBOLS, Change, Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.play.classic.recorded_game import RecordedGame
from minesweeper.play.events import Happened, Listener
from minesweeper.play.live_odds import LiveOdds
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.replay.figures import play_through
from minesweeper.replay.recording import Kind
from minesweeper.solver.advice import Advice, AdviceKind, Verdict


class Hints:
    """These are one game's hints. A hint stays while it is being acted on, and goes at any other move."""

    def __init__(self, recorded: RecordedGame, jobs: JobQueue, tell: Listener) -> None:
        self._recorded = recorded
        self._game = recorded.game
        self._tell = tell
        self._job = Job(jobs)
        self.proof = ProofSteps()  # of the hint, or of the verdict
        self.odds = LiveOdds(jobs, tell)
        self.verdict: Verdict | None = None
        self._before_loss = self._game

    @property
    def hint(self) -> Advice | None:
        return None if self.verdict else self.proof.step

    @property
    def advice(self) -> Advice | Verdict | None:
        """What the marks on the board point out."""
        return self.proof.step or self.verdict

    @property
    def shows_odds(self) -> bool:
        return self.odds.on

    @property
    def chances(self) -> Mapping[Cell, float]:
        return self.odds.chance

    @property
    def board(self) -> Game:
        """The one that its words speak of: a verdict's steps go back to before the fatal move."""
        return self._before_loss if self.proof.has_lead and self.proof.step else self._game

    def next_hint(self, near: Cell) -> None:
        """Ask for a hint, or go on to its next step, or put it away."""
        if self.hint:
            self._go_on()
        elif self._game.status is Status.READY:
            kind = AdviceKind.START_ON_STAR if self._recorded.start_square else AdviceKind.START_ANYWHERE
            self._show([Advice(kind)])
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
            first = self.proof.steps[0].about or self.proof.steps[0]
            changed = change.opened + change.marked
            mended = first.kind is AdviceKind.WRONG_FLAG and first.pointers.safe[0] in changed
            if mended or {*hint.pointers.safe, *hint.pointers.mines}.isdisjoint(changed):
                self._show([])
            while self.hint and self._is_done(self.hint):
                self._go_on()

    def stop(self) -> None:
        self._job.cancel()
        self.proof = ProofSteps()
        self.odds.switch(False, self._game)

    def _is_done(self, hint: Advice) -> bool:
        symbol = self._game.symbol
        safe = hint.pointers.safe
        mines = hint.pointers.mines
        dug = all(symbol(*cell) in OPEN_SYMBOLS for cell in safe)
        return (
            hint.kind is not AdviceKind.REASON
            and bool(safe or mines)
            and dug
            and all(symbol(*cell) == "F" for cell in mines)
        )

    def _go_on(self) -> None:
        if self.proof.at_end:
            self._show([])
        else:
            self.proof.move(1)
            self._tell(Happened.ADVICE)

    def _show(self, steps: list[Advice]) -> None:
        self.proof = ProofSteps(steps)
        self._tell(Happened.ADVICE)

    def _find_hint(self, near: Cell) -> Task[None]:
        from minesweeper.solver.positions.position import Position
        from minesweeper.solver.proofs.hints import find_hint
        from minesweeper.solver.proofs.showing import in_sizes

        self._show(in_sizes(self._game, (yield from find_hint(Position.of(self._game), near))))

    def _judge(self) -> Task[None]:
        from minesweeper.solver.positions.position import Position
        from minesweeper.solver.proofs.verdict import verdict_on_chord, verdict_on_dig

        recording = self._recorded.recording
        _, verb, cell = recording.moves[-1]
        assert cell, "the move that ended a game was on the board"
        before = (yield from play_through(recording.up_to(len(recording.moves) - 1))).game
        if verb is Verb.DIG:
            verdict = yield from verdict_on_dig(Position.of(before), cell, recording.kind is Kind.FAIR)
        else:
            wrong = [near for near in self._game.grid.block(cell) if self._game.symbol(*near) == "X"]
            verdict = yield from verdict_on_chord(Position.of(before), cell, wrong)
        self.verdict = verdict
        self._before_loss = before
        self.proof = ProofSteps.of_verdict(verdict)
        self._tell(Happened.ADVICE)
