"""Long work as generators: the game advances one a little each frame, a script exhausts it."""

from collections.abc import Generator
from typing import TypeVar

from minesweeper.solver.errors import TOO_TANGLED, GaveUp

T = TypeVar("T")
Task = Generator[None, None, T]


class Budget:
    """Counts work, not seconds, so that a slow phone gets the same answer as a desktop."""

    SLICE = 1500  # about half a millisecond on a desktop

    def __init__(self, limit: int, cause: str = TOO_TANGLED, **facts: object) -> None:
        self._left, self._cause, self._facts = limit, cause, facts
        self._next_rest = limit - self.SLICE

    def spend(self, amount: int) -> bool:
        """Returns whether it is time to yield."""
        self._left -= amount
        if self._left < 0:
            raise GaveUp(self._cause, **self._facts)
        if self._left > self._next_rest:
            return False
        self._next_rest = self._left - self.SLICE
        return True


def finish(task: Task[T]) -> T:
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result
