"""A board in play with no clock, that is not saved."""

from minesweeper.controls.actions import Action, Mode
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Change, Game
from minesweeper.play.board import Cover, Leaving
from minesweeper.play.events import Happened, Listener, PlayEvent


class PlainBoard:
    """A subclass sets `game` and supplies `_play`."""

    game: Game

    def __init__(self) -> None:
        self.mode = Mode.DIG
        self.paused = False
        self.listeners: list[Listener] = []

    @property
    def scheme(self) -> ControlScheme | None:
        return ControlScheme(self.mode)

    @property
    def timer_seconds(self) -> int:
        return 0

    def act(self, action: Action) -> Change:
        return Change() if self.paused else self._play(action)

    def switch_mode(self) -> None:
        if self._has_modes():
            self.mode = self.mode.other
            self._tell(Happened.MODE_SWITCHED)

    def pause(self, seconds_ago: float = 0) -> None:
        pass

    def resume(self) -> None:
        pass

    def set_cover(self, cover: Cover) -> None:
        pass

    def tick(self) -> None:
        pass

    def refresh(self) -> None:
        pass

    def leaving(self) -> Leaving:
        return Leaving()

    def close(self) -> None:
        pass

    def _play(self, action: Action) -> Change:
        return Change()

    def _has_modes(self) -> bool:
        return not self.game.over

    def _tell(self, event: PlayEvent) -> None:
        for listener in self.listeners:
            listener(event)
