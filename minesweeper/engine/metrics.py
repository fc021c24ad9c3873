"""How much work a layout takes: 3BV, openings and islands."""

from collections.abc import Collection
from typing import NamedTuple

from minesweeper.engine.game import OPEN_SYMBOLS, Game


class Metrics(NamedTuple):
    bbbv: int  # the fewest digs that clear the board
    solved: int  # how many of those the game has done
    openings: int
    islands: int


def measure(game: Game) -> Metrics:
    """The figures of a game whose mines are laid."""
    stride = game.width + 1  # the spare column keeps a row's end from touching the next row
    steps = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
    seen = str(game)
    mines = {y * stride + x for x, y in game.mines}
    safe = {index for index, symbol in enumerate(seen) if symbol != "\n"} - mines
    blanks = safe - {index + step for index in mines for step in steps}
    lone = safe - blanks - {index + step for index in blanks for step in steps}
    openings = _groups(blanks, steps)
    solved = sum(all(seen[index] in OPEN_SYMBOLS for index in opening) for opening in openings)
    solved += sum(seen[index] in OPEN_SYMBOLS for index in lone)
    return Metrics(len(openings) + len(lone), solved, len(openings), len(_groups(lone, steps)))


def _groups(squares: set[int], steps: Collection[int]) -> list[list[int]]:
    left, groups = set(squares), []
    while left:
        group = [left.pop()]
        for index in group:
            for step in steps:
                if index + step in left:
                    left.remove(index + step)
                    group.append(index + step)
        groups.append(group)
    return groups
