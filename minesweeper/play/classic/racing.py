"""These functions start a game from a shared board or a challenge, and the pacer measures the lead."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from minesweeper.base.errors import Refusal
from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.engine.codes import Challenge, FixedBoard
from minesweeper.engine.game import Status
from minesweeper.engine.level import INTERMEDIATE
from minesweeper.engine.rival import Rival
from minesweeper.play.classic.current import CurrentGame
from minesweeper.play.classic.daily import daily_game
from minesweeper.profile.history.met_boards import has_met
from minesweeper.profile.history.rows import BoardSize, Category
from minesweeper.replay.challenging import challenge_from
from minesweeper.replay.recording import Kind, Race, Recording

_TIME_ZONES = 1  # day, by which a friend's today may be ahead


def game_for(board: FixedBoard, current: CurrentGame) -> Task[Recording]:
    """A daily board that can still count is that day's first attempt, which it would otherwise spoil."""
    current.profile.refresh()
    today = current.environment.today()
    days = [today + timedelta(ahead) for ahead in range(_TIME_ZONES + 1)]
    for day in days if (board.width, board.height, len(board.mines)) == BoardSize.of(INTERMEDIATE) else ():
        daily = yield from daily_game(day, today)
        if daily.mines == board.mines and day not in current.profile.progress.days:
            return daily
    return Recording.on_board(board, Kind.SHARED)


def race_for(challenge: Challenge, current: CurrentGame) -> Task[Recording]:
    """On a daily board that has not been tried yet, it is that day's first attempt."""
    profile = current.profile
    profile.refresh()
    today = current.environment.today()
    is_retry = has_met(profile.store, challenge.board)
    if 0 < challenge.day <= today.toordinal() + _TIME_ZONES:
        day = date.fromordinal(challenge.day)
        daily = yield from daily_game(day, today)
        if (daily.mines, daily.first) == (challenge.board.mines, challenge.board.first):
            if day not in profile.progress.days:
                return replace(daily, race=Race(challenge.rival, is_retry))
            is_retry = True
    return replace(Recording.on_board(challenge.board, Kind.RACE), race=Race(challenge.rival, is_retry))


class Pacer:
    """The pacer compares the current game with its rival or, if the player wishes, with their own best."""

    def __init__(self, current: CurrentGame, jobs: JobQueue) -> None:
        self._current = current
        self._loading = Job(jobs, quiet=True)
        self._best_id = ""
        self._best: Rival | None = None
        self._counted_at: object = None
        self._work = (0, 1)

    @property
    def rival(self) -> Rival | None:
        race = self._current.recording.race
        return race.rival if race else self._best

    def follow_records(self) -> None:
        """A game that has ended keeps the best that it was played against."""
        current = self._current
        if current.game.over:
            return
        category = Category(BoardSize.of(current.recording), current.recording.kind)
        bests = current.profile.records.standing(category).best()
        id = bests[0].id if bests else ""
        if id != self._best_id:
            self._best_id = id
            self._best = None
            self._loading.start(self._load_best(id))

    def lead(self) -> int | None:
        """In ms, and below 0 for a player who is behind. None before the first dig, and after a loss."""
        current = self._current
        rival = self.rival
        if not rival or current.game.status in (Status.READY, Status.LOST):
            return None
        if current.game.over:
            return rival.ms - current.ms
        if self._counted_at != (current.game, current.game.safe_left):
            self._counted_at = (current.game, current.game.safe_left)
            figures = current.figures()
            self._work = (figures.bbbv_solved, figures.bbbv)
        return rival.lead_over(*self._work, current.ms)

    def _load_best(self, id: str) -> Task[None]:
        replay = id and self._current.profile.games.replay(id)
        if replay and replay.size():
            with suppress(Refusal):
                self._best = (yield from challenge_from((yield from replay.recording()))).rival
