"""A recorded game is a board together with the recording of its moves and its mouse track."""

from collections.abc import Sequence
from itertools import chain

from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.game import OPEN_SYMBOLS, Change, Status
from minesweeper.engine.grid import Cell
from minesweeper.replay.figures import CountedGame, Figures
from minesweeper.replay.recording import TRACK_UNITS, Move, Recording, TrackPoint

_TRACK_GAP_MS = 50
_MOST_TRACK_POINTS = 1500


class RecordedGame:
    """This makes each move on the board, and adds it to the recording at the time that it is given."""

    def __init__(self, recording: Recording, played: CountedGame) -> None:
        """`played` has had the recording's moves made on it."""
        self.recording = recording
        self.game = played.game
        self._counted = played
        self._track_gap = _TRACK_GAP_MS

    @classmethod
    def unplayed(cls, recording: Recording) -> "RecordedGame":
        return cls(recording, CountedGame(recording.fresh_game()))

    @property
    def start_square(self) -> Cell | None:
        """Where the first dig must fall, on a board that is fixed in advance."""
        return self.recording.first if self.game.status is Status.READY else None

    def act(self, actions: Sequence[Action], ms: int) -> Change:
        """Of several, a dig is left out once an earlier one has opened its square."""
        changes = [self._act(actions[0], ms)]
        for verb, cell in actions[1:]:
            if cell and not self.game.over and self.game.symbol(*cell) not in OPEN_SYMBOLS:
                changes.append(self._act(Action(verb, cell), ms))
        if len(changes) == 1:
            return changes[0]
        return Change(*(tuple(chain(*squares)) for squares in zip(*changes, strict=True)))

    def _act(self, action: Action, ms: int) -> Change:
        if start := self.start_square:
            if action.cell != start:
                return Change()
            action = Action(Verb.DIG, start)
        change = self._counted.perform(action)
        self.recording.moves.append(Move(ms, *action))
        if self.game.laid:
            self.recording.mines = self.game.mines
        return change

    def figures(self, ms: int) -> Figures:
        return self._counted.figures(ms)

    def point_at(self, x: float, y: float, ms: int) -> None:
        """Note where the mouse is, in squares. A track that grows too long loses every second point."""
        track = self.recording.track
        if track and ms - track[-1].ms < self._track_gap:
            return
        track.append(TrackPoint(ms, int(x * TRACK_UNITS), int(y * TRACK_UNITS)))
        if len(track) > _MOST_TRACK_POINTS:
            self.recording.track = track[::2]
            self._track_gap *= 2
