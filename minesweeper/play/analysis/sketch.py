"""A sketch is a position that is being entered in the editor, so some squares may not be set yet."""

from typing import NamedTuple

from minesweeper.engine.grid import Cell
from minesweeper.solver.positions.position import Position


class Sketch(NamedTuple):
    """This pairs a position with its unset squares, which the solver treats as covered."""

    position: Position
    unset: frozenset[Cell] = frozenset()

    def squares_unlike(self, other: "Sketch") -> list[Cell]:
        """In reading order. None are listed if the other has another size."""
        mine = self.position
        theirs = other.position
        if mine.grid != theirs.grid:
            return []
        toggled = self.unset ^ other.unset
        cells = mine.grid.cells()
        return [(x, y) for x, y in cells if (x, y) in toggled or mine.rows[y][x] != theirs.rows[y][x]]

    def unset_beside_blanks(self) -> set[Cell]:
        """These are open, though their numbers are not known."""
        rows = self.position.rows
        blanks = [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "."]
        return {near for cell in blanks for near in self._around(cell) if near in self.unset}

    def rest_of_openings(self) -> set[Cell]:
        """The unset squares that lie with a blank inside a ring of numbers, and so are blanks too."""
        found: set[Cell] = set()
        starts = self.unset_beside_blanks()
        while starts:
            region = self._unset_joined_to(starts.pop())
            starts -= region
            if self._could_be_blank(region):
                found |= region
        return found

    def _around(self, cell: Cell) -> list[Cell]:
        return self.position.grid.block(cell)

    def _unset_joined_to(self, start: Cell) -> set[Cell]:
        region = {start}
        queue = [start]
        for cell in queue:
            found = self.unset.intersection(self._around(cell)) - region
            region |= found
            queue += found
        return region

    def _could_be_blank(self, region: set[Cell]) -> bool:
        """Through a gap in the ring it would touch a covered square, or leave a number no room."""
        rows = self.position.rows
        shore = {near for cell in region for near in self._around(cell)} - region
        for x, y in shore:
            room = sum(rows[near[1]][near[0]] in "#F" for near in set(self._around((x, y))) - region)
            if rows[y][x] in "#F" or (rows[y][x] != "." and int(rows[y][x]) > room):
                return False
        return any(rows[y][x].isdigit() for x, y in shore)
