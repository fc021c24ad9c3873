"""These functions cut small drill boards out of real games, and prove which pattern each one teaches."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from minesweeper.base.work import Task
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.engine.game import OPEN_SYMBOLS, Game, Status
from minesweeper.engine.grid import Cell, Grid
from minesweeper.solver.budget import Budget
from minesweeper.solver.errors import GaveUp
from minesweeper.solver.guessing.endgame import ENDGAME_BUDGET, Endgame, is_endgame
from minesweeper.solver.guessing.unsettled import Unsettled
from minesweeper.solver.odds.counting import Odds, find_odds, odds_budget
from minesweeper.solver.odds.frontier import Frontier
from minesweeper.solver.positions.position import Position
from minesweeper.solver.proofs.simplest import simplest_openings
from minesweeper.solver.rules import Deduction
from minesweeper.solver.topics import Topic, topic_of

SIDE = 7
ORIENTATIONS = 8

_FEWEST_COVERED = 5  # or a blind press would do too well
_MOST_LAYOUTS_TO_GUESS = 80
_AS_GOOD = 0.02


class DrillBoard(NamedTuple):
    """This is one question, whose flags are all right. In `answers`, true is a flag and false a dig."""

    topic: Topic
    diagram: str  # as a lesson draws it
    odds: Odds
    answers: dict[Cell, bool]
    opening: Deduction | None = None  # the step that it is about


def drill_board_from(diagram: str) -> Task[DrillBoard | None]:
    """None unless one topic is the simplest way on, whichever certain square the player goes for."""
    game = game_from_diagram(diagram)
    if game.status is not Status.PLAYING or str(game).count("#") < _FEWEST_COVERED:
        return None
    with suppress(GaveUp):
        odds = yield from find_odds(Position.of(game))
        if any(odds.chance[flag] < 1 for flag in game.flags):
            return None
        openings = yield from simplest_openings(odds, game.flags)
        if not openings:
            guesses = yield from _best_guesses(odds)
            return DrillBoard(Topic.GUESS, diagram, odds, dict.fromkeys(guesses, False)) if guesses else None
        topics = set(map(topic_of, openings))
        if len(topics) == 1 and not openings[0].working:
            certain = {cell: bool(risk) for cell, risk in odds.chance.items() if risk in (0, 1)}
            answers = {cell: is_mine for cell, is_mine in certain.items() if cell not in game.flags}
            return DrillBoard(topics.pop(), diagram, odds, answers, openings[0])
    return None


def _best_guesses(odds: Odds) -> Task[list[Cell]]:
    """Those that win about as often as any, if they are few and the choice matters."""
    if not is_endgame(odds, _MOST_LAYOUTS_TO_GUESS):
        return []
    unsettled = Unsettled(odds)
    endgame = Endgame(unsettled, Budget(ENDGAME_BUDGET))
    yield from endgame.list_layouts()
    wins = {}
    for square in unsettled.risk:
        wins[unsettled.grid.cells[square]] = (yield from endgame.best([square]))[1] / endgame.layouts
    best = [cell for cell, chance in wins.items() if chance >= max(wins.values()) - _AS_GOOD]
    return best if 2 * len(best) <= len(wins) else []


def turned(diagram: str, orientation: int) -> str:
    rows = diagram.split()
    if orientation & 1:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    if orientation & 2:
        rows = [row[::-1] for row in rows]
    return " ".join(rows[::-1] if orientation & 4 else rows)


def cuts(game: Game, focus: Cell, plays_singles: bool = True) -> Iterator[tuple[str, Cell]]:
    """Diagrams of the windows around a covered square, the most central first, and its place in each.

    A window becomes a board of its own, so the numbers at its edges count only the mines inside it.
    """
    width = min(SIDE, game.width)
    height = min(SIDE, game.height)
    corners = [
        (left, top)
        for left in range(max(focus[0] - width + 1, 0), min(focus[0], game.width - width) + 1)
        for top in range(max(focus[1] - height + 1, 0), min(focus[1], game.height - height) + 1)
    ]
    corners.sort(key=lambda at: abs(at[0] + width // 2 - focus[0]) + abs(at[1] + height // 2 - focus[1]))
    squares = Grid(width, height).cells()
    for left, top in corners:
        mines = [(x, y) for x, y in squares if (left + x, top + y) in game.mines]
        shown = {(x, y): game.symbol(left + x, top + y) for x, y in squares}
        opened = [cell for cell in squares if shown[cell] in OPEN_SYMBOLS]
        if not (opened and mines):
            continue
        small = Game.from_mines(width, height, mines)
        place = (focus[0] - left, focus[1] - top)
        for cell in opened:
            small.dig(*cell)
        known = _play_singles(small) if plays_singles else [cell for cell in mines if shown[cell] == "F"]
        if small.symbol(*place) == "#" and place not in known:
            hidden = {cell: "F" if cell in known else "*" for cell in mines}
            rows = (
                "".join(hidden.get((x, y)) or small.symbol(x, y) for x in range(width)) for y in range(height)
            )
            yield " ".join(rows), place


def _play_singles(game: Game) -> list[Cell]:
    """Digs all that single numbers prove safe. Returns the mines that they prove."""
    while True:
        frontier = Frontier(Position.of(game))
        for _ in frontier.settle(odds_budget()):
            pass
        if game.over or not frontier.safe:
            return frontier.grid.cells_of(frontier.mines)
        for cell in frontier.grid.cells_of(frontier.safe):
            game.dig(*cell)
