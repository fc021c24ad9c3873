"""Reads screenshots in made-up looks, and counts how each came out."""

import argparse
import time
from collections import Counter
from collections.abc import Sequence

from made_up_looks import screenshot
from timing import percentile

from minesweeper.base.errors import Refusal
from minesweeper.base.work import finish
from minesweeper.picture.reading import PictureReader


def outcome(data: bytes, rows: Sequence[str] | None) -> str:
    try:
        reading = finish(PictureReader(data).read())
    except Refusal:
        return "refused"
    if reading.doubts:
        return "doubtful"
    return "exact" if list(reading.rows) == list(rows or ()) else "wrong and sure"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=30_000)
    parser.add_argument("--count", type=int, default=500)
    options = parser.parse_args()
    outcomes = Counter[str]()
    expert_seconds = []
    for seed in range(options.first_seed, options.first_seed + options.count):
        shot = screenshot(seed)
        start = time.perf_counter()
        result = outcome(*shot)
        if len(shot.rows[0]) == 30:
            expert_seconds.append(time.perf_counter() - start)
        outcomes[result] += 1
        if result == "wrong and sure":
            print(f"seed {seed} is {result}")
    print(dict(outcomes))
    print(f"Expert: median {percentile(expert_seconds, 50):.2f} s, slowest {max(expert_seconds):.2f} s")


if __name__ == "__main__":
    main()
