"""The player's table: which game is on it, and keeping every game and result in the profile."""

from dataclasses import astuple, replace
from datetime import date
from typing import Protocol

from minesweeper.controls.actions import Action, Mode, Scheme, Verb
from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.game import Change, Status
from minesweeper.engine.level import Cell, Level, parse_level
from minesweeper.play.sitting import Sitting
from minesweeper.profile.profile import Profile
from minesweeper.profile.progress import Attempt, Outcome, Progress
from minesweeper.profile.records import Category
from minesweeper.replay.recording import Kind, Recording
from minesweeper.solver.generator import find_no_guess
from minesweeper.solver.work import Task

COMMITTED_MS = 30_000  # from here on, leaving a game asks first and counts as a loss


class Surroundings(Protocol):
    def monotonic(self) -> float: ...

    def unix_ms(self) -> int: ...

    def today(self) -> date: ...

    def entropy(self) -> int:
        """Sixty or so bits that differ on every call and every start."""


class Table:
    def __init__(
        self, profile: Profile, world: Surroundings, level: Level | None = None, seed: int | None = None
    ) -> None:
        """Takes up the last game. A level or seed that asks for another leaves it saved for next time."""
        self.profile, self._world = profile, world
        self.previous_best: int | None = None
        if level and str(level) != profile.settings.level:
            profile.choose(level=str(level))
        games = [game for game in profile.games_in_progress() if seed in (None, game.seed)]
        if level:
            games = [game for game in games if (game.width, game.height, game.mine_count) == astuple(level)]
        self._sit_at(games[-1] if games else self._fresh(seed))

    @property
    def scheme(self) -> Scheme:
        settings = self.profile.settings
        return Scheme(self.sitting.recording.mode, settings.click_chords, settings.question_marks)

    @property
    def category(self) -> Category:
        return Category.of(self.sitting.recording)

    @property
    def in_progress(self) -> bool:
        return self.sitting.game.status is Status.PLAYING

    @property
    def committed(self) -> bool:
        """Whether leaving the game now would count as losing it."""
        return self.in_progress and (self.sitting.ms >= COMMITTED_MS or bool(self.sitting.recording.day))

    @property
    def new_best(self) -> bool:
        if self.sitting.game.status is not Status.WON or not self.category.timed:
            return False
        return self.previous_best is None or self.sitting.ms // 10 < self.previous_best // 10

    def new_game(self) -> None:
        self.start(self._fresh(None))

    def start(self, recording: Recording) -> None:
        """Put a game on the table in place of the one that is there."""
        self._leave()
        self.sitting = Sitting(replace(recording, id=self._new_id(), mode=Mode.DIG), self._world.monotonic)
        self.sitting.resume()
        self.save()

    def start_daily(self, day: date, board: FixedBoard) -> None:
        if attempt := self.saved_daily(day):
            self._leave()
            self._sit_at(attempt)
        else:
            self.start(replace(Recording.on_board(board, Kind.DAILY), day=day))

    def saved_daily(self, day: date) -> Recording | None:
        """A first attempt that was begun, and that waits off the table."""
        waiting = (game for game in self.profile.games_in_progress() if game.id != self.sitting.recording.id)
        return next((game for game in waiting if game.day == day and game.moves), None)

    def take_back(self) -> None:
        mode = self.sitting.recording.mode
        self.start(self.sitting.taken_back())
        self.sitting.recording.mode = mode

    def retry(self) -> None:
        self.start(self.sitting.recording.up_to(0))

    def take_up_imported(self, games: list[Recording]) -> bool:
        """Resume a further copy of the game on the table, or any game if none is being played here."""
        copies = [game for game in games if game.id == self.sitting.recording.id]
        if not copies and (self.in_progress or not games):
            return False
        if not copies:
            self._leave()
        self._sit_at((copies or games)[-1])
        return True

    def needs_deal(self, action: Action) -> bool:
        """Whether this is the first dig of a no-guess board, which must wait for `deal`."""
        game = self.sitting.game
        if self.sitting.recording.kind is not Kind.NO_GUESS or game.laid or action.verb is not Verb.DIG:
            return False
        return action.cell is not None and game.symbol(*action.cell) != "F"

    def deal(self, first: Cell) -> Task[None]:
        game = self.sitting.game
        level = Level(game.width, game.height, game.mine_count)
        game.lay((yield from find_no_guess(level, first, self.sitting.recording.seed)))

    def settle_for_classic(self) -> None:
        self.sitting.recording.kind = Kind.CLASSIC

    def reseed(self) -> None:
        self.sitting.recording.seed = self._world.entropy()

    def act(self, action: Action) -> Change:
        if self.needs_deal(action):  # the engine would lay classic mines
            return Change()
        waiting = self.sitting.game.status is Status.READY
        change = self.sitting.act(action)
        if waiting and change.opened:
            self._begin_daily()
        if change and self.sitting.game.over:
            self._enter_result()
            self.profile.drop_game(self.sitting.recording)
        elif change:
            self.save()
        return change

    def switch_mode(self) -> None:
        recording = self.sitting.recording
        recording.mode = recording.mode.other
        self.save()

    def assist(self) -> None:
        self.sitting.recording.assisted = True
        self.save()

    def pause(self, seconds_ago: float = 0) -> None:
        if self.in_progress and not self.sitting.paused:
            self.sitting.pause(seconds_ago)
            self.save()

    def save(self) -> None:
        recording = self.sitting.recording
        if not self.sitting.game.over and (recording.moves or recording.first):
            self.profile.save_game(self._stamped())

    def close(self) -> None:
        """Another window may have dropped this game, and storage that failed may work again."""
        self.sitting.pause()
        self.profile.refresh_records()
        if not self.profile.has_finished(self.sitting.recording):
            self.save()
        self.profile.catch_up()

    def _leave(self) -> None:
        if self.committed:
            self._enter_result()
        self.profile.drop_game(self.sitting.recording)

    def _sit_at(self, recording: Recording) -> None:
        self.sitting = Sitting(recording, self._world.monotonic)
        if self.sitting.game.over:  # only a file from elsewhere can hold one
            self.profile.drop_game(recording)
            self.sitting = Sitting(self._fresh(None), self._world.monotonic)

    def _stamped(self) -> Recording:
        recording = self.sitting.recording
        recording.ms, recording.saved_at = self.sitting.ms, self._world.unix_ms()
        return recording

    def _fresh(self, seed: int | None) -> Recording:
        settings = self.profile.settings
        level, kind = parse_level(settings.level), Kind.NO_GUESS if settings.no_guess else Kind.CLASSIC
        seed = self._world.entropy() if seed is None else seed
        return Recording(level.width, level.height, level.mines, None, kind, self._new_id(), seed)

    def _new_id(self) -> str:
        return f"{self._world.entropy():016x}"

    def _begin_daily(self) -> None:
        recording = self.sitting.recording
        if not recording.day:
            return
        self.profile.refresh_progress()
        if recording.day in self.profile.progress.days:  # only the first attempt counts
            recording.day, recording.assisted = None, True
        else:
            attempt = Attempt(Outcome.STARTED, 0, recording.day >= self._world.today())
            self.profile.advance(Progress(days={recording.day: attempt}))

    def _enter_result(self) -> None:
        recording, won = self._stamped(), self.sitting.game.status is Status.WON
        if recording.kind is Kind.IMPORTED:
            return
        if recording.day:
            self._end_daily(recording, recording.day, won)
        self.previous_best = self.profile.record(recording, won, self._world.today())

    def _end_daily(self, recording: Recording, day: date, won: bool) -> None:
        self.profile.refresh_progress()
        started = self.profile.progress.days.get(day, Attempt(Outcome.STARTED))
        if started.outcome is not Outcome.STARTED:  # it has ended in another window, or on another device
            recording.day, recording.assisted = None, True
            return
        outcome = Outcome.WON if started.on_the_day else Outcome.WON_LATE
        outcome = Outcome.LOST if not won else Outcome.HELPED if recording.assisted else outcome
        self.profile.advance(Progress(days={day: started._replace(outcome=outcome, ms=recording.ms)}))
