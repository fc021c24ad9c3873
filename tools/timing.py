"""What the benchmarks share."""

import time
from collections.abc import Callable, Sequence
from statistics import median


def ms_for(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share / 100), len(values) - 1)]


def compare(label: str, ours: Sequence[float], peer: str, theirs: Sequence[float]) -> None:
    ratio = median(ours) / median(theirs)
    print(
        f"{label}: median {median(ours):.3g} ms; {peer} {median(theirs):.4g} ms; ratio {ratio:.3g}",
        flush=True,
    )
