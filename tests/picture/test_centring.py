"""A lattice is corrected by the digits on it."""

import pytest

from minesweeper.picture.grid.centring import centre_on
from minesweeper.picture.grid.lattice import Lattice
from minesweeper.picture.grid.squares import Squares
from tests.helpers import marked
from tests.picture.drawing import board

PICTURE = "###### #2#2#2 ###### #2#2#2 ###### #2#2#2"
TRUE = Lattice(31, 37, 40, 40)


def centring(lattice, digits=None):
    squares = Squares(board(PICTURE, 40, line=None), lattice)
    return centre_on(digits or sorted(marked(PICTURE, "2")), squares)


def changed(measure, by):
    return TRUE._replace(**{measure: getattr(TRUE, measure) + by})


@pytest.mark.parametrize(
    ("measure", "by"), [("x", 0), ("x", 1), ("y", -1), ("pitch_x", 0.3), ("pitch_y", -0.3)]
)
def test_a_lattice_that_is_nearly_true_is_left_alone(measure, by):
    assert centring(changed(measure, by)) is None


@pytest.mark.parametrize("measure", ["x", "y"])
@pytest.mark.parametrize("by", [4, -4])
def test_a_lattice_that_lies_to_one_side_is_shifted(measure, by):
    found = centring(changed(measure, by))
    assert found.lattice == pytest.approx(TRUE, abs=0.6)
    assert not found.mends_drift


@pytest.mark.parametrize("measure", ["pitch_x", "pitch_y"])
@pytest.mark.parametrize("by", [1.2, -1.2])
def test_a_lattice_that_drifts_gets_the_digits_own_pitch(measure, by):
    start = measure[-1]
    found = centring(changed(measure, by)._replace(**{start: getattr(TRUE, start) - 3 * by}))
    assert found.lattice[:2] == pytest.approx(TRUE[:2], abs=1)
    assert found.lattice[2:] == pytest.approx(TRUE[2:], abs=0.2)
    assert found.mends_drift


def test_it_takes_four_digits_and_squares_with_no_figure_do_not_count():
    three = [(1, 1), (3, 1), (1, 3)]
    assert centring(changed("x", 4), [*three, (0, 0)]) is None
    assert centring(changed("x", 4), [*three, (3, 3)]).lattice.x == pytest.approx(TRUE.x, abs=0.6)
