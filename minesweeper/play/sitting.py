"""One sitting at one board: its timer, its pause and its recording."""

from collections.abc import Callable

from minesweeper.controls.actions import Action, Verb, perform
from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.level import Cell, block
from minesweeper.replay.recording import TRACK_UNITS, Move, Recording
from minesweeper.solver.position import Position
from minesweeper.solver.verdict import Verdict, verdict_on_chord, verdict_on_dig
from minesweeper.solver.work import Task

_TRACK_GAP_MS, _MOST_TRACK_POINTS = 50, 1500


class Sitting:
    def __init__(self, recording: Recording, clock: Callable[[], float]) -> None:
        self.recording = recording
        self.game: Game = recording.played_game()
        self.paused = self.game.status is Status.PLAYING
        self._clock = clock
        self._running_since: tuple[float, int] | None = None  # the clock then, and the ms played by then
        self._track_gap = _TRACK_GAP_MS

    @property
    def ms(self) -> int:
        if self._running_since is None:
            return self.recording.ms
        since, played = self._running_since
        return played + round((self._clock() - since) * 1000)

    @property
    def start_square(self) -> Cell | None:
        """Where the first dig must fall, on a board that is fixed in advance."""
        return self.recording.first if self.game.status is Status.READY else None

    def act(self, action: Action) -> Change:
        if self.paused or self.game.over:
            return Change()
        if start := self.start_square:
            if action.cell != start:
                return Change()
            action = Action(Verb.DIG, start)
        recording = self.recording
        recording.ms = self.ms
        change = perform(self.game, *action)
        recording.moves.append(Move(recording.ms, *action))
        if self.game.laid:
            recording.mines = self.game.mines
        if self.game.over:
            self._running_since = None
        else:
            self.resume()
        return change

    def point_at(self, x: float, y: float) -> None:
        """Note where the mouse is, in squares."""
        track, ms = self.recording.track, self.ms
        if self._running_since is None or (track and ms - track[-1][0] < self._track_gap):
            return
        track.append((ms, int(x * TRACK_UNITS), int(y * TRACK_UNITS)))
        if len(track) > _MOST_TRACK_POINTS:
            self.recording.track = track[::2]
            self._track_gap *= 2

    def pause(self, seconds_ago: float = 0) -> None:
        """A hidden browser tab gets no frames, so it hears of its pause only on its return."""
        if self.game.status is Status.PLAYING:
            self.recording.ms = max(self.ms - round(seconds_ago * 1000), self.recording.ms)
            self._running_since, self.paused = None, True

    def resume(self) -> None:
        self.paused = False
        if self.game.status is Status.PLAYING and self._running_since is None:
            self._running_since = (self._clock(), self.recording.ms)

    def verdict(self) -> Task[Verdict]:
        """Why a lost game was lost."""
        _, verb, cell = self.recording.moves[-1]
        assert cell, "the move that ended a game was on the board"
        before = Position.of(self.game if verb is Verb.DIG else self.taken_back().played_game())
        if verb is Verb.DIG:  # a fatal dig opens nothing, so the numbers are as they were
            return verdict_on_dig(before, cell)
        around = block(cell, self.game.width, self.game.height)
        return verdict_on_chord(before, cell, [near for near in around if self.game.symbol(*near) == "X"])

    def taken_back(self) -> Recording:
        return self.recording.up_to(len(self.recording.moves) - 1)
