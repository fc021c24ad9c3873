"""A budget limits how much work the solver does before it gives up, and says when to yield."""

from minesweeper.solver.errors import TOO_TANGLED, GaveUp


class Budget:
    """A budget counts work, not seconds, so that a slow phone gets the same answer as a desktop."""

    SLICE = 1500  # about half a millisecond on a desktop

    def __init__(self, limit: int, cause: str = TOO_TANGLED, **facts: object) -> None:
        self._left = limit
        self._cause = cause
        self._facts = facts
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
