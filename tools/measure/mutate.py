"""Has mutmut plant a random sample of faults in the packages below ui, and counts those caught."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from random import Random

_SURVIVED = (0, 5, 33)  # the exit codes for tests that passed, and for no test at all


def exit_codes() -> dict[str, int | None]:
    files = sorted(Path("mutants").rglob("*.py.meta"))
    return {
        name: code
        for file in files
        for name, code in json.loads(file.read_text())["exit_code_by_key"].items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", default="2")
    options = parser.parse_args()
    run = [sys.executable, "-m", "mutmut", "run", "--max-children", options.workers]
    subprocess.run([*run, "minesweeper.engine.level.x_most_mines__mutmut_1"], check=True)  # which lists all
    sample = Random(options.seed).sample(sorted(exit_codes()), options.count)
    subprocess.run([*run, *sample], check=True)
    codes = exit_codes()
    survivors = sorted(name for name in sample if codes[name] in _SURVIVED)
    print(*survivors, sep="\n")
    print(f"Caught {len(sample) - len(survivors)} of {len(sample)}, drawn from {len(codes)}.")


if __name__ == "__main__":
    main()
