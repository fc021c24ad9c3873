"""A game that has ended becomes a row of the history here, and may be a new best time."""

from datetime import datetime
from typing import NamedTuple

from minesweeper.base.work import finish
from minesweeper.engine.game import Status
from minesweeper.play.classic.kinds import KINDS, is_ranked
from minesweeper.play.classic.recorded_game import RecordedGame
from minesweeper.profile.history.races import RaceRow
from minesweeper.profile.history.rows import BoardSize, GameRow, Outcome
from minesweeper.profile.profile import Profile


class GameResult(NamedTuple):
    row: GameRow
    previous_best: int | None


def is_new_best(result: GameResult | None) -> bool:
    """Times show to the hundredth, so a best is beaten only by that much."""
    if not (result and result.row.won and result.row.ranked):
        return False
    return result.previous_best is None or result.row.ms // 10 < result.previous_best // 10


def enter_in_history(profile: Profile, recorded: RecordedGame, now: datetime) -> GameResult:
    """As it stands: a game that is not over counts as left. Call it inside a transaction."""
    recording = recorded.recording
    outcome = {Status.WON: Outcome.WON, Status.LOST: Outcome.LOST}.get(recorded.game.status, Outcome.LEFT)
    KINDS[recording.kind].end(recording, profile, outcome)
    row = GameRow(
        id=recording.id,
        order=recording.saved_at,
        when=now,
        size=BoardSize.of(recording),
        kind=recording.kind,
        outcome=outcome,
        figures=recorded.figures(recording.ms),
        assisted=recording.assisted,
        ranked=is_ranked(recording),
        daily=recording.day.isoformat() if recording.day else "",
        race=recording.race and RaceRow.of(recording.race),
    )
    finish(profile.history.recount())
    best = profile.records.standing(row.category).best_ms
    profile.history.add(row)
    return GameResult(row, best)
