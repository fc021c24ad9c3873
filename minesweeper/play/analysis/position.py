"""An analysis shows the solver's odds and best move for a position, which the player can edit."""

from collections.abc import Mapping

from minesweeper.base.environment import Environment
from minesweeper.base.errors import Problem
from minesweeper.base.jobs import Job, JobQueue
from minesweeper.base.work import Task
from minesweeper.controls.actions import FLAGGING, Action
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.game import UNSET, UNSET_OPEN, Change, Game
from minesweeper.engine.grid import Cell
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.kept_positions import KeptPosition
from minesweeper.play.events import Happened
from minesweeper.play.live_odds import odds_to_show
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.play.snapshot_board import SnapshotBoard, saved
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.fields import Json
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.odds.clash import clashing_numbers
from minesweeper.solver.positions.position import Position, with_symbols
from minesweeper.solver.proofs.answer import Answer, advice_on, find_answer
from minesweeper.solver.proofs.doubts import ranked_doubts
from minesweeper.solver.proofs.hints import explain


class Analysis(SnapshotBoard):
    """This is a position with the solver's answer to it. Squares are those of the padded position.

    `proof` leads to the best move, proves the square that was `asked` about, or proves the verdict on a loss.
    """

    _is_dealt = True

    def __init__(
        self,
        name: str,
        editor: Editor,
        profile: Profile,
        environment: Environment,
        jobs: JobQueue,
        suggested_total: int | None = None,
    ) -> None:
        """It is kept under its name. One that is there already takes the place of what the editor has."""
        super().__init__(profile, environment)
        self.editor = editor
        self.suggested_total = suggested_total
        self.is_editing = False
        self.shows_odds = True
        self.last_mended = 0  # how many squares changed along with the last one that was set
        self._job = Job(jobs)
        self._opened = environment.now()
        self._take_up(name)
        editor.on_change = self._follow_editor

    @property
    def position(self) -> Position:
        return self.editor.position

    @property
    def scheme(self) -> ControlScheme:
        return ControlScheme(self.mode)

    @property
    def odds(self) -> Mapping[Cell, float]:
        return self._chance if self.shows_odds else {}

    @property
    def safe_count(self) -> int:
        """Of the squares that have a tick."""
        return list(self._chance.values()).count(0)

    @property
    def first_unset(self) -> Cell:
        """In reading order, or the first square of all if every one is set."""
        first = min(self.editor.sketch.unset, key=lambda cell: cell[::-1], default=(0, 0))
        return self.position.padded_square(first)

    @property
    def risk_asked(self) -> float | None:
        return self.answer.chance[self.asked] if self.answer and self.asked else None

    @saved
    def _follow_editor(self) -> None:
        self._set_up()
        self._tell(Happened.REPLACED)

    @saved
    def switch_editing(self) -> None:
        self.is_editing = not self.is_editing
        self._follow_editor()

    def _state(self) -> Json:
        return KeptPosition(self.editor.sketch, self.is_editing, self._opened, self.suggested_total).to_json()

    def _restore(self, state: Json) -> None:
        sketch, self.is_editing, self._opened, self.suggested_total = KeptPosition.from_json(state)
        self.editor.restore(sketch)
        self._set_up()

    def _set_up(self) -> None:
        position = self.position
        padded = position.padded()
        self._drawn = self._drawn_otherwise()
        self.game = Game.to_look_at(with_symbols(padded.rows, self._drawn), padded.total or 0)
        self.answer: Answer | None = None
        self.trouble: Problem | None = None
        self.clash: list[Cell] = []
        self.doubts = sorted(map(position.padded_square, position.doubts))  # later, the most telling first
        self.asked: Cell | None = None
        self.proof = ProofSteps()
        self._chance: Mapping[Cell, float] = {}
        self._job.start(self._solve())

    def _drawn_otherwise(self) -> dict[Cell, str]:
        """The squares that are covered to the solver, but show something else to the player."""
        sketch = self.editor.sketch
        position = sketch.position
        drawn = {(x, y): position.rows[y][x] for x, y in position.doubts}
        if loss := position.loss:
            drawn |= {cell: "!" if cell == loss.dug else "*" for cell in loss.mines}
        if self.is_editing and sketch.unset:
            drawn |= dict.fromkeys(sketch.unset, UNSET)
            drawn |= dict.fromkeys(sketch.unset_beside_blanks(), UNSET_OPEN)
        return {position.padded_square(cell): symbol for cell, symbol in drawn.items()}

    def ask(self, cell: Cell | None) -> None:
        """About a covered square, or with None for the best move."""
        if self.answer and (cell is None or (cell in self.answer.chance and not self.position.loss)):
            self.asked = cell
            self.proof = ProofSteps()
            self._job.start(self._explain(self.answer))

    def set_square(self, cell: Cell, symbol: str, alone: bool = False) -> None:
        position = self.position
        if not position.sides_beyond(cell):
            x, y = own = position.own_square(cell)
            cells = [own] if alone else self.editor.alike_squares(own)
            self.last_mended = len(cells) - 1 if symbol != position.rows[y][x] else 0
            self.editor.set_squares(cells, symbol)
            self._tell(Happened.SQUARE_SET)

    def close(self) -> None:
        self._job.cancel()

    def _play(self, action: Action) -> Change:
        """A press beyond a side closes it. One on a square asks about it, or changes it."""
        if not (cell := action.cell):
            return Change()
        if sides := self.position.sides_beyond(cell):
            self.editor.set_open_edges(self.position.open_edges - sides)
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
        self.doubts = list(map(self.position.padded_square, (yield from ranked_doubts(self.position))))
        try:
            answer = yield from find_answer(self.position)
        except (Contradiction, GaveUp) as problem:
            if isinstance(problem, Contradiction) and problem.square:
                broken = self.position.padded_square(problem.square)
                self.clash = yield from clashing_numbers(self.position.padded(), broken)
            self.trouble = problem
            self._tell(Happened.ADVICE)
            return
        self.answer = answer
        undrawn = {cell: risk for cell, risk in answer.chance.items() if cell not in self._drawn}
        if self.is_editing and self.editor.sketch.unset:  # odds mean little on a board that is half entered
            undrawn = {cell: risk for cell, risk in undrawn.items() if risk in (0, 1)}
        self._chance, _ = odds_to_show(answer.odds.frontier, undrawn)
        yield from self._explain(answer)

    def _explain(self, answer: Answer) -> Task[None]:
        if answer.verdict:
            self.proof = ProofSteps.of_verdict(answer.verdict)
        elif not self.asked:
            self.proof = ProofSteps((yield from advice_on(answer)))
        elif self.risk_asked in (0, 1):
            steps = yield from explain(answer.odds.frontier.position, answer.odds, self.asked)
            self.proof = ProofSteps(steps)
        self._tell(Happened.ADVICE)
