"""How often the coach names a planted weakness first, after ten games, and how often it invents one."""

import argparse
from typing import NamedTuple

from simulated_player import SimulatedPlayer

from minesweeper.base.work import finish
from minesweeper.engine.level import Level, parse_level
from minesweeper.play.learn.diagnosis import Fault, total, weaknesses
from minesweeper.replay.review import review
from minesweeper.solver.topics import Topic

GAMES = 10
FEWEST_TIMES = 5
PATTERNS = (Topic.ONE_ONE, Topic.ONE_TWO, Topic.ONE_TWO_ONE, Topic.ONE_TWO_TWO_ONE, Topic.HIDDEN, Topic.PAIR)
PLANTED: list[tuple[Fault | None, Topic | None]] = [
    (None, None),
    *((Fault.SLOW, topic) for topic in PATTERNS),
    *((fault, None) for fault in (Fault.FAR_TRAVEL, Fault.UNUSED_FLAGS, Fault.NEEDLESS_GUESSES)),
]


class Run(NamedTuple):
    counts: bool  # whether the weakness came up often enough
    named: tuple[Fault | None, Topic | None]
    filed: float  # the share of the stalled time that went under its topic


def run(level: Level, seed: int, fault: Fault | None, topic: Topic | None) -> Run:
    player = SimulatedPlayer(seed, fault, topic)
    summaries = [finish(review(player.play(level))).summary for _ in range(GAMES)]
    found = weaknesses(summaries)
    stalls = total(summaries).stalls
    filed = stalls[topic].ms / player.stalled_ms if topic in stalls and topic and player.stalled_ms else 0
    named = (found[0].fault, found[0].topic) if found else (None, None)
    return Run(not fault or player.times >= FEWEST_TIMES, named, min(filed, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["beginner", "intermediate", "expert"])
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=200)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.runs)
    for name in options.levels:
        for planted in PLANTED:
            runs = [each for seed in seeds if (each := run(parse_level(name), seed, *planted)).counts]
            wrong = [each.named for each in runs if each.named != planted]
            filed = f", filed {min(each.filed for each in runs):.0%} at least" if planted[1] and runs else ""
            right = f"{len(runs) - len(wrong)} of {len(runs)}"
            print(f"{name}, {planted[1] or planted[0]}: {right}{filed}", *wrong, flush=True)


if __name__ == "__main__":
    main()
