import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from minesweeper import Game
from minesweeper.base.work import finish
from minesweeper.engine.grid import Grid
from minesweeper.solver import Contradiction, GaveUp, Position, probabilities
from minesweeper.solver.advice import percent
from minesweeper.solver.odds.counting import find_odds
from minesweeper.solver.proofs.hints import all_deductions
from tests.helpers import marked, shared_files


def brute_force(position):
    picture = " ".join(position.rows)
    covered = sorted(marked(picture, "#F"))
    numbers = [
        (set(position.grid.block(cell)), position.number(cell)) for cell in marked(picture, ".12345678")
    ]
    fits = [
        layout
        for layout in combinations(covered, position.mines)
        if all(len(around.intersection(layout)) == number for around, number in numbers)
    ]
    counts = Counter(cell for layout in fits for cell in layout)
    return {cell: counts[cell] / len(fits) for cell in covered} if fits else None


def random_position(rng, width, height, density, open_share):
    squares = [(x, y) for y in range(height) for x in range(width)]
    mines = {cell for cell in squares if rng.random() < density}

    def symbol(cell):
        if cell in mines or rng.random() > open_share:
            return rng.choice("###F")
        return str(len(mines.intersection(Grid(width, height).block(cell))))

    rows = ("".join(symbol((x, y)) for x in range(width)) for y in range(height))
    return Position.parse("\n".join(rows), mines=len(mines))


def test_odds_and_deductions_equal_brute_force_on_thousands_of_positions():
    rng = Random(1)
    impossible = 0
    compared = 0
    while compared < 3000:
        position = random_position(rng, rng.randint(1, 6), rng.randint(1, 4), rng.uniform(0.1, 0.5), 0.55)
        if len(marked(" ".join(position.rows), "#F")) > 12:
            continue
        if rng.random() < 0.15:
            position = Position(position.rows, max(position.mines + rng.choice((-1, 1)), 0))
        elif rng.random() < 0.15:
            position = Position(
                (".123"[rng.randint(0, 3)] + position.rows[0][1:], *position.rows[1:]), position.mines
            )
        expected = brute_force(position)
        if expected is None:
            impossible += 1
            with pytest.raises(Contradiction):
                probabilities(position)
            continue
        compared += 1
        assert probabilities(position) == expected, position
        steps = finish(all_deductions(position, finish(find_odds(position))))
        assert {cell for step in steps for cell in step.safe} == {c for c in expected if expected[c] == 0}
        assert {cell for step in steps for cell in step.mines} == {c for c in expected if expected[c] == 1}
    assert impossible > 200


@pytest.mark.parametrize("path", shared_files("positions/positions.json"))
def test_odds_equal_the_reference_positions(path):
    cases = json.loads(path.read_text())
    assert len(cases) == 60
    for case in cases:
        rows = enumerate(case["probabilities"])
        expected = {(x, y): value for y, row in rows for x, value in enumerate(row) if value is not None}
        found = probabilities(Position.parse("\n".join(case["rows"]), mines=case["mines"]))
        assert found == pytest.approx(expected, abs=1e-9), case["name"]


def test_a_very_long_frontier_is_counted():
    position = Position.parse("\n".join(["#" * 255, "#2" * 127 + "#", "#" * 255]), mines=190)
    assert sum(probabilities(position).values()) == pytest.approx(190)


def test_a_frontier_too_wide_to_count_gives_up_rather_than_estimate():
    rows = ["#3" * 20 + "#" if y % 2 else "#" * 41 for y in range(41)]
    with pytest.raises(GaveUp, match="too tangled"):
        probabilities(Position.parse("\n".join(rows), mines=480))


def test_zero_and_one_hundred_stand_only_for_certainty():
    assert [percent(chance) for chance in (0, 1e-9, 0.5, 1 - 1e-9, 1)] == [0, 1, 50, 99, 100]


def test_flags_are_not_trusted():
    game = Game.from_mines(2, 2, [(0, 0)])
    game.dig(1, 1)
    game.flag(1, 0)
    assert probabilities(Position.parse(str(game), mines=1)) == dict.fromkeys([(0, 0), (1, 0), (0, 1)], 1 / 3)


@pytest.mark.parametrize(
    "typed",
    [
        "# # # #\n1 2 F 0\n",
        "\ufeff?,?,?,?\r\n1,2,f,0\r\n",
        "```text\n####\n12F.\n```\n",
        "Game 12, move 3\n\n#\t#\t#\t#\n\n1;2;F;.\n\n",
        '"#","#","#","#"\n"1","2","F","0"\n,,,\n',
        "# My position\n####\n12F.",
    ],
)
def test_a_position_reads_as_people_type_it(typed):
    assert Position.parse(typed, mines=2).rows == ("####", "12F.")


@pytest.mark.parametrize(
    ("typed", "mines", "cause"),
    [
        ("###\n12\n###", 2, r"row 2 \(line 2\) has 2 squares"),
        ("###\n1z1", 2, "row 2 .* has 'z'"),
        ("#o#\n121\n###", 2, "row 1 .* has 'o'"),
        ("#,#,#\n1,,1", 2, "empty field"),
        ("just words", 1, "no grid"),
        ("#" * 256, 1, "limit is 255"),
        ("##\n14", 2, "the 4 in row 2, column 2"),
        ("###\n121", 1, "at least 2 mines"),
        ("###\n121", 3, "at most 2 mines"),
        ("###\n121", -1, "0 or more"),
    ],
)
def test_a_bad_position_names_the_cause(typed, mines, cause):
    with pytest.raises(ValueError, match=cause):
        probabilities(Position.parse(typed, mines=mines))
