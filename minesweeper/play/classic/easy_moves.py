"""The easy moves are those that single numbers settle. With that option on, the game makes them."""

from minesweeper.base.work import finish
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.game import Game
from minesweeper.solver.budget import Budget
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.positions.position import Position

_MOST_AT_ONCE = 300


def easy_moves(game: Game) -> list[Action]:
    """One wave of them. No flag is trusted, and one that stands on a safe square comes off."""
    frontier = Frontier(Position.of(game))
    finish(frontier.settle(Budget(2**62)))
    flags = game.flags
    moves = [Action(Verb.FLAG, cell) for cell in frontier.grid.cells_of(frontier.mines) if cell not in flags]
    for cell in frontier.grid.cells_of(frontier.safe):
        moves += [Action(Verb.FLAG, cell)] * (cell in flags) + [Action(Verb.DIG, cell)]
    return moves[:_MOST_AT_ONCE]
