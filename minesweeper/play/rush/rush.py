"""A Rush run is a chain of boards played against the clock, for a score and with three lives."""

from datetime import date
from math import ceil

from minesweeper.base.environment import Environment
from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task, finish
from minesweeper.controls.actions import FLAGGING, Action, Mode, Verb, perform
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Change, Status
from minesweeper.engine.grid import Cell
from minesweeper.engine.metrics import measure
from minesweeper.play.board import LeavingCost
from minesweeper.play.events import Cleared, Happened, LostLife, Moved, PlayEvent
from minesweeper.play.rush import boards, rules
from minesweeper.play.rush.writer import RunWriter
from minesweeper.play.saved_board import SavedBoard
from minesweeper.profile.games.runs import Pick, Run, Twist, waiting_runs
from minesweeper.profile.history.rows import BoardSize, Outcome, RunRow
from minesweeper.profile.profile import Profile
from minesweeper.replay.recording import Move


class Rush(SavedBoard):
    """This plays one run, and takes up the saved run if there is one.

    The clock starts at the first move. Between stages the run is paused until the player has picked.
    """

    _writer: RunWriter

    def __init__(
        self,
        profile: Profile,
        environment: Environment,
        jobs: JobQueue,
        day: date | None = None,
        to_beat: int = 0,
    ) -> None:
        """With a date, it is that day's daily run, which a friend may have sent with their score."""
        super().__init__(profile, environment)
        self._day = day
        self._to_beat = to_beat
        self._dealing = Job(jobs, quiet=True)
        self._next: boards.Dealt | None = None
        self._take_up()

    @property
    def begun(self) -> bool:
        return self.run.clicks > 0

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.over

    @property
    def ms_left(self) -> int:
        return max(self.run.ms + self.run.ms_left - self.ms, 0)

    @property
    def timer_seconds(self) -> int:
        return ceil(self.ms_left / 1000)

    @property
    def charge(self) -> float:
        return rules.faded(self.run.charge, self.run.ms_left - self.ms_left, self.run.picks)

    @property
    def scheme(self) -> ControlScheme:
        return super().scheme._replace(question_marks=False)

    @property
    def bookmark(self) -> str:
        return f"rush-{self._day}" if self._day else "rush"

    @property
    def is_practice(self) -> bool:
        """Whether it is a later attempt at a daily run."""
        first = self.profile.records.daily_runs.get(str(self._day))
        return bool(first and first.id != self.run.id)

    def resume(self) -> None:
        self.refresh()
        if not self.run.is_choosing:
            super().resume()

    def choose(self, pick: Pick) -> None:
        with self._turn() as ours:
            if ours := ours and self.run.is_choosing and pick in rules.offers(self.run):
                rules.take(self.run, pick)
                self.run.clicks += 1
                self._lay(finish(self._deal(self.run.cleared)))
                self._save()
        if ours:
            self.resume()
            self._tell(Happened.REPLACED)

    def opening(self) -> Change:
        """What the board came with, for as long as the player has made no move on it."""
        board = self.run.board
        first = board.moves[0].cell
        return (
            Change(self.run.fresh_game().dig(*first).opened) if first and len(board.moves) == 1 else Change()
        )

    def tick(self) -> None:
        if self.stopwatch.running and not self.ms_left:
            with self._turn() as ours:
                if ours:
                    self._finish(Outcome.LOST)
            if self.over:
                self._tell(Happened.RUN_OVER)
        super().tick()

    def leaving(self) -> LeavingCost:
        return LeavingCost(needs_asking=self.in_progress and self._counts())

    def start_again(self) -> None:
        """A run that has scored enters the history as it stands."""
        with self._turn() as ours:
            if ours and self.in_progress:
                if self._counts():
                    self._finish(Outcome.LEFT)
                else:
                    self._writer.end(self.run)
        if ours:
            self._take_up()

    def close(self) -> None:
        super().close()
        self._dealing.cancel()

    def _play(self, action: Action) -> Change:
        verb, cell = action
        if self.over or not cell or (verb in FLAGGING and cell in self.run.hit):
            return Change()
        if Twist.NO_FLAGS in self.run.twists and not verb.digs:
            self._tell(Happened.FLAG_REFUSED if self.game.symbol(*cell) == "#" else Happened.NO_EFFECT)
            return Change()
        event: PlayEvent | None = None
        with self._turn() as ours:
            if ours and self.ms_left:
                rules.pass_time(self.run, self._shared_ms)
                self.run.clicks += 1
                event = self._move(verb, cell)
                self._run_or_stop()
            if ours and self.run.lives and self.ms_left:
                self._save()
            elif ours:
                self._finish(Outcome.LOST)
        if event:
            self._tell(event)
        if self.over:
            self._tell(Happened.RUN_OVER)
        return event.change if isinstance(event, Moved | LostLife) else Change()

    @property
    def _stored_name(self) -> str:
        return self.run.id

    def _counts(self) -> bool:
        """The first attempt at a daily run counts even with no score, or it could be begun again."""
        return self.run.score > 0 or bool(self._day and not self.is_practice)

    def _has_modes(self) -> bool:
        return not self.over and Twist.NO_FLAGS not in self.run.twists

    def _follow_elsewhere(self) -> None:
        left = self.run
        self._take_up()
        has_ended = left.clicks and all(run.id != left.id for run in waiting_runs(self.profile.store))
        self._tell(Happened.ENDED_ELSEWHERE if has_ended else Happened.PLAYED_ELSEWHERE)

    def _take_up(self) -> None:
        self._writer = RunWriter(self.profile.store, self._day)
        self.run = self._writer.waiting or self._new_run()
        self.run.to_beat = self._to_beat or self.run.to_beat
        self.mode = self.run.board.mode
        self.over = False
        self._start_clock_at(self.run.time)
        self._show_board()
        self._tell(Happened.REPLACED)

    def _new_run(self) -> Run:
        fresh = rules.seed_after(self.profile.records.runs, self.environment.entropy())
        seed = self._day.toordinal() if self._day else fresh
        board = finish(boards.deal(seed, 0)).board
        id = f"{self.environment.entropy():016x}"
        return Run(id, seed, board, rules.START_MS, rules.LIVES, [], day=self._day)

    def _deal(self, cleared: int) -> Task[boards.Dealt]:
        return boards.deal(self.run.seed, cleared, self.run.twists, rules.has_high_stakes(self.run))

    def _lay(self, dealt: boards.Dealt) -> None:
        self.run.board, self.run.diagram = dealt
        self.run.hit = []
        if Twist.NO_FLAGS in self.run.twists:
            self.mode = Mode.DIG
        self._show_board()

    def _show_board(self) -> None:
        def deal_next() -> Task[None]:
            self._next = yield from self._deal(self.run.cleared + 1)

        self.game = self.run.played_game()
        self._solved = measure(self.game).solved
        self._next = None
        self._dealing.start(deal_next())

    def _move(self, verb: Verb, cell: Cell) -> PlayEvent:
        run = self.run
        if mines := perform(self.game.copy(), verb, cell).exploded:
            return self._hit(mines, cell)
        change = self._perform(verb, cell)
        if change.opened:
            work = measure(self.game)
            solved = work.solved - self._solved
            self._solved = work.solved
            run.score += rules.points_for(run, solved)
            run.solved += solved
            run.charge = rules.charged(run.charge, solved)
            if self.game.status is Status.WON:
                return self._go_on(work.bbbv - 1)
        return Moved(change) if change else Happened.NO_EFFECT

    def _hit(self, mines: tuple[Cell, ...], cell: Cell) -> LostLife:
        """A chord that a wrong flag misled costs one life, opens nothing, and loses that flag."""
        run = self.run
        game = self.game
        around = game.grid.block(cell) if cell not in mines else []
        wrong = [near for near in around if game.symbol(*near) == "F" and near not in game.mines]
        for square in (*mines, *wrong):
            self._perform(Verb.FLAG, square)
        points = min(rules.points_for(run, rules.MINE_COST), run.score // 2)
        run.lives -= 1
        run.score -= points
        run.charge = 1
        run.hit += mines
        run.mined += (run.cleared,)
        return LostLife(Change(exploded=mines), points)

    def _perform(self, verb: Verb, cell: Cell) -> Change:
        if change := perform(self.game, verb, cell):
            self.run.board.moves.append(Move(0, verb, cell))
        return change

    def _go_on(self, bbbv: int) -> Cleared:
        run = self.run
        bonus = min(rules.time_bonus_ms(run.cleared, bbbv), max(rules.MOST_MS - run.ms_left, 0))
        flagged = {move.cell for move in run.board.moves if move.verb in FLAGGING}
        is_clean = not run.hit and flagged <= self.game.mines
        clean_points = rules.points_for(run, rules.CLEAN_BONUS) if is_clean else 0
        run.score += clean_points
        run.cleared += 1
        run.ms_left += bonus
        self._lay(self._next or finish(self._deal(run.cleared)))
        if not run.cleared % rules.BOARDS_IN_A_STAGE:
            # The board that was just laid stays hidden, and the pick deals another.
            run.twists = rules.twists_of(run.seed, rules.stage_of(run))
            run.is_choosing = self.paused = True
            self._dealing.cancel()
        return Cleared(bonus, clean_points)

    def _save(self) -> None:
        if self.begun:
            self.run.board.mode = self.mode
            self.run.saved_at = self.environment.unix_ms()
            self.run.is_running = self.stopwatch.running
            rules.pass_time(self.run, self._shared_ms)
            self._writer.save(self.run)

    def _finish(self, outcome: Outcome) -> None:
        run = self.run
        rules.pass_time(run, self._shared_ms)
        if outcome is Outcome.LOST:
            run.score += run.score * run.lives * rules.PERCENT_FOR_A_LIFE // 100
        row = RunRow(
            id=run.id,
            order=self.environment.unix_ms(),
            when=self.environment.now(),
            outcome=outcome,
            score=run.score,
            boards=run.cleared,
            last_board=BoardSize.of(run.board),
            ms=run.ms,
            solved=run.solved,
            clicks=run.clicks,
            daily=run.day.isoformat() if run.day else "",
            to_beat=run.to_beat,
            lives=run.lives,
            mined=run.mined,
        )
        self.profile.history.add(row)
        self._writer.end(self.run)
        self.over = True
        self._run_or_stop()
        self.stopwatch.set(run.ms)
        self._shared_ms = run.ms
        self._dealing.cancel()
