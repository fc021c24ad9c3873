"""A diagram is a board with its mines, written as text. docs/formats.md gives its symbols."""

import re

from minesweeper.engine.game import HOLE, OPEN_SYMBOLS, SILENT, Game
from minesweeper.engine.grid import Cell, Clue, Total

REGIONS = "ABCD"
COVERED_SILENT = "s"

_SYMBOLS = r"[#*.1-8~+s>vA-D][ #*.1-8~+s>vA-D]*(\|[ .a-d]+)?"
_LONGEST_SIDE = 14
_LARGEST_TOTAL = 15


def squares_of(rows: str) -> dict[Cell, str]:
    return {(x, y): symbol for y, row in enumerate(rows.split()) for x, symbol in enumerate(row)}


def game_from_diagram(diagram: str) -> Game:
    """`*` is a covered mine, `F` a flagged one and `X` a wrong flag; the rest is as the player sees it."""
    board, _, map_of_regions = diagram.partition("|")
    squares = squares_of(board)
    regions = squares_of(map_of_regions)
    rows = board.split()

    def those(symbols: str) -> list[Cell]:
        return [cell for cell, symbol in squares.items() if symbol in symbols]

    game = Game.from_mines(len(rows[0]), len(rows), those("*F"))
    holes = those(HOLE + ">v" + REGIONS)
    game.reshape(holes, those(SILENT + COVERED_SILENT))
    totals = {}
    for place in those(">v" + REGIONS):
        sign = squares[place]
        counted = frozenset(cell for cell in squares.keys() - holes if _counts(sign, place, cell, regions))
        totals[place] = Total(Clue(counted, len(counted & game.mines), place), sign)
    game.totals = totals
    for cell in those("FX"):
        game.flag(*cell)
    for cell in those(OPEN_SYMBOLS + SILENT):
        game.dig(*cell)
    return game


def _counts(sign: str, place: Cell, cell: Cell, regions: dict[Cell, str]) -> bool:
    if sign in REGIONS:
        return regions.get(cell) == sign.lower()
    along = int(sign == "v")
    return cell[1 - along] == place[1 - along] and cell[along] > place[along]


def is_puzzle(diagram: str) -> bool:
    """Whether it is a rectangle of a puzzle's symbols, within the limits that the solver and a phone have."""
    layers = [layer.split() for layer in diagram.split("|")]
    shapes = {(len(row), len(rows)) for rows in layers for row in rows}
    if len(shapes) != 1 or max(shapes.pop()) > _LONGEST_SIDE or not re.fullmatch(_SYMBOLS, diagram):
        return False
    return all(total.clue.mines <= _LARGEST_TOTAL for total in game_from_diagram(diagram).totals.values())
