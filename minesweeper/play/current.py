"""The game in play."""

from dataclasses import astuple, replace
from datetime import date
from typing import NamedTuple, Protocol

from minesweeper.controls.actions import Action, Verb
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.codes import FixedBoard
from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.level import Cell, Level, parse_level
from minesweeper.play.coach import Coach
from minesweeper.play.events import Happened, Listener, Moved, PlayEvent
from minesweeper.play.jobs import Job, JobQueue
from minesweeper.play.kinds import KINDS, HelpCost, kind_of
from minesweeper.play.timed_game import TimedGame
from minesweeper.profile.profile import Profile
from minesweeper.profile.records import Category
from minesweeper.replay.recording import Dealing, Kind, Recording
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.work import Task


class Surroundings(Protocol):
    def monotonic(self) -> float: ...

    def unix_ms(self) -> int: ...

    def today(self) -> date: ...

    def entropy(self) -> int:
        """Bits that differ on every call and every start."""


class Leaving(NamedTuple):
    """What leaving the game would cost, at the moment of asking."""

    committed: bool  # whether enough has gone into it to ask first
    loses: bool


class CurrentGame:
    """The one owner of the game in play: every move, pause, hint and save goes through it.

    There is always a game. It is saved after each move, and its listeners hear of all that changes.
    """

    def __init__(
        self,
        profile: Profile,
        world: Surroundings,
        jobs: JobQueue,
        level: Level | None = None,
        seed: int | None = None,
    ) -> None:
        """Takes up the last game. A level or seed that asks for another leaves it saved for next time."""
        self.profile, self._world, self._jobs = profile, world, jobs
        self.listeners: list[Listener] = []
        self.search = Job(jobs)  # for a no-guess board
        self.previous_best: int | None = None
        self.paused = self._hidden = False
        self._saved_second = 0
        if level and str(level) != profile.settings.level:
            profile.choose(level=str(level))
        saved = [found for found in profile.games_in_progress() if seed in (None, found.seed)]
        if level:
            saved = [
                found for found in saved if (found.width, found.height, found.mine_count) == astuple(level)
            ]
        self._take_up(saved[-1] if saved else self._fresh(seed))

    # What it is now

    @property
    def game(self) -> Game:
        return self._timed.game

    @property
    def recording(self) -> Recording:
        return self._timed.recording

    @property
    def ms(self) -> int:
        return self._timed.ms

    @property
    def start_square(self) -> Cell | None:
        return self._timed.start_square

    @property
    def in_progress(self) -> bool:
        return self.game.status is Status.PLAYING

    @property
    def clock_runs(self) -> bool:
        return self.in_progress and not (self.paused or self._hidden)

    @property
    def scheme(self) -> ControlScheme:
        settings = self.profile.settings
        return ControlScheme(self.recording.mode, settings.click_chords, settings.question_marks)

    @property
    def category(self) -> Category:
        return Category.of(self.recording)

    @property
    def ranked(self) -> bool:
        return KINDS[self.category.kind].ranked

    @property
    def new_best(self) -> bool:
        if self.game.status is not Status.WON or not self.ranked:
            return False
        return self.previous_best is None or self.ms // 10 < self.previous_best // 10

    # Moves

    def act(self, action: Action) -> Change:
        """The first dig of a no-guess board is made later, once the board has been found."""
        if self.paused or self.search:
            return Change()
        if action.cell and self.start_square not in (None, action.cell):
            self._tell(Happened.WRONG_START)
        elif action.cell and self._needs_deal(action.verb, action.cell):
            self._first_dig = action.cell
            self._start_dealing()
        else:
            return self._move(action)
        return Change()

    def deal_again(self) -> None:
        """After no board was found."""
        self.recording.seed = self._world.entropy()
        self._start_dealing()

    def settle_for_classic(self) -> None:
        """After no board was found."""
        self.recording.kind = Kind.CLASSIC
        self._move(Action(Verb.DIG, self._first_dig))

    def point_at(self, x: float, y: float) -> None:
        self._timed.point_at(x, y)

    def switch_mode(self) -> None:
        self.recording.mode = self.recording.mode.other
        self._save()

    # The clock

    def pause(self, seconds_ago: float = 0) -> None:
        """Stop the clock and hide the board, until `resume`."""
        self.search.cancel()
        if self.in_progress and not self.paused:
            self.paused = True
            self._timed.stop(seconds_ago)
            self._save()

    def resume(self) -> None:
        self.paused = False
        if not self._hidden:
            self._timed.run()

    def set_hidden(self, hidden: bool) -> None:
        """While another screen hides the board, the clock stands."""
        was_hidden, self._hidden = self._hidden, hidden
        if hidden and not was_hidden:
            self.search.cancel()
            self._timed.stop()
            self._save()
        elif not hidden and not self.paused:
            self._timed.run()

    def tick(self) -> None:
        """A phone can end the page with no warning, so the time is saved each second."""
        if self.ms // 1000 != self._saved_second:
            self._save()

    # Help

    @property
    def help_cost(self) -> HelpCost | None:
        """None where help changes nothing: before the first dig, or once the game is assisted."""
        return kind_of(self.recording).help_cost if self.in_progress and not self.recording.assisted else None

    def next_hint(self, near: Cell) -> None:
        if not self.coach.hint:
            self._assist()
        self.coach.next_hint(near)

    def toggle_odds(self) -> None:
        self._assist()
        self.coach.odds.switch(not self.coach.odds.on, self.game)

    # Another game

    def leaving(self) -> Leaving:
        kind = kind_of(self.recording)
        committed = self.in_progress and self.ms >= kind.free_ms
        return Leaving(committed, committed and kind.counted)

    def start(self, recording: Recording | None = None, agreed: Leaving | None = None) -> None:
        """Leave this game for another, or for a new one. A cost that the player agreed to is the one paid."""
        if (agreed or self.leaving()).loses and self.in_progress:
            self._enter_result()
        self.profile.drop_game(self.recording)
        self.coach.stop()
        if recording and recording.id:
            self._take_up(recording)
        else:
            self._take_up(replace(recording, id=self._new_id()) if recording else self._fresh(None))
            self.resume()
            self._save()

    def daily(self, day: date, board: FixedBoard) -> Recording:
        """A day's game to start: its first attempt, if that was begun and is waiting."""
        return self.saved_daily(day) or replace(Recording.on_board(board, Kind.DAILY), day=day)

    def saved_daily(self, day: date) -> Recording | None:
        waiting = (saved for saved in self.profile.games_in_progress() if saved.id != self.recording.id)
        return next((saved for saved in waiting if saved.day == day and saved.moves), None)

    def is_daily_for(self, day: date) -> bool:
        return self.recording.day == day and not self.game.over

    def take_back(self) -> None:
        self.start(replace(self.recording.up_to(len(self.recording.moves) - 1), mode=self.recording.mode))

    def retry(self) -> None:
        self.start(self.recording.up_to(0))

    def take_up_imported(self, imported: list[Recording]) -> bool:
        """Resume a further copy of this game, or any game if none is being played here."""
        if copies := [recording for recording in imported if recording.id == self.recording.id]:
            self.coach.stop()
            self._take_up(copies[-1])
        elif imported and not self.in_progress:
            self.start(imported[-1])
        else:
            return False
        return True

    def close(self) -> None:
        """Another window may have dropped this game, and storage that failed may work again."""
        self._timed.stop()
        self.profile.refresh_records()
        if not self.profile.has_finished(self.recording):
            self._save()
        self.profile.catch_up()

    def _tell(self, event: PlayEvent) -> None:
        for listener in self.listeners:
            listener(event)

    def _take_up(self, recording: Recording) -> None:
        self.search.cancel()
        self._timed = TimedGame(recording, self._world.monotonic)
        if self.game.over:  # only a file from elsewhere can hold one
            self.profile.drop_game(recording)
            self._timed = TimedGame(self._fresh(None), self._world.monotonic)
        self.paused = self.in_progress
        self._saved_second = self.ms // 1000
        self.coach = Coach(self._timed, self._jobs, self._tell)
        self._tell(Happened.REPLACED)

    def _fresh(self, seed: int | None) -> Recording:
        settings = self.profile.settings
        level, kind = parse_level(settings.level), Kind.NO_GUESS if settings.no_guess else Kind.CLASSIC
        seed = self._world.entropy() if seed is None else seed
        return Recording(level.width, level.height, level.mines, None, kind, self._new_id(), seed)

    def _new_id(self) -> str:
        return f"{self._world.entropy():016x}"

    def _needs_deal(self, verb: Verb, cell: Cell) -> bool:
        digs = verb is Verb.DIG and self.game.symbol(*cell) != "F"
        return digs and not self.game.laid and kind_of(self.recording).dealing is Dealing.NO_GUESS

    def _start_dealing(self) -> None:
        self.search.start(self._deal())
        self._tell(Happened.DEALING)

    def _deal(self) -> Task[None]:
        from minesweeper.solver.generator import find_no_guess  # a classic game never loads it

        game = self.game
        level = Level(game.width, game.height, game.mine_count)
        try:
            game.lay((yield from find_no_guess(level, self._first_dig, self.recording.seed)))
        except GaveUp:
            self._tell(Happened.NO_BOARD_FOUND)
        else:
            self._move(Action(Verb.DIG, self._first_dig))

    def _move(self, action: Action) -> Change:
        waiting = self.game.status is Status.READY
        change = self._timed.act(action)
        if not change:
            return change
        if waiting and change.opened:
            kind_of(self.recording).begin(self.recording, self.profile, self._world.today())
        if self.game.over:
            self._enter_result()
            self.profile.drop_game(self.recording)
        else:
            self._save()
        self._tell(Moved(change, waiting))
        self.coach.follow(change)
        return change

    def _assist(self) -> None:
        if self.help_cost:
            self.recording.assisted = True
            self._save()

    def _save(self) -> None:
        self._saved_second = self.ms // 1000
        if not self.game.over and (self.recording.moves or self.recording.first):
            self.profile.save_game(self._stamped())

    def _stamped(self) -> Recording:
        self.recording.ms, self.recording.saved_at = self.ms, self._world.unix_ms()
        return self.recording

    def _enter_result(self) -> None:
        recording, won = self._stamped(), self.game.status is Status.WON
        kind = kind_of(recording)
        if kind.counted:
            kind.end(recording, self.profile, won)
            self.previous_best = self.profile.record(recording, won, self.ranked, self._world.today())
