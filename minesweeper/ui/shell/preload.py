"""The solver and sprites for a hint or a loss are preloaded, being too slow for start-up or that moment."""

from collections.abc import Iterator
from importlib import import_module

from minesweeper.ui.draw import sprites

_SOLVER_MODULES = (
    *("positions.position", "odds.frontier", "odds.counting", "proofs.supposing", "proofs.deduce"),
    *("guessing.outlook", "guessing.guess", "proofs.hints", "proofs.verdict", "generating.fair"),
)


def preload() -> Iterator[None]:
    """One small part at a time, for the passes after the first."""
    sprites.preload()
    for name in _SOLVER_MODULES:
        yield
        import_module(f"minesweeper.solver.{name}")
