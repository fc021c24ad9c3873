"""Plays fair Expert boards soundly, and times each decision on whether to forgive a guess."""

import argparse
from functools import partial
from random import Random
from statistics import median

from timing import ms_for, percentile

from minesweeper import FairGame
from minesweeper.engine.level import EXPERT
from minesweeper.solver import probabilities


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    count = parser.parse_args().games
    decisions = []
    counts = []
    won = 0
    for seed in range(count):
        rng = Random(seed)
        game = FairGame(EXPERT, seed)
        game.dig(3, 3)
        while not game.over:
            chance = probabilities(game)
            possible = sorted(cell for cell in chance if chance[cell] < 1)
            for cell in [cell for cell in possible if not chance[cell]] or [rng.choice(possible)]:
                if cell in game.mines:
                    counts.append(ms_for(partial(probabilities, game)))
                    decisions.append(ms_for(partial(game.dig, *cell)))
                game.dig(*cell)
        won += game.status == "won"
    print(f"Won {won} of {count}, with {len(decisions)} guesses forgiven.")
    print(
        f"A decision: median {median(decisions):.2f} ms, 99th percentile {percentile(decisions, 99):.2f} ms,"
    )
    print(f"slowest {max(decisions):.1f} ms; {median(decisions) / median(counts):.1f} times the odds alone.")


if __name__ == "__main__":
    main()
