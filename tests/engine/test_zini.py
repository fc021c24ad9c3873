from random import Random

import pytest

from minesweeper.base.work import finish
from minesweeper.engine.game import Game
from minesweeper.engine.zini import zini
from tests.helpers import marked


@pytest.mark.parametrize(
    ("picture", "clicks"),
    [("*..", 1), ("... .*. ...", 5), ("*.*", 1), ("..*..", 2), ("*.* ... *.*", 5)],
)
def test_small_boards(picture, clicks):
    rows = picture.split()
    assert finish(zini(Game.from_mines(len(rows[0]), len(rows), marked(picture, "*")))) == clicks


def test_it_equals_the_reference_on_boards_of_every_shape_and_density():
    reference = pytest.importorskip("ms_toollib")
    rng = Random(1)
    shapes = [(30, 16, 99), (16, 16, 40), (8, 8, 10)] * 10
    for _ in range(250):
        width = rng.randint(1, 12)
        height = rng.randint(2, 12)
        shapes.append((width, height, rng.randint(0, width * height // rng.choice([2, 4, 8]))))
    for width, height, count in shapes:
        game = Game.from_mines(
            width, height, [divmod(at, height) for at in rng.sample(range(width * height), count)]
        )
        numbers = [[".12345678".find(symbol) for symbol in row] for row in game.uncovered().split()]
        assert finish(zini(game)) == reference.cal_zini(numbers), game.uncovered()
