import json
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.engine.level import EXPERT
from minesweeper.solver import Position, best_move, probabilities
from minesweeper.solver.advice import Merit
from minesweeper.solver.guessing.guess import excuse_for, find_best_move
from minesweeper.solver.odds.counting import find_odds
from minesweeper.words.advice import guess_text
from tests.helpers import shared_files


def wins_by_each_dig(position):
    """By trying every line of play on every layout, with no pruning."""
    squares = [(x, y) for y in range(position.height) for x in range(position.width)]
    covered = [(x, y) for x, y in squares if position.rows[y][x] in "#F"]

    def number(layout, cell):
        return len(layout.intersection(position.grid.block(cell)))

    def after(layouts, cell):
        parts = {}
        for layout in layouts:
            if cell not in layout:
                parts.setdefault(number(layout, cell), []).append(layout)
        return [tuple(part) for part in parts.values()]

    @cache
    def wins(layouts):
        splits = (after(layouts, cell) for cell in covered)
        return max([1, *(sum(map(wins, parts)) for parts in splits if layouts not in parts)])

    layouts = tuple(
        layout
        for layout in map(frozenset, combinations(covered, position.mines))
        if all(number(layout, cell) == position.number(cell) for cell in squares if cell not in covered)
    )
    return {cell: Fraction(sum(map(wins, after(layouts, cell))), len(layouts)) for cell in covered}


def small_positions(count):
    rng = Random(5)
    while count:
        game = Game.from_mines(5, 4, rng.sample([(x, y) for x in range(5) for y in range(4)], 4))
        while str(game).count("#") > 10:
            if (cell := (rng.randrange(5), rng.randrange(4))) not in game.mines:
                game.dig(*cell)
        if not game.over:
            count -= 1
            yield Position.of(game)


def test_the_best_move_and_every_excuse_agree_with_a_plain_search():
    excuses = set()
    for position in small_positions(400):
        wins = wins_by_each_dig(position)
        move = best_move(position)
        odds = finish(find_odds(position))
        assert wins[move.square] == max(wins.values())
        assert move.win_chance == float(max(wins.values()))
        assert move.risk == odds.chance[move.square]
        for cell in (cell for cell, risk in odds.chance.items() if 0 < risk < 1):
            excuses.add(excuse := finish(excuse_for(odds, cell)))
            if excuse is Merit.FIFTY_FIFTY:  # one side of it or the other is a best move
                assert max(wins[other] for other in wins if odds.chance[other] == 0.5) == wins[move.square]
            else:
                assert bool(excuse) == (wins[cell] == wins[move.square]), (position, cell)
    assert excuses == {None, Merit.FIFTY_FIFTY, Merit.SAFE_OR_FIFTY_FIFTY, Merit.WINS_MOST}


@pytest.mark.parametrize("path", shared_files("positions/endgames.json"))
def test_reference_endgames_get_a_best_square_and_the_exact_chance(path):
    for case in json.loads(path.read_text()):
        move = best_move(Position.parse("\n".join(case["rows"]), mines=case["mines"]))
        assert list(move.square) in case["best"]
        assert move.win_chance == case["won"] / case["layouts"]


def test_a_safe_square_comes_first_whatever_is_flagged():
    assert best_move(Position.parse("#F#\n121", mines=2))[:3] == ((1, 0), 0, 1)


@pytest.mark.parametrize("picture", ["1#", "1F", ".."])
def test_with_nothing_left_to_dig_there_is_no_move(picture):
    with pytest.raises(ValueError, match="nothing left to dig"):
        best_move(Position.parse(picture, mines=picture.count("1")))


def test_a_coin_toss_is_taken_before_a_safer_guess_on_a_large_board():
    rows = ("##F#", "14F#", ".3F#", ".2F#")
    move = best_move(Position.parse("\n".join(row + "#" * 26 for row in rows), mines=25))
    assert move.square == (0, 0)
    assert move.merit == Merit.FIFTY_FIFTY
    assert move.win_chance is None


def test_on_expert_some_riskier_guesses_are_chosen_each_with_its_reason():
    reasons = set()
    for seed in range(120):
        game = Game(EXPERT, seed)
        game.dig(3, 3)
        while not game.over:
            chance = probabilities(Position.of(game))
            if not (squares := [cell for cell in chance if not chance[cell]]):
                move = best_move(Position.of(game))
                if move.risk > min(chance.values()) + 0.01:
                    assert move.merit is not Merit.SAFEST
                    assert "is the safest" not in guess_text(move)
                    reasons.add(move.merit)
                squares = [move.square]
            for cell in squares:
                game.dig(*cell)
    assert reasons >= {Merit.TELLS_MORE, Merit.FIFTY_FIFTY, Merit.WINS_MOST}


def test_the_largest_board_gets_a_guess_with_many_rests():
    task = find_best_move(
        finish(find_odds(Position.parse("1" + "#" * 254 + ("\n" + "#" * 255) * 254, 13_000)))
    )
    assert sum(1 for _ in task) > 20
