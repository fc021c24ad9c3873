"""Plays Rush with simulated players, and prints how their runs go and which pick suits each."""

import argparse
import tempfile
from datetime import date, datetime
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from minesweeper.base.jobs import JobQueue
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.grid import Cell
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.rush.rules import offers, stage_of, twists_of
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.games.runs import Pick, Run
from minesweeper.profile.profile import Profile

USUAL_DENSITY = 0.17


class Style(NamedTuple):
    """On a denser board than usual, a player is slower and slips more, in proportion."""

    speed: float  # 3BV a second
    slip: float = 1 / 250  # the share of digs that land on a mine
    blind: float = 0  # the share that are made at once and anywhere


PLAYERS = {
    "beginner, 0.3 3BV/s": Style(0.3),
    "casual, 0.6": Style(0.6),
    "practised, 1.2": Style(1.2),
    "hasty, 2, with one slip in 40": Style(2, 1 / 40),
    "strong, 2.5, with one slip in 1,000": Style(2.5, 1 / 1000),
}


class Simulation:
    """The clock is the simulated player's."""

    def __init__(self, folder: Path, seed: int) -> None:
        self._seconds = 0.0
        self._rng = Random(seed)
        self._seeds = Random(seed)  # apart, so that each way of picking meets the same runs
        self._rush = Rush(Profile(Database(folder)), self, JobQueue())

    def monotonic(self) -> float:
        return self._seconds

    def unix_ms(self) -> int:
        return 0

    def now(self) -> datetime:
        return datetime(2026, 1, 1)

    def today(self) -> date:
        return self.now().date()

    def follow_stopwatch(self, name: str, ms: int | None) -> None:
        """A simulated player never leaves."""

    def ms_when_left(self, name: str) -> int | None:
        return None

    def entropy(self) -> int:
        return self._seeds.getrandbits(48)

    def play(self, style: Style, favourite: Pick | None = None) -> Run:
        """It picks its favourite whenever that is offered, and otherwise at random."""
        rush = self._rush
        rng = self._rng
        rush.start_again()
        while not rush.over:
            if rush.run.is_choosing:
                offered = offers(rush.run)
                rush.choose(favourite if favourite and favourite in offered else rng.choice(offered))
            game = rush.game
            hardness = game.mine_count / (game.width * game.height) / USUAL_DENSITY
            covered = [
                (x, y) for y in range(game.height) for x in range(game.width) if game.symbol(x, y) == "#"
            ]
            if rng.random() < style.blind:
                self._seconds += 0.15
                cell = rng.choice(covered)
            else:
                self._seconds += rng.gammavariate(2, 0.5 * hardness / style.speed)
                mines = [cell for cell in covered if cell in game.mines]
                cell = (
                    rng.choice(mines)
                    if mines and rng.random() < style.slip * hardness
                    else self._useful(covered)
                )
            rush.act(Action(Verb.DIG, cell))
        return rush.run

    def _useful(self, covered: list[Cell]) -> Cell:
        """A square that solves one 3BV: blanks go first, so that no number beside one is dug for nothing."""
        game = self._rush.game
        safe = [cell for cell in covered if cell not in game.mines]
        return next((cell for cell in safe if game.mines.isdisjoint(game.grid.block(cell))), safe[0])


def series(style: Style, favourite: Pick | None, count: int) -> list[Run]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        simulation = Simulation(Path(folder), 1)
        return [simulation.play(style, favourite) for _ in range(count)]


def share_with_news(runs: list[Run]) -> float:
    """How often a run has a twist, or a pair of twists, that the nine runs before it did not."""
    met = [{twists_of(run.seed, stage) for stage in range(stage_of(run) + 1)} for run in runs]
    return mean(bool(met[index].difference(*met[index - 9 : index])) for index in range(9, len(met)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    count = parser.parse_args().runs
    print("| Player | Minutes (middle 80%) | Boards | Score | New in a tenth run |", " | ".join(Pick), "|")
    with Pool() as pool:
        for name, style in PLAYERS.items():
            runs, *by_pick = pool.starmap(series, [(style, pick, count) for pick in (None, *Pick)])
            minutes = quantiles([run.ms / 60_000 for run in runs], n=10)
            score = mean(run.score for run in runs)
            cells = [
                name,
                f"{minutes[4]:.1f} ({minutes[0]:.1f} to {minutes[8]:.1f})",
                f"{median(run.cleared for run in runs):.0f}",
                f"{score:,.0f}",
                f"{share_with_news(runs):.0%}",
                *(f"{mean(run.score for run in some) / score - 1:+.0%}" for some in by_pick),
            ]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
