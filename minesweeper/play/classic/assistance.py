"""These functions give hints and odds in the current game, and say what such help costs the player."""

from enum import Enum, auto

from minesweeper.engine.grid import Cell
from minesweeper.play.classic.current import CurrentGame
from minesweeper.play.classic.kinds import KINDS, Stake, is_ranked


class HelpCost(Enum):
    """This is what a hint or the odds take away, besides marking the game as assisted."""

    NOTHING = auto()
    RECORD = auto()
    FORGIVEN_DAY = auto()
    STREAK = auto()


def stake_of(current: CurrentGame) -> Stake:
    recording = current.recording
    return KINDS[recording.kind].stake(recording, current.profile, current.environment.now())


def help_cost(current: CurrentGame) -> HelpCost | None:
    """None where help changes nothing: before the first dig, or once the game is assisted."""
    if not current.in_progress or current.recording.assisted:
        return None
    stake = stake_of(current)
    if stake.streak:
        return HelpCost.STREAK
    if stake.spends_forgiven_day:
        return HelpCost.FORGIVEN_DAY
    return HelpCost.RECORD if is_ranked(current.recording) else HelpCost.NOTHING


def next_hint(current: CurrentGame, near: Cell) -> None:
    if current.hints.hint or current.mark_assisted():
        current.hints.next_hint(near)


def switch_odds(current: CurrentGame) -> None:
    if current.mark_assisted():
        current.hints.odds.switch(not current.hints.shows_odds, current.game)
