"""A viewing plays a replay back, with seeking, a choice of speed, odds and reasons."""

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.actions import perform
from minesweeper.engine.game import Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.play.events import Happened, Moved
from minesweeper.play.live_odds import LiveOdds
from minesweeper.play.plain_board import PlainBoard
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.replay.playback import Playback
from minesweeper.replay.review import Moment, Review, review
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.hints import find_hint

_SPEEDS = (1, 2, 4, 8, 0.25, 0.5)
_MARK_LINGERS_MS = 2000
_STEPS_TO_A_BOOKMARK = 10


class Viewing(PlainBoard):
    """This plays one replay. `game`, the odds and the reason are all for the board after `step` moves."""

    def __init__(self, playback: Playback, jobs: JobQueue) -> None:
        super().__init__()
        self.playback = playback
        self.recording = playback.recording
        self.game = playback.game_at(0)
        self.ms = 0.0
        self.step = 0
        self.playing = True
        self.speed = 1.0
        self.odds = LiveOdds(jobs, self._tell)
        self.why_on = False
        self.why = ProofSteps()
        self.review: Review | None = None
        self._reviewing = Job(jobs)
        self._explaining = Job(jobs)
        self._reviewing.start(self._review())

    @property
    def scheme(self) -> None:
        return None

    @property
    def timer_seconds(self) -> int:
        return int(self.ms // 1000)

    @property
    def bookmark(self) -> str:
        """While it plays, this changes only now and then, since each change is saved."""
        steps_past = self.step % _STEPS_TO_A_BOOKMARK if self.playing else 0
        return f"replay-{self.step - steps_past}"

    @property
    def last_step(self) -> int:
        return len(self.playback.times)

    @property
    def marks(self) -> list[Moment]:
        return self.review.marks if self.review else []

    @property
    def current_mark(self) -> Moment | None:
        """One that has just gone by, or at a standstill the one for the next move."""
        if self.playing:
            near = (mark for mark in reversed(self.marks) if 0 <= self.ms - mark.ms < _MARK_LINGERS_MS)
        else:
            near = (mark for mark in reversed(self.marks) if mark.step == self.step)
        return next(near, None)

    @property
    def last_square(self) -> Cell | None:
        return self.playback.cell_of_step(max(self.step - 1, 0))

    @property
    def game_before_loss(self) -> Game:
        """The board as it stands, but before a fatal move rather than after, when the mines show."""
        return self.playback.game_at(self.step - 1) if self.game.status is Status.LOST else self.game

    def run(self, seconds: float) -> None:
        if not self.playing:
            return
        self.ms = min(self.ms + seconds * 1000 * self.speed, self.recording.ms)
        self.playing = self.ms < self.recording.ms
        due = self.playback.indices[self.step : self.playback.step_at(self.ms)]
        for index in due:
            _, verb, cell = self.recording.moves[index]
            self.step += 1
            self._tell(Moved(perform(self.game, verb, cell)))
        if due:
            self._analyse()

    def toggle_playing(self) -> None:
        if self.playing:
            self.playing = False
            return
        if self.ms >= self.recording.ms and self.step == self.last_step:
            self.stop_at(0, 0)
        self.playing = True

    def next_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def step_by(self, steps: int) -> None:
        step = min(max(self.step + steps, 0), self.last_step)
        self.stop_at(step, self.playback.times[step - 1] if step else 0)

    def seek(self, ms: float) -> None:
        self.stop_at(self.playback.step_at(ms), ms)

    def stop_at(self, step: int, ms: float) -> None:
        self.playing = False
        self.ms = ms
        if step != self.step:
            self.step = step
            self.game = self.playback.game_at(step)
            self._analyse()
            self._tell(Happened.REPLACED)

    def toggle_odds(self) -> None:
        self.odds.switch(not self.odds.on, self.game)

    def toggle_why(self) -> None:
        self.why_on = not self.why_on
        self.playing = self.playing and not self.why_on
        self._analyse()

    def close(self) -> None:
        self._reviewing.cancel()
        self._explaining.cancel()
        self.odds.switch(False, self.game)

    def _has_modes(self) -> bool:
        return False

    def _analyse(self) -> None:
        self.odds.recount(self.game)
        self._explaining.cancel()
        self.why = ProofSteps()
        if self.why_on and self.game.status is Status.PLAYING:
            self._explaining.start(self._explain(Position.of(self.game)))

    def _explain(self, position: Position) -> Task[None]:
        steps = yield from find_hint(position, self.playback.cell_of_step(self.step) or (0, 0))
        self.why = ProofSteps(steps)
        self._tell(Happened.ADVICE)

    def _review(self) -> Task[None]:
        self.review = yield from review(self.recording)
