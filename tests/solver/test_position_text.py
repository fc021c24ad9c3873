"""Each refusal of a typed position, with the facts that its message is made from, and the forms of a link."""

import pytest

from minesweeper.base.errors import Refusal
from minesweeper.engine.grid import MAX_SIDE
from minesweeper.solver import errors
from minesweeper.solver.positions.notation import MAX_TEXT, agreed_total, decode, read_rows
from minesweeper.solver.positions.position import ALL_SIDES, Position, Side
from minesweeper.solver.positions.position_text import as_link_part, as_position_text, read_position
from minesweeper.solver.rules import Number

SECOND = {"row": 2, "line": 3}
SECTIONS = "# MINESWEEPER-BOARD\nrows: 2\ncolumns: 2\n"
REFUSED = {
    "too long": ("#" * (MAX_TEXT + 1), errors.TEXT_TOO_LONG, {"limit": MAX_TEXT}),
    "too many lines": ("#\n" * (10 * MAX_SIDE + 1), errors.TOO_MANY_ROWS, {"limit": MAX_SIDE}),
    "too many brackets": ("]" * (10 * MAX_SIDE + 1), errors.TOO_MANY_ROWS, {"limit": MAX_SIDE}),
    "too tall": (
        "#\n" * 10 * MAX_SIDE,
        errors.GRID_TOO_LARGE,
        {"width": 1, "height": 10 * MAX_SIDE, "limit": MAX_SIDE},
    ),
    "too wide": (
        "#" * (MAX_SIDE + 1),
        errors.GRID_TOO_LARGE,
        {"width": MAX_SIDE + 1, "height": 1, "limit": MAX_SIDE},
    ),
    "only words": ("help me", errors.NO_GRID, {}),
    "sections with no total": (f"{SECTIONS}[view]\nUU\n11", errors.NO_GRID, {}),
    "sections with no view": (f"{SECTIONS}mines: 1\n", errors.NO_GRID, {}),
    "a line in a section": (
        f"{SECTIONS}mines: 1\n[view]\nUU\n1z",
        errors.STRANGE_SYMBOL,
        {"row": 2, "line": 7, "symbol": "z"},
    ),
    "another size": ("\n4x2x1\n###\n111", errors.WRONG_SIZE, {"line": 2, "width": 3, "height": 2}),
    "a typo": ("\n###\n1zy", errors.STRANGE_SYMBOL, SECOND | {"symbol": "z"}),
    "a typo in the first row": ("#z#\n111", errors.STRANGE_SYMBOL, {"row": 1, "line": 1, "symbol": "z"}),
    "an empty field": ("\n#,#,#\n1,,1", errors.EMPTY_FIELD, SECOND),
    "a long field": (f"\n#,#,#\n1,{'#' * 21},22", errors.LONG_FIELD, SECOND | {"value": "#" * 20}),
    "a space in a row": ("\n###\n1 11", errors.SPACES_IN_ROW, SECOND),
    "a wide gap": ("\n# # #\n1 1   1", errors.SPACES_IN_ROW, SECOND),
    "another indent": ("\n###\n 111", errors.SPACES_IN_ROW, SECOND),
    "a short row": ("\n###\n11", errors.UNEVEN_ROWS, SECOND | {"length": 2, "width": 3}),
    "column labels": ("\n1 2 3\n# # #", errors.LABELS, {"line": 2}),
    "packed labels": ("01\n##", errors.LABELS, {"line": 1}),
    "row labels": ("1 # #\n2 # #\n3 # #", errors.LABELS, {"line": 1}),
    "a strange value": (
        f"[[1, 10],\n[{'9' * 21}, 13]]",
        errors.STRANGE_VALUE,
        {"line": 2, "value": "9" * 20},
    ),
    "spaces below": ("###\n111\n  ", errors.UNWRITTEN_BLANKS, {"line": 2}),
    "spaces above": ("  \n111\n###", errors.UNWRITTEN_BLANKS, {"line": 2}),
    "spaces on the left": (" 1#\n 1#", errors.UNWRITTEN_BLANKS, {"line": 1}),
    "spaces on the right": ("#1 \n#1 ", errors.UNWRITTEN_BLANKS, {"line": 1}),
    "two plain squares": ("⬜⬛🟦\n111", errors.UNCLEAR_SQUARE, {"symbol": "🟦"}),
    "dots for cover": ("..\n11", errors.NOTHING_COVERED, {}),
    "a flag too far left": ("F.1", errors.NOTHING_COVERED, {}),
    "a flag too far right": ("1.F", errors.NOTHING_COVERED, {}),
    "a flag too far up": ("F\n.\n1", errors.NOTHING_COVERED, {}),
    "a flag too far down": ("1\n.\nF", errors.NOTHING_COVERED, {}),
    "no side": (f"open edges: {'x' * 41}\n#1", errors.BAD_SIDES, {"text": "x" * 40}),
    "a newer link": ("position=2-", errors.NEWER_LINK, {}),
    "a short link": ("position=1-2x2x1--HH1", errors.LINK_CUT_OFF, {}),
    "a link with no squares": ("position=1-2x", errors.LINK_CUT_OFF, {}),
    "a wide link": (f"position=1-{MAX_SIDE + 1}x1x--{'H' * (MAX_SIDE + 1)}", errors.LINK_CUT_OFF, {}),
}


