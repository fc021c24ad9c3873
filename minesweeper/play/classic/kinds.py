"""Each kind of game, such as no-guess, daily or race, has its rules in one class, listed in KINDS."""

from datetime import datetime
from typing import NamedTuple

from minesweeper.engine.codes import FixedBoard
from minesweeper.play.events import Happened
from minesweeper.profile.history.met_boards import board_id, has_met, keep_met
from minesweeper.profile.history.rows import Outcome
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress.completed import Attempt, DayResult
from minesweeper.profile.progress.streaks import GRACE, streak_of
from minesweeper.profile.settings import Settings
from minesweeper.replay.recording import Dealing, Kind, Recording
from minesweeper.solver.logic import Logic


class Stake(NamedTuple):
    """This is what losing a game, or taking help in it, would do to the streak of daily boards."""

    streak: int = 0  # that it would break
    spends_forgiven_day: bool = False


class GameKind:
    """A kind says how a game is dealt and ranked. This is the classic one; a subclass says what differs."""

    dealing = Dealing.RANDOM
    logic: Logic | None = None  # of the board that is searched for at the first dig
    counted = True  # whether it enters the history
    ranked = True  # whether a win without help can set a record
    always_listed = True  # whether the records show it before it has been played

    def is_committed(self, recording: Recording, ms: int) -> bool:
        """Whether leaving it now would lose it."""
        return self.is_only_attempt(recording) or ms >= 30_000

    def is_only_attempt(self, recording: Recording) -> bool:
        """Whether to ask before leaving it, whatever the settings."""
        return False

    def stake(self, recording: Recording, profile: Profile, now: datetime) -> Stake:
        return Stake()

    def begin(self, recording: Recording, profile: Profile, now: datetime) -> Happened | None:
        """The first square has been dug. Returns anything that the player should be told."""
        return None

    def assist(self, recording: Recording, profile: Profile) -> None:
        """Help has been taken."""

    def end(self, recording: Recording, profile: Profile, outcome: Outcome) -> None:
        """It is about to enter the history."""


class NoGuess(GameKind):
    dealing = Dealing.NO_GUESS
    logic = Logic.NORMAL


class Easy(NoGuess):
    logic = Logic.EASY
    always_listed = False


class Hard(NoGuess):
    logic = Logic.HARD
    always_listed = False


class Fair(GameKind):
    dealing = Dealing.FAIR
    always_listed = False


class Shared(GameKind):
    """A shared game is played on someone else's board, which they may have given away."""

    dealing = Dealing.FIXED
    ranked = always_listed = False

    def begin(self, recording: Recording, profile: Profile, now: datetime) -> Happened | None:
        _meet_board(recording, profile)
        return None


class Racing(Shared):
    """A race is a shared board with a time to beat. The first attempt counts, so leaving it loses it."""

    def is_only_attempt(self, recording: Recording) -> bool:
        return bool(recording.race and not recording.race.is_retry)


def _meet_board(recording: Recording, profile: Profile) -> None:
    """Another window may have met it since it was opened here."""
    if board := recording.board():
        if recording.race and has_met(profile.store, board):
            recording.race = recording.race._replace(is_retry=True)
        keep_met(profile.store, board_id(board))


class Imported(GameKind):
    """An imported game is played on from another program's replay."""

    dealing = Dealing.FIXED
    counted = ranked = always_listed = False


class Daily(GameKind):
    """This is a day's board. Only the first attempt has the recording's `day`; later ones are assisted."""

    dealing = Dealing.FIXED
    always_listed = False

    def is_only_attempt(self, recording: Recording) -> bool:
        return recording.day is not None

    def stake(self, recording: Recording, profile: Profile, now: datetime) -> Stake:
        if not recording.day:
            return Stake()
        before = profile.streak(now)
        failed = profile.progress.days | {recording.day: Attempt(DayResult.LOST)}
        after = streak_of(failed, now.date(), profile.open_days(now))
        if after.length < before.length:
            return Stake(streak=before.length)
        return Stake(spends_forgiven_day=recording.day in after.forgiven - before.forgiven)

    def begin(self, recording: Recording, profile: Profile, now: datetime) -> Happened | None:
        profile.refresh()
        is_known = is_known_daily(recording, profile)
        _meet_board(recording, profile)
        if recording.day in profile.progress.days:
            recording.day = None
            recording.assisted = True
        elif is_known:
            recording.assisted = True
            self.assist(recording, profile)
        elif recording.day:
            moment = now - GRACE if recording.dealt_on_its_day else now
            in_time = moment.date() <= recording.day
            profile.keep_attempt(recording.day, recording.id, Attempt(DayResult.STARTED, 0, in_time))
            if recording.dealt_on_its_day and not in_time:
                return Happened.BEGUN_LATE
        return None

    def assist(self, recording: Recording, profile: Profile) -> None:
        if recording.day:
            profile.keep_attempt(recording.day, recording.id, Attempt(DayResult.STARTED, for_streak=False))

    def end(self, recording: Recording, profile: Profile, outcome: Outcome) -> None:
        if not recording.day:
            return
        profile.refresh()
        attempt = profile.progress.days.get(recording.day, Attempt(DayResult.STARTED))
        if attempt.result is DayResult.STARTED:
            ended = attempt.ended(outcome, recording.assisted, recording.ms)
            profile.keep_attempt(recording.day, recording.id, ended, outcome)
        else:  # another first attempt, begun on another device, has ended before this one
            recording.day = None
            recording.assisted = True


KINDS: dict[str, GameKind] = {
    Kind.CLASSIC: GameKind(),
    Kind.NO_GUESS: NoGuess(),
    Kind.EASY: Easy(),
    Kind.HARD: Hard(),
    Kind.FAIR: Fair(),
    Kind.DAILY: Daily(),
    Kind.SHARED: Shared(),
    Kind.RACE: Racing(),
    Kind.IMPORTED: Imported(),
}


def is_known_daily(recording: Recording, profile: Profile) -> bool:
    """Whether it is a day's board that has had no attempt, but has been played through its code."""
    if not (recording.day and recording.mines and recording.first) or recording.day in profile.progress.days:
        return False
    board = FixedBoard(recording.width, recording.height, recording.mines, recording.first)
    return has_met(profile.store, board)


def kind_with(logic: Logic) -> Kind:
    return next(Kind(name) for name, kind in KINDS.items() if kind.logic is logic)


def chosen_kind(settings: Settings) -> Kind:
    if settings.no_guess:
        return kind_with(Logic(settings.logic))
    return Kind.FAIR if settings.fair else Kind.CLASSIC


def settings_for(kind: Kind) -> dict[str, object]:
    """Those with which it is the chosen kind."""
    logic = KINDS[kind].logic
    return {"no_guess": bool(logic), "logic": str(logic or Logic.NORMAL), "fair": kind is Kind.FAIR}


def is_ranked(recording: Recording) -> bool:
    return KINDS[recording.kind].ranked and not (recording.assisted or recording.race)


def dealing_of(recording: Recording) -> Dealing:
    """As far as anyone else can trust: with help, any board may as well have been known."""
    is_known = recording.assisted and not recording.forgiven
    return Dealing.FIXED if is_known else KINDS[recording.kind].dealing
