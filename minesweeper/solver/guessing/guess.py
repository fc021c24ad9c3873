"""The best move is the dig that wins most often, which is not always the safest."""

from contextlib import suppress

from minesweeper.base.errors import Refusal
from minesweeper.base.work import Task
from minesweeper.engine.grid import Cell
from minesweeper.solver.advice import BestMove, Merit, percent
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import NOTHING_TO_DIG, GaveUp
from minesweeper.solver.guessing.endgame import ENDGAME_BUDGET, Endgame, is_endgame
from minesweeper.solver.guessing.fifty_fifty import fifty_fifties
from minesweeper.solver.guessing.outlook import Outlook
from minesweeper.solver.guessing.unsettled import Unsettled
from minesweeper.solver.odds.counting import Odds

OUTLOOK_BUDGET = 250_000
_LAYOUTS_BESIDE_A_SAFE_SQUARE = 200  # with a safe square known, the search only adds the chance of winning
_WORTH_TELLING = 0.02


def find_best_move(odds: Odds) -> Task[BestMove]:
    flagged = odds.frontier.position.flagged
    if safe := odds.certain(0):
        cell = min(safe, key=flagged)
        win_chance = None
        if is_endgame(odds, _LAYOUTS_BESIDE_A_SAFE_SQUARE):
            unsettled = Unsettled(odds)
            _, win_chance = yield from _search(unsettled, [unsettled.grid.index(cell)], ENDGAME_BUDGET // 10)
        return BestMove(cell, 0.0, win_chance, Merit.SAFE)

    unsettled = Unsettled(odds)
    if not unsettled.risk:
        raise Refusal(NOTHING_TO_DIG)
    yield
    cells = unsettled.grid.cells
    risk = unsettled.risk
    fifty_fifty = next(fifty_fifties(unsettled), [])
    choices = sorted(fifty_fifty or risk, key=lambda square: (risk[square], flagged(cells[square]), square))
    square = choices[0]
    win_chance = None
    if is_endgame(odds):
        square, win_chance = yield from _search(unsettled, choices, ENDGAME_BUDGET)
    merit = Merit.WINS_MOST
    if fifty_fifty:
        merit = Merit.FIFTY_FIFTY if risk[square] == 0.5 else Merit.SAFE_OR_FIFTY_FIFTY
    elif win_chance is None:
        outlook = Outlook(unsettled, Budget(OUTLOOK_BUDGET))
        with suppress(GaveUp):
            yield from outlook.weigh()
        square = outlook.best.square
        merit = Merit.HEADS_OFF if outlook.best.heads_off > _WORTH_TELLING else Merit.TELLS_MORE
    if not fifty_fifty and percent(risk[square]) == percent(min(risk.values())):
        merit = Merit.SAFEST
    return BestMove(cells[square], risk[square], win_chance, merit)


def excuse_for(odds: Odds, cell: Cell) -> Task[Merit | None]:
    """Why digging a doubtful square now costs nothing, even with safe squares left, if that can be shown."""
    unsettled = Unsettled(odds)
    square = unsettled.grid.index(cell)
    yield
    if any(square in fifty_fifty for fifty_fifty in fifty_fifties(unsettled)):
        return Merit.FIFTY_FIFTY if odds.chance[cell] == 0.5 else Merit.SAFE_OR_FIFTY_FIFTY
    if is_endgame(odds):
        with suppress(GaveUp):
            endgame = Endgame(unsettled, Budget(ENDGAME_BUDGET))
            yield from endgame.list_layouts()
            if (yield from endgame.loses_nothing(square)):
                return Merit.WINS_MOST
    return None


def win_chance_from(odds: Odds, cell: Cell) -> Task[float | None]:
    """In an endgame, with perfect play after digging there. None past the budget."""
    unsettled = Unsettled(odds)
    return (yield from _search(unsettled, [unsettled.grid.index(cell)], ENDGAME_BUDGET))[1]


def _search(unsettled: Unsettled, squares: list[int], limit: int) -> Task[tuple[int, float | None]]:
    """The best of the squares and its chance of winning; or, past the budget, the first and None."""
    endgame = Endgame(unsettled, Budget(limit))
    try:
        yield from endgame.list_layouts()
        square, wins = yield from endgame.best(squares)
    except GaveUp:
        return squares[0], None
    return square, wins / endgame.layouts