def refusal_of(read, *arguments):
    with pytest.raises(Refusal) as refusal:
        read(*arguments)
    return refusal.value.cause, refusal.value.facts


@pytest.mark.parametrize(("text", "cause", "facts"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_has_its_cause_and_its_facts(text, cause, facts):
    assert refusal_of(read_position, text) == (cause, facts)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("# # #\n1 1  1", "### 111"),
        ("###\n111\n ", "### 111"),
        (" #1\n #1", "#1 #1"),
        ("1# \n1# ", "1# 1#"),
        ("#1 \n#1", "#1 #1"),
        (" 1#\n .1", "1# .1"),
        ("1\n#", "1 #"),
        ("\ufeff```\n#1\n```", "#1"),
        ("Game 12\n##\n11", "## 11"),
        ("Hey\n###\n111", "### 111"),
        ("11 1\n12 0", "F1 #."),
        ("Board:\n[[10, 1], [11, 0]]", "#1 F."),
        ("F1.", "F1."),
        (".1F", ".1F"),
        ("F\n1\n.", "F 1 ."),
        (".\n1\nF", ". 1 F"),
        ("2F\n22", "2F 22"),
        pytest.param("#" * MAX_SIDE, "#" * MAX_SIDE, id="the widest"),
    ],
)
def test_text_just_short_of_a_refusal_is_read(text, rows):
    assert read_position(text).rows == tuple(rows.split())


def test_the_limit_on_length_is_that_of_text_and_files_alike():
    assert read_rows(decode(b"#1".ljust(MAX_TEXT, b"\n"))) == (("#1",), None)
    assert refusal_of(decode, bytes(MAX_TEXT + 1)) == (errors.FILE_TOO_LARGE, {"limit": MAX_TEXT})


def test_a_total_may_be_stated_or_given_and_both_must_agree():
    assert [agreed_total(*totals) for totals in ((3, None), (None, 0), (3, 3))] == [3, 0, 3]
    assert refusal_of(agreed_total, 3, 4) == (errors.TWO_TOTALS, {"stated": 3, "given": 4})
    assert refusal_of(agreed_total, None, -1) == (errors.BAD_TOTAL, {"value": -1})
    assert refusal_of(agreed_total, None, 1.0) == (errors.BAD_TOTAL, {"value": 1.0})
    assert refusal_of(agreed_total, None, None) == (errors.NO_TOTAL, {})
    assert refusal_of(read_position, "#1", None) == (errors.NO_TOTAL, {})


@pytest.mark.parametrize(
    ("mines", "sides", "text", "link"),
    [
        (0, (), "3x2x0", "3x2x0-"),
        (None, (), "open edges: none", "3x2x-"),
        (None, (Side.BOTTOM, Side.LEFT), "open edges: left,bottom", "3x2x-lb"),
    ],
)
def test_a_position_is_written_as_text_and_as_a_link_and_reads_back(mines, sides, text, link):
    position = Position(("#F1", "12."), mines, frozenset(sides))
    assert as_position_text(position) == f"{text}\n#F1\n12.\n"
    assert as_link_part(position) == f"position=1-{link}-HF1120"
    assert read_position(as_position_text(position)) == position
    assert read_position(f"https://example.org/#{as_link_part(position)}\n") == position


def test_sides_are_named_in_any_case_and_are_all_open_unless_stated():
    assert read_position("Open edges: TOP, right,\n#1").open_edges == {Side.TOP, Side.RIGHT}
    assert read_position("open edges: all\n2x1x1\n#1") == Position(("#1",), 1, ALL_SIDES)
    assert read_position("#1") == Position(("#1",), None, ALL_SIDES)


def test_a_number_takes_off_only_the_known_squares_that_it_touches():
    mine, safe, unknown, earlier, far = ((x, 0) for x in range(5))
    number = Number((1, 1), 3, 2, frozenset({mine, safe, unknown}), frozenset({earlier}))
    assert number.settling({mine, far}, {safe, (9, 9)}) == Number(
        (1, 1), 3, 1, {unknown}, {mine, safe, earlier}
    )
