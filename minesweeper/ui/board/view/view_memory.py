"""The camera's zoom and position are saved with the game, and for the next game of that size."""

from collections.abc import Sequence

from minesweeper.play.classic.current import CurrentGame
from minesweeper.ui.board.view.board_view import BoardView
from minesweeper.ui.board.view.camera import Viewpoint

_AT_REST_SECONDS = 0.3


class ViewMemory:
    """This stores and restores the view. A stored zoom stands until the player next chooses a square size."""

    def __init__(self, current: CurrentGame, view: BoardView) -> None:
        self._current = current
        self._profile = current.profile
        self._view = view
        self._seen = view.camera.viewpoint
        self._size_choices = current.profile.settings.size_choices
        self._due_in = 0.0
        stored = current.profile.settings.view
        if stored[:2] == (view.game.width, view.game.height):
            self._look_from(stored[2:])

    def recall(self) -> bool:
        """For a game that has just been shown. Returns whether it has a view of its own."""
        self.follow_square_size()
        view = self._current.recording.view
        if view and tuple(view) != self._as_numbers():
            self._look_from(view)
        self._seen = self._view.camera.viewpoint
        self._current.recording.view = self._as_numbers()
        return bool(view)

    def follow_square_size(self) -> None:
        if self._size_choices != self._profile.settings.size_choices:
            before = self._as_numbers()
            self._size_choices = self._profile.settings.size_choices
            self._look_from(before)

    def step(self, seconds: float) -> None:
        if self._view.camera.viewpoint is not self._seen:
            self._seen = self._view.camera.viewpoint
            self._current.recording.view = self._as_numbers()
            self._due_in = _AT_REST_SECONDS
        elif self._due_in:
            self._due_in = max(self._due_in - seconds, 0)
            if not self._due_in:
                self._save()

    def _look_from(self, numbers: Sequence[float]) -> None:
        tile, x, y, is_loose, size_choices = (*numbers, 0, 0)[:5]
        keeps_zoom = size_choices == self._size_choices
        self._view.look_from(Viewpoint(tile if keeps_zoom else 0, x, y, keeps_zoom and bool(is_loose)))

    def _save(self) -> None:
        game = self._view.game
        view = (game.width, game.height, *self._as_numbers())
        if view != self._profile.settings.view:
            self._profile.choose(view=view)
        self._current.save_view()

    def _as_numbers(self) -> tuple[float, ...]:
        return *(round(float(part), 3) for part in self._view.camera.viewpoint), self._size_choices
