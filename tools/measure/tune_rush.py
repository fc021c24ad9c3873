"""Plays Rush with simulated players, and prints how long their runs last and what they score."""

import argparse
import tempfile
from datetime import date, datetime
from pathlib import Path
from random import Random
from statistics import median, quantiles

from minesweeper.base.jobs import JobQueue
from minesweeper.controls.actions import Action, Verb
from minesweeper.engine.grid import Cell
from minesweeper.host.desktop.storage.database import Database
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.games.runs import Run
from minesweeper.profile.profile import Profile

SLIP = 1 / 250  # the share of digs that land on a mine


class Simulation:
    """The clock is the simulated player's."""

    def __init__(self, folder: Path, seed: int) -> None:
        self._seconds = 0.0
        self._rng = Random(seed)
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
        return self._rng.getrandbits(48)

    def play(self, speed: float, blind: float = 0) -> Run:
        """At so many 3BV a second, with a share of `blind` digs made at once and anywhere."""
        rush = self._rush
        rng = self._rng
        rush.start_again()
        while not rush.over:
            game = rush.game
            covered = [
                (x, y) for y in range(game.height) for x in range(game.width) if game.symbol(x, y) == "#"
            ]
            if rng.random() < blind:
                self._seconds += 0.15
                cell = rng.choice(covered)
            else:
                self._seconds += rng.gammavariate(2, 0.5 / speed)
                mines = [cell for cell in covered if cell in game.mines]
                cell = rng.choice(mines) if mines and rng.random() < SLIP else self._useful(covered)
            rush.act(Action(Verb.DIG, cell))
        return rush.run

    def _useful(self, covered: list[Cell]) -> Cell:
        """A square that solves one 3BV: blanks go first, so that no number beside one is dug for nothing."""
        game = self._rush.game
        safe = [cell for cell in covered if cell not in game.mines]
        return next((cell for cell in safe if game.mines.isdisjoint(game.grid.block(cell))), safe[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    count = parser.parse_args().runs
    print("| Player | Minutes (middle 80%) | Boards | Score |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        simulation = Simulation(Path(folder), 1)
        players = {f"{speed} 3BV/s": (speed, 0.0) for speed in (0.4, 1, 3)}
        players |= {"1 3BV/s, one dig in twenty blind": (1, 0.05), "every dig blind": (1, 1)}
        for name, style in players.items():
            runs = [simulation.play(*style) for _ in range(count)]
            minutes = quantiles([run.ms / 60_000 for run in runs], n=10)
            boards = median(run.cleared for run in runs)
            score = median(run.score for run in runs)
            length = f"{minutes[4]:.1f} ({minutes[0]:.1f} to {minutes[8]:.1f})"
            print(f"| {name} | {length} | {boards:.0f} | {score:,.0f} |")


if __name__ == "__main__":
    main()
