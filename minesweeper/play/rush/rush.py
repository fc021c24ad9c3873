"""A Rush run in play: a chain of boards against the clock."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task, finish
from minesweeper.controls.actions import FLAGGING, Action, Verb, perform
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import Change, Game, Status
from minesweeper.engine.level import Cell, block
from minesweeper.engine.metrics import measure
from minesweeper.play.rush import rules
from minesweeper.play.surroundings import Surroundings
from minesweeper.profile.fields import encode
from minesweeper.profile.profile import Profile
from minesweeper.profile.rows import BoardSize, Outcome, RunRow
from minesweeper.profile.runs import RUN, Run, waiting_run
from minesweeper.replay.recording import Move, Recording


class Dug(NamedTuple):
    change: Change


class HitMine(NamedTuple):
    change: Change  # whose `exploded` now have flags
    points: int


class Cleared(NamedTuple):
    bonus_ms: int


class RunIs(Enum):
    REPLACED = auto()  # by a new run, or by what another window has made of this one
    OVER = auto()


RushEvent = Dug | HitMine | Cleared | RunIs


class Rush:
    """The one owner of a run: its clock, score and saving. It takes up the run that is waiting, if one is.

    The clock starts at the first move. The classic game knows nothing of any of this.
    """

    def __init__(
        self, profile: Profile, world: Surroundings, jobs: JobQueue, listener: Callable[[RushEvent], object]
    ) -> None:
        self._profile, self._world, self._listener = profile, world, listener
        self._dealing = Job(jobs, quiet=True)
        self._next: Recording | None = None
        self._since: float | None = None  # while the clock runs, when the run's time was last booked
        self._stored: str | None = None
        self.paused = self.over = False
        self._take_up()

    @property
    def begun(self) -> bool:
        return self.run.clicks > 0

    @property
    def ms_left(self) -> int:
        return self.run.ms_left - self._unbooked_ms()

    @property
    def charge(self) -> float:
        return rules.faded(self.run.charge, self._unbooked_ms())

    @property
    def scheme(self) -> ControlScheme:
        settings = self._profile.settings
        return ControlScheme(self.run.board.mode, settings.click_chords, number_flags=settings.number_flags)

    def act(self, action: Action) -> None:
        self.tick()
        if (
            self.paused
            or self.over
            or not action.cell
            or (action.verb in FLAGGING and action.cell in self.run.hit)
        ):
            return
        with self._profile.store.transaction():
            if self._is_ours():
                self._book_time()
                self._since = self._world.monotonic()
                self.run.clicks += 1
                event = self._move(action.verb, action.cell)
                self._save() if self.run.lives else self._finish(Outcome.LOST)
                self._listener(event)
        if self.over:
            self._listener(RunIs.OVER)

    def switch_mode(self) -> None:
        self.run.board.mode = self.run.board.mode.other

    def tick(self) -> None:
        """Ends the run when its time is up, and saves each second: a phone can end the page with no
        warning."""
        if self._since is not None and (self._unbooked_ms() >= 1000 or self.ms_left <= 0):
            with self._profile.store.transaction():
                if self._is_ours():
                    self._book_time()
                    self._save() if self.run.ms_left else self._finish(Outcome.LOST)
            if self.over:
                self._listener(RunIs.OVER)

    def pause(self, seconds_ago: float = 0) -> None:
        if self._since is not None:
            with self._profile.store.transaction():
                if self._is_ours():
                    self._book_time(seconds_ago)
                    self._since, self.paused = None, True
                    self._save()

    def resume(self) -> None:
        if self.paused and self._is_ours():
            self.paused, self._since = False, self._world.monotonic()

    def start_again(self) -> None:
        """A run that has scored enters the history as it stands."""
        with self._profile.store.transaction():
            if self.begun and not self.over and self._is_ours():
                self._book_time()
                self._finish(Outcome.LEFT) if self.run.score else self._profile.store.write(RUN, None)
            self._take_up()
        self._listener(RunIs.REPLACED)

    def close(self) -> None:
        self.pause()
        self._dealing.cancel()

    def _take_up(self) -> None:
        self._stored = self._profile.store.read(RUN)
        self.run = waiting_run(self._profile.store) or self._new_run()
        self._since, self.paused, self.over = None, self.begun, False
        self._show_board()

    def _new_run(self) -> Run:
        seed = self._world.entropy()
        board = finish(rules.deal(seed, 0))
        return Run(f"{self._world.entropy():016x}", seed, board, rules.START_MS, rules.LIVES, [])

    def _show_board(self) -> None:
        def deal_next() -> Task[None]:
            self._next = yield from rules.deal(self.run.seed, self.run.cleared + 1)

        self.game: Game = self.run.board.played_game()
        self._solved = measure(self.game).solved
        self._next = None
        self._dealing.start(deal_next())

    def _is_ours(self) -> bool:
        """If another window has played on in it, that is shown instead."""
        ours = self._profile.store.read(RUN) == self._stored
        if not ours:
            self._take_up()
            self._listener(RunIs.REPLACED)
        return ours

    def _unbooked_ms(self, seconds_ago: float = 0) -> int:
        if self._since is None:
            return 0
        return min(
            max(round((self._world.monotonic() - seconds_ago - self._since) * 1000), 0), self.run.ms_left
        )

    def _book_time(self, seconds_ago: float = 0) -> None:
        run, ms = self.run, self._unbooked_ms(seconds_ago)
        run.ms, run.ms_left, run.charge = run.ms + ms, run.ms_left - ms, rules.faded(run.charge, ms)
        if self._since is not None:
            self._since += ms / 1000

    def _move(self, verb: Verb, cell: Cell) -> RushEvent:
        run = self.run
        if mines := perform(self.game.copy(), verb, cell).exploded:
            return self._hit(mines, cell)
        change = self._perform(verb, cell)
        if change.opened:
            work = measure(self.game)
            solved, self._solved = work.solved - self._solved, work.solved
            run.score += solved * rules.POINTS * int(run.charge)
            run.solved, run.charge = run.solved + solved, rules.charged(run.charge, solved)
            if self.game.status is Status.WON:
                return self._go_on(work.bbbv - 1)
        return Dug(change)

    def _hit(self, mines: tuple[Cell, ...], cell: Cell) -> HitMine:
        """A chord that a wrong flag misled costs one life, opens nothing, and loses that flag."""
        run, game = self.run, self.game
        around = block(cell, game.width, game.height) if cell not in mines else []
        wrong = [near for near in around if game.symbol(*near) == "F" and near not in game.mines]
        for square in (*mines, *wrong):
            self._perform(Verb.FLAG, square)
        points = min(rules.MINE_POINTS * int(run.charge), run.score)
        run.lives, run.score, run.charge = run.lives - 1, run.score - points, 1
        run.hit += mines
        return HitMine(Change(exploded=mines), points)

    def _perform(self, verb: Verb, cell: Cell) -> Change:
        if change := perform(self.game, verb, cell):
            self.run.board.moves.append(Move(0, verb, cell))
        return change

    def _go_on(self, bbbv: int) -> Cleared:
        run, mode = self.run, self.run.board.mode
        bonus = min(rules.time_bonus_ms(run.cleared, bbbv), rules.MOST_MS - run.ms_left)
        run.cleared, run.ms_left, run.hit = run.cleared + 1, run.ms_left + bonus, []
        run.board = self._next or finish(rules.deal(run.seed, run.cleared))
        run.board.mode = mode
        self._show_board()
        return Cleared(bonus)

    def _save(self) -> None:
        self._stored = encode(self.run.to_json())
        self._profile.store.write(RUN, self._stored)

    def _finish(self, outcome: Outcome) -> None:
        run, world = self.run, self._world
        row = RunRow(
            id=run.id,
            order=world.unix_ms(),
            when=world.now(),
            outcome=outcome,
            score=run.score,
            boards=run.cleared,
            last_board=BoardSize.of(run.board),
            ms=run.ms,
            solved=run.solved,
            clicks=run.clicks,
        )
        self._profile.history.add(row)
        self._profile.store.write(RUN, None)
        self._since, self._stored, self.over = None, None, True
        self._dealing.cancel()
