"""Reads screenshots in made-up looks, and counts how each came out."""

import argparse
import time
from collections import Counter
from collections.abc import Sequence

from made_up_looks import screenshot
from timing import percentile

from minesweeper.base.errors import Refusal
from minesweeper.base.work import finish
from minesweeper.picture.reader import PictureReader
from minesweeper.picture.reading import Reading

WRONG = "wrong and sure"


def outcome(data: bytes, rows: Sequence[str] | None, is_a_crop: bool = False) -> str:
    """One sure square or end that is wrong makes it wrong and sure, whatever else is in doubt."""
    try:
        reading = finish(PictureReader(data).read())
    except Refusal:
        return "refused"
    if not (rows and _fits_somewhere(reading, rows)):
        return WRONG
    has_its_size = reading.size == (len(rows[0]), len(rows))
    if not (has_its_size or reading.unseen_ends):
        return WRONG
    if reading.doubts:
        return "doubtful"
    return "exact" if has_its_size or is_a_crop else WRONG


def _fits_somewhere(reading: Reading, rows: Sequence[str]) -> bool:
    truth = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    width, height = reading.size
    sure = [
        (x, y, reading.rows[y][x])
        for y in range(height)
        for x in range(width)
        if (x, y) not in reading.doubts
    ]
    return any(
        all(truth.get((left + x, top + y)) == symbol for x, y, symbol in sure)
        for top in range(-height, len(rows))
        for left in range(-width, len(rows[0]))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1_100_000)
    parser.add_argument("--count", type=int, default=5000)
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
        if result == WRONG:
            print(f"seed {seed} is {result}", flush=True)
    print(dict(outcomes))
    times = (f"{share}% within {percentile(expert_seconds, share):.2f} s" for share in (50, 90, 100))
    print("Expert:", ", ".join(times))


if __name__ == "__main__":
    main()
