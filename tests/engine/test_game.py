import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Game, Level
from tests.helpers import ROOT, cells, marked, text


def game_of(picture):
    rows = picture.split()
    return Game.from_mines(len(rows[0]), len(rows), marked(picture, "*"))


def test_a_blank_spreads_until_numbers_form_a_border():
    game = game_of("##### ##### ###*# #####")
    game.dig(0, 0)
    assert str(game) == text("..... ..111 ..1## ..1##")
    assert game.status == "playing"


def test_a_flag_stops_a_spread_and_a_question_mark_does_not():
    game = game_of("#####*#")
    game.flag(3, 0)
    for _ in range(2):
        game.flag(1, 0, question_marks=True)
    assert str(game) == "#?#F###"
    game.dig(0, 0)
    assert str(game) == "...F###"


def test_the_counter_goes_below_zero_even_before_the_first_dig():
    game = Game(Level(9, 9, 1))
    for x in range(3):
        game.flag(x, 0)
    assert game.mines_left == (-2)
    assert game.status == "ready"
    assert game.mines == frozenset()
    assert not game.dig(0, 0)
    assert not game.mines


def test_a_loss_shows_mines_and_wrong_flags_and_takes_no_more_moves():
    game = game_of("*#*# ###*")
    game.flag(0, 0)
    game.flag(1, 0)
    game.dig(2, 0)
    assert game.status == "lost"
    assert str(game) == text("FX!# ###*")
    assert not (game.dig(0, 1) or game.flag(0, 1) or game.chord(0, 1))


def test_a_chord_on_wrong_flags_sets_off_every_mine_beside_it():
    game = game_of("*#* ### ###")
    game.dig(1, 1)
    game.flag(0, 1)
    game.flag(2, 1)
    assert set(game.chord(1, 1).exploded) == {(0, 0), (2, 0)}
    assert str(game) == text("!2! X2X ...")


def test_the_densest_board_is_dealt_and_one_more_mine_names_the_limit():
    game = Game(Level(9, 9, 72))
    game.dig(4, 4)
    assert len(game.mines) == 72
    assert game.status == "won"
    with pytest.raises(ValueError, match="72"):
        Level(9, 9, 75)


def test_flags_end_nothing_and_the_last_safe_square_wins():
    game = game_of("###* ####")
    game.dig(0, 0)
    for cell in ((3, 0), (3, 1)):
        game.flag(*cell)
        assert game.status == "playing"
        assert game.mines_left == 0
        game.flag(*cell)
    game.dig(3, 1)
    assert game.status == "won"
    assert game.mines_left == 0
    assert str(game) == text("..1F ..11")


def test_the_largest_spread_meets_no_recursion_limit():
    assert len(Game.from_mines(255, 255, [(0, 0)]).dig(200, 200).opened) == 255 * 255 - 1


@pytest.mark.parametrize("size", [(0, 9, 1), (9, 256, 1), (9, 9, -1), (3, 3, 1), (9.5, 9, 1), (9, 9, "3")])
def test_a_level_that_cannot_exist_is_refused(size):
    with pytest.raises(ValueError, match=r"must be|takes"):
        Level(*size)


@pytest.mark.parametrize("move", ["dig", "flag", "chord"])
@pytest.mark.parametrize("cell", [(-1, 0), (9, 0), (0, 9), (0.5, 0)])
def test_a_square_off_the_board_is_refused(move, cell):
    with pytest.raises(ValueError, match="off the 9x9 board"):
        getattr(Game(Level(9, 9, 10)), move)(*cell)


def test_a_seed_gives_this_board_in_every_release():
    game = Game(Level(9, 9, 10), seed=1)
    game.dig(4, 4)
    assert game.mines == marked(
        "######### **###*### ##*###### ######### ##*####*# ######### ####*#### #*##*##*# #########", "*"
    )


def test_mines_fall_evenly_on_every_square_outside_the_opening():
    counts = Counter()
    for seed in range(4000):
        game = Game(Level(5, 4, 4), seed)
        game.dig(0, 0)
        counts.update(game.mines)
    assert set(counts) == marked("..### ..### ##### #####", "#")
    assert all(900 < count < 1100 for count in counts.values())


def test_the_rules_load_without_pygame():
    code = "import sys, minesweeper.solver, minesweeper.cli; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


class NaiveGame:
    """The rules again, as plainly as they can be written."""

    def __init__(self, squares, mines):
        self.squares = set(squares)
        self.mines = mines
        self.open = set()
        self.flags = set()

    def around(self, cell):
        return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & self.squares - {
            cell
        }

    def number(self, cell):
        return len(self.around(cell) & self.mines)

    def result(self):
        return "lost" if self.open & self.mines else "won" if self.open | self.mines == self.squares else None

    def dig(self, cell):
        if cell not in self.open | self.flags:
            self.open.add(cell)
            if cell not in self.mines and not self.number(cell):
                for near in self.around(cell):
                    self.dig(near)

    def flag(self, cell):
        self.flags ^= {cell} - self.open

    def chord(self, cell):
        if cell in self.open and len(self.around(cell) & self.flags) == self.number(cell):
            for near in self.around(cell):
                self.dig(near)

    def symbol(self, cell):
        lost = self.result() == "lost"
        mine = cell in self.mines
        if cell in self.open:
            return "!" if mine else ".12345678"[self.number(cell)]
        if cell in self.flags:
            return "X" if lost and not mine else "F"
        return "#" if not (mine and self.result()) else "*" if lost else "F"


@given(st.data(), st.integers(1, 7), st.integers(2, 6))
def test_any_moves_give_what_the_naive_rules_give(data, width, height):
    square = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    mines = data.draw(st.sets(square, max_size=width * height // 3))
    game = Game.from_mines(width, height, mines)
    model = NaiveGame(cells(game), mines)
    moves = st.tuples(st.sampled_from(["dig", "flag", "chord"]), square)
    for move, cell in data.draw(st.lists(moves, min_size=10, max_size=60)):
        before = {other: game.symbol(*other) for other in cells(game)}
        change = getattr(game, move)(*cell)
        if not model.result():
            getattr(model, move)(cell)
        seen = {other: model.symbol(other) for other in cells(game)}
        assert str(game).replace("\n", "") == "".join(seen.values())
        assert game.status == (model.result() or ("playing" if model.open else "ready"))
        assert game.mines_left == len(mines) - sum(symbol in "FX" for symbol in seen.values())
        assert {other for part in change for other in part} == {c for c in seen if seen[c] != before[c]}


@given(st.data(), st.integers(1, 12), st.integers(1, 12), st.integers())
def test_the_first_dig_always_opens_a_blank(data, width, height, seed):
    count = data.draw(st.integers(0, width * height - min(width, 3) * min(height, 3)))
    first = data.draw(st.tuples(st.integers(0, width - 1), st.integers(0, height - 1)))
    game = Game(Level(width, height, count), seed)
    game.dig(*first)
    assert game.symbol(*first) == "."
    assert len(game.mines) == count
