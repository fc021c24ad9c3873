"""A drill asks for one move on each of endless small boards. It never touches the game or the records."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from minesweeper.base.environment import Environment
from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task, finish
from minesweeper.controls.actions import FLAGGING, Action, Verb
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.game import Change
from minesweeper.engine.grid import Cell
from minesweeper.play.events import Happened
from minesweeper.play.learn.diagnosis import is_enough, weaknesses
from minesweeper.play.learn.drill_boards import ORIENTATIONS, DrillBoard, drill_board_from, turned
from minesweeper.play.learn.lessons import small_diagram
from minesweeper.play.learn.recent_games import review_recent_games
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.play.snapshot_board import SnapshotBoard, saved
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.drill_log import DrillSubject, Tally
from minesweeper.profile.store.fields import Json, whole
from minesweeper.solver.advice import Advice, AdviceKind, Pointers
from minesweeper.solver.guessing.guess import find_best_move
from minesweeper.solver.proofs.showing import as_advice
from minesweeper.solver.proofs.simplest import simplest_proof
from minesweeper.solver.topics import Topic

DRILLED = tuple(topic for topic in Topic if topic is not Topic.ARRANGEMENTS)

_OWN_SHARE = 0.3  # of a mixed drill, while any of the player's own positions is left
_LONGEST_MS = 60_000  # so that one interruption does not spoil a mean


@cache
def read_diagrams(path: Path) -> dict[Topic, list[str]]:
    diagrams: dict[Topic, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        topic, diagram = line.split(maxsplit=1)
        diagrams.setdefault(Topic(topic), []).append(diagram)
    return diagrams


def topic_weights(
    lately: Mapping[DrillSubject, Tally], weak_in_games: set[Topic | None]
) -> dict[Topic, float]:
    """How often a mixed drill asks each topic: more for being slow, being wrong or costing games."""
    means = [tally.mean_ms for skill, tally in lately.items() if tally.mean_ms and skill in DRILLED]
    weights: dict[Topic, float] = {}
    for topic in DRILLED:
        tally = lately.get(topic, Tally())
        slowness = min(tally.mean_ms * len(means) / sum(means), 3) if tally.mean_ms else 1
        wrong = (tally.tried - tally.right) / (tally.tried + 1)
        weights[topic] = slowness + 4 * wrong + (3 if topic in weak_in_games else 0)
    return weights


class Miss(NamedTuple):
    """A miss is a wrong answer in a drill, with the proof of the right one."""

    cell: Cell | None  # None if the player asked to be shown
    risk: float
    proof: ProofSteps


class Drill(SnapshotBoard):
    """This is one sitting. A right move brings the next board at once; a wrong one is explained, not made."""

    _is_dealt = True

    def __init__(
        self,
        profile: Profile,
        environment: Environment,
        jobs: JobQueue,
        diagrams: Mapping[Topic, list[str]],
        topic: Topic | None,
    ) -> None:
        """With no topic it is mixed."""
        super().__init__(profile, environment)
        self._diagrams = diagrams
        self.topic = topic
        self._rng = Random(environment.entropy())
        self._id = f"{environment.entropy():x}"
        self._lately = profile.drills.lately()
        self._weak = set[Topic | None]()
        self._own = list[str]()
        self._decks: dict[Topic, list[str]] = {}
        self.tally = Tally()
        self.streak = 0
        self.last_ms = 0
        self._reviewing = Job(jobs, quiet=True)
        if not topic:
            self._reviewing.start(self._review_games())
        self._take_up(f"drill-{topic or 'mixed'}")

    @property
    def in_progress(self) -> bool:
        return not self.miss

    @property
    def wants_a_mine(self) -> bool:
        """No square is safe, so any press on one is taken as a flag."""
        return all(self.question.answers.values())

    @saved
    def go_on(self) -> None:
        self._set_up()
        self._tell(Happened.REPLACED)

    @saved
    def show(self) -> None:
        if self.in_progress:
            self._fail(None)

    def close(self) -> None:
        super().close()
        self._reviewing.cancel()

    def _set_up(self) -> None:
        board = None
        while not board:  # one of the player's own may be no board this way round
            self.is_own = bool(self._own) and self._rng.random() < _OWN_SHARE
            diagram = self._own.pop(0) if self.is_own else self._draw()
            board = finish(drill_board_from(turned(diagram, self._rng.randrange(ORIENTATIONS))))  # a tiny one
        self._ask(board)
        self.stopwatch.set(0)
        self._run_or_stop()

    def _ask(self, board: DrillBoard) -> None:
        self.question = board
        self.game = game_from_diagram(board.diagram)
        self.miss: Miss | None = None

    def _state(self) -> Json:
        return {
            "picture": self.question.diagram,
            "own": self.is_own,
            "missed": bool(self.miss),
            "square": self.miss and self.miss.cell and list(self.miss.cell),
            "day": self.environment.today().isoformat(),
            "tally": list(self.tally),
            "streak": self.streak,
            "last_ms": self.last_ms,
        }

    def _restore(self, state: Json) -> None:
        """The tally is that of one day."""
        board = finish(drill_board_from(small_diagram(state["picture"])))
        if not board:
            raise ValueError("the diagram is no drill")
        self._ask(board)
        self.is_own = state["own"] is True
        if state["missed"]:
            self.miss = self._explain(state["square"] and (state["square"][0], state["square"][1]))
        is_today = state["day"] == self.environment.today().isoformat()
        self.tally = Tally(*map(whole, state["tally"])) if is_today else Tally()
        self.streak = whole(state["streak"])
        self.last_ms = whole(state["last_ms"])

    def _play(self, action: Action) -> Change:
        verb, cell = action
        if self.miss:
            self._tell(Happened.NO_EFFECT)
        elif cell and self.game.symbol(*cell) == "#" and verb in (Verb.DIG, *FLAGGING):
            says_mine = self.wants_a_mine or verb in FLAGGING
            if self.question.answers.get(cell) is says_mine:
                self._count(right=True)
                self._tell(Happened.ANSWERED)
                self.go_on()
            else:
                self._fail(cell)
        return Change()

    def _fail(self, cell: Cell | None) -> None:
        self.miss = self._explain(cell)
        self._run_or_stop()
        self._count(right=False)
        self._tell(Happened.CORRECTED if cell else Happened.ADVICE)

    def _explain(self, cell: Cell | None) -> Miss:
        board = self.question
        odds = self.question.odds
        if not board.opening:
            best = finish(find_best_move(odds))
            steps = [Advice(AdviceKind.GUESS, Pointers(guess=best.square), best=best)]
        elif cell in board.answers:
            steps = as_advice(self.game.flags, finish(simplest_proof(odds, self.game.flags, cell)))
        else:
            steps = as_advice(self.game.flags, [board.opening])
        return Miss(cell, odds.chance[cell] if cell else 0, ProofSteps(steps))

    def _count(self, right: bool) -> None:
        topic = self.question.topic
        self.last_ms = min(self.ms, _LONGEST_MS)
        tally = Tally(1, 1, self.last_ms) if right else Tally(1)
        self.tally = self.tally.plus(tally)
        self.streak = self.streak + 1 if right else 0
        self._lately[topic] = self._lately.get(topic, Tally()).plus(tally)
        self.profile.drills.add(self._id, self.environment.today(), topic, tally)

    def _draw(self) -> str:
        """From a shuffled deck, so that no board comes twice before all have come once."""
        weights = topic_weights(self._lately, self._weak)
        topic = self.topic or self._rng.choices(list(weights), list(weights.values()))[0]
        if not self._decks.get(topic):
            self._decks[topic] = self._rng.sample(self._diagrams[topic], len(self._diagrams[topic]))
        return self._decks[topic].pop()

    def _review_games(self) -> Task[None]:
        games = yield from review_recent_games(self.profile)
        summaries = [game.summary for game in games]
        self._own = [diagram for game in games for diagram in game.diagrams]
        self._weak = {weakness.topic for weakness in weaknesses(summaries)} if is_enough(summaries) else set()
