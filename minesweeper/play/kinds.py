"""What differs between kinds of game, in one class for each."""

from datetime import date
from enum import Enum, auto

from minesweeper.profile.profile import Profile
from minesweeper.profile.progress import Attempt, Outcome, Progress
from minesweeper.profile.records import ASSISTED
from minesweeper.replay.recording import Dealing, Kind, Recording


class HelpCost(Enum):
    """What a hint or the odds take away, besides marking the game as assisted."""

    NOTHING = auto()
    RECORD = auto()
    STREAK = auto()


class Classic:
    """The rules around a classic game, which every other kind starts from."""

    dealing = Dealing.RANDOM
    counted = True  # whether it enters the records at all
    ranked = True  # whether a win can set a best time
    always_listed = True  # whether the records show it before it has been played
    free_ms = 30_000  # until then it can be left at no cost; afterwards that loses it
    help_cost = HelpCost.RECORD

    def begin(self, recording: Recording, profile: Profile, today: date) -> None:
        """The first square has been dug."""

    def end(self, recording: Recording, profile: Profile, won: bool) -> None:
        """It is about to enter the records."""


class NoGuess(Classic):
    dealing = Dealing.NO_GUESS


class Shared(Classic):
    """Someone else's board, which they may have told of."""

    dealing = Dealing.FIXED
    ranked = always_listed = False
    help_cost = HelpCost.NOTHING


class Imported(Shared):
    """Played on from another program's replay."""

    counted = False


class Assisted(Shared):
    """Any game after a hint, the odds, a take-back or a retry."""

    always_listed = True


class Daily(Classic):
    """The first attempt at a day's board. Any later one is an assisted game."""

    dealing = Dealing.FIXED
    always_listed = False
    free_ms = 0
    help_cost = HelpCost.STREAK

    def begin(self, recording: Recording, profile: Profile, today: date) -> None:
        assert recording.day
        profile.refresh_progress()
        if recording.day in profile.progress.days:
            recording.day, recording.assisted = None, True
        else:
            profile.advance(
                Progress(days={recording.day: Attempt(Outcome.STARTED, 0, recording.day >= today)})
            )

    def end(self, recording: Recording, profile: Profile, won: bool) -> None:
        assert recording.day
        profile.refresh_progress()
        started = profile.progress.days.get(recording.day, Attempt(Outcome.STARTED))
        if started.outcome is not Outcome.STARTED:  # it has ended in another window, or on another device
            recording.day, recording.assisted = None, True
            return
        outcome = Outcome.WON if started.on_the_day else Outcome.WON_LATE
        outcome = Outcome.LOST if not won else Outcome.HELPED if recording.assisted else outcome
        profile.advance(Progress(days={recording.day: started._replace(outcome=outcome, ms=recording.ms)}))


KINDS: dict[str, Classic] = {
    Kind.CLASSIC: Classic(),
    Kind.NO_GUESS: NoGuess(),
    Kind.DAILY: Daily(),
    Kind.SHARED: Shared(),
    Kind.IMPORTED: Imported(),
    ASSISTED: Assisted(),
}


def kind_of(recording: Recording) -> Classic:
    """The rules that hold for a game now. A day's first attempt and an uncounted game stay what they are."""
    own = KINDS[recording.kind]
    return own if recording.day or not (recording.assisted and own.counted) else KINDS[ASSISTED]
