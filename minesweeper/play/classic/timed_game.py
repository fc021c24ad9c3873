"""One board with its clock and its recording."""

from collections.abc import Callable

from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.game import Change, Status
from minesweeper.engine.level import Cell
from minesweeper.replay.figures import CountedGame, Figures
from minesweeper.replay.recording import TRACK_UNITS, Move, Recording, TrackPoint

_TRACK_GAP_MS, _MOST_TRACK_POINTS = 50, 1500


class TimedGame:
    """Records every move with its time. The clock runs only between the first dig and the end, and never
    while stopped. A game that is taken up in the middle begins stopped."""

    def __init__(self, recording: Recording, played: CountedGame, clock: Callable[[], float]) -> None:
        """`played` has had the recording's moves made on it."""
        self.recording, self.game, self._counted = recording, played.game, played
        self._clock = clock
        self._zero: float | None = None  # while the clock runs, its reading at the game's 0 ms
        self._track_gap = _TRACK_GAP_MS

    @property
    def ms(self) -> int:
        return self.recording.ms if self._zero is None else round((self._clock() - self._zero) * 1000)

    @property
    def start_square(self) -> Cell | None:
        """Where the first dig must fall, on a board that is fixed in advance."""
        return self.recording.first if self.game.status is Status.READY else None

    def act(self, action: Action) -> Change:
        if self.game.over:
            return Change()
        if start := self.start_square:
            if action.cell != start:
                return Change()
            action = Action(Verb.DIG, start)
        recording = self.recording
        recording.ms = self.ms
        change = self._counted.perform(action)
        recording.moves.append(Move(recording.ms, *action))
        if self.game.laid:
            recording.mines = self.game.mines
        if self.game.over:
            self._zero = None
        else:
            self.run()
        return change

    def figures(self) -> Figures:
        return self._counted.figures(self.ms)

    def point_at(self, x: float, y: float) -> None:
        """Note where the mouse is, in squares."""
        track, ms = self.recording.track, self.ms
        if self._zero is None or (track and ms - track[-1].ms < self._track_gap):
            return
        track.append(TrackPoint(ms, int(x * TRACK_UNITS), int(y * TRACK_UNITS)))
        if len(track) > _MOST_TRACK_POINTS:
            self.recording.track = track[::2]
            self._track_gap *= 2

    def stop(self, seconds_ago: float = 0) -> None:
        """A hidden browser tab gets no frames, so it hears of its pause only on its return."""
        self.recording.ms = max(self.ms - round(seconds_ago * 1000), self.recording.ms)
        self._zero = None

    def run(self) -> None:
        if self.game.status is Status.PLAYING and self._zero is None:
            self._zero = self._clock() - self.recording.ms / 1000
