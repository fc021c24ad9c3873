"""The documented Python names take a game, a position and a screenshot's reading alike."""

import subprocess
import sys

import pytest
from made_up_looks import screenshot

from minesweeper import Game, Level, hint, read_picture
from minesweeper.solver import Position, best_move, probabilities
from tests.picture.test_reading import smudged


def test_a_game_is_answered_as_its_position_is_until_it_is_over():
    game = Game(Level(9, 9, 10), seed=1)
    game.dig(4, 4)
    assert probabilities(game) == probabilities(Position.of(game))
    assert best_move(game) == best_move(Position.of(game))
    game.dig(*min(game.mines))
    with pytest.raises(ValueError, match="the game is over"):
        best_move(game)


def test_a_picture_is_read_from_a_path_or_its_bytes_and_solved_with_its_total(tmp_path):
    shot = screenshot(4, level=Level(9, 9, 10))
    (path := tmp_path / "my shot.png").write_bytes(shot.data)
    for file in (path, str(path), shot.data):
        reading = read_picture(file, mines=10)
        assert (reading.rows, reading.doubts, reading.lost) == (shot.rows, (), False)
    assert probabilities(reading) == probabilities(Position(shot.rows, 10))
    assert best_move(reading) == best_move(Position(shot.rows, 10))


def test_the_solver_answers_a_picture_in_its_own_squares_and_never_with_a_doubtful_one():
    data, rows, hidden = smudged(4)
    reading = read_picture(data)
    safe = {cell for cell, risk in probabilities(reading).items() if risk == 0}
    assert hidden in reading.doubts
    assert {rows[y][x] for x, y in safe} == {"#"}
    assert best_move(reading).square in safe
    assert best_move(reading).square in hint(reading)[-1].safe


def test_what_is_no_picture_gets_a_value_error():
    with pytest.raises(ValueError, match="damaged"):
        read_picture(b"hello")


def test_no_name_loads_pygame_until_a_picture_is_read():
    imports = "import sys; from minesweeper import *; from minesweeper.solver import *"
    program = f"{imports}; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
