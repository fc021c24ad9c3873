"""These functions give a script each square's chance of a mine, and the best move. See docs/reference.md."""

from minesweeper.api.pictures import PictureReading
from minesweeper.base.errors import Refusal
from minesweeper.base.work import finish
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import BestMove
from minesweeper.solver.errors import GAME_OVER, NOTHING_TO_DIG
from minesweeper.solver.guessing.guess import find_best_move
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.answer import find_answer

Solvable = Game | Position | PictureReading


def probabilities(board: Solvable) -> dict[Cell, float]:
    """The chance of a mine for every covered square. Flags count as covered: none is trusted.

    Raises Contradiction if no layout fits, and GaveUp past the budget of work.
    """
    if isinstance(board, PictureReading):
        chance = finish(find_answer(board.position)).chance
        return {board.position.own_square(cell): risk for cell, risk in chance.items()}
    return finish(find_odds(position_of(board))).chance


def best_move(board: Solvable) -> BestMove:
    """A safe square if there is one, and otherwise the best guess. No flag is trusted.

    Raises ValueError if the game is over or nothing is left to dig, and otherwise as `probabilities` does.
    """
    if is_over(board):
        raise Refusal(GAME_OVER)
    if not isinstance(board, PictureReading):
        return finish(find_best_move(finish(find_odds(position_of(board)))))
    if not (best := finish(find_answer(board.position)).best):
        raise Refusal(NOTHING_TO_DIG)
    return best._replace(square=board.position.own_square(best.square))


def is_over(board: Solvable) -> bool:
    return board.over if isinstance(board, Game) else isinstance(board, PictureReading) and board.lost


def position_of(board: Game | Position) -> Position:
    return Position.of(board) if isinstance(board, Game) else board
