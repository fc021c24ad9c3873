"""Playback gives the board of a recorded game at any moment, so that a replay's timeline can seek."""

from bisect import bisect_right
from typing import Self

from minesweeper.base.work import Task
from minesweeper.controls.actions import Action, perform
from minesweeper.engine.game import Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.engine.metrics import SolvedCounter
from minesweeper.replay.figures import CountedGame, Figures
from minesweeper.replay.recording import TRACK_UNITS, Recording

_MOST_SNAPSHOTS = 200
_FEWEST_BETWEEN = 16
_LONGEST_GLIDE_MS = 250


class Playback:
    """A playback steps through only the moves that changed the board. Step 0 is the covered board."""

    figures: Figures

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.indices: list[int] = []  # where each step's move stands among all the recorded ones
        self.times: list[int] = []
        self._so_far: list[Figures] = []  # before each recorded move, and after the last
        self._spacing = max(_FEWEST_BETWEEN, len(recording.moves) // _MOST_SNAPSHOTS)
        self._snapshots: list[Game] = []

    @classmethod
    def load(cls, recording: Recording) -> Task[Self]:
        playback = cls(recording)
        game = recording.fresh_game()
        counted = CountedGame(game)
        playback._snapshots.append(game.copy())
        work = SolvedCounter(game)
        playback._so_far.append(Figures(0, work.bbbv, 0, 0, 0, 0, True))
        for index, (ms, verb, cell) in enumerate(recording.moves):
            change = counted.perform(Action(verb, cell))
            work.open(change.opened)
            clicks = (counted.left, counted.right, counted.chord)
            playback._so_far.append(Figures(ms, work.bbbv, work.solved, *clicks, counted.no_flags))
            if change:
                playback.indices.append(index)
                playback.times.append(ms)
                if not len(playback.indices) % playback._spacing:
                    playback._snapshots.append(game.copy())
            if not index % 50:
                yield
        playback.figures = counted.figures(recording.ms)
        return playback

    def step_at(self, ms: float) -> int:
        return bisect_right(self.times, ms)

    def figures_at(self, step: int, ms: float) -> Figures:
        """Clicks that did nothing count from when they were made, although they are no steps."""
        moves = bisect_right(self.recording.moves, ms, key=lambda move: move.ms)
        return self._so_far[min([moves, *self.indices[step : step + 1]])]._replace(ms=int(ms))

    def game_at(self, step: int) -> Game:
        game = self._snapshots[step // self._spacing].copy()
        for index in self.indices[step - step % self._spacing : step]:
            _, verb, cell = self.recording.moves[index]
            perform(game, verb, cell)
        return game

    def cell_of_step(self, step: int) -> Cell | None:
        """Where the move that follows a step falls."""
        return self.recording.moves[self.indices[step]].cell if 0 <= step < len(self.indices) else None

    def continued_from(self, step: int) -> Recording:
        """The game to play on from a step; from just before the last move if that one ended it."""
        if self.game_at(step).over:
            step -= 1
        if self.game_at(step).status is Status.READY:  # an early flag could stand on the first square
            step = 0
        return self.recording.up_to(self.indices[step - 1] + 1 if step else 0)

    def pointer_at(self, ms: float) -> tuple[float, float] | None:
        """In squares. With no mouse track, the square of the last move stands in."""
        track = self.recording.track
        if not track:
            cell = self.cell_of_step(self.step_at(ms) - 1)
            return cell and (cell[0] + 0.5, cell[1] + 0.5)
        following = bisect_right(track, ms, key=lambda point: point.ms)
        start, x0, y0 = track[max(following - 1, 0)]
        end, x1, y1 = track[min(following, len(track) - 1)]
        start = max(start, end - _LONGEST_GLIDE_MS)
        share = min(max((ms - start) / (end - start), 0), 1) if end > start else 0
        return (x0 + (x1 - x0) * share) / TRACK_UNITS, (y0 + (y1 - y0) * share) / TRACK_UNITS
