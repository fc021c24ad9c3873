"""A control scheme says which move each gesture makes on a covered square and on a number.

The move, its preview and the help page all read the same tables.
"""

from enum import Enum, auto
from typing import NamedTuple

from minesweeper.controls.actions import Action, Mode, Verb, sure_mines_around
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell


class Gesture(Enum):
    CLICK = auto()
    TAP = auto()
    LONG_PRESS = auto()
    DOUBTFUL_PRESS = auto()  # too long for a tap and too short for a hold
    DIG_KEY = auto()
    FLAG = auto()  # the right button, or the flag key
    CHORD = auto()  # both buttons, or the middle one
    JOINED_CHORD = auto()  # both buttons, where the right one came first


class Binding(NamedTuple):
    """A binding says what one gesture does on a covered square, and on a number."""

    on_covered: Verb
    on_number: Verb


_DIGS = Binding(Verb.DIG, Verb.CHORD)
_FLAGS = Binding(Verb.FLAG, Verb.CHORD)
_IN_EITHER_MODE = {
    Gesture.DOUBTFUL_PRESS: _FLAGS,  # a flag can be taken off, and a dig cannot
    Gesture.DIG_KEY: _DIGS,
    Gesture.FLAG: Binding(Verb.FLAG, Verb.FLAG),
    Gesture.CHORD: Binding(Verb.CHORD, Verb.CHORD),
    Gesture.JOINED_CHORD: Binding(Verb.JOINED_CHORD, Verb.JOINED_CHORD),
}
_BINDINGS = {
    Mode.DIG: {Gesture.CLICK: _DIGS, Gesture.TAP: _DIGS, Gesture.LONG_PRESS: _FLAGS, **_IN_EITHER_MODE},
    Mode.FLAG: {Gesture.CLICK: _FLAGS, Gesture.TAP: _FLAGS, Gesture.LONG_PRESS: _DIGS, **_IN_EITHER_MODE},
}


class ControlScheme(NamedTuple):
    """A scheme is the gesture table of Dig mode or Flag mode, as the player's settings change it."""

    mode: Mode = Mode.DIG
    click_chords: bool = True
    question_marks: bool = False
    number_flags: bool = False

    def binding(self, gesture: Gesture) -> Binding:
        binding = _BINDINGS[self.mode][gesture]
        if gesture in (Gesture.CLICK, Gesture.TAP, Gesture.DOUBTFUL_PRESS) and not self.click_chords:
            return binding._replace(on_number=binding.on_covered)
        return binding

    def action(self, gesture: Gesture, cell: Cell | None, game: Game) -> Action:
        binding = self.binding(gesture)
        verb = binding.on_number if cell and game.symbol(*cell).isdigit() else binding.on_covered
        is_chord = verb in (Verb.CHORD, Verb.JOINED_CHORD)
        if self.number_flags and is_chord and cell and sure_mines_around(game, cell):
            verb = Verb.FLAG_AROUND
        return Action(Verb.MARK if verb is Verb.FLAG and self.question_marks else verb, cell)

    def squares_under(self, gesture: Gesture, cell: Cell, game: Game) -> list[Cell]:
        """The covered squares that a gesture is about to act on."""
        chords = self.action(gesture, cell, game).verb in (Verb.CHORD, Verb.FLAG_AROUND)
        around = game.grid.block(cell) if chords else [cell]
        return [near for near in around if game.symbol(*near) in "#?"]

    def can_act(self, gesture: Gesture, cell: Cell, game: Game) -> bool:
        """Whether the gesture has anything to work on, as far as the player can see."""
        unflags = game.symbol(*cell) == "F" and not self.action(gesture, cell, game).verb.digs
        return not game.over and (unflags or bool(self.squares_under(gesture, cell, game)))
