"""Figures are the statistics of one game: its time, 3BV, clicks, speed and efficiency."""

from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.controls.actions import FLAGGING, Action, Verb, perform
from minesweeper.engine.game import Change, Game
from minesweeper.engine.metrics import measure
from minesweeper.replay.recording import Recording


class Figures(NamedTuple):
    ms: int
    bbbv: int
    bbbv_solved: int
    left: int
    right: int
    chord: int
    no_flags: bool
    flagged_by_number: bool = False  # that saves clicks, so such a game sets no efficiency record

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chord

    @property
    def speed(self) -> float | None:
        """3BV/s."""
        return self.bbbv_solved * 1000 / self.ms if self.ms else None

    @property
    def heading_for_ms(self) -> int | None:
        """The time of a win at this speed, for a game that stopped short of one."""
        return self.ms * self.bbbv // self.bbbv_solved if 0 < self.bbbv_solved < self.bbbv else None

    @property
    def efficiency(self) -> float | None:
        return self.bbbv_solved / self.clicks if self.clicks else None


class CountedGame:
    """This wrapper counts the clicks made in a game, useless ones too."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.left = self.right = self.chord = 0
        self.no_flags = True
        self._idle_right = self._flagged_by_number = False

    def perform(self, action: Action) -> Change:
        verb, cell = action
        change = perform(self.game, verb, cell)
        if verb is Verb.DIG:
            self.left += 1
        elif verb in FLAGGING:
            self.right += 1
            self.no_flags = self.no_flags and not change
            self._idle_right = not change
        else:
            self.chord += 1 if cell else 0
            if change.marked:
                self.no_flags = False
                self._flagged_by_number = True
            # A right press that only served to start this chord is not a click of its own.
            if verb is Verb.JOINED_CHORD and self._idle_right:
                self.right -= 1
                self._idle_right = False
        return change

    def figures(self, ms: int) -> Figures:
        work = measure(self.game)
        clicks = (self.left, self.right, self.chord)
        return Figures(ms, work.bbbv, work.solved, *clicks, self.no_flags, self._flagged_by_number)


def play_through(recording: Recording) -> Task[CountedGame]:
    counted = CountedGame(recording.fresh_game())
    for index, (_, verb, cell) in enumerate(recording.moves):
        if not index % 200:
            yield
        counted.perform(Action(verb, cell))
    return counted
