"""Plants a random sample of faults in the packages below ui, and counts those that the tests catch.

One run under coverage shows which tests reach each line. Each fault then meets those tests in a
forked process, so this does not run on Windows.
"""

import argparse
import os
import resource
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import coverage
import hypothesis
import pytest
from _pytest.junitxml import mangle_test_address
from _pytest.runner import runtestprotocol
from mutants import Mutant, mutants_in

PACKAGES = ("engine", "solver", "picture", "replay", "profile", "play")
TESTS = ("tests", "--ignore=tests/browser", "--ignore=tests/window")
COVERAGE = Path("build/mutation.coverage")
DURATIONS = Path("build/mutation.xml")

_MOST_MEMORY = 6 << 30
_HANG_SECONDS = 20  # on top of three times what the test took under coverage


def record_coverage() -> None:
    options = ["--cov=minesweeper", "--cov-context=test", "--cov-report=", f"--junitxml={DURATIONS}"]
    COVERAGE.parent.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "pytest", "-q", *TESTS, *options]
    subprocess.run(command, env=os.environ | {"COVERAGE_FILE": str(COVERAGE)}, check=True)


class Trial:
    """This pytest plugin takes over once the tests are collected, and runs them against each mutant."""

    def __init__(self, mutants: list[Mutant], seconds: float, workers: int) -> None:
        self.survivors: list[Mutant] = []
        self._mutants = mutants
        self._seconds = seconds
        self._workers = workers
        # It is all read now, since coverage erases its file when a forked process asks for any.
        data = coverage.CoverageData(str(COVERAGE))
        data.read()
        self._contexts = {
            path: data.contexts_by_lineno(str(path.resolve())) for path in {each.path for each in mutants}
        }
        self._durations: dict[str, float] = {}
        self._items: dict[str, pytest.Item] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        cases = ElementTree.parse(DURATIONS).iter("testcase")
        seconds = {f"{case.get('classname')}.{case.get('name')}": case.attrib["time"] for case in cases}
        for item in session.items:
            self._items[item.nodeid] = item
            self._durations[item.nodeid] = float(seconds.get(".".join(mangle_test_address(item.nodeid)), 1))
        running: dict[int, Mutant] = {}
        for mutant in self._mutants:
            if len(running) == self._workers:
                self._collect(running)
            if not (child := os.fork()):
                os._exit(self._try(mutant))
            running[child] = mutant
        while running:
            self._collect(running)
        return True

    def _collect(self, running: dict[int, Mutant]) -> None:
        child, status = os.wait()
        mutant = running.pop(child)
        if not status:
            self.survivors.append(mutant)
            print(mutant, flush=True)

    def _try(self, mutant: Mutant) -> bool:
        """Whether a test fails with the mutant, having passed without it."""
        tests = self._tests_for(mutant)
        reader, writer = os.pipe()
        if not (child := os.fork()):
            mutant.plant()
            for number, test in enumerate(tests):
                os.write(writer, f"{number} ".encode())
                if not self._passes(test):
                    os._exit(1)
            os._exit(0)
        os.close(writer)
        with os.fdopen(reader) as progress:
            begun = progress.read().split()
        has_failed = os.waitpid(child, 0)[1] != 0
        return has_failed and bool(begun) and self._passes(tests[len(begun) - 1])

    def _passes(self, test: str) -> bool:
        """A test that hangs ends the process."""
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        signal.alarm(round(_HANG_SECONDS + 3 * self._durations[test]))
        return not any(report.failed for report in runtestprotocol(self._items[test], log=False))

    def _tests_for(self, mutant: Mutant) -> list[str]:
        """As many as there is time for. One case of each test comes before a second case of any."""
        cases = Counter[str]()
        costs = {}
        for test in sorted(set(self._reaching(mutant)) & self._items.keys(), key=self._durations.__getitem__):
            function = test.partition("[")[0]
            cases[function] += 1
            is_elsewhere = not test.startswith(f"tests/{mutant.path.parts[1]}/")
            costs[test] = (self._durations[test] + 0.02) * cases[function] * (1 + 4 * is_elsewhere)
        tests = sorted(costs, key=costs.__getitem__)
        starts = accumulate(map(self._durations.__getitem__, tests), initial=0.0)
        return [test for test, start in zip(tests, starts, strict=False) if start < self._seconds]

    def _reaching(self, mutant: Mutant) -> Iterator[str]:
        contexts = self._contexts[mutant.path]
        _, function = mutant.function(mutant.module.code)
        lines = mutant.lines
        if lines[0] < function.body[0].lineno or contexts.keys().isdisjoint(lines):
            lines = range(function.lineno, (function.end_lineno or 0) + 1)
        return (context.rpartition("|")[0] for line in lines for context in contexts.get(line, ()))


def try_out(mutants: list[Mutant], seconds: float, workers: int) -> list[Mutant]:
    """The survivors, which are printed as they are found."""

    class NoShrinking:
        @pytest.hookimpl(trylast=True)
        def pytest_sessionstart(self) -> None:
            phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
            hypothesis.settings.register_profile("planted", hypothesis.settings(), phases=phases)
            hypothesis.settings.load_profile("planted")

    trial = Trial(mutants, seconds, workers)
    pytest.main(["-q", "-n0", "--capture=sys", "--disable-warnings", *TESTS], plugins=[trial, NoShrinking()])
    return trial.survivors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, required=True, help="one that has not been drawn before")
    parser.add_argument(
        "--seconds", type=float, default=120, help="of tests, after which a fault has survived"
    )
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    record_coverage()
    files = sorted(path for package in PACKAGES for path in Path("minesweeper", package).rglob("*.py"))
    mutants = [mutant for path in files for mutant in mutants_in(path)]
    sample = Random(options.seed).sample(mutants, options.count)
    survivors = try_out(sample, options.seconds, options.workers)
    print(f"Caught {len(sample) - len(survivors)} of {len(sample)}, drawn from {len(mutants)}.")


if __name__ == "__main__":
    main()
