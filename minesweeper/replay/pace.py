"""This module finds where a player stalled, by comparing each move's time with their pace in that game."""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.replay.pointer import Gap
from minesweeper.replay.recording import Move
from minesweeper.replay.summary import Spent
from minesweeper.solver.topics import Topic

_STALL_FACTOR = 3  # times a plain move
_LEAST_STALL_MS = 1000  # beyond it. A strong player's plain moves come in bursts, a tenth of a second apart
_LONGEST_STALL_MS = 20_000  # any more was an interruption
_FEWEST_FOR_A_PACE = 3


class ReviewedMove(NamedTuple):
    """A reviewed move is one that changed the board, with the time it took and the skill it needed."""

    move: Move
    before_ms: int  # the time since the one before it
    topic: Topic | None  # None for the first dig, a mistake, taking a flag off, or past the solver's budget
    gap: Gap = Gap()
    is_jump: bool = False


def median(values: Sequence[float]) -> float:
    return sorted(values)[len(values) // 2] if values else 0


class Pace:
    """A pace is a player's usual time for a plain move, by which stalls are found."""

    def __init__(self, steps: Sequence[ReviewedMove]) -> None:
        self._steps = [step for step in steps if step.topic]
        plain = [step for step in steps if step.topic is Topic.SINGLE]
        self._jumps = [step.before_ms for step in plain if step.is_jump]
        self._near_ms = median([step.before_ms for step in plain if not step.is_jump] or self._jumps)
        self._jump_ms = median(self._jumps) if len(self._jumps) >= _FEWEST_FOR_A_PACE else 0

    def stalls(self) -> dict[Topic, Spent]:
        found: dict[Topic, Spent] = {}
        for step in self._steps if self._near_ms else ():
            way_ms = max(self._jump_ms - self._near_ms, step.gap.travel) if step.is_jump else 0
            lost = round(step.before_ms - way_ms - self._near_ms)
            if step.topic and lost >= max((_STALL_FACTOR - 1) * self._near_ms, _LEAST_STALL_MS):
                moves, ms = found.get(step.topic, Spent(0, 0))
                found[step.topic] = Spent(moves + 1, ms + min(lost, _LONGEST_STALL_MS))
        return found

    def jumps(self) -> Spent:
        lost = sum(min(ms - self._near_ms, _LONGEST_STALL_MS) for ms in self._jumps)
        return Spent(len(self._jumps), max(round(lost), 0))
