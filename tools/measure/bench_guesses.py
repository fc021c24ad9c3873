"""Plays classic Expert games from (3, 3) with the best move, and prints how many are won."""

import argparse
from multiprocessing import Pool
from statistics import fmean, stdev
from typing import NamedTuple

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.engine.level import EXPERT
from minesweeper.solver.generating.prover import Prover
from minesweeper.solver.guessing.guess import find_best_move
from minesweeper.solver.odds.bits import grid_for
from minesweeper.solver.odds.counting import find_odds, odds_budget

FIRST = (3, 3)
LUCK_WEIGHT = 0.7  # about the chance of winning after a guess. Any weight leaves the mean alone


class Result(NamedTuple):
    won: bool
    without_luck: float


def play(seed: int) -> Result:
    """The prover digs the plainly safe squares, only because it is quick. Guesses see just the position."""
    game = Game(EXPERT, seed)
    grid = grid_for(EXPERT.width, EXPERT.height)
    game.dig(*FIRST)
    prover = Prover(grid, grid.mask(game.mines), grid.mask([FIRST]))
    luck = 0.0
    exact = None
    while not finish(prover.run(odds_budget())):
        odds = finish(find_odds(prover.position()))
        if not (squares := odds.certain(0)):
            move = finish(find_best_move(odds))
            squares = [move.square]
            survived = move.square not in game.mines
            exact = move.win_chance if exact is None else exact
            if exact is None:
                luck += LUCK_WEIGHT * (survived - (1 - move.risk))
            if not survived:
                return Result(False, (exact or 0) - luck)
        prover.safe &= ~grid.mask(squares)
    return Result(True, (1 if exact is None else exact) - luck)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=80_000)
    parser.add_argument("--first-seed", type=int, default=10**9)
    parser.add_argument("--processes", type=int, help="default: one for each core")
    options = parser.parse_args()
    with Pool(options.processes) as pool:
        results = pool.map(play, range(options.first_seed, options.first_seed + options.games), 100)
    for name, values in zip(("Won", "With luck subtracted"), zip(*results, strict=True), strict=True):
        print(f"{name}: {fmean(values):.2%} ± {stdev(values) / len(values) ** 0.5:.2%} of {len(values):,}")


if __name__ == "__main__":
    main()
