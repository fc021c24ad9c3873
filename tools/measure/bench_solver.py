"""Times the solver beside ms_toollib and Simon Tatham's Mines, and measures how well its hints play."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import mean, median

import ms_toollib
from timing import check_out, compare, ms_for, percentile

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.engine.grid import Cell, Grid
from minesweeper.engine.layout import deal
from minesweeper.engine.level import EXPERT, STANDARD
from minesweeper.engine.metrics import measure
from minesweeper.host import ASSETS
from minesweeper.play.learn.drill_boards import drill_board_from
from minesweeper.play.learn.drills import read_diagrams
from minesweeper.solver import Position, no_guess_mines, probabilities
from minesweeper.solver.generating.prover import is_solvable
from minesweeper.solver.odds.counting import odds_budget
from minesweeper.solver.proofs.hints import find_hint

FIRST_RELEASE = "e892dab"
# Run in each checkout. The first release had other names for its guesser and for long work.
PLAY_400 = """
import sys, time
from minesweeper import Game, Level
from minesweeper.solver import Position
try:
    from minesweeper.solver.guessing import guess
    from minesweeper.solver.odds import counting as odds
except ImportError:
    from minesweeper.solver import guess, odds
work = sys.modules.get("minesweeper.base.work") or sys.modules["minesweeper.solver.work"]
start = time.process_time()
for seed in range(400):
    game = Game(Level(30, 16, 99), seed)
    game.dig(3, 3)
    while not game.over:
        position = Position.of(game)
        found = work.finish(odds.find_odds(position))
        if not (squares := [cell for cell, risk in found.chance.items() if not risk]):
            if hasattr(guess, "best_guess"):
                squares = [work.finish(guess.best_guess(position, found))]
            else:
                squares = [work.finish(guess.find_best_move(found)).square]
        for cell in squares:
            game.dig(*cell)
