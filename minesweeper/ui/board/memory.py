"""Saves where the player is looking: with the game, and for the next game of that size."""

from collections.abc import Sequence

from minesweeper.play.classic.current import CurrentGame
from minesweeper.ui.board.camera import Viewpoint
from minesweeper.ui.board.view import BoardView

_AT_REST_SECONDS = 0.3


class ViewMemory:
    def __init__(self, current: CurrentGame, view: BoardView) -> None:
        self._current = current
        self._view = view
        self._seen = view.camera.viewpoint
        self._due_in = 0.0
        stored = current.profile.settings.view
        if stored[:2] == (view.game.width, view.game.height):
            self._look_from(stored[2:])

    def recall(self) -> bool:
        """For a game that has just been shown. Returns whether it has a view of its own."""
        view = self._current.recording.view
        if view and tuple(view) != _as_numbers(self._view.camera.viewpoint):
            self._look_from(view)
        self._seen = self._view.camera.viewpoint
        self._current.recording.view = _as_numbers(self._seen)
        return bool(view)

    def step(self, seconds: float) -> None:
        if self._view.camera.viewpoint is not self._seen:
            self._seen = self._view.camera.viewpoint
            self._current.recording.view = _as_numbers(self._seen)
            self._due_in = _AT_REST_SECONDS
        elif self._due_in:
            self._due_in = max(self._due_in - seconds, 0)
            if not self._due_in:
                self._save()

    def _look_from(self, numbers: Sequence[float]) -> None:
        tile, x, y, *is_loose = numbers
        self._view.look_from(Viewpoint(tile, x, y, any(is_loose)))

    def _save(self) -> None:
        profile = self._current.profile
        game = self._view.game
        view = (game.width, game.height, *_as_numbers(self._seen))
        if view != profile.settings.view:
            profile.choose(view=view)
        self._current.save_view()


def _as_numbers(viewpoint: Viewpoint) -> tuple[float, ...]:
    return tuple(round(float(part), 3) for part in viewpoint)
