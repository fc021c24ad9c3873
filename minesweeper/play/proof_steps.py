"""ProofSteps tracks which step of a hint's or a verdict's proof the player is reading."""

from collections.abc import Sequence

from minesweeper.solver.advice import Advice, Judgement, Verdict
from minesweeper.solver.topics import Topic, hardest, topic_of


class ProofSteps:
    """This stands at one step of a proof. If opening words lead the proof, it starts before step one."""

    def __init__(self, steps: Sequence[Advice] = (), has_lead: bool = False) -> None:
        self.steps = steps
        self.has_lead = has_lead
        self.index = self._first = -1 if has_lead else 0

    @classmethod
    def of_verdict(cls, verdict: Verdict) -> "ProofSteps":
        """The verdict's words lead, unless one step proves the mine by itself."""
        stands_alone = verdict.judgement is Judgement.PROVABLE_MINE and len(verdict.proof) == 1
        return cls(verdict.proof, has_lead=not stands_alone)

    @property
    def step(self) -> Advice | None:
        return self.steps[self.index] if 0 <= self.index < len(self.steps) else None

    @property
    def at_start(self) -> bool:
        return self.index == self._first

    @property
    def at_end(self) -> bool:
        return self.index >= len(self.steps) - 1

    @property
    def topic(self) -> Topic | None:
        """The hardest that it uses."""
        topics = [topic_of(step.deduction) for step in self.steps if step.deduction]
        return hardest(topics) if topics else None

    def move(self, steps: int) -> None:
        self.index = max(min(self.index + steps, len(self.steps) - 1), self._first)
