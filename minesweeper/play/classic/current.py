"""The current game is the one on the main screen. `switching` replaces it, and `assistance` gives hints."""

from dataclasses import replace
from math import inf

from minesweeper.base.environment import Environment
from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task, finish
from minesweeper.controls.actions import Action
from minesweeper.engine.game import Change, Status
from minesweeper.engine.grid import Cell
from minesweeper.play.board import LeavingCost, Obscured
from minesweeper.play.classic.hints import Hints
from minesweeper.play.classic.kinds import KINDS, GameKind
from minesweeper.play.classic.loading import LoadedGame, load_recording, load_stored, new_id, new_recording
from minesweeper.play.classic.recorded_game import RecordedGame
from minesweeper.play.classic.result import GameResult, enter_in_history
from minesweeper.play.classic.search import BoardSearch
from minesweeper.play.events import Happened, Moved
from minesweeper.play.saved_board import SavedBoard
from minesweeper.profile.games.game_format import GameText, stored_time
from minesweeper.profile.games.game_writer import GameWriter
from minesweeper.profile.history.rows import BoardSize, Ending
from minesweeper.profile.profile import Profile
from minesweeper.replay.figures import Figures
from minesweeper.replay.recording import Recording

_MOST_MOVES_AT_ONCE = 1500  # a longer game loads as a job, behind its pause
_WAVE_MS = 45  # from a move to the easy ones that follow from it


