"""A total of a row or a region is a clue like any other."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.engine.grid import Clue, Grid
from minesweeper.solver import Contradiction, Position, probabilities
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs.hints import all_deductions


@pytest.mark.parametrize("seed", range(40))
def test_odds_and_proofs_with_totals_agree_with_trying_every_layout(seed):
    rng = Random(seed)
    cells = Grid(5, 3).cells()
    game = Game.from_mines(5, 3, rng.sample(cells, 5))
    game.dig(*rng.choice(sorted(set(cells) - game.mines)))
    regions = [frozenset(rng.sample(cells, size)) for size in (3, 5, 12)]
    totals = [Clue(region, len(region & game.mines), (-1, place)) for place, region in enumerate(regions)]
    position = replace(Position.of(game), totals=tuple(totals))
    clues = position.clues()
    covered = sorted(clues[-1].squares)
    layouts = [
        layout
        for layout in map(frozenset, combinations(covered, 5))
        if all(len(clue.squares & layout) == clue.mines for clue in clues)
    ]
    expected = {cell: sum(cell in layout for layout in layouts) / len(layouts) for cell in covered}
    assert probabilities(position) == pytest.approx(expected)
    steps = finish(all_deductions(position, finish(find_odds(position))))
    assert {cell for step in steps for cell in step.safe} == {cell for cell in covered if not expected[cell]}
    assert {cell for step in steps for cell in step.mines} == {
        cell for cell in covered if expected[cell] == 1
    }


def test_a_total_that_cannot_be_met_is_a_contradiction():
    row = Clue(frozenset({(0, 0), (1, 0), (2, 0)}), 1, (-1, 0))
    with pytest.raises(Contradiction):
        probabilities(replace(Position.parse("###\n121", 2), totals=(row,)))
