"""On a fair board sound play never loses, and every other guess keeps its risk."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from minesweeper import FairGame, Game, Level
from minesweeper.base.work import finish
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.solver import probabilities
from minesweeper.solver.generating import fair
from minesweeper.solver.generating.fair import forgiving_layout
from tests.helpers import cells, text


def fair_game(diagram):
    plain = game_from_diagram(diagram)
    game = FairGame.from_mines(plain.width, plain.height, plain.mines)
    for symbols, move in (("F", game.flag), (".12345678", game.dig)):
        for cell in cells(plain):
            if plain.symbol(*cell) in symbols:
                move(*cell)
    assert str(game) == text(diagram).replace("*", "#").replace("X", "F")
    return game


def play_soundly(game, rng):
    """Digs a safe square, or else any that could be safe. No number may ever change."""
    game.dig(3, 3)
    while not game.over:
        chance = probabilities(game)
        before = str(game)
        safe = [cell for cell in sorted(chance) if not chance[cell]]
        game.dig(*rng.choice(safe or [cell for cell in sorted(chance) if chance[cell] < 1]))
        fresh = Game.from_mines(game.width, game.height, game.mines).uncovered()
        assert all(old in ("#", new) for old, new in zip(before, fresh, strict=True))
        assert len(game.mines) == game.mine_count
    return game


def test_sound_play_wins_every_game_and_a_seed_gives_the_same_one():
    games = [play_soundly(FairGame(Level(9, 9, 24), seed), Random(seed)) for seed in range(40)]
    assert {game.status for game in games} == {"won"}
    assert sum(game.forgiven for game in games) > 40
    again = play_soundly(FairGame(Level(9, 9, 24), 7), Random(7))
    assert (again.mines, again.forgiven) == (games[7].mines, games[7].forgiven)


def test_past_the_budget_the_player_still_gets_a_layout_that_fits(monkeypatch):
    def give_up(position, budget):
        budget.spend(10**9)
        yield

    monkeypatch.setattr(fair, "find_odds", give_up)
    games = [play_soundly(FairGame(Level(9, 9, 24), seed), Random(seed)) for seed in range(25)]
    assert {game.status for game in games} == {"won"}
    assert sum(game.forgiven for game in games) > 25
    certain = fair_game("*1.1# 11.1*")
    assert certain.dig(0, 0).exploded


def test_it_is_dealt_as_a_classic_board():
    classic = Game(Level(16, 16, 40), 5)
    game = FairGame(Level(16, 16, 40), 5)
    assert classic.dig(2, 2) == game.dig(2, 2)
    assert classic.mines == game.mines


def test_the_mines_are_laid_evenly_among_the_layouts_that_fit():
    game = game_from_diagram("1*## ##*# ###*")
    covered = [cell for cell in cells(game) if cell not in ((0, 0), (1, 0))]
    layouts = map(frozenset, combinations(covered, 3))
    fitting = {mines for mines in layouts if len(mines & {(0, 1), (1, 1)}) == 1}
    drawn = Counter(finish(forgiving_layout(game, [(1, 0)], seed)) for seed in range(40 * len(fitting)))
    assert drawn.keys() == fitting
    assert sum((count - 40) ** 2 / 40 for count in drawn.values()) < 1.6 * len(fitting)


@pytest.mark.parametrize(
    ("diagram", "dug", "is_forgiven"),
    [
        ("1*# ### #*#", (1, 0), True),  # Nothing is safe.
        ("1*# X## #*F", (1, 0), True),  # Flags count for nothing.
        ("1*# ### ###", (1, 0), False),  # The counter makes the far squares safe.
        ("*1.1# 11.1*", (0, 0), False),  # It is certainly a mine.
        ("*1.1F## #1.111#", (0, 0), True),  # Safe squares are left, but they can never settle this 50/50.
        ("#*1 ##1 ###", (1, 0), False),  # A safe square below this 50/50 would settle it.
    ],
)
def test_only_a_guess_that_cannot_be_avoided_is_forgiven(diagram, dug, is_forgiven):
    game = fair_game(diagram)
    assert bool(game.dig(*dug).exploded) != is_forgiven
    assert game.forgiven == is_forgiven


@pytest.mark.parametrize(("diagram", "is_forgiven"), [("1*# X## #*#", True), ("1*# X## ###", False)])
def test_a_chord_is_judged_as_one_guess_at_all_of_its_squares(diagram, is_forgiven):
    game = fair_game(diagram)
    assert bool(game.chord(0, 0).exploded) != is_forgiven
