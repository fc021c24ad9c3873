"""Lessons: small live boards with guidance, read from TOML. docs/development.md gives the format."""

import tomllib
from typing import Any, NamedTuple

from minesweeper.controls.actions import FLAGGING, Action, Mode, Verb, perform
from minesweeper.engine.game import OPEN_SYMBOLS, Change, Game
from minesweeper.engine.level import Cell
from minesweeper.solver.hints import Advice, explain
from minesweeper.solver.odds import find_odds, percent
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish

GUESS = "guess"

_NOT_ASKED = "Right, but not what this step asks for."
_WORDS = {
    False: {"tap": "click", "Tap": "Click", "flag": "right-click", "Flag": "Right-click"},
    True: {"tap": "tap", "Tap": "Tap", "flag": "touch and hold", "Flag": "Touch and hold"},
}


class Step(NamedTuple):
    say: str
    board: str = ""  # empty to carry on with the last step's
    rule: str = ""  # the Rule that proves the answer, or GUESS; empty where the step only shows how to move
    look: tuple[Cell, ...] = ()  # numbers to ring
    shared: tuple[Cell, ...] = ()  # squares to outline with dots
    known: tuple[Cell, ...] = ()  # unflagged mines to point out
    dig: tuple[Cell, ...] = ()  # all of them; for a guess, any one
    flag: tuple[Cell, ...] = ()
    unflag: tuple[Cell, ...] = ()
    chord: tuple[Cell, ...] = ()
    show: bool = False  # whether to mark the answer from the start
    odds: bool = False
    instead: str = _NOT_ASKED  # said to a sound move that is not the answer

    @property
    def answer(self) -> tuple[Cell, ...]:
        return self.dig + self.flag + self.unflag + self.chord


class Lesson(NamedTuple):
    name: str
    title: str
    teaches: tuple[str, ...]  # the rules whose hints lead here
    steps: tuple[Step, ...]


def read_lesson(name: str, text: str) -> Lesson:
    def step(data: dict[str, Any]) -> Step:
        squares: dict[str, Any] = {
            key: tuple(map(tuple, value)) for key, value in data.items() if isinstance(value, list)
        }
        return Step(**data | squares)

    data = tomllib.loads(text)
    return Lesson(name, data["title"], tuple(data.get("teaches", ())), tuple(map(step, data["step"])))


def game_from_picture(picture: str) -> Game:
    """`*` is a covered mine, `F` a flagged one and `X` a wrong flag; the rest is as the player sees it."""
    rows = picture.split()
    squares = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    game = Game.from_mines(len(rows[0]), len(rows), [cell for cell in squares if squares[cell] in "*F"])
    for symbols, move in (("FX", game.flag), (OPEN_SYMBOLS, game.dig)):
        for cell, symbol in squares.items():
            if symbol in symbols:
                move(*cell)
    return game


class Practice:
    """A lesson being played. A wrong move is tried on a copy, explained, and never reaches the board."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.place = lesson, 0
        self.game = game_from_picture(self.step.board)
        self.mode = Mode.DIG
        self.correction: Advice | None = None

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.place]

    @property
    def finished(self) -> bool:
        return self.place == len(self.lesson.steps) - 1

    def guidance(self, touch: bool) -> str:
        """The correction, while there is one."""
        return (self.correction.text if self.correction else self.step.say).format_map(_WORDS[touch])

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
        self.place, self.correction, self.mode = self.place + 1, None, Mode.DIG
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

    def _correct(self, verb: Verb, cell: Cell, change: Change) -> Advice:
        step, flagging = self.step, verb in FLAGGING
        if cell in (step.dig if flagging else step.flag):
            return Advice(self._name_the_slip(flagging))
        if not step.rule or not (flagging or verb is Verb.DIG) or self.game.symbol(*cell) == "F":
            return Advice("Not that one just now.")
        position = Position.of(self.game)
        odds = finish(find_odds(position))  # a lesson's board is tiny
        chance = odds.chance[cell]
        if step.rule == GUESS and not flagging and chance < 1:
            if not chance:
                return Advice("That square is safe, and can wait. This step is about the guess.")
            lower = f"That square's risk is {percent(chance)}%, and there are lower ones."
            return Advice(lower if chance > odds.chance[step.dig[0]] else step.instead)
        if 0 < chance < 1:
            outcome = "That was a guess, and it hit a mine." if change.exploded else "That was a guess."
            return Advice(f"{outcome} The chance of a mine there is {percent(chance)}%.")
        if flagging == bool(chance):
            return Advice(_NOT_ASKED if step.rule == GUESS else step.instead)
        proof = finish(explain(position, odds, cell))[-1]
        if chance:
            return proof._replace(text=f"That is a mine. {proof.text}", safe=(), mines=(cell,))
        return proof._replace(text=f"That square is safe. {proof.text}", safe=(cell,), mines=())

    def _name_the_slip(self, flagging: bool) -> str:
        """For the right square, with the wrong move."""
        if flagging and self.mode is Mode.FLAG:
            return "Right square, but you are in Flag mode. {Tap} the big button so that it says Dig."
        if flagging or self.mode is Mode.FLAG:
            return f"Right square, but it needs a {'dig' if flagging else 'flag'}: just {{tap}} it."
        return "That is the mine, and a {tap} digs it. {Flag} it instead, or switch to Flag mode first."
