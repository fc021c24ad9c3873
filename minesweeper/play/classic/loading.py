"""These functions get a game ready to show: a new one, one to play on from, or one from the store."""

from typing import NamedTuple

from minesweeper.base.environment import Environment
from minesweeper.base.work import Task
from minesweeper.engine.level import parse_level
from minesweeper.play.classic.kinds import chosen_kind
from minesweeper.play.classic.recorded_game import RecordedGame
from minesweeper.profile.games.game_format import GameText
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.fields import Json
from minesweeper.replay.figures import play_through
from minesweeper.replay.recording import Recording


class LoadedGame(NamedTuple):
    recorded: RecordedGame
    head: Json | None = None  # as the store has it, if it does


def new_id(environment: Environment) -> str:
    return f"{environment.entropy():016x}"


def new_recording(profile: Profile, environment: Environment, seed: int | None = None) -> Recording:
    """Of the level and kind that the player has chosen."""
    level = parse_level(profile.settings.level)
    kind = chosen_kind(profile.settings)
    seed = environment.entropy() if seed is None else seed
    return Recording(level.width, level.height, level.mines, None, kind, new_id(environment), seed)


def load_recording(profile: Profile, recording: Recording) -> Task[LoadedGame]:
    """One that has moves already is stored too."""
    recorded = RecordedGame(recording, (yield from play_through(recording)))
    if not recording.moves:
        return LoadedGame(recorded)
    text = yield from GameText.of(recording)
    profile.games.keep_waiting(text)
    return LoadedGame(recorded, text.head)


def load_stored(profile: Profile, text: GameText) -> Task[LoadedGame | None]:
    """None for a game that was left unfinished, or a finished one that the history does not know."""
    recording = yield from text.recording()
    counted = yield from play_through(recording)
    if counted.game.over != profile.history.has_finished(recording.id):
        return None
    return LoadedGame(RecordedGame(recording, counted), None if counted.game.over else text.head)
