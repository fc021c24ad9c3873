"""A checker that knows only the rules follows each hint, step by step, from the marks on the board."""

from collections import Counter
from itertools import product

import pytest

from minesweeper import Game, Level, hint, read_code
from minesweeper.base.work import finish
from minesweeper.engine.diagrams import game_from_diagram
from minesweeper.host import ASSETS
from minesweeper.play.learn.puzzle_course import read_puzzles
from minesweeper.solver import Position, no_guess_mines
from minesweeper.solver.generating.grading import LONGEST_HINT
from minesweeper.solver.proofs.hints import find_hint
from minesweeper.solver.rules import LineKind
from tests.checker import check_hint

REPORTED = (
    "MS1x1LiNOkDzfHSeEthlDDt4US6VFxiAj0BcgGckcpvnFWnLOlgyMDS5Qm",
    "MS1x1LiNOj701zwgZCKmW82ZdYWIKXcAKCNogY7ZuigIKKXBJTOSchgWGh",
    "MS1x1LiNOhyPKnWwXD9AD6QDjZmCjz0SARpKdhHeCiZyF2slUmVP38y7e8",
)


def follow(game, flags):
    """Plays by the hints alone. Returns them."""
    hints = []
    while not game.over:
        hints.append(steps := finish(find_hint(Position.of(game), (0, 0))))
        check_hint(Position.of(game), steps)
        for cell in {cell for step in steps for cell in step.pointers.mines if flags} - game.flags:
            game.flag(*cell)
        assert steps[-1].pointers.safe
        for cell in steps[-1].pointers.safe:
            game.dig(*cell)
    return hints


@pytest.mark.parametrize("flags", [False, True])
def test_every_hint_in_the_books_of_puzzles_can_be_checked(flags):
    kinds = Counter()
    for puzzle in read_puzzles(ASSETS):
        hints = follow(game_from_diagram(puzzle.diagram), flags)
        kinds.update(step.line.kind for steps in hints for step in steps if step.line)
    assert kinds[LineKind.SUPPOSE] > 50
    assert kinds[LineKind.CASE] == kinds[LineKind.INSTEAD] > 0


@pytest.mark.parametrize(("code", "flags"), list(product(REPORTED, [False, True])))
def test_the_boards_whose_hints_were_bare(code, flags):
    board = read_code(code)
    game = Game.from_mines(board.width, board.height, board.mines)
    game.dig(*board.first)
    assert any(step.line for steps in follow(game, flags) for step in steps)


def test_each_sticking_point_of_a_hard_board_has_a_short_chain():
    lengths = []
    for seed in range(30):
        game = Game.from_mines(10, 10, no_guess_mines(Level(10, 10, 22), (4, 4), seed, "hard"))
        game.dig(4, 4)
        lengths += [sum(bool(step.line) for step in steps) for steps in follow(game, flags=True)]
    assert 4 < max(lengths) <= LONGEST_HINT


def test_a_count_of_many_groups_comes_four_at_a_time():
    game = game_from_diagram("*1#*1#*1#*1#*1#*1### ####################")
    steps = finish(find_hint(Position.of(game), (0, 0)))
    check_hint(Position.of(game), steps)
    assert [len(step.pointers.groups) for step in steps] == [4, 2]
    assert "All the groups so far make 6. The counter reads 6." in hint(game)[-1].text


def test_a_script_gets_the_working_with_the_squares_named_and_nothing_to_act_on_before_the_end():
    *working, last = hint(game_from_diagram("#### #1#* 1#** *2#*"))
    assert [step.text for step in working] == [
        "Suppose that (0,1) is a mine.",
        "Then the 1 at (1,1) has its mines. That would clear (0,0) (1,0) (1,2) (2,0) (2,1) (2,2).",
        "Then the 1 at (0,2) has its mines. That would clear (0,3).",
        "But now the 2 at (1,3) has no room for its mines.",
    ]
    assert {(step.rule, step.safe, step.mines) for step in working} == {("arrangements", (), ())}
    assert (last.text, last.safe) == ("So (0,1) is safe.", ((0, 1),))


def test_the_shortest_argument_comes_before_the_nearest():
    game = game_from_diagram("#*#*#####F1 #121####111 ###########")
    (step,) = hint(game, near=(2, 0))
    assert step.rule == "satisfied"
