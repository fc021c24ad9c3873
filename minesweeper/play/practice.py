"""A lesson being played."""

from enum import Enum, auto
from typing import NamedTuple

from minesweeper.controls.actions import FLAGGING, Action, Mode, Verb, perform
from minesweeper.engine.game import OPEN_SYMBOLS, Change, Game, Status
from minesweeper.engine.level import Cell
from minesweeper.play.lessons import GUESS, Lesson, Step, game_from_picture
from minesweeper.solver.advice import Advice
from minesweeper.solver.hints import explain
from minesweeper.solver.odds import find_odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish


class Slip(Enum):
    """What was wrong with a move."""

    IN_FLAG_MODE = auto()  # these four are the right square, with the wrong move
    NEEDS_DIG = auto()
    NEEDS_FLAG = auto()
    DUG_THE_MINE = auto()
    NOT_NOW = auto()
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
    proof: Advice | None = None


class Practice:
    """One run through a lesson. A wrong move is tried on a copy and explained; it never reaches the board."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.index = lesson, 0
        self.game = game_from_picture(self.step.board)
        self.mode = Mode.DIG
        self.correction: Correction | None = None

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def ended_well(self) -> bool:
        return self.finished and self.game.status is not Status.LOST

    def remaining(self, game: Game | None = None) -> list[Cell]:
        game, step = game or self.game, self.step
        return [
            *(cell for cell in step.dig if game.symbol(*cell) not in OPEN_SYMBOLS),
            *(cell for cell in step.flag if game.symbol(*cell) != "F"),
            *(cell for cell in step.unflag if game.symbol(*cell) == "F"),
            *(cell for cell in step.chord if game.copy().chord(*cell)),
        ]

    def advance(self) -> None:
        """Each step begins in Dig mode, which is what its words expect."""
        self.index, self.correction, self.mode = self.index + 1, None, Mode.DIG
        if self.step.board:
            self.game = game_from_picture(self.step.board)

    def act(self, action: Action) -> Change:
        trial = self.game.copy()
        change = perform(trial, *action)
        if not change or not self.step.answer or action.cell is None:
            return Change()
        if not self._is_wanted(action.verb, action.cell, trial):
            self.correction = self._correct(action.verb, action.cell, change)
            return Change()
        self.correction = None
        perform(self.game, *action)
        if not self.remaining() or self.step.rule == GUESS:
            self.advance()
        return change

    def _is_wanted(self, verb: Verb, cell: Cell, trial: Game) -> bool:
        step = self.step
        if verb in FLAGGING:
            return cell in step.flag + step.unflag
        if verb is Verb.DIG:
            return cell in step.dig
        return cell in step.chord or (not trial.over and len(self.remaining(trial)) < len(self.remaining()))

    def _correct(self, verb: Verb, cell: Cell, change: Change) -> Correction:
        step, flagging = self.step, verb in FLAGGING
        if flagging and cell in step.dig:
            return Correction(Slip.IN_FLAG_MODE if self.mode is Mode.FLAG else Slip.NEEDS_DIG)
        if not flagging and cell in step.flag:
            return Correction(Slip.NEEDS_FLAG if self.mode is Mode.FLAG else Slip.DUG_THE_MINE)
        if not step.rule or not (flagging or verb is Verb.DIG) or self.game.symbol(*cell) == "F":
            return Correction(Slip.NOT_NOW)
        position = Position.of(self.game)
        odds = finish(find_odds(position))  # a lesson's board is tiny
        risk = odds.chance[cell]
        if step.rule == GUESS and not flagging and risk < 1:
            if not risk:
                return Correction(Slip.CAN_WAIT)
            return Correction(Slip.RISKIER if risk > odds.chance[step.dig[0]] else Slip.NOT_THE_ANSWER, risk)
        if 0 < risk < 1:
            return Correction(Slip.FATAL_GUESS if change.exploded else Slip.GUESS, risk)
        if flagging == bool(risk):
            return Correction(Slip.NOT_ASKED if step.rule == GUESS else Slip.NOT_THE_ANSWER)
        proof = finish(explain(position, odds, cell))[-1]
        pointers = proof.pointers._replace(safe=() if risk else (cell,), mines=(cell,) if risk else ())
        return Correction(Slip.IS_MINE if risk else Slip.IS_SAFE, risk, proof._replace(pointers=pointers))
