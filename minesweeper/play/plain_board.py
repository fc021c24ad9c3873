"""PlainBoard is the base class of every board in play. It has no clock, and is not saved."""

from collections.abc import Callable
from functools import partial

from minesweeper.controls.actions import Action, Mode
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Change, Game
from minesweeper.play.board import LeavingCost, Obscured
from minesweeper.play.drafts import Drafts
from minesweeper.play.events import Happened, Listener, PlayEvent


class PlainBoard:
    """This handles Dig and Flag mode, drafts and listeners. A subclass sets `game` and supplies `_play`."""

    game: Game

    def __init__(self) -> None:
        self.mode = Mode.DIG
        self.paused = False
        self.listeners: list[Listener] = []
        self._drafts: Drafts | None = None

    @property
    def drafts(self) -> Drafts:
        if not self._drafts or self._drafts.game is not self.game:
            self._drafts = Drafts(self.game)
        return self._drafts

    @property
    def scheme(self) -> ControlScheme | None:
        return ControlScheme(self.mode)

    @property
    def timer_seconds(self) -> int:
        return 0

    @property
    def bookmark(self) -> str:
        return ""

    def act(self, action: Action) -> Change:
        if self.paused:
            return Change()
        if self.drafts.is_on and not self.game.over:
            if action.cell and self.game.symbol(*action.cell) in "#?":
                self._draft(partial(self.drafts.press, action.cell))
            else:
                self._tell(Happened.NO_EFFECT)
            return Change()
        return self._play(action)

    def switch_pencil(self) -> None:
        self._draft(self.drafts.switch)

    def wipe_drafts(self) -> None:
        self._draft(self.drafts.wipe)

    def switch_mode(self) -> None:
        if self._has_modes():
            self.mode = self.mode.other
            self._tell(Happened.MODE_SWITCHED)

    def pause(self, seconds_ago: float = 0) -> None:
        pass

    def resume(self) -> None:
        pass

    def set_obscured(self, cover: Obscured) -> None:
        pass

    def tick(self) -> None:
        pass

    def refresh(self) -> None:
        pass

    def leaving(self) -> LeavingCost:
        return LeavingCost()

    def close(self) -> None:
        pass

    def _play(self, action: Action) -> Change:
        return Change()

    def _draft(self, change: Callable[[], object]) -> None:
        change()
        self._tell(Happened.DRAFTED)

    def _has_modes(self) -> bool:
        return not self.game.over

    def _tell(self, event: PlayEvent) -> None:
        for listener in self.listeners:
            listener(event)
