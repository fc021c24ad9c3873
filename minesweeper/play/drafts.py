"""Drafts are pencil marks with which a player tries out where mines may be. They never reach the game."""

from contextlib import suppress

from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell, Clue
from minesweeper.profile.store.fields import DAMAGE, Json, typed


class Drafts:
    """These are one game's pencil marks. They are checked as the player would: by trusting the flags."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.is_on = False  # whether a press pencils, and makes no move
        self._marks: dict[Cell, bool] = {}

    @property
    def marks(self) -> dict[Cell, bool]:
        """True for a mine. A mark gives way to a move on its square."""
        game = self.game
        return {
            cell: mark for cell, mark in self._marks.items() if game.symbol(*cell) in "#?" and not game.over
        }

    def switch(self) -> None:
        self.is_on = not self.is_on

    def press(self, cell: Cell) -> None:
        """Mine, safe, nothing, in turn."""
        if self._marks.get(cell) is False:
            del self._marks[cell]
        else:
            self._marks[cell] = cell not in self._marks

    def to_json(self) -> Json | None:
        """None while there is nothing to keep."""
        marks = [[x, y, is_mine] for (x, y), is_mine in self.marks.items()]
        return {"on": self.is_on, "marks": marks} if self.is_on or marks else None

    def restore(self, stored: object) -> None:
        """What cannot be read leaves none."""
        with suppress(*DAMAGE):
            data = typed(stored, dict)
            marks = {(x, y): typed(is_mine, bool) for x, y, is_mine in data["marks"]}
            for cell in marks:
                self.game.grid.check_cell(cell)
            self.is_on = data["on"] is True
            self._marks = marks

    def wipe(self) -> None:
        self._marks = {}

    def broken(self) -> list[Cell]:
        """The numbers and totals on a mark that have too many mines, or too little room."""
        game = self.game
        marks = self.marks
        near = sorted(
            {near for mark in marks for near in game.grid.block(mark) if game.symbol(*near).isdigit()}
        )
        clues = [Clue(frozenset(game.grid.block(cell)), int(game.symbol(*cell)), cell) for cell in near]
        clues += [total.clue for total in game.totals.values() if total.clue.squares & marks.keys()]
        found = []
        for squares, wanted, place in clues:
            mines = sum(marks.get(cell, game.symbol(*cell) == "F") for cell in squares)
            room = sum(marks.get(cell, game.symbol(*cell) in "#?F") for cell in squares)
            found += [place] if place and not mines <= wanted <= room else []
        return found
