"""However a position is pasted, the reader gives that position or refuses."""

from collections import Counter
from random import Random

import pytest

from minesweeper import Game, Level
from minesweeper.solver import Position
from minesweeper.solver.positions.notation import decode
from tests.helpers import shared_files


def first(change):
    return lambda rows: [change(rows[0]), *rows[1:]]


def each(change):
    return lambda rows: list(map(change, rows))


def as_numbers(row):
    return [{"#": 10, "F": 11, ".": 0}.get(symbol) or int(symbol.replace(".", "0")) for symbol in row]


MUST_READ = {
    "title": lambda rows: ["Game 12", "", *rows],
    "fence": lambda rows: ["```text", *rows, "```"],
    "tight fence": lambda rows: ["```" + rows[0], *rows[1:-1], rows[-1] + "```"],
    "blank lines": lambda rows: ["", *(line for row in rows for line in (row, ""))],
    "spaces between": each(" ".join),
    "quoted": each(lambda row: ",".join(f'"{symbol}"' for symbol in row)),
    "tabs and zeros": each(lambda row: "\t".join(row.replace(".", "0"))),
    "table": each(lambda row: f"| {' | '.join(row)} |"),
    "array": lambda rows: [f"board = {[as_numbers(row) for row in rows]}"],
    "numpy": lambda rows: [
        "[" + "\n ".join("[" + " ".join(f"{n:2}" for n in as_numbers(row)) + "]" for row in rows) + "]"
    ],
    "bare numbers": each(lambda row: " ".join(map(str, as_numbers(row)))),
}
MAY_REFUSE = {
    "trailing spaces": each(lambda row: row + "  "),
    "indented": each(lambda row: "    " + row),
    "label": first(lambda row: f"Board: {row}"),
    "word": first(lambda row: f"top {row}"),
    "remark": first(lambda row: f"{row}  <- top"),
    "quote mark": first(lambda row: f"> {row}"),
    "typo": first(lambda row: "o" + row[1:]),
    **{f"{blank} for blanks": each(lambda row, blank=blank: row.replace(".", blank)) for blank in "_- o·"},
    "labelled underscores": lambda rows: ["Board: " + rows[0].replace(".", "_"), *rows[1:]],
    "empty cells": each(lambda row: "\t".join(row).replace(".", "")),
    "empty fields": each(lambda row: ",".join(row).replace(".", "")),
    "spaced blanks": each(lambda row: " ".join(row).replace(".", " ")),
    "row labels": lambda rows: [f"{number} {' '.join(row)}" for number, row in enumerate(rows, 1)],
    "column labels": lambda rows: ["".join(map(str, range(len(rows[0])))), *rows],
    "both labels": lambda rows: [
        "  " + " ".join("ABCDEFGHI"[: len(rows[0])]),
        *(f"{n} {' '.join(row)}" for n, row in enumerate(rows)),
    ],
}


def positions():
    rng = Random(4)
    for seed in range(500):
        width, height = rng.randint(4, 9), rng.randint(4, 9)
        game = Game(Level(width, height, rng.randint(1, width * height // 4)), seed)
        game.dig(rng.randrange(width), rng.randrange(height))
        if seed % 2:  # with no blank in it
            game = Game.from_mines(
                width,
                height,
                rng.sample([(x, y) for x in range(width) for y in range(height)], width * height // 2),
            )
            for cell in [(x, y) for x in range(width) for y in range(height) if (x, y) not in game.mines][
                ::2
            ]:
                game.dig(*cell)
        if not game.over:
            yield (
                Position.of(game),
                rng.choice(["utf-8", "utf-8-sig", "utf-16"]),
                rng.choice(["\n", "\r\n", "\r"]),
            )


@pytest.mark.parametrize("way", MUST_READ | MAY_REFUSE)
def test_a_decorated_position_is_read_as_itself_or_refused(way):
    outcomes = Counter()
    for position, encoding, line_end in positions():
        saved = line_end.join((MUST_READ | MAY_REFUSE)[way](list(position.rows))).encode(encoding)
        try:
            read = Position.parse(decode(saved), position.mines)
        except ValueError:
            outcomes["refused"] += 1
        else:
            assert read == position, decode(saved)
            outcomes["read"] += 1
    assert outcomes.total() > 300
    assert not (way in MUST_READ and outcomes["refused"])
    assert way not in ("trailing spaces", "indented") or outcomes["refused"] < 5


@pytest.mark.parametrize(
    ("typed", "mines", "cause"),
    [
        ("3x3x2\nHHH\n121", None, "line 1 does not fit the grid, which is 3x2"),
        ("3x2x2\nHHH\n121", 3, "says 2 mines, but 3"),
        ("[[10, 9], [1, 1]]", 1, "line 1 has '9'"),
        ("  A B\n1 # #\n2 1 1", 1, "labels"),
        ("Board: ###\n121", 2, r"line 1\) has 'B'"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(typed, mines, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(typed, mines)


def test_a_row_with_two_wrong_flags_is_no_size_line():
    assert Position.parse("1x2x1\n#####", 3).rows == ("1F2F1", "#####")


@pytest.mark.parametrize("path", shared_files("reported/typed/*"))
def test_the_reported_files_are_read_whole_or_refused_by_line(path):
    sizes = {"fence-on-first-row.txt": (3, 3), "number-array.txt": (5, 4), "size-line.mine": (5, 4)}
    if path.name in sizes:
        position = Position.parse(decode(path.read_bytes()), 2)
        assert (position.width, position.height) == sizes[path.name]
    else:
        with pytest.raises(ValueError, match=r"line \d"):
            Position.parse(decode(path.read_bytes()), 5)
