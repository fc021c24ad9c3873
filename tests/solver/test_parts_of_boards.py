"""Parts of boards: what is certain in them, their odds, their text, and layouts that fit them."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Game, Level
from minesweeper.base.work import finish
from minesweeper.solver import Contradiction, probabilities
from minesweeper.solver.odds.clash import clashing_numbers
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.odds.sampling import draw_layout
from minesweeper.solver.positions.position import ALL_SIDES, Position, Side
from minesweeper.solver.positions.position_text import as_link_part, as_position_text, read_position
from minesweeper.solver.proofs.answer import advice_on, find_answer
from minesweeper.solver.proofs.hints import all_deductions
from tests.helpers import cells, marked


def part_of_board(picture, mines=None, sides=()):
    return Position(tuple(picture.split()), mines, frozenset(sides))


def odds_of(part):
    return {part.own_square(cell): risk for cell, risk in finish(find_answer(part)).chance.items()}


def fits(position, mines):
    return all(
        (x, y) not in mines
        and len(mines.intersection(position.grid.block((x, y)))) == position.number((x, y))
        for x, y in marked(" ".join(position.rows), ".12345678")
    )


def played(seed, level, digs):
    rng = Random(seed)
    game = Game(level, seed)
    game.dig(level.width // 2, level.height // 2)
    for cell in rng.sample([cell for cell in cells(game) if cell not in game.mines], digs):
        game.dig(*cell)
    return game, rng


def test_a_pattern_that_leans_on_the_edge_needs_that_side_closed():
    wall = "#### 111#"
    assert odds_of(part_of_board(wall))[2, 0] == 0
    assert 0 < odds_of(part_of_board(wall, sides=[Side.LEFT]))[2, 0] < 1
    assert odds_of(part_of_board(wall, sides=[Side.TOP, Side.RIGHT]))[2, 0] == 0


@given(st.integers(0, 10**6))
def test_whatever_is_certain_in_a_crop_is_true_of_the_board_and_has_a_reason_that_counts_no_mines(seed):
    game, rng = played(seed, Level(16, 16, 50), 14)
    left, top = rng.randrange(12), rng.randrange(12)
    rows = tuple(row[left : left + 7] for row in Position.of(game).rows[top : top + 6])
    is_cut = {Side.LEFT: left > 0, Side.TOP: top > 0, Side.RIGHT: left < 9, Side.BOTTOM: top < 10}
    crop = Position(rows, None, frozenset(side for side in Side if is_cut[side]))
    for (x, y), risk in odds_of(crop).items():
        assert risk not in (0, 1) or risk == ((x + left, y + top) in game.mines)
    answer = finish(find_answer(crop))
    assert all(step.rule != "mine-count" for step in finish(all_deductions(crop.padded(), answer.odds)))
    if answer.best and not answer.best.risk:
        assert answer.best.square in finish(advice_on(answer))[-1].pointers.safe
        assert not crop.sides_beyond(answer.best.square)


@pytest.mark.parametrize(
    "part", [part_of_board("##### #2#1# #####"), part_of_board("2# 2#", sides=[Side.TOP, Side.LEFT])]
)
def test_without_a_total_each_square_starts_at_the_density_of_expert(part):
    position = part.padded()
    covered = sorted(marked(" ".join(position.rows), "#"))
    weights = Counter()
    for chosen in product([False, True], repeat=len(covered)):
        mines = {cell for cell, is_mine in zip(covered, chosen, strict=True) if is_mine}
        if fits(position, mines):
            weights.update(dict.fromkeys([*mines, "all"], (99 / 381) ** len(mines)))
    for cell, risk in finish(find_answer(part)).chance.items():
        assert risk == pytest.approx(weights[cell] / weights["all"])


def test_open_edges_do_not_save_a_two_whose_squares_all_touch_a_one():
    with pytest.raises(Contradiction, match="impossible"):
        odds_of(part_of_board("1# 2#", sides=[Side.TOP, Side.LEFT]))


def test_a_total_says_nothing_while_a_side_is_open():
    assert odds_of(part_of_board("1## ###", 1))[2, 0] == 0
    assert odds_of(part_of_board("1## ###", 1, [Side.RIGHT]))[2, 0] == 99 / 480


def test_a_contradiction_names_the_excerpts_own_row_and_column():
    with pytest.raises(Contradiction, match="the 3 in row 2, column 2"):
        odds_of(part_of_board("... .3. ...", sides=ALL_SIDES))


@pytest.mark.parametrize(
    ("picture", "clash"),
    [("#4 11", {(1, 0)}), ("##1 131 ...", {(1, 1)}), ("..1", {(2, 0)}), ("1#.#1#1", {(0, 0), (2, 0)})],
)
def test_a_clash_is_only_the_numbers_that_cannot_all_be_true(picture, clash):
    position = part_of_board(picture).padded()
    with pytest.raises(Contradiction) as raised:
        probabilities(position)
    found = set(finish(clashing_numbers(position, raised.value.square)))
    assert found == clash


@given(st.integers(0, 10**6), st.booleans())
def test_a_drawn_layout_fits(seed, has_total):
    game, rng = played(seed, Level(9, 9, 20), 6)
    position = Position(Position.of(game).rows, 20 if has_total else None).padded()
    mines = finish(draw_layout(finish(find_odds(position)), rng))
    assert fits(position, mines)
    assert len(mines) == 20 or not has_total


@pytest.mark.parametrize("total", [5, None])
def test_layouts_are_drawn_as_often_as_the_odds_say(total):
    odds = finish(find_odds(part_of_board("######### #1#2##1#1 #########", total).padded()))
    rng = Random(1)
    seen = Counter(cell for _ in range(2000) for cell in finish(draw_layout(odds, rng)))
    assert all(seen[cell] / 2000 == pytest.approx(risk, abs=0.035) for cell, risk in odds.chance.items())


@given(st.sets(st.sampled_from(Side)), st.none() | st.integers(0, 9))
def test_text_and_links_read_back_as_they_were(sides, total):
    part = part_of_board("#F1. 8##2", None if sides else total, sides)
    assert read_position(as_position_text(part)) == part
    assert read_position(f"https://example.org/#{as_link_part(part)}") == part


def test_the_sample_link_opens_and_one_that_is_cut_off_or_newer_is_refused():
    link = "#position=1-3x2x-tr-HFH120"
    assert read_position(link) == part_of_board("#F# 12.", None, [Side.TOP, Side.RIGHT])
    for length in range(len("#position=1-"), len(link)):
        with pytest.raises(ValueError, match="cut off"):
            read_position(link[:length])
    with pytest.raises(ValueError, match="newer"):
        read_position(link.replace("=1-", "=2-"))
