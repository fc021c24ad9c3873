"""The statistics of a recorded game, worked out by playing it again."""

from typing import NamedTuple

from minesweeper.controls.actions import FLAGGING, Verb, perform
from minesweeper.engine.metrics import measure
from minesweeper.replay.recording import Recording


class Figures(NamedTuple):
    outcome: str  # won, lost or unfinished
    seconds: float
    bbbv: int
    bbbv_solved: int
    openings: int
    islands: int
    left: int
    right: int
    chord: int
    no_flags: bool

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chord

    @property
    def bbbv_per_second(self) -> float | None:
        return self.bbbv_solved / self.seconds if self.seconds else None

    @property
    def efficiency(self) -> float | None:
        return self.bbbv_solved / self.clicks if self.clicks else None


def figures_of(recording: Recording) -> Figures:
    game = recording.fresh_game()
    left = right = chord = 0
    no_flags, idle_right = True, False
    for _, verb, cell in recording.moves:
        changed = bool(perform(game, verb, cell))
        if verb is Verb.DIG:
            left += 1
        elif verb in FLAGGING:
            right += 1
            no_flags, idle_right = no_flags and not changed, not changed
        else:
            chord += cell is not None
            # A right press that only served to start this chord is not a click of its own.
            if verb is Verb.JOINED_CHORD and idle_right:
                right, idle_right = right - 1, False
    outcome = str(game.status) if game.over else "unfinished"
    return Figures(outcome, recording.ms / 1000, *measure(game), left, right, chord, no_flags)
