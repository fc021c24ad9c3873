"""Graded boards, against a plain reading of what a sticking point is."""

from itertools import permutations
from statistics import mean

import pytest

from minesweeper import Game, Level
from minesweeper.engine.grid import Grid
from minesweeper.engine.level import BEGINNER, EXPERT, INTERMEDIATE
from minesweeper.solver import GaveUp, Position, no_guess_mines, probabilities
from tests.helpers import cells


def sticking_points(level, first, mines):
    """For each, whether it is deep."""
    game = Game.from_mines(level.width, level.height, mines)
    game.dig(*first)
    known = set()
    points = []
    while not game.over:
        needs = []
        for cell in (cell for cell in cells(game) if game.symbol(*cell).isdigit()):
            around = {near for near in level.grid.block(cell) if game.symbol(*near) == "#"}
            needs += (
                [(around - known, int(game.symbol(*cell)) - len(around & known))] if around - known else []
            )
        settled = {cell for squares, need in needs if need in (0, len(squares)) for cell in squares}
        if not settled:
            for (a, need_a), (b, need_b) in permutations(needs, 2):
                settled |= a ^ b if a & b and need_a - need_b == len(a - b) else set()
            points.append(not settled)
        if not settled:
            settled = {
                cell for cell, risk in probabilities(Position.of(game)).items() if risk in (0, 1)
            } - known
        assert settled, "it needs a guess"
        known |= settled & mines
        for cell in settled - mines:
            game.dig(*cell)
    return points


@pytest.mark.parametrize(
    ("level", "least"), [(BEGINNER, 3), (INTERMEDIATE, 6), (EXPERT, 12), (Level(12, 10, 25), 4)]
)
@pytest.mark.parametrize("seed", range(4))
def test_each_grade_keeps_its_promise(level, least, seed):
    first = (seed, 2 * seed)
    easy, hard = (no_guess_mines(level, first, seed, logic=logic) for logic in ("easy", "hard"))
    assert len(easy) == len(hard) == level.mines
    assert (easy | hard).isdisjoint(level.grid.block(first))
    assert sticking_points(level, first, easy) == []
    points = sticking_points(level, first, hard)
    assert len(points) >= least
    assert any(points)


def test_normal_is_the_default_and_an_unknown_grade_is_named():
    assert no_guess_mines(EXPERT, (3, 3), 1, logic="normal") == no_guess_mines(EXPERT, (3, 3), 1)
    with pytest.raises(ValueError, match="'cruel'"):
        no_guess_mines(EXPERT, (3, 3), logic="cruel")


def test_a_board_that_cannot_be_hard_is_given_up():
    with pytest.raises(GaveUp, match="logic"):
        no_guess_mines(Level(4, 4, 0), (0, 0), 1, logic="hard")


def test_dense_boards_bury_few_mines_among_mines():
    boards = [no_guess_mines(Level(30, 16, 170), (15, 8), seed) for seed in range(60)]
    assert mean(sum(mines.issuperset(Grid(30, 16).block(mine)) for mine in mines) for mines in boards) < 1.6
