"""A lesson in play checks each move against the current step, and explains the wrong ones."""

from enum import Enum, auto
from typing import NamedTuple

from minesweeper.base.environment import Environment
from minesweeper.base.work import finish
from minesweeper.controls.actions import FLAGGING, Action, Mode, Verb, perform
from minesweeper.controls.schemes import ControlScheme
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.game import OPEN_SYMBOLS, Change, Game, Status
from minesweeper.engine.grid import Cell
from minesweeper.play.events import Happened, Moved
from minesweeper.play.learn.lessons import GUESS, Lesson, LessonStep
from minesweeper.play.proof_steps import ProofSteps
from minesweeper.play.snapshot_board import SnapshotBoard, saved
from minesweeper.profile.games.game_format import actions_in, actions_text
from minesweeper.profile.profile import Profile
from minesweeper.profile.store.fields import Json, whole
from minesweeper.solver.odds.counting import Odds, find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.hints import explain
from minesweeper.solver.topics import Topic


class Slip(Enum):
    """A slip says what was wrong with a move in a lesson."""

    IN_FLAG_MODE = auto()  # these four are the right square, with the wrong move
    NEEDS_DIG = auto()
    NEEDS_FLAG = auto()
    DUG_THE_MINE = auto()
    ONLY_READING = auto()
    ONLY_SHOWING = auto()  # the step shows how to move, and proves nothing
    FLAG_IN_THE_WAY = auto()
    TOO_FEW_FLAGS = auto()  # these three are chords
    TOO_MANY_FLAGS = auto()
    FATAL_CHORD = auto()
    FLAG_IS_RIGHT = auto()
    NOT_ASKED = auto()
    NOT_THE_ANSWER = auto()  # a sound move, for which the step may have a reply of its own
    CAN_WAIT = auto()
    RISKIER = auto()
    GUESS = auto()
    FATAL_GUESS = auto()
    IS_MINE = auto()
    IS_SAFE = auto()


class Correction(NamedTuple):
    slip: Slip
    risk: float = 0
    proof: ProofSteps | None = None