print((time.process_time() - start) / 0.4)
"""


def any_square(level: Level, seed: int) -> Cell:
    rng = Random(f"first {seed}")
    return rng.randrange(level.width), rng.randrange(level.height)


def generation_times(level: Level, boards: int, logic: str = "normal") -> list[float]:
    return [
        ms_for(partial(no_guess_mines, level, any_square(level, seed), seed, logic)) for seed in range(boards)
    ]


def generator() -> None:
    tatham = shutil.which("sgt-mines", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not tatham:
        sys.exit("bench_solver: sgt-mines is not installed (Debian: sgt-puzzles)")

    def tatham_times(board: str, count: int) -> list[float]:
        generate = partial(
            subprocess.run, [tatham, "--generate", str(count), board], capture_output=True, check=True
        )
        return [ms_for(generate) / count for _ in range(5)]

    expert = tatham_times("30x16n99", 200)
    for logic, boards in (("normal", 2000), ("easy", 300), ("hard", 300)):
        ours = generation_times(EXPERT, boards, logic)
        compare(f"No-guess Expert, {logic}", ours, "Tatham", expert)
        print(f"  99th percentile {percentile(ours, 99):.3g} ms")
    theirs = [ms_for(lambda: ms_toollib.laymine_solvable(16, 30, 130, 8, 15)) for _ in range(7)]
    compare("No-guess 30x16x130", generation_times(Level(30, 16, 130), 300), "ms_toollib", theirs)
    dense = Level(30, 16, 170)
    compare("No-guess 30x16x170", generation_times(dense, 300), "Tatham", tatham_times("30x16n170", 10))
    layouts = [no_guess_mines(dense, any_square(dense, seed), seed) for seed in range(300)]
    buried = mean(sum(mines.issuperset(Grid(30, 16).block(mine)) for mine in mines) for mines in layouts)
    print(f"  mines with no safe neighbour: {buried:.2f}")


def naturalness() -> None:
    for name, level in STANDARD.items():
        rng = Random(1)
        ours = []
        theirs = []
        for seed in range(2000):
            first = any_square(level, seed)
            size = (level.width, level.height)
            while not finish(is_solvable(*size, mines := deal(level, first, rng), first, odds_budget())):
                pass
            theirs.append(measure(Game.from_mines(*size, mines)).bbbv)
            ours.append(measure(Game.from_mines(*size, no_guess_mines(level, first, seed))).bbbv)
        print(
            f"Mean 3BV, {name}: {mean(ours):.1f}; dealt until solvable {mean(theirs):.1f}; "
            f"{mean(ours) / mean(theirs) - 1:+.1%}"
        )


def positions(level: Level, games: int) -> Iterator[Position]:
    """From whole games, after each round of certain digs. A guess is always lucky."""
    for seed in range(games):
        game = Game(level, seed)
        game.dig(3, 3)
        while not game.over:
            yield Position.of(game)
            chance = probabilities(Position.of(game))
            certain = [cell for cell in chance if not chance[cell]]
            for cell in certain or [min(chance.keys() - game.mines, key=lambda cell: (chance[cell], cell))]:
                game.dig(*cell)


def odds() -> None:
    ours = []
    theirs = []
    for position in positions(EXPERT, 60):
        board = [
            ["#.12345678".index(symbol) - 1 if symbol != "#" else 10 for symbol in row]
            for row in position.rows
        ]
        ours.append(ms_for(partial(probabilities, position)))
        theirs.append(ms_for(partial(ms_toollib.cal_probability_onboard, board, 99)))
    compare(f"Odds on {len(ours)} Expert positions", ours, "ms_toollib", theirs)
    print(f"  99th percentile {percentile(ours, 99):.3g} ms")
    large = [ms_for(partial(probabilities, position)) for position in positions(Level(96, 50, 990), 8)]
    compare("Odds on 96x50x990", large, "Expert", ours)


def hints_win(level: Level, seed: int) -> bool:
    near = any_square(level, seed)
    game = Game(level, seed)
    game.lay(no_guess_mines(level, near, seed))
    game.dig(*near)
    while not game.over:
        for step in [advice.pointers for advice in finish(find_hint(Position.of(game), near))]:
            if not (game.mines.issuperset(step.mines) and game.mines.isdisjoint(step.safe)):
                raise AssertionError(f"a wrong hint on {level}, seed {seed}")
            if step.guess:
                return False
            for cell in step.mines:
                if game.symbol(*cell) != "F":
                    game.flag(*cell)
            for near in step.safe:
                game.dig(*near)
    return game.status == "won"


def play() -> None:
    with Pool() as pool:
        for name, level in STANDARD.items():
            wins = sum(pool.map(partial(hints_win, level), range(1000)))
            print(f"Hints alone win {wins} of 1000 no-guess {name} boards", flush=True)


def coach() -> None:
    hints = []
    guesses = []
    for position in positions(EXPERT, 150):
        hints.append(ms_for(partial(finish, find_hint(position, (3, 3)))))
        guesses += hints[-1:] if min(probabilities(position).values()) else []
    for name, times in (("A hint", hints), ("A hint that must guess", guesses)):
        print(f"{name} ({len(times)}): median {median(times):.3g} ms")
        print(f"  99th percentile {percentile(times, 99):.3g} ms")
    drills = read_diagrams(ASSETS / "drills.txt").values()
    times = [
        ms_for(partial(finish, drill_board_from(picture))) for pictures in drills for picture in pictures
    ]
    print(f"Setting a drill: median {median(times):.3g} ms, slowest {max(times):.3g} ms")


def guess_cost() -> None:
    with tempfile.TemporaryDirectory() as folder:
        roots = (Path(__file__).resolve().parents[2], check_out(FIRST_RELEASE, Path(folder, "peer")))
        ours, theirs = (
            float(
                subprocess.run(
                    [sys.executable, "-c", PLAY_400], cwd=root, capture_output=True, check=True
                ).stdout
            )
            for root in roots
        )
    print(f"A classic Expert game: {ours:.3g} ms; {FIRST_RELEASE} {theirs:.3g} ms; ratio {ours / theirs:.3g}")


def main() -> None:
    parts = {part.__name__: part for part in (generator, naturalness, odds, play, coach, guess_cost)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="default: all, which takes several minutes")
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
