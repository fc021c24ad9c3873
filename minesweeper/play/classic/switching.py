"""These functions swap the current game for another, and save, drop or forfeit the one that is left."""

from dataclasses import replace

from minesweeper.base.environment import Environment
from minesweeper.base.jobs import JobQueue
from minesweeper.base.work import finish
from minesweeper.engine.game import Status
from minesweeper.engine.level import Level
from minesweeper.play.board import LeavingCost
from minesweeper.play.classic.current import CurrentGame
from minesweeper.play.classic.kinds import KINDS, settings_for
from minesweeper.play.classic.loading import new_id, new_recording
from minesweeper.profile.games.game_format import GameText, mines_text
from minesweeper.profile.history.rows import BoardSize
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Dealing, Kind, Recording


def take_up_last(
    profile: Profile,
    environment: Environment,
    jobs: JobQueue,
    level: Level | None = None,
    seed: int | None = None,
    kind: Kind | None = None,
) -> CurrentGame:
    """The game that was played last. Arguments that ask for another leave it saved for next time."""

    def is_wanted(saved: Recording) -> bool:
        is_that_kind = kind in (None, saved.kind)
        is_that_level = not level or BoardSize.of(level) == BoardSize.of(saved)
        return is_that_kind and is_that_level and seed in (None, saved.seed)

    if level and str(level) != profile.settings.level:
        profile.choose(level=str(level))
    if kind:
        profile.choose(**settings_for(kind))
    current = CurrentGame(profile, environment, jobs, seed)
    last = next((game for game in profile.games.waiting() if is_wanted(game.recording)), None)
    dropped = profile.games.dropped()
    # If a restart came last, the player gets the new board and its Undo, as they left them.
    if last and not (dropped and dropped.touched > last.touched):
        current.open(last.recording.id)
    return current


def start(
    current: CurrentGame,
    recording: Recording | None = None,
    agreed: LeavingCost | None = None,
    undoable: bool = False,
) -> None:
    """Leave this game for another, or for a new one."""
    current.give_up(agreed, undoable)
    current.begin(recording or new_recording(current.profile, current.environment))


def start_beside(current: CurrentGame, recording: Recording) -> None:
    """Start a game, and keep this one waiting if it has begun."""
    _set_aside(current)
    current.begin(recording)


def switch_to(current: CurrentGame, id: str) -> None:
    """Take up a game that is waiting, and keep this one waiting if it has begun."""
    if id != current.recording.id:
        _set_aside(current)
        current.open(id)


def save_for_later(current: CurrentGame, recording: Recording) -> str:
    """Keep a board that has not been begun, unless the same is waiting. Returns its id."""
    games = current.profile.games
    text = finish(GameText.of(replace(recording, id=new_id(current.environment))))
    for waiting in games.waiting():
        other = waiting.recording
        same = not waiting.move_count and (other.first, other.race) == (recording.first, recording.race)
        if same and (stored := games.in_progress(other.id)) and stored.mines == text.mines:
            return other.id
    games.keep_waiting(text)
    return str(text.head["id"])


def attempt_under_way(current: CurrentGame, recording: Recording) -> str | None:
    """The id of a first attempt at that board which has been begun. Any other would rehearse it."""
    games = current.profile.games
    for other, move_count, _ in games.waiting():
        if move_count and KINDS[other.kind].is_only_attempt(other):
            stored = games.in_progress(other.id)
            if stored and stored.mines == mines_text(recording):
                return other.id
    return None


def take_back(current: CurrentGame) -> None:
    recording = current.recording
    start(current, replace(recording.up_to(len(recording.moves) - 1), mode=current.mode))


def retry(current: CurrentGame) -> None:
    start(current, current.recording.up_to(0))


def can_undo(current: CurrentGame) -> bool:
    return current.game.status is Status.READY and current.profile.games.dropped() is not None


def undo(current: CurrentGame) -> None:
    """Bring back the game that a restart dropped, as the store has it now."""
    dropped = current.profile.games.bring_back()
    if not dropped:
        return
    if all(KINDS[game.kind].dealing is not Dealing.FIXED for game in (current.recording, dropped)):
        current.profile.choose(level=str(BoardSize.of(dropped)))
    if not current.start_square:  # a board that was chosen stays waiting
        current.give_up()
    current.open(dropped.id)
    current.resume()


def _set_aside(current: CurrentGame) -> None:
    """A board from a friend waits even if it has not been begun."""
    if current.in_progress:
        current.pause()
    elif not (current.start_square and (current.recording.race or current.recording.kind is Kind.SHARED)):
        current.give_up()