class LessonInPlay(SnapshotBoard):
    """This is one run through a lesson. A wrong move is tried on a copy, and never reaches the board.

    Its controls are the standard ones, whatever the settings, since its words describe those.
    """

    def __init__(self, lesson: Lesson, profile: Profile, environment: Environment) -> None:
        """Where it was left. It counts as taken at its last step."""
        super().__init__(profile, environment)
        self.lesson = lesson
        self.tried: Cell = (0, 0)  # the square of the last move
        self._moves: list[Action] = []  # in this step
        self._take_up(f"lesson-{lesson.name}")

    @property
    def scheme(self) -> ControlScheme:
        return ControlScheme(self.mode)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def ended_well(self) -> bool:
        return self.finished and self.game.status is not Status.LOST

    def remaining(self, game: Game | None = None) -> list[Cell]:
        game = game or self.game
        step = self.step
        return [
            *(cell for cell in step.dig if game.symbol(*cell) not in OPEN_SYMBOLS),
            *(cell for cell in step.flag if game.symbol(*cell) != "F"),
            *(cell for cell in step.unflag if game.symbol(*cell) == "F"),
            *(cell for cell in step.chord if game.copy().chord(*cell)),
        ]

    @saved
    def go_to(self, index: int) -> None:
        self._set_step(index)
        self._keep_place()
        self._tell(Happened.NEW_STEP)

    @saved
    def advance(self) -> None:
        self._enter_next_step()
        self._keep_place()
        self._tell(Happened.NEW_STEP)

    def _set_up(self) -> None:
        place = self.profile.lesson_place(self.lesson.name)
        self._set_step(place if place < len(self.lesson.steps) else 0)

    def _state(self) -> Json | None:
        return None if self.finished else {"step": self.index, "moves": actions_text(self._moves)}

    def _restore(self, state: Json) -> None:
        self._set_step(whole(state["step"], 0, len(self.lesson.steps) - 1))
        self._moves = actions_in(state["moves"])
        for move in self._moves:
            perform(self.game, *move)
        if self._moves and (self.game.over or not self.remaining()):
            raise ValueError("these moves would have ended the step")

    def _keep_place(self) -> None:
        self.profile.keep_lesson_place(self.lesson.name, 0 if self.finished else self.index)
        if self.finished:
            self.profile.finish_lesson(self.lesson.name)

    def _set_step(self, index: int) -> None:
        """With the board as the steps before it leave it."""
        steps = self.lesson.steps
        self.index = max(place for place in range(index + 1) if steps[place].board) - 1
        self._enter_next_step()
        while self.index < index:
            step = self.step
            for verb, cells in (
                (Verb.FLAG, step.flag + step.unflag),
                (Verb.DIG, step.dig[:1] if step.rule == GUESS else step.dig),
                (Verb.CHORD, step.chord),
            ):
                for cell in cells:
                    perform(self.game, verb, cell)
            self._enter_next_step()

    def _enter_next_step(self) -> None:
        """Each step begins in Dig mode, which is what its words expect."""
        self.index += 1
        self.mode = Mode.DIG
        self._moves = []
        self.correction: Correction | None = None
        if self.step.board:
            self.game = game_from_diagram(self.step.board)

    def _play(self, action: Action) -> Change:
        verb, cell = action
        if cell is None or self.game.over or self.finished:
            return Change()
        self.tried = cell
        trial = self.game.copy()
        change = perform(trial, verb, cell)
        if not change:
            self.correction = self._why_nothing(verb, cell) or self.correction
        elif not self.step.answer:
            self.correction = Correction(Slip.ONLY_READING)
        elif not self._is_wanted(verb, cell, trial):
            self.correction = self._correct(verb, cell, change)
        else:
            self._accept(verb, cell)
            return change
        if self.correction:
            self._tell(Happened.CORRECTED)
        return Change()

    def _accept(self, verb: Verb, cell: Cell) -> None:
        self.correction = None
        change = perform(self.game, verb, cell)
        self._moves.append(Action(verb, cell))
        if self.remaining() and self.step.rule != GUESS:
            self._tell(Moved(change))
            return
        was_flagging = self.mode is Mode.FLAG
        self._enter_next_step()
        self._keep_place()
        self._tell(Moved(change))
        self._tell(Happened.NEW_STEP)
        if was_flagging:
            self._tell(Happened.MODE_SWITCHED)

    def _why_nothing(self, verb: Verb, cell: Cell) -> Correction | None:
        game = self.game
        around = [game.symbol(*near) for near in game.grid.block(cell)]
        if verb is Verb.DIG and game.symbol(*cell) == "F":
            return Correction(Slip.FLAG_IN_THE_WAY)
        if verb.digs and game.symbol(*cell).isdigit() and "#" in around:
            too_few = around.count("F") < int(game.symbol(*cell))
            return Correction(Slip.TOO_FEW_FLAGS if too_few else Slip.TOO_MANY_FLAGS)
        return None

    def _is_wanted(self, verb: Verb, cell: Cell, trial: Game) -> bool:
        step = self.step
        if verb in FLAGGING:
            return cell in step.flag + step.unflag
        if verb is Verb.DIG:
            return cell in step.dig
        return cell in step.chord or (not trial.over and len(self.remaining(trial)) < len(self.remaining()))

    def _correct(self, verb: Verb, cell: Cell, change: Change) -> Correction:
        step = self.step
        flagging = verb in FLAGGING
        if flagging and cell in step.dig:
            return Correction(Slip.IN_FLAG_MODE if self.mode is Mode.FLAG else Slip.NEEDS_DIG)
        if not flagging and cell in step.flag:
            return Correction(Slip.NEEDS_FLAG if self.mode is Mode.FLAG else Slip.DUG_THE_MINE)
        if not step.rule:
            return Correction(Slip.ONLY_SHOWING)
        if not (flagging or verb is Verb.DIG):
            return Correction(Slip.FATAL_CHORD if change.exploded else Slip.NOT_THE_ANSWER)
        odds = finish(find_odds(Position.of(self.game)))  # a lesson's board is tiny
        risk = odds.chance[cell]
        if self.game.symbol(*cell) == "F":
            if risk < 1:
                return Correction(Slip.NOT_ASKED)
            return Correction(Slip.FLAG_IS_RIGHT, risk, self._proof(odds, cell))
        if step.rule == GUESS and not flagging and risk < 1:
            if not risk:
                return Correction(Slip.CAN_WAIT)
            return Correction(Slip.RISKIER if risk > odds.chance[step.dig[0]] else Slip.NOT_THE_ANSWER, risk)
        if 0 < risk < 1:
            return Correction(Slip.FATAL_GUESS if change.exploded else Slip.GUESS, risk)
        if flagging == bool(risk):
            return Correction(Slip.NOT_ASKED if step.rule == GUESS else Slip.NOT_THE_ANSWER)
        return Correction(Slip.IS_MINE if risk else Slip.IS_SAFE, risk, self._proof(odds, cell))

    def _proof(self, odds: Odds, cell: Cell) -> ProofSteps:
        """It names a longer pattern only in the lesson on that pattern."""
        untaught = {Topic.ONE_TWO_ONE, Topic.ONE_TWO_TWO_ONE} - set(self.lesson.teaches)
        return ProofSteps(finish(explain(odds.frontier.position, odds, cell, set(Topic) - untaught)))
