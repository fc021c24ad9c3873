"""These functions turn a position into a playable game, by drawing mines that fit its numbers."""

from random import Random

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.controls.actions import Verb
from minesweeper.engine.game import Game
from minesweeper.replay.recording import Kind, Move, Recording
from minesweeper.solver.errors import NOTHING_TO_DIG
from minesweeper.solver.odds.counting import Odds
from minesweeper.solver.odds.sampling import draw_layout

_MOST_DRAWS = 40


def game_at(odds: Odds, seed: int) -> Task[Recording]:
    """Raises Refusal if no such board can be played. With nothing open, the game starts on a safe square."""
    rng = Random(seed)
    for _ in range(_MOST_DRAWS):
        if recording := (yield from _draw_game(odds, rng)):
            return recording
    raise Refusal(NOTHING_TO_DIG)


def _draw_game(odds: Odds, rng: Random) -> Task[Recording | None]:
    """None if its blanks spread so far as to win it."""
    position = odds.frontier.position
    mines = yield from draw_layout(odds, rng)
    game = Game.from_mines(position.width, position.height, mines)
    recording = Recording(position.width, position.height, len(mines), mines, Kind.IMPORTED, assisted=True)
    shown = [
        (x, y) for y, row in enumerate(position.rows) for x, symbol in enumerate(row) if symbol not in "#F"
    ]
    if not shown:
        recording.first = rng.choice(sorted(odds.chance.keys() - mines))
        return recording
    for cell in sorted(position.flags):
        game.flag(*cell)
        recording.moves.append(Move(0, Verb.FLAG, cell))
    for cell in shown:
        if game.dig(*cell):
            recording.moves.append(Move(0, Verb.DIG, cell))
            yield
    return None if game.over else recording
