"""The cursor is the square on which the keyboard acts."""

from minesweeper.engine.grid import Cell
from minesweeper.ui.board.view.board_view import BoardView


class Cursor:
    """The cursor's `cell` is None while it is hidden, as it is after a click or a tap.

    It moves as the board is shown.
    """

    def __init__(self, view: BoardView) -> None:
        self._view = view
        self.cell: Cell | None = None
        self._last: Cell | None = None
        self.mouse_travel = 0.0  # since it was last put somewhere
        self.spent_key = ""  # one that has closed something, and makes no move until the player aims again
        self.is_at_hint = False  # whether the player has not aimed since a hint came

    def note_aim(self) -> None:
        """The player has turned to a square."""
        self.spent_key = ""
        self.is_at_hint = False

    def follow_new_game(self, start: Cell | None) -> None:
        if start:
            self.cell = self.cell and start
            self._last = start
        elif self.cell:
            self.move((0, 0))  # moving by nothing clamps it to a smaller board

    def move(self, by: Cell, hovered: Cell | None = None) -> None:
        camera = self._view.camera
        start = self.cell or hovered
        x, y = camera.shown_at(self._inside(start or self._resting()))
        if start:  # the first press only shows where it is
            x = min(max(x + by[0], 0), camera.shape[0] - 1)
            y = min(max(y + by[1], 0), camera.shape[1] - 1)
        self.put(camera.cell_shown_at((x, y)))

    def jump(self) -> None:
        """To the next unflagged, covered square beside a number; with none, to any such square."""
        camera = self._view.camera
        game = self._view.game
        x, y = camera.shown_at(self._inside(self.cell or self._resting()))
        columns, rows = camera.shape
        first_covered = None
        for index in range(y * columns + x + 1, y * columns + x + 1 + columns * rows):
            cell = camera.cell_shown_at((index % columns, index // columns % rows))
            if game.symbol(*cell) in "#?":
                first_covered = first_covered or cell
                if any(game.symbol(*near).isdigit() for near in game.grid.block(cell)):
                    self.put(cell)
                    return
        if first_covered:
            self.put(first_covered)

    def put(self, cell: Cell) -> None:
        self.cell = self._last = cell
        self.mouse_travel = 0
        self._view.camera.show(cell)

    def _resting(self) -> Cell:
        camera = self._view.camera
        return self._last or camera.cell_at(camera.window.center) or (0, 0)

    def _inside(self, cell: Cell) -> Cell:
        return min(cell[0], self._view.game.width - 1), min(cell[1], self._view.game.height - 1)
