"""BoardInPlay is the protocol shared by a game, a Rush run, a lesson, a drill, a replay and a position."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from minesweeper.controls.actions import Action, Mode
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Change, Game
from minesweeper.play.events import Listener


class Obscured(Enum):
    """This says what lies over a board on the screen."""

    NOTHING = auto()
    DIALOG = auto()  # around which the board can still be seen
    SCREEN = auto()


class LeavingCost(NamedTuple):
    """This is what leaving a board for a new one would cost the player, at the moment of asking."""

    needs_asking: bool = False
    loses: bool = False
    streak: int = 0  # of days, that it would break
    spends_forgiven_day: bool = False


class BoardInPlay(Protocol):
    """This is all that a screen and the main loop know of a board. Its listeners hear of every change."""

    game: Game
    mode: Mode
    paused: bool
    listeners: list[Listener]

    @property
    def scheme(self) -> ControlScheme | None:
        """What each press would do. None where the board is only looked at."""

    @property
    def timer_seconds(self) -> int: ...

    @property
    def bookmark(self) -> str:
        """By which a restart returns to it. Empty for the game in play, to which it returns anyway."""

    def act(self, action: Action) -> Change: ...

    def switch_mode(self) -> None: ...

    def pause(self, seconds_ago: float = 0) -> None:
        """Stop the clock and hide the board, if it is being timed.

        A hidden browser tab gets no frames, so it hears of its pause only on its return.
        """

    def resume(self) -> None: ...

    def set_obscured(self, cover: Obscured) -> None: ...

    def tick(self) -> None:
        """Called in each pass of the loop."""

    def refresh(self) -> None:
        """Show what other windows or an import have done."""

    def leaving(self) -> LeavingCost: ...

    def close(self) -> None:
        """It will not be shown again."""
