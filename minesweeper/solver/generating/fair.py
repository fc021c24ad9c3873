"""On a fair board a guess that cannot be avoided never loses, because the mines are laid again around it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from minesweeper.base.work import Task, finish
from minesweeper.engine.game import Change, Game
from minesweeper.engine.grid import Cell, Clue
from minesweeper.engine.layout import draw
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import Contradiction, GaveUp
from minesweeper.solver.guessing.fifty_fifty import is_unavoidable
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.odds.frontier import BitClue, Frontier
from minesweeper.solver.odds.sampling import draw_layout
from minesweeper.solver.odds.sweep import as_one_stretch
from minesweeper.solver.positions.position import Position

FAIR_BUDGET = 1_000_000


class FairGame(Game):
    """This game forgives a guess when no square is certainly safe, and a 50/50 that nothing can settle."""

    forgiven = 0

    def dig(self, x: int, y: int) -> Change:
        self._forgive(self.would_dig((x, y), by_chord=False))
        return super().dig(x, y)

    def chord(self, x: int, y: int) -> Change:
        self._forgive(self.would_dig((x, y), by_chord=True))
        return super().chord(x, y)

    def _forgive(self, dug: Sequence[Cell]) -> None:
        if not self.mines.isdisjoint(dug) and (mines := finish(forgiving_layout(self, dug, self._seed))):
            self.move_mines(mines)
            self.forgiven += 1


def forgiving_layout(game: Game, dug: Sequence[Cell], seed: int | None) -> Task[frozenset[Cell] | None]:
    """For a move that would hit a mine: a layout in which it does not, or None if the move deserves its risk.

    A move that hits no mine needs none. The layout in hand is then already an even draw from those that fit.
    """
    rng = Random(None if seed is None else f"{seed} {game.safe_left}")
    position = Position.of(game)
    budget = Budget(FAIR_BUDGET)
    try:
        odds = yield from find_odds(position, budget)
        if not all(is_unavoidable(odds, cell) for cell in dug if odds.chance[cell]):
            return None
        cleared = replace(position, totals=(Clue(frozenset(dug), 0, dug[0]),))
        return (yield from draw_layout((yield from find_odds(cleared, budget)), rng))
    except Contradiction:
        return None
    except GaveUp:
        return (yield from _nearby_layout(game, dug, rng))


def _nearby_layout(game: Game, dug: Sequence[Cell], rng: Random) -> Task[frozenset[Cell] | None]:
    """Past the budget, this moves only the mines near the dig, and those that no number touches."""
    frontier = Frontier(Position.of(game))
    grid = frontier.grid
    layout = grid.mask(game.mines)
    near = grid.mask(dug)
    budget = Budget(FAIR_BUDGET)
    clues = yield from frontier.clues(Budget(2**62))
    try:
        while near != grid.all:
            near = grid.spread(grid.spread(near) & grid.all) & grid.all
            free = set(map(grid.index, grid.cells_of(near & frontier.covered & ~frontier.beyond)))
            free |= set(map(grid.index, dug))
            parts = [[square for square in clue.squares if square in free] for clue in clues]
            stretch = as_one_stretch(
                [BitClue(0, sum(layout >> square & 1 for square in part), part) for part in parts if part]
                + [BitClue(0, 0, list(map(grid.index, dug)))]
            )
            yield from stretch.count(budget)
            beyond = sorted(set(grid.cells_of(frontier.beyond)).difference(dug))
            fixed = game.mines.difference(beyond, (grid.cells[square] for square in free))
            spare = game.mine_count - len(fixed)
            for total in sorted(stretch.ends):
                if 0 <= spare - total <= len(beyond):
                    moved = [grid.cells[square] for square in stretch.draw(total, rng)]
                    return fixed.union(moved, draw(beyond, spare - total, rng))
    except GaveUp:
        pass
    return None
