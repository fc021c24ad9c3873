"""The editor makes a player's changes to a position, each of which can be undone."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from minesweeper.engine.grid import MAX_SIDE, Cell
from minesweeper.play.analysis.sketch import Sketch
from minesweeper.solver.positions.position import ALL_SIDES, Position, Side

BRUSHES = "#F.12345678"


class Editor:
    """An editor takes unpadded squares. `alike` numbers those that looked the same in a screenshot."""

    def __init__(
        self,
        position: Position,
        alike: Mapping[Cell, int] | None = None,
        unset: frozenset[Cell] = frozenset(),
    ) -> None:
        self._versions = [Sketch(position, unset)]
        self.alike = alike or {}
        self.brush = "1"
        self.mends_alike = bool(alike)
        self.on_change: Callable[[], object] = lambda: None

    @classmethod
    def empty(cls, width: int, height: int) -> "Editor":
        position = Position(("#" * width,) * height, None, ALL_SIDES)
        return cls(position, None, frozenset(position.grid.cells()))

    @property
    def sketch(self) -> Sketch:
        return self._versions[-1]

    @property
    def position(self) -> Position:
        return self.sketch.position

    def undo(self) -> None:
        if len(self._versions) > 1:
            self._versions.pop()
            self.on_change()

    def restore(self, sketch: Sketch) -> None:
        """Takes a stored sketch, which is no change of the player's."""
        if sketch != self.sketch:
            self._versions.append(sketch)

    def alike_squares(self, cell: Cell) -> list[Cell]:
        """That square, and those that a correction of it should mend too."""
        if not (self.mends_alike and cell in self.alike):
            return [cell]
        position = self.position
        return [
            (x, y)
            for y, row in enumerate(position.rows)
            for x, shown in enumerate(row)
            if shown == position.rows[cell[1]][cell[0]] and self.alike.get((x, y)) == self.alike[cell]
        ]

    def set_squares(self, cells: Collection[Cell], symbol: str, goes_on: bool = False) -> None:
        """A change that `goes_on` from the last, as a drag does, is undone with it."""
        sketch = Sketch(self.position.with_squares(cells, symbol), self.sketch.unset.difference(cells))
        self._change_to(sketch, goes_on)

    def unset_square(self, cell: Cell) -> None:
        self._change_to(Sketch(self.position.with_squares([cell], "#"), self.sketch.unset | {cell}))

    def accept(self, doubts: Collection[Cell]) -> None:
        self._change(doubts=self.position.doubts.difference(doubts))

    def resize(self, width: int, height: int) -> None:
        was = self.position
        resized = was.resized(min(max(width, 1), MAX_SIDE), min(max(height, 1), MAX_SIDE))
        cells = resized.grid.cells()
        unset = ((x, y) for x, y in cells if x >= was.width or y >= was.height or (x, y) in self.sketch.unset)
        self._change_to(Sketch(resized, frozenset(unset)))

    def set_total(self, mines: int | None) -> None:
        """Only a whole board has a total, so giving one closes every side."""
        self._change(mines=mines, open_edges=self.position.open_edges if mines is None else frozenset())

    def make_whole_without_total(self) -> None:
        self._change(mines=None, open_edges=frozenset())

    def set_open_edges(self, sides: frozenset[Side]) -> None:
        self._change(open_edges=sides)

    def _change(self, **fields: Any) -> None:
        self._change_to(self.sketch._replace(position=replace(self.position, **fields)))

    def _change_to(self, sketch: Sketch, goes_on: bool = False) -> None:
        if sketch != self.sketch:
            if goes_on and len(self._versions) > 1:
                self._versions.pop()
            self._versions.append(sketch)
            self.on_change()
