"""Remembers where the player was looking, from one start to the next."""

from minesweeper.profile.profile import Profile
from minesweeper.ui.board.camera import Viewpoint
from minesweeper.ui.board.view import BoardView

_AT_REST_SECONDS = 0.5


class ViewMemory:
    def __init__(self, profile: Profile, view: BoardView) -> None:
        self._profile = profile
        self._view = view
        self._seen = view.camera.rect
        self._due_in = 0.0
        stored = profile.settings.view
        if stored[:2] == (view.game.width, view.game.height):
            view.look_from(Viewpoint(*stored[2:]))

    def step(self, seconds: float) -> None:
        if self._view.camera.rect != self._seen:
            self._seen = self._view.camera.rect
            self._due_in = _AT_REST_SECONDS
        elif self._due_in:
            self._due_in = max(self._due_in - seconds, 0)
            if not self._due_in:
                self._save()

    def _save(self) -> None:
        camera = self._view.camera
        game = self._view.game
        worth_keeping = camera.zoomed or camera.viewpoint.tile
        view = (
            (game.width, game.height, *(round(part, 3) for part in camera.viewpoint)) if worth_keeping else ()
        )

        if view != self._profile.settings.view:
            self._profile.choose(view=view)
