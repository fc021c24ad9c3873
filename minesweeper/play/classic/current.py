"""The game in play."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task, finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.level import Cell, Level, parse_level
from minesweeper.play.classic.coach import Coach
from minesweeper.play.classic.kinds import KINDS, GameKind, HelpCost, is_ranked
from minesweeper.play.classic.saving import GameResult, Saver
from minesweeper.play.classic.timed_game import TimedGame
from minesweeper.play.events import Happened, Listener, Moved, PlayEvent
from minesweeper.play.surroundings import Surroundings
from minesweeper.profile.fields import Json
from minesweeper.profile.game_format import GameText
from minesweeper.profile.profile import Profile
from minesweeper.profile.rows import BoardSize, Category
from minesweeper.replay.figures import CountedGame, Figures, play_through
from minesweeper.replay.recording import Dealing, Kind, Recording
from minesweeper.solver.errors import GaveUp

_MOST_MOVES_AT_ONCE = 1500  # a longer game loads as a job, behind its pause


class Leaving(NamedTuple):
    """What leaving the game would cost, at the moment of asking."""

    needs_asking: bool
    loses: bool
    streak: int  # of days, that it would break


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
        no_guess: bool = False,
    ) -> None:
        """Takes up the last game. Arguments that ask for another leave it saved for next time."""
        self.profile, self._world, self._jobs = profile, world, jobs
        self.listeners: list[Listener] = []
        self.search = Job(jobs)  # for a no-guess board
        self._loading, self._upkeep = Job(jobs), Job(jobs)
        self.paused = self._hidden = False
        self.dropped: Recording | None = None  # left unasked and uncounted, and kept until the next dig
        if level and str(level) != profile.settings.level:
            profile.choose(level=str(level))
        if no_guess:
            profile.choose(no_guess=True)
        self._show(self._unplayed(self._fresh(seed)))
        for saved in (game.recording for game in profile.games.waiting()):
            is_that_kind = not no_guess or KINDS[saved.kind].dealing is Dealing.NO_GUESS
            if (
                is_that_kind
                and seed in (None, saved.seed)
                and (not level or BoardSize.of(level) == BoardSize.of(saved))
            ):
                self._open(saved.id)
                break
        if not profile.history.refresh():
            self._upkeep.start(profile.history.recount())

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
        return ControlScheme(
            self.recording.mode, settings.click_chords, settings.question_marks, settings.number_flags
        )

    @property
    def category(self) -> Category:
        return Category.of(self.recording)

    @property
    def ranked(self) -> bool:
        return is_ranked(self.recording)

    @property
    def new_best(self) -> bool:
        return self.result is not None and self.result.is_new_best

    @property
    def streak_at_stake(self) -> int:
        return self._kind.streak_at_stake(self.recording, self.profile, self._world.today())

    def figures(self) -> Figures:
        return self.result.row.figures if self.result else self._timed.figures()

    # Moves

    def act(self, action: Action) -> Change:
        """The first dig of a no-guess board is made later, once the board has been found."""
        if self.paused or self.search or self.game.over:
            return Change()
        if action.cell and self.start_square not in (None, action.cell):
            self._tell(Happened.WRONG_START)
        elif action.cell and self._needs_search(action.verb, action.cell):
            self._first_dig = action.cell
            self._start_search()
        else:
            return self._move(action)
        return Change()

    def search_again(self) -> None:
        """After no board was found."""
        self.recording.seed = self._world.entropy()
        self._start_search()

    def settle_for_classic(self) -> None:
        """After no board was found."""
        self.recording.kind = Kind.CLASSIC
        self._move(Action(Verb.DIG, self._first_dig))

    def point_at(self, x: float, y: float) -> None:
        self._timed.point_at(x, y)

    def switch_mode(self) -> None:
        with self._writing() as ours:
            if ours:
                self.recording.mode = self.recording.mode.other
                self._saver.save_action()

    # The clock

    def pause(self, seconds_ago: float = 0) -> None:
        """Stop the clock and hide the board, until `resume`."""
        self.search.cancel()
        if self.in_progress and not self.paused:
            self.paused = True
            self._timed.stop(seconds_ago)
            self._saver.save_time()

    def resume(self) -> None:
        self.paused = bool(self._loading)
        if self.clock_runs:
            self._timed.run()

    def set_hidden(self, hidden: bool) -> None:
        """While another screen hides the board, the clock stands."""
        was_running, self._hidden = self.clock_runs, hidden
        if hidden:
            self.search.cancel()
        if was_running and hidden:
            self._timed.stop()
            self._saver.save_time()
        elif self.clock_runs:
            self._timed.run()

    def tick(self) -> None:
        """A phone can end the page with no warning, so the time is saved each second."""
        if self._saver.tick_is_due:
            self._saver.save_time()

    # Help

    @property
    def help_cost(self) -> HelpCost | None:
        """None where help changes nothing: before the first dig, or once the game is assisted."""
        if not self.in_progress or self.recording.assisted:
            return None
        return (
            HelpCost.STREAK if self.streak_at_stake else HelpCost.RECORD if self.ranked else HelpCost.NOTHING
        )

    def next_hint(self, near: Cell) -> None:
        if self.coach.hint or self._assist():
            self.coach.next_hint(near)

    def toggle_odds(self) -> None:
        if self._assist():
            self.coach.odds.switch(not self.coach.odds.on, self.game)

    # Another game

    def leaving(self) -> Leaving:
        kind, recording = self._kind, self.recording
        committed = self.in_progress and kind.is_committed(recording, self.ms)
        asks = self.profile.settings.confirm_restart or kind.is_only_attempt(recording)
        return Leaving(
            committed and asks, committed and kind.counted, self.streak_at_stake if committed else 0
        )

    def start(
        self, recording: Recording | None = None, agreed: Leaving | None = None, undoable: bool = False
    ) -> None:
        """Leave this game for another, or for a new one. A cost that the player agreed to is the one paid."""
        with self.profile.store.transaction():
            if not (self.game.over or self._loading or self._saver.changed_elsewhere()):
                if (agreed or self.leaving()).loses and self.in_progress:
                    self._finish()
                else:
                    self._saver.drop()
                    if undoable and self.in_progress:
                        self._timed.stop()
                        self.dropped = self.recording
        self._begin(recording or self._fresh(None))

    def start_beside(self, recording: Recording) -> None:
        """Start a game, and keep this one waiting if it has begun."""
        self._set_aside()
        self._begin(recording)

    def put_by(self, recording: Recording) -> str:
        """Keep a board that has not been begun, unless the same is waiting. Returns its id."""
        games = self.profile.games
        text = finish(GameText.of(replace(recording, id=self._new_id())))
        for waiting in games.waiting():
            same = not waiting.move_count and waiting.recording.first == recording.first
            if same and (stored := games.in_progress(waiting.recording.id)) and stored.mines == text.mines:
                return waiting.recording.id
        games.put(text, finished=False)
        return str(text.head["id"])

    def bring_back(self) -> None:
        dropped, self.dropped = self.dropped, None
        if dropped and not self.profile.history.has_finished(dropped.id):
            if self._kind.dealing is not Dealing.FIXED and KINDS[dropped.kind].dealing is not Dealing.FIXED:
                self.profile.choose(level=str(BoardSize.of(dropped)))
            self.start(dropped)

    def switch_to(self, id: str) -> None:
        """Take up a game that is waiting, and keep this one waiting if it has begun."""
        if id != self.recording.id:
            self._set_aside()
            self._open(id)

    def take_back(self) -> None:
        self.start(replace(self.recording.up_to(len(self.recording.moves) - 1), mode=self.recording.mode))

    def retry(self) -> None:
        self.start(self.recording.up_to(0))

    def refresh(self) -> None:
        """Show what other windows or an import have done."""
        self.profile.refresh()
        if not self._loading and self._saver.changed_elsewhere():
            self._follow_elsewhere()

    def close(self) -> None:
        self._timed.stop()
        self._saver.save_time()

    # Changing games

    @property
    def _kind(self) -> GameKind:
        return KINDS[self.recording.kind]

    def _tell(self, event: PlayEvent) -> None:
        for listener in self.listeners:
            listener(event)

    def _fresh(self, seed: int | None) -> Recording:
        settings = self.profile.settings
        level, kind = parse_level(settings.level), Kind.NO_GUESS if settings.no_guess else Kind.CLASSIC
        seed = self._world.entropy() if seed is None else seed
        return Recording(level.width, level.height, level.mines, None, kind, self._new_id(), seed)

    def _new_id(self) -> str:
        return f"{self._world.entropy():016x}"

    def _unplayed(self, recording: Recording) -> TimedGame:
        return TimedGame(recording, CountedGame(recording.fresh_game()), self._world.monotonic)

    def _show(self, timed: TimedGame, head: Json | None = None) -> None:
        self.search.cancel()
        self._loading.cancel()
        if hasattr(self, "coach"):
            self.coach.stop()
        self._timed, self._saver = timed, Saver(self.profile, self._world, timed, head)
        self.paused = self.in_progress
        self.result: GameResult | None = None
        self.coach: Coach = Coach(timed, self._jobs, self._tell)
        self._tell(Happened.REPLACED)

    def _load(self, task: Task[None], size: BoardSize, moves: int) -> None:
        if moves <= _MOST_MOVES_AT_ONCE:
            finish(task)
        else:
            self._show(self._unplayed(Recording(size.width, size.height, 0, id=self._new_id())))
            self.paused = True
            self._loading.start(task)

    def _begin(self, recording: Recording) -> None:
        def begin() -> Task[None]:
            timed, head = (
                TimedGame(recording, (yield from play_through(recording)), self._world.monotonic),
                None,
            )
            if recording.moves:
                text = yield from GameText.of(recording)
                self.profile.games.put(text, finished=False)
                head = text.head
            self._show(timed, head)
            self.resume()
            with self.profile.store.transaction():
                self._saver.save_action()

        recording = recording if recording.id else replace(recording, id=self._new_id())
        self._load(begin(), BoardSize.of(recording), len(recording.moves))

    def _open(self, id: str) -> None:
        """A game as the store has it: waiting, or finished. Without either, a new one."""
        games = self.profile.games
        text = games.in_progress(id) or games.replay(id)

        def load(text: GameText) -> Task[None]:
            recording = yield from text.recording()
            counted = yield from play_through(recording)
            if counted.game.over == self.profile.history.has_finished(id):
                self._show(TimedGame(recording, counted, self._world.monotonic), text.head)
                self.coach.follow(Change())
            else:  # it was left there, or it is a finished game that only a file could have brought
                self._show(self._unplayed(self._fresh(None)))

        if text and (size := text.size()):
            self._load(load(text), size, text.moves.count(" "))
        else:
            self._show(self._unplayed(self._fresh(None)))

    def _set_aside(self) -> None:
        if self.in_progress:
            self.pause()
        elif not (self.game.over or self._loading or self._saver.changed_elsewhere()):
            self._saver.drop()

    def _follow_elsewhere(self) -> None:
        id = self.recording.id
        self._open(id)
        self._tell(
            Happened.ENDED_ELSEWHERE if self.profile.history.has_finished(id) else Happened.PLAYED_ELSEWHERE
        )

    # Writing

    @contextmanager
    def _writing(self) -> Iterator[bool]:
        """One transaction. False if the game has moved on elsewhere, which is then shown instead."""
        with self.profile.store.transaction():
            ours = not self._saver.changed_elsewhere()
            yield ours
        if not ours:
            self._follow_elsewhere()

    def _needs_search(self, verb: Verb, cell: Cell) -> bool:
        digs = verb is Verb.DIG and self.game.symbol(*cell) != "F"
        return digs and not self.game.laid and self._kind.dealing is Dealing.NO_GUESS

    def _start_search(self) -> None:
        self.search.start(self._search())
        self._tell(Happened.DEALING)

    def _search(self) -> Task[None]:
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
        first, change = self.game.status is Status.READY, Change()
        with self._writing() as ours:
            if ours and (change := self._timed.act(action)):
                if first and change.opened:
                    self.dropped = None
                    self._kind.begin(self.recording, self.profile, self._world.today())
                if self.game.over:
                    self._finish()
                else:
                    self._saver.save_action()
        if change:
            self._tell(Moved(change, first))
            self.coach.follow(change)
        return change

    def _assist(self) -> bool:
        """Returns whether the game is still this window's to help with."""
        with self._writing() as ours:
            if ours and self.help_cost:
                self.recording.assisted = True
                self._kind.assist(self.recording, self.profile)
                self._saver.save_action()
        return ours

    def _finish(self) -> None:
        self.result = self._saver.finish()
        if self.profile.store.used > self.profile.store.room:
            from minesweeper.profile.pruning import make_room

            self._upkeep.start(make_room(self.profile))
