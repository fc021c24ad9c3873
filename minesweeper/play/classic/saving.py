"""One game's place in the profile, as one window sees it."""

from typing import NamedTuple

from minesweeper.base.work import finish
from minesweeper.engine.game import Status
from minesweeper.play.classic.kinds import KINDS, is_ranked
from minesweeper.play.classic.timed_game import TimedGame
from minesweeper.play.surroundings import Surroundings
from minesweeper.profile.fields import Json
from minesweeper.profile.profile import Profile
from minesweeper.profile.rows import BoardSize, Category, GameRow, Outcome


class GameResult(NamedTuple):
    row: GameRow
    previous_best: int | None

    @property
    def is_new_best(self) -> bool:
        """Times show to the hundredth, so a best is beaten only by that much."""
        if not (self.row.won and self.row.ranked):
            return False
        return self.previous_best is None or self.row.figures.ms // 10 < self.previous_best // 10


class Saver:
    """Writes a game only once the player has acted in it here, and never over what another window
    did to it."""

    def __init__(
        self, profile: Profile, world: Surroundings, timed: TimedGame, head: Json | None = None
    ) -> None:
        """`head` is the one that the game was read with, if it was."""
        self._profile, self._world, self._timed = profile, world, timed
        self._writer = profile.games.writer(timed.recording, head)
        self._acted = False
        self._saved_second = timed.ms // 1000

    @property
    def tick_is_due(self) -> bool:
        return self._acted and self._timed.ms // 1000 != self._saved_second

    def changed_elsewhere(self) -> bool:
        return not self._timed.game.over and self._writer.changed_elsewhere()

    def save_action(self) -> None:
        """Call it inside the transaction that asked `changed_elsewhere`."""
        self._acted, self._saved_second = True, self._timed.ms // 1000
        if not self._timed.game.over and (self._timed.recording.moves or self._timed.recording.first):
            self._stamp()
            self._writer.save()

    def save_time(self) -> None:
        self._saved_second = self._timed.ms // 1000
        if self._acted:
            with self._profile.store.transaction():
                if not self.changed_elsewhere():
                    self.save_action()

    def drop(self) -> None:
        self._profile.games.delete(self._timed.recording.id)

    def finish(self) -> GameResult | None:
        """Enter the game as it stands, with its replay. None for a kind that is not counted."""
        profile, recording, status = self._profile, self._timed.recording, self._timed.game.status
        kind = KINDS[recording.kind]
        if not kind.counted:
            self.drop()
            return None
        self._stamp()
        outcome = {Status.WON: Outcome.WON, Status.LOST: Outcome.LOST}.get(status, Outcome.LEFT)
        with profile.store.transaction():
            kind.end(recording, profile, outcome is Outcome.WON)
            row = GameRow(
                id=recording.id,
                order=recording.saved_at,
                when=self._world.now(),
                size=BoardSize.of(recording),
                kind=recording.kind,
                outcome=outcome,
                figures=self._timed.figures(),
                assisted=recording.assisted,
                ranked=is_ranked(recording),
                daily=recording.day.isoformat() if recording.day else "",
            )
            finish(profile.history.recount())
            best = profile.history.records.standing(Category.of(recording)).best_ms
            profile.history.add(row)
            self._writer.finish()
        return GameResult(row, best)

    def _stamp(self) -> None:
        self._timed.recording.ms, self._timed.recording.saved_at = self._timed.ms, self._world.unix_ms()
