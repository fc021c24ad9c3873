"""What a board in play is: a game, a run, a lesson, a drill, a replay or a position."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from minesweeper.controls.actions import Action, Mode
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Change, Game
from minesweeper.play.events import Listener


class Obscured(Enum):
    """What lies over a board."""

    NOTHING = auto()
    DIALOG = auto()  # around which the board can still be seen
    SCREEN = auto()


class LeavingCost(NamedTuple):
    """What leaving a board for a new one would cost, at the moment of asking."""

    needs_asking: bool = False
    loses: bool = False
    streak: int = 0  # of days, that it would break
    spends_forgiven_day: bool = False


class BoardInPlay(Protocol):
    """All that the board's screen and the loop know of it. Its listeners hear of all that changes."""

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
