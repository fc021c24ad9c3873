"""Long work, advanced for a few milliseconds in each pass of the loop."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from minesweeper.engine.errors import Problem
from minesweeper.solver.work import Task

T = TypeVar("T")

_SLICE_SECONDS = 0.005
_SIGN_AFTER_SECONDS = 0.12  # quicker work needs no sign, which would only flicker

_Job = tuple[Task[Any], Callable[[Any], object], Callable[[Problem], object] | None]


class Jobs:
    """Named, so that a new request replaces the one before it."""

    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}
        self._age = 0.0

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    @property
    def spinner(self) -> int | None:
        """The frame of the sign that work is going on, once it is due."""
        return int(self._age * 12) if self._jobs and self._age > _SIGN_AFTER_SECONDS else None

    def start(
        self,
        name: str,
        task: Task[T],
        done: Callable[[T], object],
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """`failed` hears of a task that gave up or refused its input. Anything else is a bug."""
        self._age = self._age if self._jobs else 0
        self._jobs[name] = (task, done, failed)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._jobs.pop(name, None)

    def step(self, seconds: float) -> bool:
        before, self._age = self.spinner, self._age + seconds
        return self.spinner != before

    def work(self) -> bool:
        """Returns whether any job ended."""
        deadline, ended = time.perf_counter() + _SLICE_SECONDS, False
        while self._jobs and time.perf_counter() < deadline:
            name = next(reversed(self._jobs))  # the latest request is the one being waited for
            task, done, failed = self._jobs[name]
            try:
                next(task)
                continue
            except StopIteration as stop:
                del self._jobs[name]
                done(stop.value)
            except Problem as error:
                del self._jobs[name]
                if not failed:
                    raise
                failed(error)
            ended = True
        return ended
