"""Setting a position up, square by square."""

import pytest

from minesweeper.engine.grid import MAX_SIDE
from minesweeper.play.analysis.editor import Editor
from minesweeper.play.analysis.sketch import Sketch
from minesweeper.solver.positions.position import ALL_SIDES, Loss, Position, Side
from tests.helpers import marked


def sketch_of(picture, mines=None, open_edges=frozenset()):
    """Both - and o are unset."""
    rows = tuple(picture.replace("-", "#").replace("o", "#").split())
    return Sketch(Position(rows, mines, open_edges), frozenset(marked(picture, "-o")))


def editor_of(picture, alike=None):
    sketch = sketch_of(picture)
    return Editor(sketch.position, alike, sketch.unset)


def test_an_empty_board_is_unset_and_open_on_every_side():
    editor = Editor.empty(3, 2)
    assert editor.sketch == sketch_of("--- ---", None, ALL_SIDES)
    assert editor.brush == "1"
    assert not editor.mends_alike


def test_each_change_is_announced_and_is_undone_by_itself():
    editor = editor_of("--- ---")
    seen = []
    editor.on_change = lambda: seen.append(editor.sketch)
    editor.set_squares([(0, 0), (2, 1)], "2")
    editor.set_squares([(0, 0)], "2")
    editor.set_squares([(1, 0)], "F")
    editor.unset_square((0, 0))
    for _ in range(5):
        editor.undo()
    pictures = ["2-- --2", "2F- --2", "-F- --2", "2F- --2", "2-- --2", "--- ---"]
    assert seen == list(map(sketch_of, pictures))


@pytest.mark.parametrize("starts_afresh", [False, True])
def test_a_drag_is_undone_at_once(starts_afresh):
    editor = editor_of("---")
    editor.set_squares([(0, 0)], "1", goes_on=not starts_afresh)
    editor.set_squares([(1, 0)], "1", goes_on=True)
    assert editor.sketch == sketch_of("11-")
    editor.undo()
    assert editor.sketch == sketch_of("---")


@pytest.mark.parametrize(
    ("size", "picture"),
    [((4, 3), "1-F- #2#- ----"), ((2, 2), "1- #2"), ((3, 1), "1-F"), ((0, -4), "1"), ((1, 3), "1 # -")],
)
def test_resizing_adds_unset_squares_at_the_right_and_the_bottom(size, picture):
    editor = editor_of("1-F #2#")
    editor.resize(*size)
    assert editor.sketch == sketch_of(picture)


def test_resizing_stops_at_the_largest_board():
    editor = editor_of("1")
    editor.resize(MAX_SIDE + 1, MAX_SIDE + 1)
    assert editor.position.grid == (MAX_SIDE, MAX_SIDE)


def test_doubts_and_shown_mines_go_with_their_squares():
    pictured = Position.as_pictured(["*1!", "1#1", "*1#"], frozenset({(1, 1), (2, 1), (1, 2)}))
    smaller = pictured.resized(2, 2)
    assert smaller.doubts == {(1, 1)}
    assert smaller.loss == Loss({(0, 0)}, None)
    assert pictured.resized(3, 1).loss == Loss({(0, 0), (2, 0)}, (2, 0))
    assert smaller.with_squares([(0, 0)], "F").loss is None


def test_a_total_closes_every_side_and_taking_it_away_leaves_them():
    editor = Editor.empty(2, 1)
    editor.set_total(None)
    assert editor.position.open_edges == ALL_SIDES
    editor.set_total(1)
    assert editor.sketch == sketch_of("--", 1)
    editor.set_open_edges(frozenset({Side.TOP}))
    editor.set_total(None)
    assert editor.sketch == sketch_of("--", None, {Side.TOP})


def test_accepting_a_doubt_keeps_its_reading_and_the_other_doubts():
    editor = Editor(Position(("12#",), doubts=frozenset({(0, 0), (1, 0)})))
    editor.accept([(0, 0)])
    assert editor.position == Position(("12#",), doubts={(1, 0)})


def test_a_correction_reaches_the_squares_that_looked_and_still_read_the_same():
    editor = editor_of("313 333", {(0, 0): 7, (1, 0): 7, (2, 0): 7, (0, 1): 8, (2, 1): 7})
    assert editor.alike_squares((2, 0)) == [(0, 0), (2, 0), (2, 1)]
    assert editor.alike_squares((1, 1)) == [(1, 1)]
    editor.mends_alike = False
    assert editor.alike_squares((2, 0)) == [(2, 0)]


def test_unset_squares_beside_a_blank_are_open():
    picture = "oo-- .1-- o#--"
    assert sketch_of(picture).unset_beside_blanks() == marked(picture, "o")


@pytest.mark.parametrize(
    "picture",
    [
        pytest.param(".oo1# ooo1# 1111# #####", id="a closed ring"),
        pytest.param(".o1F1--", id="only the side with the blank"),
        pytest.param(".o1#1o.", id="two openings"),
        pytest.param(".o2# oo2F", id="just enough room"),
        pytest.param(".-3# --2F", id="a number without room"),
        pytest.param(".--1# ---## 1111#", id="a gap in the ring"),
        pytest.param(".-1# --F#", id="a flag in the ring"),
        pytest.param(".-- ---", id="no number yet"),
        pytest.param(".o1#1-. oo1##--", id="one of two"),
    ],
)
def test_unset_squares_in_a_ring_of_numbers_with_a_blank_are_blanks(picture):
    assert sketch_of(picture).rest_of_openings() == marked(picture, "o")
