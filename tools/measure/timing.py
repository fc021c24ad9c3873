"""What the benchmarks share."""

import compileall
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median


def ms_for(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share / 100), len(values) - 1)]


def compare(label: str, ours: Sequence[float], peer: str, theirs: Sequence[float]) -> None:
    beside = f"; {peer} {median(theirs):.4g} ms; ratio {median(ours) / median(theirs):.3g}" if theirs else ""
    print(f"{label}: median {median(ours):.3g} ms{beside}", flush=True)


def check_out(commit: str, folder: Path) -> Path:
    """A copy of another commit, to time beside this one."""
    root = Path(__file__).resolve().parents[2]
    archive = subprocess.run(["git", "archive", commit], cwd=root, capture_output=True, check=True).stdout
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    compileall.compile_dir(folder / "minesweeper", quiet=1)
    return folder
