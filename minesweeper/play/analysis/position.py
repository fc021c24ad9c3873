"""A position that was brought in, to be asked about and changed."""

from collections.abc import Mapping

from minesweeper.base.errors import Problem
from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.actions import FLAGGING, Action
from minesweeper.engine.game import Change, Game
from minesweeper.engine.level import Cell
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.kept_positions import KeptPosition
from minesweeper.play.events import Happened
from minesweeper.play.live_odds import odds_to_show
from minesweeper.play.snapshot_board import SnapshotBoard, saved
from minesweeper.play.surroundings import Surroundings
from minesweeper.play.walk import Walk
from minesweeper.profile.fields import Json
from minesweeper.profile.profile import Profile
from minesweeper.solver.answer import Answer, advice_on, find_answer
from minesweeper.solver.clash import clashing_numbers
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.excerpt import Excerpt
from minesweeper.solver.hints import explain


class Analysis(SnapshotBoard):
    """Squares are those of the excerpt's position. There is no answer while any square is in doubt.

    `walk` leads to the best move, or proves the square that was `asked` about if that is certain.
    """

    _is_dealt = True

    def __init__(
        self,
        name: str,
        editor: Editor,
        profile: Profile,
        world: Surroundings,
        jobs: JobQueue,
        is_editing: bool = False,
    ) -> None:
        """It is kept under its name. One that is there already takes the place of what the editor has."""
        super().__init__(profile, world)
        self.editor = editor
        self.is_editing = is_editing
        self.shows_odds = True
        self.last_mended = 0  # how many squares changed along with the last one that was set
        self._job = Job(jobs)
        self._opened = world.now()
        self._take_up(name)

    @property
    def excerpt(self) -> Excerpt:
        return self.editor.excerpt

    @property
    def odds(self) -> Mapping[Cell, float]:
        return self._chance if self.shows_odds else {}

    @property
    def doubts(self) -> list[Cell]:
        return [self.excerpt.position_square(cell) for cell in sorted(self.editor.doubts)]

    @property
    def risk_asked(self) -> float | None:
        return self.answer.chance[self.asked] if self.answer and self.asked else None

    @saved
    def follow_editor(self) -> None:
        """After any change that was made through the editor."""
        self._set_up()
        self._tell(Happened.REPLACED)

    @saved
    def switch_editing(self) -> None:
        self.is_editing = not self.is_editing
        self.ask(None)

    def _state(self) -> Json:
        return KeptPosition(self.excerpt, self.editor.doubts, self.is_editing, self._opened).to_json()

    def _restore(self, state: Json) -> None:
        excerpt, doubts, self.is_editing, self._opened = KeptPosition.from_json(state)
        self.editor.change_to(excerpt, doubts)
        self._set_up()

    def _set_up(self) -> None:
        position = self.excerpt.position()
        self.game = Game.to_look_at(position.rows, position.mines)
        self.answer: Answer | None = None
        self.trouble: Problem | None = None
        self.clash: list[Cell] = []
        self.asked: Cell | None = None
        self.walk = Walk()
        self._chance: Mapping[Cell, float] = {}
        self._job.cancel()
        if not self.editor.doubts:
            self._job.start(self._solve())

    def ask(self, cell: Cell | None) -> None:
        """About a covered square, or with None for the best move."""
        if self.answer and (cell is None or cell in self.answer.chance):
            self.asked = cell
            self.walk = Walk()
            self._job.start(self._explain(self.answer))

    def set_square(self, cell: Cell, symbol: str, alone: bool = False) -> None:
        if not self.excerpt.sides_beyond(cell):
            self.last_mended = self.editor.set_square(self.excerpt.own_square(cell), symbol, alone)
            self.follow_editor()
            self._tell(Happened.SQUARE_SET)

    def close(self) -> None:
        self._job.cancel()

    def _play(self, action: Action) -> Change:
        """A press beyond a side closes it. One on a square asks about it, or changes it."""
        if not (cell := action.cell):
            return Change()
        if sides := self.excerpt.sides_beyond(cell):
            self.editor.set_open_sides(self.excerpt.open_sides - sides)
            self.follow_editor()
        elif not self.is_editing:
            self.ask(cell)
        elif action.verb in FLAGGING:
            self.set_square(cell, "#" if self.game.symbol(*cell) == "F" else "F", alone=True)
        else:
            self.set_square(cell, self.editor.brush)
        return Change()

    def _has_modes(self) -> bool:
        return False

    def _solve(self) -> Task[None]:
        try:
            answer = yield from find_answer(self.excerpt)
        except (Contradiction, GaveUp) as problem:
            if isinstance(problem, Contradiction) and problem.square:
                broken = self.excerpt.position_square(problem.square)
                self.clash = yield from clashing_numbers(self.excerpt.position(), broken)
            self.trouble = problem
            self._tell(Happened.ADVICE)
            return
        self.answer = answer
        self._chance, _ = odds_to_show(answer.odds.frontier, answer.chance)
        yield from self._explain(answer)

    def _explain(self, answer: Answer) -> Task[None]:
        if not self.asked:
            self.walk = Walk((yield from advice_on(answer)))
        elif self.risk_asked in (0, 1):
            self.walk = Walk((yield from explain(answer.odds.frontier.position, answer.odds, self.asked)))
        self._tell(Happened.ADVICE)
