"""ZiNi is a greedy estimate of the fewest clicks that clear a layout, with flags and chords."""

from heapq import heapify, heappop, heappush

from minesweeper.base.work import Task
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Cell

_COVERED = "#"


def zini(board: Game) -> Task[int]:
    """For a game whose mines are laid. Ties go to the first square, column by column."""
    play = _Greedy(board)
    yield from play.find_work()
    queue = []
    for index, cell in enumerate(play.numbers):
        if not index % 500:
            yield
        queue.append((-play.premium(cell), cell))
    heapify(queue)
    unsolved = (cell for cell in sorted(play.work_of) if play.game.symbol(*cell) == _COVERED)
    while not play.game.over:
        while queue and queue[0][0] <= 0 and queue[0][0] != -play.premium(queue[0][1]):
            heappop(queue)  # it has changed since, and is in the queue again
        if queue and queue[0][0] <= 0:
            changed = play.chord(heappop(queue)[1])
        else:
            changed = play.dig(next(unsolved))
        for cell in {near for square in changed for near in board.grid.block(square)} & play.numbers:
            heappush(queue, (-play.premium(cell), cell))
        yield
    return play.clicks


class _Greedy:
    def __init__(self, board: Game) -> None:
        self.game = Game.from_mines(board.width, board.height, board.mines)
        self.clicks = 0
        self.numbers: set[Cell] = set()
        self.work_of: dict[Cell, Cell] = {}  # for each blank and lone number, one square that names its 3BV

    def find_work(self) -> Task[None]:
        scratch = self.game.copy()
        for y, row in enumerate(self.game.uncovered().split()):
            for x, symbol in enumerate(row):
                if symbol == ".":
                    opened = scratch.dig(x, y).opened
                    self.work_of |= {cell: (x, y) for cell in opened if scratch.symbol(*cell) == "."}
                elif symbol != "*":
                    self.numbers.add((x, y))
            yield
        opened_text = str(scratch).split()
        self.work_of |= {(x, y): (x, y) for x, y in self.numbers if opened_text[y][x] not in "12345678"}

    def premium(self, cell: Cell) -> int:
        """The 3BV that a chord there would solve, less the clicks that it takes."""
        covered = [near for near in self.game.grid.block(cell) if self.game.symbol(*near) == _COVERED]
        solves = {self.work_of[near] for near in covered if near in self.work_of}
        flags = len(self.game.mines.intersection(covered))
        return len(solves) - flags - 1 - (cell in covered)

    def dig(self, cell: Cell) -> list[Cell]:
        self.clicks += 1
        return list(self.game.dig(*cell).opened)

    def chord(self, cell: Cell) -> list[Cell]:
        around = self.game.grid.block(cell)
        flags = [near for near in around if near in self.game.mines and self.game.symbol(*near) != "F"]
        opened = self.dig(cell) if self.game.symbol(*cell) == _COVERED else []
        for mine in flags:
            self.game.flag(*mine)
        self.clicks += len(flags) + 1
        return [*flags, *opened, *self.game.chord(*cell).opened]