class CurrentGame(SavedBoard):
    """This is the game in play. There is always one, and it is saved after each move."""

    _pauses_when_obscured = False
    _writer: GameWriter

    def __init__(
        self, profile: Profile, environment: Environment, jobs: JobQueue, seed: int | None = None
    ) -> None:
        super().__init__(profile, environment)
        self._jobs = jobs
        self._loading = Job(jobs)
        self._upkeep = Job(jobs)
        self._hold(self._new_game(seed))
        self._recount_if_stale()

    @property
    def in_progress(self) -> bool:
        return self.game.status is Status.PLAYING

    @property
    def start_square(self) -> Cell | None:
        return self._recorded.start_square

    def figures(self) -> Figures:
        return self.result.row.figures if self.result else self._recorded.figures(self.ms)

    def point_at(self, x: float, y: float) -> None:
        if self.stopwatch.running:
            self._recorded.point_at(x, y, self.ms)

    def save_view(self) -> None:
        with self._turn() as ours:
            if ours and not self._loading:
                self._writer.save_time(self._stamped_time())

    def mark_assisted(self) -> bool:
        """Returns whether the game is still this window's to help with."""
        with self._turn() as ours:
            if ours and self.in_progress and not self.recording.assisted:
                self.recording.assisted = True
                self._kind.assist(self.recording, self.profile)
                self._save()
        return ours

    # As a board in play

    def pause(self, seconds_ago: float = 0) -> None:
        self.search.cancel()
        super().pause(seconds_ago)

    def set_obscured(self, cover: Obscured) -> None:
        if cover is Obscured.SCREEN:
            self.search.cancel()
        super().set_obscured(cover)

    def tick(self) -> None:
        super().tick()
        is_due = self.profile.settings.easy_moves and self.ms >= self._next_wave_ms
        if is_due and self.stopwatch.running and not self.search:
            self._make_easy_moves()

    def refresh(self) -> None:
        super().refresh()
        self._recount_if_stale()

    def leaving(self) -> LeavingCost:
        if not (self.in_progress and self._kind.is_committed(self.recording, self.ms)):
            return LeavingCost()
        asks = self.profile.settings.confirm_restart or self._kind.is_only_attempt(self.recording)
        stake = self._kind.stake(self.recording, self.profile, self.environment.now())
        return LeavingCost(asks, self._kind.counted, stake.streak, stake.spends_forgiven_day)

    # Changing games

    def give_up(self, agreed: LeavingCost | None = None, undoable: bool = False) -> None:
        """Before another game is shown. A cost that the player agreed to is the one paid."""
        with self.profile.store.transaction():
            if self.game.over or self._loading or self._writer.played_elsewhere():
                return
            self.stopwatch.stop()
            self._join_times(0)
            if self.in_progress and (agreed or self.leaving()).loses:
                self._finish()
            elif undoable and (self.in_progress or self.start_square):
                self._save()
                self.profile.games.drop(self.recording.id)
            else:
                self.profile.games.delete(self.recording.id)

    def begin(self, recording: Recording) -> None:
        """Show a game that is not in the store, ready to be played."""

        def load(recording: Recording) -> Task[None]:
            self._show((yield from load_recording(self.profile, recording)))
            self.paused = False
            self._run_or_stop()
            with self.profile.store.transaction():
                self._save()

        recording = replace(recording, id=recording.id or new_id(self.environment))
        self._load(load(recording), BoardSize.of(recording), len(recording.moves))

    def open(self, id: str) -> None:
        """Show a game as the store has it, waiting or finished. Without either, a new one."""

        def load(text: GameText) -> Task[None]:
            self._show((yield from load_stored(self.profile, text)) or self._new_game())
            self.hints.follow(Change())

        text = self.profile.games.in_progress(id) or self.profile.games.replay(id)
        if text and (size := text.size()):
            self._load(load(text), size, text.moves.count(" "))
        else:
            self._show(self._new_game())

    def _new_game(self, seed: int | None = None) -> LoadedGame:
        return LoadedGame(RecordedGame.unplayed(new_recording(self.profile, self.environment, seed)))

    def _load(self, task: Task[None], size: BoardSize, moves: int) -> None:
        if moves <= _MOST_MOVES_AT_ONCE:
            finish(task)
            return
        blank = Recording(size.width, size.height, 0, id=new_id(self.environment))
        self._show(LoadedGame(RecordedGame.unplayed(blank)))
        self.paused = True
        self._loading.start(task)

    def _show(self, loaded: LoadedGame) -> None:
        self.search.cancel()
        self._loading.cancel()
        self.hints.stop()
        self._hold(loaded)
        self._tell(Happened.REPLACED)

    def _hold(self, loaded: LoadedGame) -> None:
        self._recorded = loaded.recorded
        self.game = loaded.recorded.game
        self.recording = loaded.recorded.recording
        self.mode = self.recording.mode
        self.drafts.restore(loaded.head and loaded.head.get("drafts"))
        self.result: GameResult | None = None
        self._next_wave_ms = 0.0
        self.hints = Hints(loaded.recorded, self._jobs, self._tell)
        self.search = BoardSearch(loaded.recorded, self._jobs, self._tell, self._move)
        self._writer = GameWriter(self.profile.store, self.recording, loaded.head)
        self._start_clock_at(stored_time(loaded.head or {})._replace(ms=self.recording.ms))

    def _recount_if_stale(self) -> None:
        if not self._upkeep and not self.profile.history.refresh():
            self._upkeep.start(self.profile.history.recount())

    def _follow_elsewhere(self) -> None:
        id = self.recording.id
        self.profile.refresh()
        self.open(id)
        has_ended = self.profile.history.has_finished(id)
        self._tell(Happened.ENDED_ELSEWHERE if has_ended else Happened.PLAYED_ELSEWHERE)

    # Moves

    @property
    def _kind(self) -> GameKind:
        return KINDS[self.recording.kind]

    @property
    def _stored_name(self) -> str:
        return self.recording.id

    def _is_loading(self) -> bool:
        return bool(self._loading)

    def _has_modes(self) -> bool:
        return not (self.game.over or self._loading)

    def _play(self, action: Action) -> Change:
        """The first dig of a no-guess board is made later, once the board has been found."""
        if self.search:
            return Change()
        if self.game.over:
            self._tell(Happened.NO_EFFECT)
        elif action.cell and self.start_square not in (None, action.cell):
            self._tell(Happened.WRONG_START)
        elif not self.search.takes_over(action):
            return self._move(action)
        return Change()

    def _make_easy_moves(self) -> None:
        """A first attempt at a daily board or a race is the player's alone, since help would cost it."""
        from minesweeper.play.classic.easy_moves import easy_moves  # which stays out of start-up

        self._next_wave_ms = inf
        moves = [] if self._kind.is_only_attempt(self.recording) else easy_moves(self.game)
        if moves and self.mark_assisted():
            self._move(*moves)

    def _move(self, *actions: Action) -> Change:
        first = self.game.status is Status.READY
        remark = None
        with self._turn() as ours:
            change = self._recorded.act(actions, self._shared_ms) if ours else Change()
            if first and change.opened:
                self.profile.games.forget_dropped()
                remark = self._kind.begin(self.recording, self.profile, self.environment.now())
                self._run_or_stop()
            if change and self.game.over:
                self._finish()
            elif change:
                self._save()
        if change:
            self._next_wave_ms = self.ms + _WAVE_MS
            self._tell(Moved(change, first))
            self.hints.follow(change)
        elif ours:
            self._tell(Happened.NO_EFFECT)
        if remark:
            self._tell(remark)
        return change

    def _save(self) -> None:
        self._stamp()
        if not self.game.over and (self.recording.moves or self.recording.first):
            self._writer.save(running=self.stopwatch.running, drafts=self.drafts.to_json())

    def _stamp(self) -> None:
        self.recording.mode = self.mode
        self.recording.ms = self._shared_ms
        self.recording.saved_at = self.environment.unix_ms()

    def _finish(self) -> None:
        self._stamp()
        self.stopwatch.stop()
        self.stopwatch.set(self.recording.ms)
        if not self._kind.counted:
            self._writer.delete()
            return
        self.result = enter_in_history(self.profile, self._recorded, self.environment.now())
        self._writer.finish(Ending.of(self.result.row.outcome, self.result.row.ms))
